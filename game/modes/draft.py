"""A puzzle being typed in."""

from typing import NamedTuple

from engine.rules.puzzle import LARGEST_SIDE, SMALLEST_SIDE, Line, Puzzle, Sum, lines_of
from engine.rules.rulers import reach_of
from game.play.history import UndoHistory

BLANK = Puzzle((None,) * 6, (None,) * 6)
_MOST_DIGITS = 3


class _State(NamedTuple):
    sums: Puzzle  # at the largest size, so that shrinking and growing again loses no sum
    height: int
    width: int


class _Edit(NamedTuple):
    """The sums after one change, and the line to select again if that change is undone."""

    state: _State
    made_at: Line


class Draft:
    """The sums being typed, with the selected line. `Draft(puzzle)` takes a saved one up again."""

    def __init__(self, puzzle: Puzzle = BLANK) -> None:
        self.line = puzzle.lines[0]  # the one selected
        first = _State(_padded(puzzle), puzzle.height, puzzle.width)
        self._history = UndoHistory.of([_Edit(first, self.line)])
        self._typed = ""

    @property
    def _now(self) -> _State:
        return self._history.now.state

    @property
    def puzzle(self) -> Puzzle:
        sums, height, width = self._now
        return Puzzle(sums.rows[:height], sums.cols[:width])

    @property
    def is_early(self) -> bool:
        """While both a row and a column are blank there are always several solutions: no news."""
        return None in self.puzzle.rows and None in self.puzzle.cols

    @property
    def can_undo(self) -> bool:
        return self._history.can_undo

    def select(self, line: Line) -> None:
        self.line, self._typed = line, ""

    def advance(self, places: int) -> None:
        lines = self.puzzle.lines
        self.select(lines[(lines.index(self.line) + places) % len(lines)])

    def type_digit(self, digit: str) -> None:
        """Add a digit to the selected sum. The first one typed replaces what was there."""
        typed = (self._typed if len(self._typed) < _MOST_DIGITS else "") + digit
        self._set(int(typed))
        self._typed = typed

    def erase(self) -> None:
        total = self.puzzle.sum_of(self.line)
        if total is None:
            self.advance(-1)
            return
        typed = str(total)[:-1]
        self._set(int(typed) if typed else None)
        self._typed = typed

    def raise_sum(self, by: int) -> None:
        """Step the selected sum, between missing and the most that its line can make."""
        total, most = self.puzzle.sum_of(self.line), reach_of(self.line.ruler).most
        raised = min((-1 if total is None else total) + by, most)
        self._set(raised if raised >= 0 else None)

    def leave_missing(self) -> None:
        self._set(None)

    def clear(self) -> None:
        self._change(self._now._replace(sums=_padded(BLANK)), self.puzzle.lines[0])

    def can_resize(self, rows: int, columns: int) -> bool:
        sides = (self._now.height + rows, self._now.width + columns)
        return all(SMALLEST_SIDE <= side <= LARGEST_SIDE for side in sides)

    def resize(self, rows: int, columns: int) -> None:
        height, width = self._now.height + rows, self._now.width + columns
        alike = [line for line in lines_of(height, width) if line.is_row == self.line.is_row]
        nearest = alike[min(self.line.number, len(alike)) - 1]
        self._change(_State(self._now.sums, height, width), nearest)

    @property
    def _typed_so_far(self) -> list[Sum]:
        """The sums in the order of typing, as far as the selected one, if none follows it."""
        puzzle = self.puzzle
        sums, place = [*puzzle.rows, *puzzle.cols], puzzle.lines.index(self.line)
        end = place if sums[place] is None else place + 1
        return sums[:end] if set(sums[end:]) == {None} else []

    @property
    def can_end_rows(self) -> bool:
        return SMALLEST_SIDE <= len(self._typed_so_far) <= LARGEST_SIDE

    def end_rows(self) -> None:
        """Fit the grid so that every sum typed so far is a row's. A square grid stays square."""
        rows, (_, height, width) = tuple(self._typed_so_far), self._now
        fitted = Puzzle(rows, (None,) * (len(rows) if width == height else width))
        self._change(_State(_padded(fitted), fitted.height, fitted.width), fitted.lines[len(rows)])

    @property
    def is_finished(self) -> bool:
        """Whether no sum is blank, or the typing has reached the last."""
        puzzle = self.puzzle
        is_at_end = self.line == puzzle.lines[-1] and puzzle.cols[-1] is not None
        return is_at_end or not puzzle.missing

    def undo(self) -> None:
        if self.can_undo:
            self.select(self._history.now.made_at)
            self._history = self._history.undone()

    def _set(self, total: Sum) -> None:
        self._change(self._now._replace(sums=self._now.sums.with_sum(self.line, total)), self.line)

    def _change(self, state: _State, then_select: Line) -> None:
        if state != self._now:
            self._history = self._history.then(_Edit(state, self.line))
        self.select(then_select)


def _padded(puzzle: Puzzle) -> Puzzle:
    def filled(sums: tuple[Sum, ...]) -> tuple[Sum, ...]:
        return (*sums, *[None] * (LARGEST_SIDE - len(sums)))

    return Puzzle(filled(puzzle.rows), filled(puzzle.cols))
