"""One line seen alone: what it still needs, the ways to get it, and the colour of its sum."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from engine.core.table import Facts
from engine.rules.puzzle import Line, Mark, Marks, Puzzle
from engine.rules.sums import cells_of, line_deductions

Weights: TypeAlias = tuple[int, ...]


class Standing(Enum):
    PLAIN = auto()
    MET = auto()
    OVER = auto()
    UNREACHABLE = auto()

    @property
    def is_broken(self) -> bool:
        return self in (Standing.OVER, Standing.UNREACHABLE)


class LineState(NamedTuple):
    length: int
    total: int
    need: int
    open: Weights

    @classmethod
    def of(cls, line: Line, total: int, marks: Sequence[Mark]) -> "LineState":
        need = total - sum(line.weights(marks, Mark.SHADED))
        return cls(len(line.cells), total, need, tuple(line.weights(marks, Mark.OPEN)))

    @property
    def has_shading(self) -> bool:
        return self.need != self.total

    @property
    def standing(self) -> Standing:
        if self.need == 0:
            # An untouched line of sum 0 has not been earned yet.
            return Standing.MET if len(self.open) < self.length else Standing.PLAIN
        if self.need < 0:
            return Standing.OVER
        return Standing.PLAIN if self.count_ways() else Standing.UNREACHABLE

    def count_ways(self) -> int:
        return _count_ways(self)

    def ways(self) -> list[Weights]:
        """Each choice of open weights that makes the need, shortest first."""
        rows = line_deductions(self.length, 1, self.need).ways(self._closed())
        ways = (tuple(place + 1 for place in cells_of(row)[0]) for row in rows)
        return sorted(ways, key=lambda way: (len(way), way))

    def forced(self) -> tuple[Weights, Weights]:
        """The open weights in every way, and those in none. Both are empty on a broken line."""
        facts = line_deductions(self.length, 1, self.need)[self._closed()]
        shade, cross = cells_of(max(facts, 0))
        return tuple(place + 1 for place in shade), tuple(place + 1 for place in cross)

    def _closed(self) -> Facts:
        """What is left is a fresh line of sum `need` with every marked cell crossed."""
        closed = (w for w in range(1, self.length + 1) if w not in self.open)
        return sum(Mark.CROSSED << 2 * (weight - 1) for weight in closed)


@lru_cache(maxsize=64)  # a move changes two lines, and every view asks about them all
def _count_ways(state: LineState) -> int:
    return line_deductions(state.length, 1, state.need).count_ways(state._closed())


def line_states(puzzle: Puzzle, marks: Marks) -> dict[Line, LineState]:
    """The state of each line that has a sum."""
    return dict(_line_states(puzzle, marks))


@lru_cache(maxsize=2)  # one screen asks about the same board several times
def _line_states(puzzle: Puzzle, marks: Marks) -> tuple[tuple[Line, LineState], ...]:
    return tuple((line, LineState.of(line, total, marks)) for line, total in puzzle.printed)


def broken_lines(puzzle: Puzzle, marks: Marks) -> dict[Line, LineState]:
    """What Check reports. It judges by the rules alone and never looks at the solution."""
    states = line_states(puzzle, marks)
    return {line: state for line, state in states.items() if state.standing.is_broken}


def is_met(puzzle: Puzzle, line: Line, marks: Marks) -> bool:
    return sum(line.weights(marks, Mark.SHADED)) == puzzle.sum_of(line)


def sums_are_met(puzzle: Puzzle, marks: Marks) -> bool:
    return all(is_met(puzzle, line, marks) for line, _ in puzzle.printed)


def is_solved(puzzle: Puzzle, marks: Marks) -> bool:
    return Mark.OPEN not in marks and sums_are_met(puzzle, marks)
