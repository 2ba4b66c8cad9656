"""How two versions of one item become one. Merging the same thing again changes nothing."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import pairwise
from typing import TypeAlias

from msgspec.structs import replace

from engine.formats.codes import puzzle_of
from game.play.position import Position
from game.play.slots import Slot
from game.progress.boards import SavedBoard, Shelf
from game.progress.progress import Item
from game.progress.results import Result
from game.progress.runs import RunRecord, SurvivalSave
from game.storage.moves import move_text, paged, positions, unpaged
from game.storage.sitting import Sitting

Items: TypeAlias = dict[str, Item]  # by key
_YEAR_3000 = 32_503_680_000_000  # in milliseconds; Windows converts no later time


def key_of(item: Item) -> str:
    return f"{item.__struct_config__.tag}/{item.id}"


def shelf_key(slot_key: str) -> str:
    return f"{Shelf.__struct_config__.tag}/{slot_key}"


def merge_into(items: Items, incoming: Iterable[Item]) -> Items:
    for item in incoming:
        key = key_of(item)
        items[key] = merged(items.get(key), item)
    return items


def merged(here: Item | None, incoming: Item) -> Item:
    if here is None:
        return incoming
    if here == incoming:
        return here
    match here, incoming:
        case Result(), Result():
            # Format 1 ranks a win by its place in a file, so one win can come with two orders.
            return min(here, incoming, key=lambda result: result.order)
        case Shelf() as shelf, Shelf() as other:
            return _merged_shelf(shelf, other)
        case RunRecord() as run, RunRecord() as rerun:
            further = max(
                run, rerun, key=lambda r: (r.score, r.boards, r.seconds, r.mistakes, r.shades)
            )
            return replace(further, order=min(run.order, rerun.order))
        case SurvivalSave() as save, SurvivalSave() as resave:
            # A life that either side lost stays lost.
            return max(
                save, resave, key=lambda s: (not s.lives, s.run.mistakes, s.run.boards, s.order)
            )
    return max(here, incoming, key=lambda item: item.order)


def lost_results(items: list[Item]) -> Iterator[Result]:
    """A solved board holds all that its result did, with its order standing for the moment."""
    wins = {item.id for item in items if isinstance(item, Result)}
    for shelf in (item for item in items if isinstance(item, Shelf)):
        for board in shelf.boards:
            if board.win and board.win not in wins:
                attempt = Sitting.resumed(Slot.from_key(shelf.id), board).attempt
                # Other board raises a board's order, but not its sittings'. Format 1 had none.
                order = max(board.sittings.values(), default=0) or board.order
                won_at = datetime.fromtimestamp(min(order, _YEAR_3000) / 1000)
                yield Result.of(attempt, won_at, board.win, order)


def _merged_shelf(here: Shelf, incoming: Shelf) -> Shelf:
    boards = here.boards + incoming.boards
    won = [board for board in boards if board.win]
    by_name: dict[str, SavedBoard] = {}
    for board in boards:
        if board.win or not any(win.follows(board) for win in won):
            known = by_name.get(board.name)
            by_name[board.name] = _merged_board(known, board) if known else board
    latest_first = sorted(by_name.values(), key=lambda b: (b.order, b.name), reverse=True)
    return Shelf(here.id, tuple(latest_first))


def _merged_board(here: SavedBoard, incoming: SavedBoard) -> SavedBoard:
    if here.win:
        fuller = max(here, incoming, key=lambda board: board.length)
        return replace(fuller, order=max(here.order, incoming.order))
    if here.follows(incoming):
        stands, other = here, incoming
    elif incoming.follows(here):
        stands, other = incoming, here
    else:
        stands, other = _joined(here, incoming)
    # Time and help on either side went into this one puzzle, so both count against its record.
    helped = max(stands, other, key=lambda board: len(board.hints))
    return replace(
        stands,
        order=max(stands.order, other.order) if other.follows(stands) else stands.order,
        seconds=max(here.seconds, incoming.seconds),
        hints=helped.hints,
        last_help=helped.last_help,
        hinted_from=helped.hinted_from or stands.hinted_from or other.hinted_from,
        begun_on=min(filter(None, (here.begun_on, incoming.begun_on)), default=None),
        solution=stands.solution or other.solution,
        tier=min(here.tier, incoming.tier),
        par=stands.par or other.par,
        has_several=here.has_several or incoming.has_several,
    )


def _joined(*boards: SavedBoard) -> tuple[SavedBoard, SavedBoard]:
    """For two boards played apart: the one that stands, with the other's moves behind Undo."""
    puzzle = puzzle_of(boards[0].code)
    played = {board.pages: [*positions(puzzle, unpaged(board.pages))] for board in boards}
    everywhere = {position for path in played.values() for position in path}

    def claim(board: SavedBoard) -> tuple[object, ...]:
        has_marks, holds_both = bool(board.marks.strip(".")), everywhere == {*played[board.pages]}
        return has_marks, holds_both, board.order, board.pages

    other, stands = sorted(boards, key=claim)
    path = played[stands.pages]
    known = {*path[: stands.place + 1]}  # what only Redo reaches would go with the next move
    unknown = [each for each in dict.fromkeys(played[other.pages]) if each not in known]
    behind = [path[0], *unknown] if unknown else []
    steps = pairwise([Position.of(puzzle.blank), *behind, *path])
    sittings = {
        sitting: max(board.sittings.get(sitting, 0) for board in boards)
        for sitting in sorted(other.sittings | stands.sittings)
    }
    joined = replace(
        stands,
        place=stands.place + len(behind),
        length=stands.length + len(behind),
        order=max(stands.order, other.order),
        sittings=sittings,
        pages=paged([move_text(puzzle, *step) for step in steps]),
    )
    return joined, other
