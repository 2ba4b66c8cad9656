"""Find what Hint offers from the player's present marks: a wrong mark, a step or a reveal."""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec import Struct

from engine.core.network import ShouldStop, Stopped, never
from engine.reasoning.ladder import easiest_line_step, trial_step
from engine.reasoning.steps import Marking, Step
from engine.rules.lines import line_states
from engine.rules.puzzle import Cell, Line, Mark, Marks, Puzzle, cells_with, marked

# Past Expert's limit a long proof still teaches more than a reveal, up to a point.
LONGEST_HINT = 24


class WrongMark(Struct, frozen=True):
    cell: Cell
    mark: Mark
    others: int  # how many more are wrong

    def applied_to(self, marks: Marks) -> Marks:
        return marked(marks, [self.cell], Mark.OPEN)


class Reveal(Marking, frozen=True):
    """A reveal gives away one cell of the solution. It is offered when no technique applies."""


Hint: TypeAlias = Step | WrongMark | Reveal


def wrong_marks(marks: Marks, solution: Marks) -> list[Cell]:
    return [cell for cell, mark in enumerate(marks) if mark not in (Mark.OPEN, solution[cell])]


def quick_hint(
    puzzle: Puzzle, marks: Marks, solution: Marks, touched: Sequence[Line] = ()
) -> Step | WrongMark | None:
    """Return the hint if it takes no search: a wrong mark first, or else a one-line step."""
    if wrong := wrong_marks(marks, solution):
        return WrongMark(wrong[0], marks[wrong[0]], len(wrong) - 1)
    return easiest_line_step(line_states(puzzle, marks), touched)


def find_hint(
    puzzle: Puzzle,
    marks: Marks,
    solution: Marks,
    touched: Sequence[Line] = (),
    should_stop: ShouldStop = never,
) -> Hint:
    """Find the hint for a board that is not yet solved. Equal steps go to the `touched` lines."""
    try:
        hint = quick_hint(puzzle, marks, solution, touched) or trial_step(
            puzzle, marks, LONGEST_HINT, touched, should_stop
        )
    except Stopped:
        hint = None
    if hint:
        return hint
    # The open cell with the heaviest weights tells the player most.
    cell = max(
        cells_with(marks, Mark.OPEN),
        key=lambda cell: [abs(line.crossing_weight) for line in puzzle.lines_through(cell)],
    )
    return Reveal((cell,), ()) if solution[cell] is Mark.SHADED else Reveal((), (cell,))
