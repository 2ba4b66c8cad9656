"""The puzzles that belong to a date. They come from the date alone, so everyone has the same."""

from datetime import date

from engine.core.network import ShouldStop, never
from engine.generation.generate import Made, generate
from engine.generation.kinds import Kind
from engine.generation.rng import Rng
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Puzzle
from game.model.slots import DAILY, WEEKLY, Slot

DAILY_KINDS = {
    "easy": Kind(6, Tier.EASY),
    "medium": Kind(7, Tier.MEDIUM),
    "hard": Kind(8, Tier.HARD),
}
WEEKLY_KIND = Kind(10, Tier.HARD)
MONTHLY_KIND = Kind(12, Tier.HARD)


def dailies_of(day: date) -> list[Slot]:
    return [Slot.daily(day, Tier[name.upper()]) for name in DAILY_KINDS]


def kind_of(slot: Slot) -> Kind:
    if slot.source == DAILY:
        return DAILY_KINDS[slot.item]
    return WEEKLY_KIND if slot.source == WEEKLY else MONTHLY_KIND


def make_dated(slot: Slot, should_stop: ShouldStop = never) -> Made:
    kind = kind_of(slot)
    return generate(
        kind, Rng(slot.key), gentle_start=kind.tier is Tier.EASY, should_stop=should_stop
    )


def dated_holding(puzzle: Puzzle, today: date, should_stop: ShouldStop) -> Slot | None:
    """Which of today's puzzles this is, if any, so that one from a friend counts as it should."""
    slots = (*dailies_of(today), Slot.weekly(today), Slot.monthly(today))
    alike = (slot for slot in slots if kind_of(slot).size == puzzle.width == puzzle.height)
    return next((slot for slot in alike if make_dated(slot, should_stop).puzzle == puzzle), None)
