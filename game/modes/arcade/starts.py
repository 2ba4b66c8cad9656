"""Deciding whether to resume a run or to begin one, and whether a new one counts."""

from datetime import date, datetime
from zlib import crc32

from msgspec.structs import replace

from game.modes.arcade.challenges import SEEDS, Challenge
from game.modes.arcade.rules import RULES, VARIANTS, rules_of
from game.modes.arcade.run import Run
from game.modes.expedition import lantern
from game.modes.expedition.expedition import Expedition
from game.modes.expedition.stall import STARTING_PURSE
from game.modes.expedition.trail import is_won
from game.play.attempt import Attempt
from game.progress.items.runs import ArcadeMode, Kit, RunRecord, RunState
from game.progress.items.work import Version
from game.progress.progress import Progress


def run_to_resume(
    mode: ArcadeMode, rival: Challenge | None, today: date, progress: Progress, variant: int = 0
) -> tuple[Version, RunState] | None:
    """Find the run under way on the rival's boards or, with no rival, the player's own.

    With no variant, a run of any size or depth will do. A second run on the same boards
    would let the player learn them at no cost.
    """

    def is_wanted(run: RunRecord) -> bool:
        if rival:
            return (run.seed, run.variant) == (rival.seed, rival.variant)
        if variant not in (0, run.variant):
            return False
        return run.day == today if RULES[mode].is_daily else run.seed == _own_seed(run.id)

    of_mode = (found for found in progress.runs_under_way() if found[1].record.mode is mode)
    return next((found for found in of_mode if is_wanted(found[1].record)), None)


def new_record(
    mode: ArcadeMode,
    rival: Challenge | None,
    run_id: str,
    now: datetime,
    progress: Progress,
    variant: int = 0,
) -> RunRecord:
    """Boards that the player has been dealt before are practice, and so are another day's."""
    day = ((rival and rival.day) or now.date()) if RULES[mode].is_daily else None
    seed = day.isoformat() if day else rival.seed if rival else _own_seed(run_id)
    is_practice = day not in (None, now.date()) or bool(progress.runs_on(mode, seed))
    variant = rival.variant if rival else variant or RULES[mode].variant
    return RunRecord(run_id, mode, seed, now, day, is_practice=is_practice, variant=variant)


def starting_state(record: RunRecord, rival: Challenge | None = None) -> RunState:
    rules = rules_of(record)
    seconds = rules.clock.start_seconds if rules.clock else 0.0
    return RunState(
        replace(record, best_combo=1),
        board=None,
        rival=rival.code if rival else "",
        seconds_left=seconds,
        most_seconds=lantern.MOST_SECONDS if rules.depth else seconds,
        lives=rules.lives.most if rules.lives else 0,
        kit=Kit(STARTING_PURSE) if rules.depth else None,
    )


def run_from(state: RunState, attempt: Attempt | None = None) -> Run:
    return (Expedition if rules_of(state.record).depth else Run)(state, attempt)


def open_variants(mode: ArcadeMode, progress: Progress) -> list[int]:
    """List the sizes or the depths that the player may choose. A win opens the next depth."""
    deepest_won = max((run.variant for run in progress.runs_of(mode) if is_won(run)), default=0)
    variants = VARIANTS.get(mode, {}).items()
    return [variant for variant, rules in variants if not rules.depth or variant <= deepest_won + 1]


def spoils_a_day_to_come(run: RunRecord, today: date, progress: Progress) -> bool:
    """Whether playing this Daily Rush early would turn its day's own run into practice."""
    return run.day is not None and run.day > today and not progress.runs_on(run.mode, run.seed)


def _own_seed(run_id: str) -> str:
    """A run that is not a race takes its seed from its id."""
    return str(crc32(run_id.encode()) % SEEDS)
