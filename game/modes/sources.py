"""This module finds the collection that a slot belongs to, and the slot that holds a puzzle."""

from collections.abc import Callable
from datetime import date

from engine.core.network import ShouldStop
from engine.formats.notation import code_of
from engine.generation.kinds import Kind
from engine.rules.puzzle import Puzzle
from game.modes.collection import Collection
from game.modes.dailies import Day, Month, Week, dated_holding
from game.modes.journey.chapters import chapter_holding
from game.modes.levels import level_holding, next_level, packs
from game.play.attempt import Attempt
from game.play.slots import Slot, Source
from game.progress.progress import Progress


class FreePuzzles(Collection, frozen=True):
    """These are the puzzles made in free play. Each is followed by a fresh one of its kind."""

    def next_puzzle(self, won: Attempt, progress: Progress) -> Kind:
        puzzle = won.puzzle
        return Kind(puzzle.width, won.difficulty, bool(puzzle.missing), puzzle.twist)


class OpenedPuzzles(Collection, frozen=True):
    """These are the puzzles that came from elsewhere. Each is followed by a level."""

    def next_puzzle(self, won: Attempt, progress: Progress) -> Slot:
        return next_level(won.slot, progress.stats)


class UnknownCollection(OpenedPuzzles, frozen=True):
    """This stands in for a collection that only a newer game has, or a gift that was removed."""


def _mural_holding(slot: Slot) -> Collection | None:
    from game.modes.journey.murals import mural_holding  # Home opens sooner without it.

    return mural_holding(slot)


_FINDERS: dict[Source, Callable[[Slot], Collection | None]] = {
    Source.DAILY: lambda slot: Day(slot.day),
    Source.WEEKLY: lambda slot: Week(slot.day),
    Source.MONTHLY: lambda slot: Month(slot.day),
    Source.LEVEL: lambda slot: packs().get(slot.group),
    Source.JOURNEY: chapter_holding,
    Source.MURAL: _mural_holding,
    Source.FREE: lambda _: FreePuzzles(),
    Source.OPENED: lambda _: OpenedPuzzles(),
}


def collection_of(slot: Slot, progress: Progress | None = None) -> Collection:
    """Find the slot's collection. A gift is in the player's save, so only `progress` has it."""
    if slot.source is Source.GIFT:
        from game.modes.studio.gifts_kept import gift_holding  # Home opens sooner without it.

        return (gift_holding(slot, progress) if progress else None) or UnknownCollection()
    return _FINDERS[slot.source](slot) or UnknownCollection()


def can_make(slot: Slot, progress: Progress | None = None) -> bool:
    """Return whether the slot's puzzle can be had without a saved board."""
    return slot in collection_of(slot, progress).slots


def own_slot_of(puzzle: Puzzle, today: date, should_stop: ShouldStop) -> Slot | None:
    """Return the slot of the level, or of today's dated puzzle, that has these very sums."""
    return level_holding(code_of(puzzle)) or dated_holding(puzzle, today, should_stop)
