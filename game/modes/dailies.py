"""The puzzles that belong to a date. They come from the date alone, so everyone has the same."""

from datetime import date
from typing import NamedTuple

from engine.core.network import ShouldStop, never
from engine.generation.generate import Made, generate
from engine.generation.graded import generate_graded
from engine.generation.kinds import Kind
from engine.generation.rng import Rng
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Puzzle
from game.play.slots import Slot, Source

DAILY_KINDS = {
    Tier.EASY.id: Kind(6, Tier.EASY),
    Tier.MEDIUM.id: Kind(7, Tier.MEDIUM),
    Tier.HARD.id: Kind(8, Tier.HARD),
}
WEEKLY_KIND = Kind(10, Tier.HARD)
MONTHLY_KIND = Kind(12, Tier.HARD)


class Steepness(NamedTuple):
    """Where a Hard daily stands in the week's climb."""

    grade: int  # from 1 to STEEPEST
    fewest_trials: int
    most_trials: int


CLIMB_BEGINS = date(2027, 2, 1)
STEEPEST = 4
_MONDAY, _EARLY, _LATE, _WEEKEND = (
    Steepness(1, 1, 2),
    Steepness(2, 2, 4),
    Steepness(3, 3, 6),
    Steepness(STEEPEST, 5, 9),
)
_WEEK = (_MONDAY, _EARLY, _EARLY, _LATE, _LATE, _WEEKEND, _WEEKEND)


def steepness(day: date) -> Steepness | None:
    """Before the climb began, a Hard daily was as steep as chance made it."""
    return _WEEK[day.weekday()] if day >= CLIMB_BEGINS else None


def dailies_of(day: date) -> list[Slot]:
    return [Slot(Source.DAILY, day.isoformat(), tier_id) for tier_id in DAILY_KINDS]


def kind_of(slot: Slot) -> Kind:
    if slot.source is Source.DAILY:
        return DAILY_KINDS[slot.item]
    return WEEKLY_KIND if slot.source is Source.WEEKLY else MONTHLY_KIND


def make_dated(slot: Slot, should_stop: ShouldStop = never) -> Made:
    kind, rng = kind_of(slot), Rng(slot.key)
    if slot.item == Tier.HARD.id and (steep := steepness(slot.day)):
        trials = range(steep.fewest_trials, steep.most_trials + 1)
        return generate_graded(kind.size, trials, rng, should_stop)
    return generate(kind, rng, gentle_start=kind.tier is Tier.EASY, should_stop=should_stop)


def dated_holding(puzzle: Puzzle, today: date, should_stop: ShouldStop) -> Slot | None:
    """Which of today's puzzles this is, if any, so that one from a friend counts as it should."""
    slots = (*dailies_of(today), Slot.weekly(today), Slot.monthly(today))
    alike = (slot for slot in slots if kind_of(slot).size == puzzle.width == puzzle.height)
    return next((slot for slot in alike if make_dated(slot, should_stop).puzzle == puzzle), None)
