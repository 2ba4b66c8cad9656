"""What msgspec cannot tell from an item's types: whether its text makes a puzzle and its moves."""

from collections.abc import Iterator
from contextlib import contextmanager

from engine.formats.codes import puzzle_of
from engine.formats.fields import ReadError
from engine.formats.notation import marks_from, picture_of
from engine.rules.lines import is_solved
from game.play.slots import Slot
from game.progress.boards import Board, Shelf
from game.progress.progress import Item
from game.storage.moves import positions, unpaged


class Damaged(Exception):
    """Saved data that no release of the game would have written."""


class NewerFormat(Exception):
    """Written by a later release, which this one must not touch."""


@contextmanager
def reading() -> Iterator[None]:
    try:
        yield
    except (ReadError, ValueError, LookupError, OverflowError, RecursionError) as error:
        raise Damaged(str(error)) from error


def checked(item: Item) -> Item:
    if isinstance(item, Shelf):
        with reading():
            Slot.from_key(item.id)
            for board in item.boards:
                _check(board)
    return item


def _check(board: Board) -> None:
    puzzle, moves = puzzle_of(board.code), unpaged(board.pages)
    now = [*positions(puzzle, moves)][board.place].marks
    if len(moves) != board.length + 1 or picture_of(now) != board.marks:
        raise Damaged("the moves do not lead to the marks")
    if bool(board.win) != is_solved(puzzle, now):
        raise Damaged("a board and its win disagree")
    if {len(marks_from(board.solution)), len(marks_from(board.hinted_from))} - {0, len(now)}:
        raise Damaged("the solution does not fit the board")
