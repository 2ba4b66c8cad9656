"""Judge where a trial is likeliest to pay, as a player can: by counting each line's ways."""

from typing import NamedTuple

from engine.core.trials import MOST_WAYS
from engine.reasoning.ladder import easiest_line_step
from engine.rules.lines import line_states
from engine.rules.puzzle import Line, Mark, Marks, Puzzle


class Prospect(NamedTuple):
    """A prospect is a tight line, which is one with few enough ways to follow them all."""

    line: Line
    ways: int
    crossings: tuple[Line, ...]  # the other tight lines that cross it at an open cell


def ways_left(puzzle: Puzzle, marks: Marks) -> dict[Line, int]:
    """Count the ways of each line that has a sum and an open cell."""
    states = line_states(puzzle, marks)
    return {line: state.count_ways() for line, state in states.items() if state.open}


def is_stalled(puzzle: Puzzle, marks: Marks) -> bool:
    """Tell whether cells are open and no line is broken, yet no line alone decides anything."""
    states = line_states(puzzle, marks)
    return (
        Mark.OPEN in marks
        and not any(state.standing.is_broken for state in states.values())
        and easiest_line_step(states) is None
    )


def lines_to_try(puzzle: Puzzle, marks: Marks) -> list[Prospect]:
    """List the tight lines, best first: by the most tight crossings, then by the fewest ways."""
    tight = {line: n for line, n in ways_left(puzzle, marks).items() if 2 <= n <= MOST_WAYS}
    prospects = []
    for line, ways in tight.items():
        still_open = (cell for cell in line.cells if marks[cell] is Mark.OPEN)
        through = (other for cell in still_open for other in puzzle.lines_through(cell))
        crossings = tuple(other for other in through if other != line and other in tight)
        prospects.append(Prospect(line, ways, crossings))
    return sorted(prospects, key=lambda prospect: (-len(prospect.crossings), prospect.ways))
