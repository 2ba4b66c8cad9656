"""The boards of a run. They come from its seed alone, so a friend can be dealt the same."""

from engine.core.network import ShouldStop, never
from engine.generation.generate import Made, generate
from engine.generation.kinds import Kind
from engine.generation.rng import Rng
from engine.reasoning.techniques import Tier
from game.progress.runs import ArcadeMode

_EASY, _MEDIUM, _HARD, _EXPERT = Tier.EASY, Tier.MEDIUM, Tier.HARD, Tier.EXPERT
_RUSH = (
    *[Kind(4, _EASY)] * 3,
    *[Kind(5, _EASY)] * 3,
    *[Kind(6, _EASY), Kind(5, _MEDIUM)] * 2,
    *[Kind(6, _MEDIUM), Kind(7, _EASY)] * 2,
    *[Kind(7, _MEDIUM), Kind(6, _HARD)] * 2,
    Kind(8, _MEDIUM),
    Kind(7, _HARD),
    Kind(8, _HARD),
)
# In order of effort, since nothing but the boards makes Survival harder.
_SURVIVAL = (
    Kind(4, _EASY),
    *[Kind(5, _EASY)] * 2,
    Kind(5, _EASY, missing_sums=True),
    Kind(5, _MEDIUM),
    Kind(6, _EASY, missing_sums=True),
    Kind(6, _MEDIUM, missing_sums=True),
    Kind(6, _MEDIUM),
    Kind(7, _MEDIUM, missing_sums=True),
    Kind(7, _HARD, missing_sums=True),
    Kind(5, _HARD),
    *[Kind(6, _HARD)] * 2,
    *[Kind(7, _HARD)] * 2,
    Kind(8, _HARD),
    *[Kind(7, _EXPERT)] * 3,
    Kind(8, _EXPERT),
)


def kind_of_board(mode: ArcadeMode, index: int) -> Kind:
    kinds = _SURVIVAL if mode is ArcadeMode.SURVIVAL else _RUSH
    return kinds[min(index, len(kinds) - 1)]


def is_step_up(mode: ArcadeMode, index: int) -> bool:
    """Whether the board is the run's first of a new kind."""
    earlier = {kind_of_board(mode, before) for before in range(index)}
    return bool(earlier) and kind_of_board(mode, index) not in earlier


def make_board(mode: ArcadeMode, seed: str, index: int, should_stop: ShouldStop = never) -> Made:
    """A Daily Rush's seed is its date."""
    rng = Rng(mode.value, seed, index)
    return generate(kind_of_board(mode, index), rng, should_stop=should_stop)
