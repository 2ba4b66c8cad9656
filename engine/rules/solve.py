"""Count a puzzle's solutions, and say why when there is not exactly one."""

from enum import StrEnum
from typing import NamedTuple

from engine.core.network import ShouldStop, Stopped, find_solutions, never
from engine.core.table import single_bits
from engine.rules.puzzle import Cell, Line, Marks, Puzzle, Sum, changed_cells
from engine.rules.rulers import Ruler, reach_of
from engine.rules.sums import facts_of, marks_of, network_of


class Status(StrEnum):
    UNIQUE = "unique"
    MULTIPLE = "multiple"
    NONE = "none"
    UNKNOWN = "unknown"


class SumTooLarge(NamedTuple):
    line: Line
    total: int
    most: int  # what all of the line's plus weights make


class SumTooSmall(NamedTuple):
    line: Line
    total: int
    least: int  # what all of the line's minus weights make


class Unbalanced(NamedTuple):
    """The two totals of `balance` differ."""

    rows: int
    columns: int


class Count(NamedTuple):
    status: Status
    solutions: tuple[Marks, ...] = ()  # two at most
    # This says why there is no solution, if arithmetic shows it.
    fault: SumTooLarge | SumTooSmall | Unbalanced | None = None

    @property
    def solution(self) -> Marks | None:
        return self.solutions[0] if self.status is Status.UNIQUE else None

    @property
    def differing(self) -> list[Cell]:
        """These are the cells in which two of the solutions disagree."""
        return changed_cells(*self.solutions) if len(self.solutions) == 2 else []


def count_solutions(puzzle: Puzzle, should_stop: ShouldStop = never) -> Count:
    rows, columns = balance(puzzle)
    if rows != columns and not puzzle.missing:
        return Count(Status.NONE, fault=_impossible_sum(puzzle) or Unbalanced(rows, columns))
    network = network_of(puzzle)
    try:
        found = find_solutions(network, 2, should_stop)
    except Stopped:
        return Count(Status.UNKNOWN)
    if not found:
        return Count(Status.NONE, fault=_impossible_sum(puzzle))
    solutions = tuple([marks_of(facts, network.cells) for facts in found])
    return Count(Status.UNIQUE if len(found) == 1 else Status.MULTIPLE, solutions)


def nearest_solution(puzzle: Puzzle, marks: Marks, should_stop: ShouldStop = never) -> Marks | None:
    """Find a solution that keeps every mark that it can, in reading order."""
    network, wanted = network_of(puzzle), facts_of(marks)
    found = find_solutions(network, 1, should_stop, wanted)
    if not found and (found := find_solutions(network, 1, should_stop)):
        kept = 0
        for fact in single_bits(wanted):
            if not fact & found[0]:
                found = find_solutions(network, 1, should_stop, kept | fact) or found
            kept |= fact & found[0]
    return marks_of(found[0], network.cells) if found else None


def balance(puzzle: Puzzle) -> tuple[int, int]:
    """Total each sum times its line's crossing weight, by rows and by columns. They must agree."""
    return _weighed(puzzle.rows, puzzle.down), _weighed(puzzle.cols, puzzle.across)


def balances(puzzle: Puzzle) -> bool:
    rows, columns = balance(puzzle)
    return rows == columns


def _weighed(sums: tuple[Sum, ...], ruler: Ruler) -> int:
    weighed = 0
    for place, total in enumerate(sums):
        if total:
            weighed += ruler[place] * total
    return weighed


def _impossible_sum(puzzle: Puzzle) -> SumTooLarge | SumTooSmall | None:
    for line, total in puzzle.printed:
        least, most = reach_of(line.ruler)
        if total > most:
            return SumTooLarge(line, total, most)
        if total < least:
            return SumTooSmall(line, total, least)
    return None
