"""A draft is a puzzle that is being typed in: its sums and, for a twist, its weights."""

from itertools import count
from typing import NamedTuple

from engine.rules.puzzle import LARGEST_SIDE, SMALLEST_SIDE, Line, Puzzle, Sum
from engine.rules.rulers import LARGEST_WEIGHT, Ruler, reach_of, rising_weights, twist_of
from game.play.history import UndoHistory

BLANK = Puzzle((None,) * 6, (None,) * 6)
NO_WEIGHT = 0  # A ruler holds this where its weight is erased.
_SUM_DIGITS = 3  # A sum may have more, where its weights can make more.


class _State(NamedTuple):
    whole: Puzzle  # It keeps the lines that shrinking has hidden, so that growing restores them.
    height: int
    width: int


class _Place(NamedTuple):
    """A place holds one number: a line's sum, or the weight that stands beside that line."""

    is_row: bool
    number: int
    is_weight: bool = False


_FIRST_SUM, _FIRST_WEIGHT = _Place(True, 1), _Place(False, 1, is_weight=True)


class _Edit(NamedTuple):
    """An edit is the state after one change, and the place to select again if it is undone."""

    state: _State
    made_at: _Place


class Draft:
    """A draft has one number selected. `Draft(puzzle)` takes a saved one up again.

    Its rulers may break the rules for a while, since 1, 3, 5 is typed over 1, 2, 3.
    """

    def __init__(self, puzzle: Puzzle = BLANK) -> None:
        self._place, self._typed = _FIRST_SUM, ""
        first = _State(puzzle, puzzle.height, puzzle.width)
        self._history = UndoHistory.of([_Edit(first, self._place)])

    @property
    def _now(self) -> _State:
        return self._history.now.state

    @property
    def puzzle(self) -> Puzzle:
        (rows, cols, across, down), height, width = self._now
        return Puzzle(rows[:height], cols[:width], across[:width], down[:height])

    @property
    def line(self) -> Line:
        """This is the line whose sum or weight is selected."""
        is_row, number, _ = self._place
        return self.puzzle.lines[number - 1 + (0 if is_row else self._now.height)]

    @property
    def is_on_weight(self) -> bool:
        return self._place.is_weight

    @property
    def is_blank(self) -> bool:
        return self.puzzle.is_classic and not self.puzzle.printed

    @property
    def is_early(self) -> bool:
        """While both a row and a column are blank there are always several solutions: no news."""
        return None in self.puzzle.rows and None in self.puzzle.cols

    @property
    def can_undo(self) -> bool:
        return self._history.can_undo

    def select(self, line: Line, is_weight: bool = False) -> None:
        self._go_to(_Place(line.is_row, line.number, is_weight))

    def toggle_weights(self) -> None:
        """Go from the sums to the first weight, or from the weights to the first sum."""
        self._go_to(_FIRST_SUM if self.is_on_weight else _FIRST_WEIGHT)

    def advance(self, steps: int) -> None:
        """Go round the sums, or along the weights across and down, which lead on to the sums."""
        places = [_Place(ln.is_row, ln.number, self.is_on_weight) for ln in self.puzzle.lines]
        if self.is_on_weight:
            places = [*sorted(places), _FIRST_SUM]
        self._go_to(places[(places.index(self._place) + steps) % len(places)])

    def type_digit(self, digit: str) -> None:
        """Add a digit to the selected number. The first one typed replaces what was there."""
        most_digits = max(len(str(abs(end))) for end in self._limits)
        if not self.is_on_weight:
            most_digits = max(most_digits, _SUM_DIGITS)
        is_full = len(self._typed.removeprefix("-")) >= most_digits
        self._type(digit if is_full else self._typed + digit)

    def type_minus(self) -> None:
        """Begin a number below 0. With no digit after it, the sign is the dash of a missing sum."""
        self._type("-")

    def erase(self) -> None:
        if self._number is None and not self._typed:
            self.advance(-1)
        else:
            self._type("" if self._number is None else str(self._number)[:-1])

    def leave_missing(self) -> None:
        self._type("")

    def raise_number(self, by: int) -> None:
        """Step the selected number through those that it may be. A blank comes just below 0."""
        least, most = self._limits
        steps = [*range(least, 0), None, *range(1 if self.is_on_weight else 0, most + 1)]
        if (number := self._number) in steps:
            self._set(steps[min(max(steps.index(number) + by, 0), len(steps) - 1)])
        else:
            self._set(steps[-1] if number and number > 0 else steps[0])

    def clear(self) -> None:
        self._change(_sized(Puzzle((), ()), self._now.height, self._now.width), _FIRST_SUM)

    def can_resize(self, rows: int, columns: int) -> bool:
        sides = (self._now.height + rows, self._now.width + columns)
        return all(SMALLEST_SIDE <= side <= LARGEST_SIDE for side in sides)

    def resize(self, rows: int, columns: int) -> None:
        height, width, place = self._now.height + rows, self._now.width + columns, self._place
        nearest = place._replace(number=min(place.number, height if place.is_row else width))
        self._change(_sized(self._now.whole, height, width), nearest)

    @property
    def _typed_so_far(self) -> list[Sum]:
        """These are the sums in the order of typing, up to the selected one, if none follows it."""
        sums, place = [*self.puzzle.sums], self.puzzle.lines.index(self.line)
        end = place if sums[place] is None else place + 1
        return sums[:end] if set(sums[end:]) == {None} and not self.is_on_weight else []

    @property
    def can_end_rows(self) -> bool:
        return SMALLEST_SIDE <= len(self._typed_so_far) <= LARGEST_SIDE

    def end_rows(self) -> None:
        """Fit the grid so that every sum typed so far is a row's. A square grid stays square."""
        rows, (whole, height, width) = tuple(self._typed_so_far), self._now
        only_rows = whole._replace(rows=rows, cols=())
        fitted = _sized(only_rows, len(rows), len(rows) if width == height else width)
        self._change(fitted, _Place(False, 1))

    @property
    def is_finished(self) -> bool:
        """Tell whether no sum is blank or the typing has reached the last, with no weight open."""
        puzzle = self.puzzle
        is_at_end = self.line == puzzle.lines[-1] and puzzle.cols[-1] is not None
        return (is_at_end or not puzzle.missing) and not self.is_on_weight

    def undo(self) -> None:
        if self.can_undo:
            self._go_to(self._history.now.made_at)
            self._history = self._history.undone()

    @property
    def _number(self) -> int | None:
        if self.is_on_weight:
            return None if self.line.crossing_weight == NO_WEIGHT else self.line.crossing_weight
        return self.puzzle.sum_of(self.line)

    @property
    def _limits(self) -> tuple[int, int]:
        return (-LARGEST_WEIGHT, LARGEST_WEIGHT) if self.is_on_weight else reach_of(self.line.ruler)

    def _type(self, typed: str) -> None:
        self._set(int(typed) if typed.removeprefix("-") else None)
        self._typed = typed

    def _set(self, number: int | None) -> None:
        whole, line = self._now.whole, self.line
        if self.is_on_weight:
            across, down = list(whole.across), list(whole.down)
            (down if line.is_row else across)[line.number - 1] = number or NO_WEIGHT
            whole = Puzzle(whole.rows, whole.cols, tuple(across), tuple(down))
        else:
            whole = whole.with_sum(line, number)
        self._change(self._now._replace(whole=whole), self._place)

    def _go_to(self, place: _Place) -> None:
        self._place, self._typed = place, ""

    def _change(self, state: _State, then_select: _Place) -> None:
        if state != self._now:
            self._history = self._history.then(_Edit(state, self._place))
        self._go_to(then_select)


def _sized(whole: Puzzle, height: int, width: int) -> _State:
    """Return the state of that size, with blank sums and fresh weights for any new lines."""
    rows = whole.rows + (None,) * (height - len(whole.rows))
    cols = whole.cols + (None,) * (width - len(whole.cols))
    across, down = _lengthened(whole.across, width), _lengthened(whole.down, height)
    return _State(Puzzle(rows, cols, across, down), height, width)


def _lengthened(ruler: Ruler, length: int) -> Ruler:
    """Add weights until the ruler is that long: the next of its twist, or else unused ones."""
    while len(ruler) < length:
        wanted = rising_weights(twist_of(ruler, ruler), len(ruler) + 1)[-1]
        ruler += (next(weight for weight in count(wanted) if weight not in ruler),)
    return ruler
