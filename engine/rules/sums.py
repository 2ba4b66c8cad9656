"""Kakurasu is one rule on the core: a line's table lists the shadings that make its sum."""

from functools import lru_cache
from itertools import product
from typing import TypeAlias

from engine.core.network import Constraint, Network
from engine.core.table import Facts, TableDeductions, single_bits
from engine.rules.puzzle import Cell, Mark, Marks, Puzzle
from engine.rules.rulers import Ruler

_BY_BYTE = [marks[::-1] for marks in product((*Mark, Mark.OPEN), repeat=4)]
_MOST_TABLES = 256  # for one ruler

# A shading of some cells is its total, with the facts that would rule it out.
_Shading: TypeAlias = tuple[int, Facts]


class RulerTables(dict[int, TableDeductions]):
    """This maps a sum to the table of a line with one ruler, making each table when first asked.

    `stride` is the distance between the line's cells. A table pairs the shadings of the line's
    two halves, so a new ruler of 16 weights lists 512 shadings and not 65,536.
    """

    __slots__ = ("_first_half", "_length", "_second_half", "scope")

    def __init__(self, ruler: Ruler, stride: int) -> None:
        middle = (len(ruler) + 1) // 2
        self._length = len(ruler)
        self._first_half = _shadings_by_total(ruler[:middle], stride)
        self._second_half = _shadings(ruler[middle:], stride, middle)
        self.scope = _scope(len(ruler), stride)

    def __missing__(self, total: int) -> TableDeductions:
        if len(self) > _MOST_TABLES:
            self.clear()
        first_half, rows = self._first_half, []
        for part, second in self._second_half:
            if total - part in first_half:
                for first in first_half[total - part]:
                    rows.append(first | second)
        table = self[total] = TableDeductions(self.scope, self._length, rows)
        return table


ruler_tables = lru_cache(maxsize=64)(RulerTables)


@lru_cache(maxsize=256)
def _scope(length: int, stride: int) -> Facts:
    return sum(3 << 2 * stride * place for place in range(length))


@lru_cache(maxsize=256)
def _shading_facts(length: int, stride: int, first_place: int) -> list[Facts]:
    """List what rules out each shading of some cells, counting in binary from the first cell."""
    facts = [0]
    for place in range(first_place, first_place + length):
        empty, shaded = Mark.SHADED << 2 * stride * place, Mark.CROSSED << 2 * stride * place
        facts = [each | empty for each in facts] + [each | shaded for each in facts]
    return facts


def _shadings(weights: Ruler, stride: int, first_place: int) -> list[_Shading]:
    totals = [0]
    for weight in weights:
        totals += [total + weight for total in totals]
    return list(zip(totals, _shading_facts(len(weights), stride, first_place), strict=True))


def _shadings_by_total(weights: Ruler, stride: int) -> dict[int, list[Facts]]:
    by_total: dict[int, list[Facts]] = {}
    for total, facts in _shadings(weights, stride, 0):
        by_total.setdefault(total, []).append(facts)
    return by_total


def network_of(puzzle: Puzzle) -> Network:
    """Return a network with one constraint for each of `puzzle.printed`, in that order."""
    rows, cols, across, down = puzzle
    width = len(cols)
    constraints: list[Constraint] = []
    for sums, tables, step in (
        (rows, ruler_tables(across, 1), 2 * width),
        (cols, ruler_tables(down, width), 2),
    ):
        scope = tables.scope
        for index, total in enumerate(sums):
            if total is not None:
                constraints.append((index * step, scope, tables[total]))
    return Network(len(rows) * width, 2, constraints)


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
    """Return the cells that `facts` shade, and those that they cross."""
    bits = [bit.bit_length() - 1 for bit in single_bits(facts)]
    return tuple(b // 2 for b in bits if b % 2 == 0), tuple(b // 2 for b in bits if b % 2)
