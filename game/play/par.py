"""Par is the time of a modelled player, who thinks for each unit of effort and marks every cell."""

from math import ceil

from engine.rules.puzzle import Puzzle
from game.play.slots import Slot

SECONDS_PER_EFFORT = 2
SECONDS_PER_CELL = 1
_ROUNDED_UP_TO = 5
EXACT_BELOW = 60  # A result of fewer seconds than this is shown and judged to the hundredth.
# These pictures bring in a lesson, and reading it takes time, so any unaided win earns the medal.
UNTIMED = frozenset(
    map(
        Slot.picture,
        (
            "cake",
            "daisy",
            "ladybird",
            "tulip",
            "moon",
            "apple",
            "cottage",
            "shell",
            "pyramid",
            "magic-lamp",
            "igloo",
        ),
    )
)


def as_shown(seconds: float) -> float:
    """Cut a result's time to what the player is shown of it."""
    exact = round(seconds, 2)
    return exact if exact < EXACT_BELOW else int(exact)


def par_seconds(puzzle: Puzzle, effort: int | None) -> int | None:
    """Return the par, or None for an unrated puzzle, which has no effort."""
    if effort is None:
        return None
    seconds = SECONDS_PER_EFFORT * effort + SECONDS_PER_CELL * puzzle.height * puzzle.width
    return ceil(seconds / _ROUNDED_UP_TO) * _ROUNDED_UP_TO
