"""This module defines a collection: puzzles that belong together, such as a pack or a chapter.

`sources.py` finds the collection of a slot, and `game.text.modes.titles` has its words.
"""

from collections.abc import Sequence

from msgspec import Struct

from engine.core.network import ShouldStop, never
from engine.generation.generate import RatedPuzzle
from engine.generation.kinds import Kind
from game.modes.picture import Picture, Piece
from game.play.attempt import Attempt
from game.play.events import Event
from game.play.slots import Slot
from game.progress.progress import Progress
from game.progress.stats import Stats


class Collection(Struct, frozen=True, dict=True):
    """A collection lists its puzzles, makes them, and says which one follows a win.

    A backup may bring a slot that this game does not list, so only `make` may assume that its
    slot is in `slots`.
    """

    @property
    def slots(self) -> Sequence[Slot]:
        """These are its puzzles, in order. A collection that has no end lists none."""
        return ()

    def make(self, slot: Slot, should_stop: ShouldStop = never) -> RatedPuzzle:
        """Make the puzzle of one of `slots`."""
        raise KeyError(slot.key)

    def next_puzzle(self, won: Attempt, progress: Progress) -> Slot | Kind | None:
        """Return the puzzle to offer after a win, or None to show the collection instead."""
        raise NotImplementedError

    def count_solved(self, stats: Stats) -> int:
        return sum(map(stats.is_solved, self.slots))

    def is_complete(self, stats: Stats) -> bool:
        return bool(self.slots) and all(map(stats.is_solved, self.slots))

    @property
    def file_name(self) -> str:
        """This names a file that holds all of its puzzles."""
        return type(self).__name__.lower()

    @property
    def scenery(self) -> str | None:
        """This names the scenery behind its boards, if it has any of its own."""
        return None

    def piece_at(self, slot: Slot) -> tuple[Picture, Piece] | None:
        """Return the picture that solving the slot uncovers, and which piece of it."""
        return None

    def lessons_at(self, slot: Slot) -> Sequence[str]:
        """Return the ids of the lessons that the slot's puzzle is the first to need."""
        return ()

    def unlocked_by(self, slot: Slot, progress: Progress) -> Sequence[Event]:
        """Return an event for each thing that the slot's first win has just opened."""
        return ()
