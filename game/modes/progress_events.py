"""These events tell of the player's progress. Celebrations and messages follow from them."""

from collections.abc import Sequence

from game.modes.collection import Collection
from game.modes.lessons.events import GoalReached
from game.modes.sources import collection_of
from game.play.events import Deed, Event
from game.play.slots import Slot
from game.progress.progress import Progress
from game.progress.stats import Win


class PuzzleSolved(Deed, frozen=True):
    """A win has been recorded."""

    slot: Slot
    win: Win


class CollectionCompleted(Event, frozen=True):
    """The last unsolved puzzle of a collection has been solved."""

    collection: Collection


class LessonPassed(Deed, frozen=True):
    """A position of a lesson has been done unaided, for the first time or again."""

    lesson_id: str


class GiftSent(Deed, frozen=True):
    """A gift has been copied or saved for a friend."""


class AwardEarned(Event, frozen=True):
    """An award has been found to be earned, for the first time."""

    award_id: str


def events_of_win(slot: Slot, win: Win, progress: Progress) -> list[Event]:
    """Return what a win has achieved. `progress` must already hold the win."""
    collection = collection_of(slot, progress)
    events: list[Event] = [PuzzleSolved(slot, win)]
    if win.is_replay or slot not in collection.slots:
        return events
    if collection.is_complete(progress.stats):
        events.append(CollectionCompleted(collection))
    return [*events, *collection.unlocked_by(slot, progress)]


def events_of_lesson(lesson_id: str, move: Sequence[Event]) -> list[Event]:
    """Return what a move in a lesson has achieved, given the events of that move."""
    return [LessonPassed(lesson_id)] if GoalReached(is_unaided=True) in move else []
