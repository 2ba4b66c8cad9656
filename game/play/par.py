"""Par is the time of a modelled player, who thinks for each unit of effort and marks every cell."""

from math import ceil

from engine.rules.puzzle import Puzzle

SECONDS_PER_EFFORT = 2
SECONDS_PER_CELL = 1
_ROUNDED_UP_TO = 5


def par_seconds(puzzle: Puzzle, effort: int | None) -> int | None:
    """Return the par, or None for an unrated puzzle, which has no effort."""
    if effort is None:
        return None
    seconds = SECONDS_PER_EFFORT * effort + SECONDS_PER_CELL * puzzle.height * puzzle.width
    return ceil(seconds / _ROUNDED_UP_TO) * _ROUNDED_UP_TO
