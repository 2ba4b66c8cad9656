"""Saved boards, as plain text and numbers that are only unpacked when they are shown."""

from datetime import date
from typing import Annotated, NamedTuple

from msgspec import Meta

from engine.formats.notation import marks_from
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Marks, Puzzle
from game.play.slots import Slot, Source
from game.progress.items.base import Count, Moment, Order, Saved, Seconds


class SavedBoard(Saved, frozen=True):
    """An attempt as it is saved."""

    code: str
    win: str  # the id of its result, once it is solved; it then never changes
    marks: str
    solution: str
    tier: Tier
    par: Count | None
    has_several: bool
    hinted_from: str
    seconds: Seconds
    begun_on: date | None
    hints: tuple[str, ...]
    last_help: tuple[str, tuple[str, ...]] | None  # the marks then, and each kind given
    place: Count
    length: Count  # in moves, with those that Redo would bring back
    order: Order  # of its last move
    visits: dict[str, Order]  # each visit to the board that led here, and that visit's last move
    pages: tuple[str, ...] = ()  # its moves, which are left on the disk until it is opened
    moment: Moment = 0  # of its last move

    @property
    def name(self) -> str:
        """A name tells a slot's boards apart: any number are solved, but one of a puzzle is not."""
        return self.win or self.code

    @property
    def puzzle(self) -> Puzzle:
        from engine.formats.codes import puzzle_of  # Most launches show no board, so need not wait.

        return puzzle_of(self.code)

    @property
    def is_in_progress(self) -> bool:
        return self.length > 0 and not self.win

    def follows(self, other: "SavedBoard") -> bool:
        """Whether every move made on the other board was made on this one too."""
        return self.code == other.code and all(
            self.visits.get(visit, -1) >= last for visit, last in other.visits.items()
        )


class SlotBoards(Saved, frozen=True, tag="boards"):
    """All the boards of one slot. The first is the one that opens, and the others are set aside."""

    id: str  # the slot's key
    boards: Annotated[tuple[SavedBoard, ...], Meta(min_length=1)]

    @property
    def order(self) -> int:
        return self.boards[0].order

    @property
    def is_listed(self) -> bool:
        """No screen lists solved free play, which is most of a long history."""
        return not (self.boards[0].win and self.id.startswith(Source.FREE))


class Outline(NamedTuple):
    """As much of a saved board as a tile shows, which needs none of its moves."""

    slot: Slot
    puzzle: Puzzle
    marks: Marks
    solution: Marks | None
    difficulty: Tier
    has_several: bool
    seconds: float
    is_in_progress: bool

    @classmethod
    def of(cls, slot: Slot, board: SavedBoard) -> "Outline":
        return cls(
            slot,
            board.puzzle,
            marks_from(board.marks),
            marks_from(board.solution) or None,
            board.tier,
            board.has_several,
            board.seconds,
            board.is_in_progress,
        )
