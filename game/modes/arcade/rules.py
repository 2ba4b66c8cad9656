"""Each arcade mode as a set of rules: what is at stake, how it scores and which boards come.

A run's boards come from its seed and its choices alone, so a friend can be dealt the same.
"""

from typing import NamedTuple, Protocol

from msgspec import Struct
from msgspec.structs import replace

from engine.core.network import ShouldStop, never
from engine.generation.generate import RatedPuzzle, generate
from engine.generation.kinds import Kind
from engine.generation.rng import Rng
from engine.reasoning.techniques import Tier
from game.modes.expedition.trail import DEPTHS, Depth, Door, doors_to
from game.play.attempt import Attempt
from game.progress.items.runs import ArcadeMode

HIGHEST_COMBO = 5
POINTS_PER_CELL = 10
SPEED_POINTS = 120_000  # a Sprint at one cell a second scores this


class Clock(NamedTuple):
    """A clock that runs down, and ends the run."""

    start_seconds: float
    mistake_seconds: float
    bonus_seconds_per_cell: float = 0
    bonus_decay: float = 1  # for each board solved, so that even the fastest run ends


class Stopwatch(NamedTuple):
    """A clock that counts up, until so many boards are solved."""

    boards: int
    mistake_seconds: float


class Fuse(NamedTuple):
    """A fuse burns through each board. Beating it raises the combo, and losing it drops it."""

    seconds_per_cell: float
    bonus: float  # the share of the board's points that a whole fuse would add


class Lives(NamedTuple):
    """Lives that wrong shades cost. Losing the last ends the run."""

    most: int
    clean_boards_for_one: int  # so many in a row win a lost life back


class Rules(Struct, frozen=True):
    mode: ArcadeMode
    kinds: tuple[Kind, ...]  # These come in turn, and then the last for ever.
    medal_scores: tuple[int, ...]  # `build/rush_players.py` shows who earns which
    clock: Clock | None = None
    lives: Lives | None = None
    stopwatch: Stopwatch | None = None
    fuse: Fuse | None = None  # with none, any clean board raises the combo
    depth: Depth | None = None  # it brings doors, a stall and charms, which do the scoring
    variant: int = 0
    is_daily: bool = False  # its seed is the date, and only that day's first run counts
    allows_undo: bool = False  # and trial marks

    @property
    def has_combo(self) -> bool:
        return not (self.stopwatch or self.depth)

    def kind_of_board(self, index: int) -> Kind:
        return self.kinds[min(index, len(self.kinds) - 1)]

    def doors_to(self, seed: str, index: int) -> tuple[Door, ...]:
        """List the doors to a board. Only an Expedition has any."""
        return doors_to(self.depth, seed, index) if self.depth else ()

    def make_board(
        self, seed: str, index: int, choice: int = 0, should_stop: ShouldStop = never
    ) -> RatedPuzzle:
        rng = Rng(self.mode.value, seed, index)
        if doors := self.doors_to(seed, index):
            door = doors[choice]
            return generate(door.kind, rng, ruler=door.weights, should_stop=should_stop)
        return generate(self.kind_of_board(index), rng, should_stop=should_stop)


def points_by_size(board: Attempt, combo: int, wrong_shades: int) -> int:
    """Each wrong shade halves the points, so that trying every cell earns next to nothing."""
    return POINTS_PER_CELL * len(board.marks) * board.difficulty * combo >> wrong_shades


_EASY, _MEDIUM, _HARD, _EXPERT = Tier.EASY, Tier.MEDIUM, Tier.HARD, Tier.EXPERT

RUSH = Rules(
    ArcadeMode.RUSH,
    (
        *[Kind(4, _EASY)] * 3,
        *[Kind(5, _EASY)] * 3,
        *[Kind(6, _EASY), Kind(5, _MEDIUM)] * 2,
        *[Kind(6, _MEDIUM), Kind(7, _EASY)] * 2,
        *[Kind(7, _MEDIUM), Kind(6, _HARD)] * 2,
        Kind(8, _MEDIUM),
        Kind(7, _HARD),
        Kind(8, _HARD),
    ),
    medal_scores=(400, 2_000, 8_000, 25_000),
    clock=Clock(
        start_seconds=180.0, mistake_seconds=10.0, bonus_seconds_per_cell=1.4, bonus_decay=0.9
    ),
    fuse=Fuse(seconds_per_cell=1.75, bonus=0.1),
)

DAILY_RUSH = replace(RUSH, mode=ArcadeMode.DAILY, is_daily=True)

SURVIVAL = Rules(
    ArcadeMode.SURVIVAL,
    # They are in order of effort, since nothing but the boards makes Survival harder.
    (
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
    medal_scores=(800, 3_000, 10_000, 30_000, 70_000),  # the last takes an Expert board
    lives=Lives(most=3, clean_boards_for_one=3),
    allows_undo=True,
)


def _sprint(size: int) -> Rules:
    return Rules(
        ArcadeMode.SPRINT,
        (Kind(size, _EASY),),
        medal_scores=(37_500, 50_000, 80_000, 150_000),
        stopwatch=Stopwatch(boards=5, mistake_seconds=10.0),
        variant=size,
    )


def _expedition(depth: Depth) -> Rules:
    return Rules(
        ArcadeMode.EXPEDITION,
        (),  # Its doors decide the kinds.
        medal_scores=(2_000, 50_000, 250_000, 1_000_000),
        clock=Clock(start_seconds=240.0, mistake_seconds=depth.spill_seconds),
        depth=depth,
        variant=depth.number,
        allows_undo=True,
    )


VARIANTS = {
    ArcadeMode.SPRINT: {size: _sprint(size) for size in range(4, 9)},
    ArcadeMode.EXPEDITION: {depth.number: _expedition(depth) for depth in DEPTHS},
}
_USUAL_VARIANTS = VARIANTS[ArcadeMode.SPRINT][5], VARIANTS[ArcadeMode.EXPEDITION][1]
RULES = {rules.mode: rules for rules in (RUSH, DAILY_RUSH, SURVIVAL, *_USUAL_VARIANTS)}


class Played(Protocol):
    """A run's record and a challenge both say what was played."""

    @property
    def mode(self) -> ArcadeMode: ...
    @property
    def variant(self) -> int: ...


def rules_of(run: Played) -> Rules:
    """Give a run's rules, or raise KeyError if its mode has no such variant."""
    return VARIANTS.get(run.mode, {0: RULES[run.mode]})[run.variant]
