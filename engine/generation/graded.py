"""Make Hard puzzles that open with one-line steps, and then need set trials or a set effort."""

from collections.abc import Callable

from engine.core.network import ShouldStop, never
from engine.generation.generate import RatedPuzzle, generate
from engine.generation.kinds import Kind, NoneTurnedUp
from engine.generation.rng import Rng
from engine.reasoning.rating import Rating
from engine.reasoning.techniques import Tier

OPENING_CELLS = 16  # decided one line at a time, before the first trial
_FEWEST_OPEN = 14  # with fewer left at the first trial, a board has several solutions
_DEEP_OPEN = (56, 64)  # With so many cells open, a large board is deep but still quick to prove.
_MOST_PUZZLES = 2_000


def generate_graded(
    size: int, trials: range, rng: Rng, should_stop: ShouldStop = never
) -> RatedPuzzle:
    wanted_open = (_FEWEST_OPEN, size * size - OPENING_CELLS)
    return _first_wanted(size, wanted_open, lambda found: found.trials in trials, rng, should_stop)


def generate_deep(
    size: int, efforts: range, rng: Rng, should_stop: ShouldStop = never
) -> RatedPuzzle:
    """Make a large puzzle that takes more effort than most of its kind."""
    return _first_wanted(size, _DEEP_OPEN, lambda found: found.effort in efforts, rng, should_stop)


def _first_wanted(
    size: int,
    wanted_open: tuple[int, int],
    is_wanted: Callable[[Rating], bool],
    rng: Rng,
    should_stop: ShouldStop,
) -> RatedPuzzle:
    kind = Kind(size, Tier.HARD)
    for _ in range(_MOST_PUZZLES):
        made = generate(kind, rng, wanted_open=wanted_open, should_stop=should_stop)
        if is_wanted(made.rating):
            return made
    raise NoneTurnedUp(kind, _MOST_PUZZLES)
