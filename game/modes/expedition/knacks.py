"""What charms do to a board: the marks that they give away, and the sum that one hides."""

from engine.generation.generate import RatedPuzzle
from engine.generation.rng import Rng
from engine.reasoning.hints import find_hint
from engine.reasoning.rating import rate
from engine.reasoning.techniques import Tier
from engine.rules.lines import line_states
from engine.rules.puzzle import Cell, Mark, Marks, Puzzle, changed_cells
from engine.rules.solve import count_solutions
from game.modes.expedition.charms import Knack


def corners(puzzle: Puzzle) -> list[Cell]:
    last = len(puzzle.blank) - 1
    return [0, puzzle.width - 1, last - puzzle.width + 1, last]


def cells_given(knack: Knack, puzzle: Puzzle, marks: Marks, solution: Marks) -> list[Cell]:
    """List the cells that a knack marks now, leaving out any that already have the right mark."""
    cells: list[Cell] = []
    match knack:
        case Knack.SOLVES_A_LINE:
            # The line with the most ways is the one that would have been hardest to begin on.
            states = line_states(puzzle, puzzle.blank)
            cells += max(states, key=lambda line: states[line].count_ways()).cells
        case Knack.MARKS_CORNERS:
            cells += corners(puzzle)
        case Knack.CROSSES_TOO_BIG:
            for line, state in line_states(puzzle, marks).items():
                if not state.has_open_minus:
                    cells += [line.cell(weight) for weight in state.open if weight > state.need]
            cells = [cell for cell in cells if solution[cell] is Mark.CROSSED]
        case Knack.HINTS:
            cells += changed_cells(marks, _hinted(puzzle, marks, solution))
    return [cell for cell in dict.fromkeys(cells) if marks[cell] is not solution[cell]]


def _hinted(puzzle: Puzzle, marks: Marks, solution: Marks) -> Marks:
    """Follow hints as far as the next shade, since a cross alone is a poor gift."""
    shaded = marks.count(Mark.SHADED)
    while marks.count(Mark.SHADED) == shaded and marks != solution:
        marks = find_hint(puzzle, marks, solution).applied_to(marks)
    return marks


def with_a_sum_hidden(made: RatedPuzzle, rng: Rng) -> RatedPuzzle:
    """Hide one more sum, if the board can spare one and still be finished by its own tier."""
    for line, _ in rng.shuffled(made.puzzle.printed):
        puzzle = made.puzzle.without([line])
        rating = rate(puzzle, max(made.rating.ladder, made.rating.difficulty))
        if rating.ladder is not Tier.UNRATED and count_solutions(puzzle).solution == made.solution:
            return RatedPuzzle(puzzle, made.solution, rating)
    return made
