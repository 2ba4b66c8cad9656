"""This module defines a mosaic: the collection of one picture's boards, as in a mural or a gift."""

from functools import cached_property

from engine.core.network import ShouldStop, never
from engine.generation.generate import RatedPuzzle
from game.modes.collection import Collection
from game.modes.picture import Picture, Piece
from game.modes.studio.fitting import pieces_to_solve
from game.play.attempt import Attempt
from game.play.slots import Slot
from game.progress.progress import Progress
from game.progress.stats import Record, Stats


class Mosaic(Collection, frozen=True):
    """A mosaic's boards may be solved in any order, and each uncovers its piece of the picture."""

    @property
    def picture(self) -> Picture:
        raise NotImplementedError

    @property
    def slot(self) -> Slot:
        """This names the whole. A board's slot adds its number, unless it is the only board."""
        raise NotImplementedError

    @property
    def message(self) -> str:
        """This is shown with the picture's name, once every board is solved."""
        return ""

    @property
    def is_one_board(self) -> bool:
        return len(self.picture.pieces) == 1

    @cached_property
    def boards(self) -> dict[Slot, Piece]:
        """These are the pieces to solve. Any other is all blank or all shaded, and is laid down."""
        return {
            self.slot if self.is_one_board else self.slot._replace(item=str(number)): piece
            for number, piece in enumerate(pieces_to_solve(self.picture), 1)
        }

    @cached_property
    def slots(self) -> list[Slot]:
        return list(self.boards)

    def make(self, slot: Slot, should_stop: ShouldStop = never) -> RatedPuzzle:
        return self.picture.make(self.boards[slot])

    def piece_at(self, slot: Slot) -> tuple[Picture, Piece] | None:
        return (self.picture, self.boards[slot]) if slot in self.boards else None

    def next_puzzle(self, won: Attempt, progress: Progress) -> Slot | None:
        return self.next_board(won.slot, progress.stats)

    def next_board(self, start: Slot, stats: Stats) -> Slot | None:
        """Return the first unsolved board from `start` onwards, going round to the beginning."""
        place = self.slots.index(start) if start in self.boards else 0
        in_turn = self.slots[place:] + self.slots[:place]
        return next((slot for slot in in_turn if not stats.is_solved(slot)), None)

    def is_complete(self, stats: Stats) -> bool:
        return all(map(stats.is_solved, self.slots))

    def solved(self, stats: Stats) -> list[Slot]:
        return [*filter(stats.is_solved, self.slots)]

    def covered(self, stats: Stats) -> list[Piece]:
        """Return the pieces whose colours are still a secret."""
        return [piece for slot, piece in self.boards.items() if not stats.is_solved(slot)]

    def record(self, stats: Stats) -> Record | None:
        """Add up a finished picture's time. It has the star or the medal if every board has."""
        records = [record for slot in self.slots if (record := stats.record(slot))]
        if not records or len(records) < len(self.slots):
            return None
        return Record(
            sum(record.seconds for record in records),
            all(record.is_unaided for record in records),
            all(record.has_star for record in records),
            all(record.has_par_medal for record in records),
        )
