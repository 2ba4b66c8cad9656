"""Kakurasu as one rule on the core: a line's table lists the sets of weights that make its sum."""

from functools import cache, lru_cache
from itertools import product

from engine.core.network import Constraint, Network
from engine.core.table import Facts, Table, TableDeductions, single_bits
from engine.rules.puzzle import Cell, Mark, Marks, Puzzle, full_sum

_BY_BYTE = [marks[::-1] for marks in product((*Mark, Mark.OPEN), repeat=4)]


@cache
def sum_table(length: int, total: int) -> Table:
    """The sets of the weights 1..length that make `total`: without the largest, then with it."""
    if length == 0 or not 0 <= total <= full_sum(length):
        return Table(int(total == 0), 2, [0, 0] * length)
    skipping, using = sum_table(length - 1, total), sum_table(length - 1, total - length)
    split = skipping.size
    smaller = [a | b << split for a, b in zip(skipping.holding, using.holding, strict=True)]
    largest = [(1 << split) - 1, (1 << using.size) - 1 << split]
    return Table(split + using.size, 2, smaller + largest)


@lru_cache(maxsize=640)
def line_deductions(length: int, stride: int, total: int) -> TableDeductions:
    table = sum_table(length, min(total, full_sum(length) + 1))
    return TableDeductions(table, range(0, length * stride, stride))


def network_of(puzzle: Puzzle) -> Network:
    """One constraint for each of `puzzle.printed`, in that order."""
    height, width = len(puzzle.rows), len(puzzle.cols)
    constraints: list[Constraint] = []
    for sums, length, stride, step in (
        (puzzle.rows, width, 1, width),
        (puzzle.cols, height, width, 1),
    ):
        for index, total in enumerate(sums):
            if total is not None:
                deductions = line_deductions(length, stride, total)
                constraints.append((2 * index * step, deductions.scope, deductions))
    return Network(height * width, 2, constraints)


def facts_of(marks: Marks) -> Facts:
    facts = 0
    for mark in reversed(marks):
        facts = facts << 2 | mark
    return facts


def marks_of(facts: Facts, cells: int) -> Marks:
    marks: list[Mark] = []
    for byte in facts.to_bytes(cells // 4 + 1, "little"):
        marks += _BY_BYTE[byte]
    return tuple(marks[:cells])


def cells_of(facts: Facts) -> tuple[tuple[Cell, ...], tuple[Cell, ...]]:
    """The cells that `facts` shade, and those that they cross."""
    bits = [bit.bit_length() - 1 for bit in single_bits(facts)]
    return tuple(b // 2 for b in bits if b % 2 == 0), tuple(b // 2 for b in bits if b % 2)
