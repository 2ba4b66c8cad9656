"""Each arcade mode as a set of rules: what is at stake, how it scores and which boards come.

A run's boards come from its seed and its choices alone, so a friend can be dealt the same.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

from engine.core.network import ShouldStop, never
from engine.generation.generate import RatedPuzzle, generate
from engine.generation.kinds import Kind
from engine.generation.rng import Rng
from engine.reasoning.techniques import Tier
from game.play.attempt import Attempt
from game.progress.items.runs import ArcadeMode

HIGHEST_COMBO = 5
POINTS_PER_CELL = 10

# From a seed and a board's index, the kinds that the board may be. Of several, the player chooses.
Offer: TypeAlias = Callable[[str, int], tuple[Kind, ...]]
# From a board, the combo and the number of wrong shades on that board, its points.
Scoring: TypeAlias = Callable[[Attempt, int, int], int]


class Clock(NamedTuple):
    """A clock that runs down, and ends the run."""

    start_seconds: float
    mistake_seconds: float
    bonus_seconds_per_cell: float
    bonus_decay: float  # for each board solved, so that even the fastest run ends


class Lives(NamedTuple):
    """Lives that wrong shades cost. Losing the last ends the run."""

    most: int
    clean_boards_for_one: int  # so many in a row win a lost life back


@dataclass(frozen=True)
class Rules:
    mode: ArcadeMode
    kinds_on_offer: Offer
    points: Scoring
    medal_scores: tuple[int, int, int, int]  # `build/rush_players.py` shows who earns which
    clock: Clock | None = None
    lives: Lives | None = None
    fuse_seconds_per_cell: float | None = None  # with no fuse, any clean board raises the combo
    is_daily: bool = False  # its seed is the date, and only that day's first run counts
    allows_undo: bool = False  # and trial marks

    def make_board(
        self, seed: str, index: int, choice: int = 0, should_stop: ShouldStop = never
    ) -> RatedPuzzle:
        kind = self.kinds_on_offer(seed, index)[choice]
        return generate(kind, Rng(self.mode.value, seed, index), should_stop=should_stop)


def ladder(*kinds: Kind) -> Offer:
    """Offer these kinds in turn, with no choice, and then the last for ever."""
    return lambda _, index: (kinds[min(index, len(kinds) - 1)],)


def points_by_size(board: Attempt, combo: int, wrong_shades: int) -> int:
    """Each wrong shade halves the points, so that trying every cell earns next to nothing."""
    return POINTS_PER_CELL * len(board.marks) * board.difficulty * combo >> wrong_shades


_EASY, _MEDIUM, _HARD, _EXPERT = Tier.EASY, Tier.MEDIUM, Tier.HARD, Tier.EXPERT

RUSH = Rules(
    ArcadeMode.RUSH,
    ladder(
        *[Kind(4, _EASY)] * 3,
        *[Kind(5, _EASY)] * 3,
        *[Kind(6, _EASY), Kind(5, _MEDIUM)] * 2,
        *[Kind(6, _MEDIUM), Kind(7, _EASY)] * 2,
        *[Kind(7, _MEDIUM), Kind(6, _HARD)] * 2,
        Kind(8, _MEDIUM),
        Kind(7, _HARD),
        Kind(8, _HARD),
    ),
    points_by_size,
    medal_scores=(400, 2_000, 8_000, 25_000),
    clock=Clock(
        start_seconds=180.0, mistake_seconds=10.0, bonus_seconds_per_cell=1.4, bonus_decay=0.9
    ),
    fuse_seconds_per_cell=1.5,
)

DAILY_RUSH = replace(RUSH, mode=ArcadeMode.DAILY, is_daily=True)

SURVIVAL = Rules(
    ArcadeMode.SURVIVAL,
    # They are in order of effort, since nothing but the boards makes Survival harder.
    ladder(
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
    ),
    points_by_size,
    medal_scores=(800, 3_000, 10_000, 30_000),
    lives=Lives(most=3, clean_boards_for_one=3),
    allows_undo=True,
)

RULES = {rules.mode: rules for rules in (RUSH, DAILY_RUSH, SURVIVAL)}
