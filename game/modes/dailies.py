"""This module makes the dated puzzles. They come from the date alone, so all have the same."""

from datetime import date
from typing import NamedTuple

from engine.core.network import ShouldStop, never
from engine.generation.generate import RatedPuzzle, generate
from engine.generation.graded import generate_deep, generate_graded
from engine.generation.kinds import Kind
from engine.generation.rng import Rng
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Puzzle
from game.modes.collection import Collection
from game.modes.levels import next_level
from game.play.attempt import Attempt
from game.play.slots import Slot, Source
from game.progress.progress import Progress
from game.progress.stats import Record, Stats

DAILY_KINDS = {
    Tier.EASY.id: Kind(6, Tier.EASY),
    Tier.MEDIUM.id: Kind(7, Tier.MEDIUM),
    Tier.HARD.id: Kind(8, Tier.HARD),
}
WEEKLY_KIND = Kind(10, Tier.HARD)
MONTHLY_KIND = Kind(12, Tier.HARD)


class Steepness(NamedTuple):
    """This says where a Hard daily stands in the week's climb."""

    grade: int  # It runs from 1 to STEEPEST.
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
# The limit on its trials keeps a weekday's Hard daily well below the weekly's efforts, and a
# weekend's below the monthly's. So neither has to be compared with any daily.
_BIG_EFFORTS = {Source.WEEKLY: range(300, 400), Source.MONTHLY: range(400, 550)}


def steepness(day: date) -> Steepness | None:
    """Return the steepness of a day's Hard daily, or None before the weekly climb began."""
    return _WEEK[day.weekday()] if day >= CLIMB_BEGINS else None


def steepness_of(slot: Slot) -> Steepness | None:
    """Return the steepness of a dated puzzle. Only a Hard daily has one."""
    return steepness(slot.day) if slot.item == Tier.HARD.id else None


def dailies_of(day: date) -> list[Slot]:
    return [Slot(Source.DAILY, day.isoformat(), tier_id) for tier_id in DAILY_KINDS]


def kind_of(slot: Slot) -> Kind:
    if slot.source is Source.DAILY:
        return DAILY_KINDS[slot.item]
    return WEEKLY_KIND if slot.source is Source.WEEKLY else MONTHLY_KIND


def make_dated(slot: Slot, should_stop: ShouldStop = never) -> RatedPuzzle:
    kind, rng = kind_of(slot), Rng(slot.key)
    if steep := steepness_of(slot):
        trials = range(steep.fewest_trials, steep.most_trials + 1)
        return generate_graded(kind.size, trials, rng, should_stop)
    if slot.source in _BIG_EFFORTS and slot.day >= CLIMB_BEGINS:
        return generate_deep(kind.size, _BIG_EFFORTS[slot.source], rng, should_stop)
    return generate(kind, rng, gentle_start=kind.tier is Tier.EASY, should_stop=should_stop)


class Dated(Collection, frozen=True):
    """A dated collection holds the puzzles of the day, week or month that begins on `day`."""

    day: date

    def make(self, slot: Slot, should_stop: ShouldStop = never) -> RatedPuzzle:
        return make_dated(slot, should_stop)

    def next_puzzle(self, won: Attempt, progress: Progress) -> Slot:
        return next_level(won.slot, progress.stats)


class Day(Dated, frozen=True):
    """A day holds three dailies. After one of them the others are offered first."""

    @property
    def slots(self) -> list[Slot]:
        return dailies_of(self.day)

    def next_puzzle(self, won: Attempt, progress: Progress) -> Slot:
        return next_level(won.slot, progress.stats, preferred=self.slots)

    def records(self, stats: Stats) -> dict[Tier, Record]:
        """Return the record of each solved daily, by its tier."""
        found = {Tier[slot.item.upper()]: stats.record(slot) for slot in self.slots}
        return {tier: record for tier, record in found.items() if record}


class Week(Dated, frozen=True):
    """A week holds the weekly puzzle."""

    @property
    def slots(self) -> list[Slot]:
        return [Slot.weekly(self.day)]


class Month(Dated, frozen=True):
    """A month holds the monthly puzzle."""

    @property
    def slots(self) -> list[Slot]:
        return [Slot.monthly(self.day)]


def dated_holding(puzzle: Puzzle, today: date, should_stop: ShouldStop) -> Slot | None:
    """Return which of today's puzzles this is, so that one from a friend counts as it should."""
    slots = (*dailies_of(today), Slot.weekly(today), Slot.monthly(today))
    alike = (slot for slot in slots if kind_of(slot).size == puzzle.width == puzzle.height)
    return next((slot for slot in alike if make_dated(slot, should_stop).puzzle == puzzle), None)
