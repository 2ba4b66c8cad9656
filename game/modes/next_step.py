"""This module works out what Home's main button offers."""

from datetime import date
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from game.modes.dailies import dailies_of
from game.modes.journey.progress import JourneyProgress
from game.modes.lessons.drills import RULES
from game.modes.levels import next_level
from game.play.slots import Slot
from game.progress.items.runs import ArcadeMode
from game.progress.items.work import Version
from game.progress.progress import Progress

if TYPE_CHECKING:
    from game.modes.journey.murals import Mural

WELCOMED = "welcomed"  # It is true once the player has skipped the offer of a first picture.


class Occasion(Enum):
    """An occasion is a step that comes only once."""

    FIRST_PICTURE = auto()
    ENDING = auto()


class BoardLeft(NamedTuple):
    slot: Slot


class RunLeft(NamedTuple):
    mode: ArcadeMode
    version: Version


NextStep: TypeAlias = "Occasion | BoardLeft | RunLeft | Slot | Mural"


def next_step(progress: Progress, today: date) -> NextStep:
    """Choose what was just left, or else the Journey, then a daily, then anything unfinished.

    What was left before the latest win has been passed over once, so it waits for its turn.
    """
    left, order = _last_left(progress)
    if left and all(won.order < order for won in progress.results):
        return left
    stats = progress.stats
    if not (stats.has_results or progress.recall(WELCOMED, bool) or progress.has_passed(RULES)):
        return Occasion.FIRST_PICTURE
    dailies = dailies_of(today)
    daily = next((slot for slot in dailies if not stats.is_solved(slot)), None)
    journey = JourneyProgress.of(progress)
    if journey.solved and (onward := _on_the_journey(journey, progress)):
        return onward
    return daily or left or _on_the_journey(journey, progress) or next_level(dailies[0], stats)


def _last_left(progress: Progress) -> tuple[BoardLeft | RunLeft | None, int]:
    """Return the unfinished board or run that was played last, with its order in the save."""
    left: list[tuple[BoardLeft | RunLeft, int]] = [
        *((BoardLeft(slot), progress.order_of(slot)) for slot in progress.in_progress()[:1]),
        *((RunLeft(s.record.mode, v), v.order) for v, s in progress.runs_under_way()[:1]),
    ]
    return max(left, key=lambda each: each[1], default=(None, 0))


def _on_the_journey(journey: JourneyProgress, progress: Progress) -> "NextStep | None":
    if station := journey.next_station():
        return station.slot
    if journey.is_ending_due:
        return Occasion.ENDING
    from game.modes.journey.onward import next_mural  # Until now, Home opens sooner without it.

    return next_mural(progress)
