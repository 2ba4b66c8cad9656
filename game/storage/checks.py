"""What msgspec cannot tell from an item's types: whether its text makes a puzzle and its moves."""

from collections.abc import Iterator
from contextlib import contextmanager

from engine.formats.codes import puzzle_of
from engine.formats.fields import ReadError
from engine.formats.notation import marks_from
from engine.rules.lines import is_solved
from engine.rules.puzzle import Marks, Puzzle
from game.play.slots import Slot
from game.progress.boards import SavedBoard, Shelf
from game.progress.progress import Item
from game.progress.results import Result
from game.progress.runs import SurvivalSave
from game.storage.moves import paged, positions, unpaged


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
    with reading():
        if isinstance(item, Result):
            Slot.from_key(item.slot)
        elif isinstance(item, SurvivalSave) and item.code:
            _require_fit(puzzle_of(item.code), item.marks, item.trial)
        elif isinstance(item, Shelf):
            Slot.from_key(item.id)
            for board in item.boards:
                _check(board)
    return item


def _check(board: SavedBoard) -> None:
    puzzle, moves, now = puzzle_of(board.code), unpaged(board.pages), marks_from(board.marks)
    if len(moves) != board.length + 1 or paged(moves) != board.pages:
        raise Damaged("some moves are missing")
    # As two long moves, to spare making every position on the way.
    made, undone = ",".join(moves[: board.place + 1]), ",".join(moves[board.place + 1 :])
    reached, _ = positions(puzzle, [made, undone])
    if board.place > board.length or reached.marks != now:
        raise Damaged("the moves do not lead to the marks")
    if bool(board.win) != is_solved(puzzle, now):
        raise Damaged("a board and its win disagree")
    _require_fit(puzzle, marks_from(board.solution), marks_from(board.hinted_from))


def _require_fit(puzzle: Puzzle, *layers: Marks) -> None:
    if any(layer and len(layer) != len(puzzle.blank) for layer in layers):
        raise Damaged("some marks do not fit the board")
