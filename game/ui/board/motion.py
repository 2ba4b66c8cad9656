"""What is moving on a board. It only ever decorates: the marks themselves change at once."""

from collections.abc import Iterator
from math import cos, inf, sin
from typing import NamedTuple

from engine.rules.lines import Standing, line_states
from engine.rules.puzzle import Cell, Line, Mark, Marks, Puzzle, changed_cells
from game.ui.easing import bump, clamp, ease_out, wobble

POP, RIPPLE, RIPPLE_TRAVEL, SHAKE = 0.2, 0.26, 0.24, 0.36
SWEEP, TURN, WIN = 0.6, 0.4, 2.2
_SPARKS = 44


class Change(NamedTuple):
    """What one edit did, for motion and sound to follow."""

    cells: list[Cell]
    before: Marks
    met: list[Line]
    broken: list[Line]

    @classmethod
    def between(cls, puzzle: Puzzle, before: Marks, after: Marks) -> "Change":
        was = {line: state.standing for line, state in line_states(puzzle, before).items()}
        now = {line: state.standing for line, state in line_states(puzzle, after).items()}
        return cls(
            changed_cells(before, after),
            before,
            [line for line in now if now[line] is Standing.MET and was[line] is not Standing.MET],
            [line for line in now if now[line].is_broken and not was[line].is_broken],
        )


class Spark(NamedTuple):
    across: float  # from the middle of the board, in board widths
    down: float
    size: float  # from 1 down to 0
    number: int


class Motion:
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        far_corner, cells = puzzle.height + puzzle.width - 2, range(len(puzzle.blank))
        self._diagonal = [sum(divmod(cell, puzzle.width)) / far_corner for cell in cells]
        self._popped: dict[Cell, tuple[float, Mark]] = {}
        self._met: dict[Line, float] = {}
        self._broken: dict[Line, float] = {}
        self._won_at = self._still_at = -inf

    def is_moving(self, now: float) -> bool:
        return now < self._still_at

    def follow(self, change: Change, now: float) -> None:
        self._popped |= {cell: (now, change.before[cell]) for cell in change.cells}
        self._met |= dict.fromkeys(change.met, now)
        self._broken |= dict.fromkeys(change.broken, now)
        self._still_at = max(self._still_at, now + RIPPLE + RIPPLE_TRAVEL)

    def greet(self, now: float) -> None:
        """A teal ripple over a board that has just taken a solved one's place."""
        rows = [line for line in self._puzzle.lines if line.is_row]
        self.follow(Change([], (), rows, []), now)

    def celebrate(self, now: float) -> None:
        self._won_at, self._still_at = now, now + WIN

    def pop(self, cell: Cell, now: float) -> tuple[float, Mark]:
        """How far the cell's mark has arrived, and the mark that it replaces."""
        start, before = self._popped.get(cell, (-inf, Mark.OPEN))
        return ((now - start) / POP if now < start + POP else 1), before

    def ripples(self, now: float) -> dict[Cell, float]:
        heights: dict[Cell, float] = {}
        for line, start in self._met.items():
            if now - start < RIPPLE + RIPPLE_TRAVEL:
                for place, cell in enumerate(line.cells):
                    height = bump((now - start - RIPPLE_TRAVEL * place / len(line.cells)) / RIPPLE)
                    heights[cell] = max(height, heights.get(cell, 0))
        return heights

    def swell(self, line: Line, now: float) -> float:
        return bump((now - self._met[line]) / RIPPLE) if line in self._met else 0

    def shake(self, line: Line, now: float) -> float:
        return wobble((now - self._broken[line]) / SHAKE) if line in self._broken else 0

    def turned(self, cell: Cell, now: float) -> float:
        """How far the win's sweep has turned this tile over, from 0 to 1."""
        return clamp((now - self._won_at - SWEEP * self._diagonal[cell]) / TURN)

    def hop(self, cell: Cell, now: float) -> float:
        """A second wave, back the other way, once the board is teal."""
        return bump((now - self._won_at - SWEEP - TURN - 0.5 * (1 - self._diagonal[cell])) / 0.36)

    def sparks(self, now: float) -> Iterator[Spark]:
        age = (now - self._won_at - SWEEP) / (WIN - SWEEP)
        for number in range(_SPARKS if 0 < age < 1 else 0):
            angle = number * 2.4  # the golden angle spreads them evenly with no randomness
            reach = (0.2 + number * 7 % 11 / 30) * ease_out(age * 1.3)
            yield Spark(cos(angle) * reach, sin(angle) * reach + 0.1 * age**2, 1 - age**2, number)
