"""A line seen alone has a need, some ways to make it, and a colour for its sum."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from engine.core.table import Facts, TableDeductions
from engine.rules.puzzle import Line, Mark, Marks, Puzzle
from engine.rules.rulers import Reach, reach_of
from engine.rules.sums import cells_of, ruler_tables

Weights: TypeAlias = tuple[int, ...]  # least first, wherever they stand on the ruler


class Standing(Enum):
    PLAIN = auto()
    MET = auto()
    OVER = auto()  # shaded past its sum, with no minus weight open to bring it back
    UNREACHABLE = auto()

    @property
    def is_broken(self) -> bool:
        return self in (Standing.OVER, Standing.UNREACHABLE)


class LineState(NamedTuple):
    """A line's state is its arithmetic, which does not depend on where its weights stand."""

    weights: Weights
    total: int
    need: int  # the sum less the shaded weights
    open: Weights

    @classmethod
    def of(cls, line: Line, total: int, marks: Sequence[Mark]) -> "LineState":
        need = total - sum(line.weights(marks, Mark.SHADED))
        return cls(tuple(sorted(line.ruler)), total, need, tuple(line.weights(marks, Mark.OPEN)))

    @property
    def has_progress(self) -> bool:
        """The shaded weights add up to something other than 0, so the need is not the sum."""
        return self.need != self.total

    @property
    def has_minus(self) -> bool:
        return self.weights[0] < 0

    @property
    def has_open_minus(self) -> bool:
        return bool(self.open) and self.open[0] < 0

    @property
    def reach(self) -> Reach:
        """The open cells can add no less and no more than this."""
        return reach_of(self.open)

    @property
    def can_skip(self) -> int:
        """The open weights total this much more than the need. It suits a line with no minus."""
        return sum(self.open) - self.need

    @property
    def has_enough(self) -> bool:
        """The sum is met, and shading nothing more is the line's only way."""
        return self.need == 0 and (not self.has_open_minus or self.count_ways() == 1)

    @property
    def standing(self) -> Standing:
        if self.need == 0:
            # An untouched line of sum 0 has not been earned yet.
            return Standing.MET if len(self.open) < len(self.weights) else Standing.PLAIN
        if self.need < 0 and self.has_progress and not self.has_open_minus:
            return Standing.OVER
        return Standing.PLAIN if self.count_ways() else Standing.UNREACHABLE

    def count_ways(self) -> int:
        return _count_ways(self)

    def ways(self) -> list[Weights]:
        """List each choice of open weights that makes the need, shortest first."""
        ways = (self._weights_in(way)[0] for way in self._table().ways(self._closed()))
        return sorted(ways, key=lambda way: (len(way), way))

    def forced(self) -> tuple[Weights, Weights]:
        """Return the open weights in every way, and those in none. A broken line has neither."""
        return self._weights_in(max(self._table()[self._closed()], 0))

    def _table(self) -> TableDeductions:
        return ruler_tables(self.weights, 1)[self.need]

    def _closed(self) -> Facts:
        """Cross every marked cell, which leaves a fresh line whose sum is the need."""
        closed = (place for place, weight in enumerate(self.weights) if weight not in self.open)
        return sum(Mark.CROSSED << 2 * place for place in closed)

    def _weights_in(self, facts: Facts) -> tuple[Weights, Weights]:
        shade, cross = cells_of(facts)
        return tuple(self.weights[at] for at in shade), tuple(self.weights[at] for at in cross)


@lru_cache(maxsize=64)  # a move changes two lines, and every view asks about them all
def _count_ways(state: LineState) -> int:
    return state._table().count_ways(state._closed())


def line_states(puzzle: Puzzle, marks: Marks) -> dict[Line, LineState]:
    """Return the state of each line that has a sum."""
    return dict(_line_states(puzzle, marks))


@lru_cache(maxsize=2)  # one screen asks about the same board several times
def _line_states(puzzle: Puzzle, marks: Marks) -> tuple[tuple[Line, LineState], ...]:
    return tuple((line, LineState.of(line, total, marks)) for line, total in puzzle.printed)


def broken_lines(puzzle: Puzzle, marks: Marks) -> dict[Line, LineState]:
    """Return what Check reports. It judges by the rules alone, and never by the solution."""
    states = line_states(puzzle, marks)
    return {line: state for line, state in states.items() if state.standing.is_broken}


def is_met(puzzle: Puzzle, line: Line, marks: Marks) -> bool:
    return sum(line.weights(marks, Mark.SHADED)) == puzzle.sum_of(line)


def may_cross_rest(puzzle: Puzzle, line: Line, marks: Marks) -> bool:
    """Tell whether the line is met and can take no more cells, as 1 + 2 − 3 would let it."""
    total = puzzle.sum_of(line)
    return total is not None and LineState.of(line, total, marks).has_enough


@lru_cache(maxsize=2)  # Every view of a solved board asks this many times.
def sums_are_met(puzzle: Puzzle, marks: Marks) -> bool:
    return all(is_met(puzzle, line, marks) for line, _ in puzzle.printed)


def is_solved(puzzle: Puzzle, marks: Marks) -> bool:
    return Mark.OPEN not in marks and sums_are_met(puzzle, marks)
