"""Make Hard puzzles that open with one-line steps, and then need a set number of trials."""

from engine.core.network import ShouldStop, never
from engine.generation.generate import RatedPuzzle, generate
from engine.generation.kinds import Kind, NoneTurnedUp
from engine.generation.rng import Rng
from engine.reasoning.techniques import Tier

OPENING_CELLS = 16  # decided one line at a time, before the first trial
_FEWEST_OPEN = 14  # with fewer left at the first trial, a board has several solutions
_MOST_PUZZLES = 2_000


def generate_graded(
    size: int, trials: range, rng: Rng, should_stop: ShouldStop = never
) -> RatedPuzzle:
    kind, wanted_open = Kind(size, Tier.HARD), (_FEWEST_OPEN, size * size - OPENING_CELLS)
    for _ in range(_MOST_PUZZLES):
        made = generate(kind, rng, wanted_open=wanted_open, should_stop=should_stop)
        if made.rating.trials in trials:
            return made
    raise NoneTurnedUp(kind, _MOST_PUZZLES)
