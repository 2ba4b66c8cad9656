"""Judge whether sums and weights that were read belong together."""

from engine.core.network import after_guesses
from engine.rules.puzzle import Puzzle
from engine.rules.solve import Status, count_solutions

_MOST_GUESSES = 20


def may_be_solved(puzzle: Puzzle) -> bool:
    """Say whether a short search leaves it possible that the puzzle has a solution."""
    return count_solutions(puzzle, after_guesses(_MOST_GUESSES)).status is not Status.NONE
