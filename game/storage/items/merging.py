"""How two versions of one item become one. Merging the same thing again changes nothing."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import pairwise
from typing import TypeAlias

from msgspec.structs import replace

from game.play.position import Position
from game.play.slots import Slot
from game.progress.items.boards import SavedBoard, SlotBoards
from game.progress.items.gifts import SavedGift
from game.progress.items.results import Result
from game.progress.items.runs import RivalRun, RunRecord
from game.progress.items.work import Version, Work
from game.progress.progress import Item
from game.storage.items.board_writer import attempt_of
from game.storage.items.moves import move_text, paged, positions, unpaged

Items: TypeAlias = dict[str, Item]  # by key
_YEAR_3000 = 32_503_680_000_000  # in milliseconds; Windows converts no later time


def key_of(item: Item) -> str:
    return key_for(type(item), item.id)


def key_for(kind: type[Item], item_id: str) -> str:
    return f"{kind.__struct_config__.tag}/{item_id}"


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
        case Result() as result, Result() as same:
            # An older format ranks a win by those beside it, so two files can rank one win apart.
            order, moment = min(result.order, same.order), max(result.moment, same.moment)
            return replace(result, order=order, moment=moment)
        case SlotBoards() as held, SlotBoards() as other:
            return _merged_slot(held, other)
        case RunRecord() as run, RunRecord() as rerun:
            further = max(run, rerun, key=_how_far)
            charms = tuple(sorted({*run.charms, *rerun.charms}))
            order, moment = min(run.order, rerun.order), min(run.moment, rerun.moment)
            return replace(further, order=order, moment=moment, charms=charms)
        case RivalRun() as sent, RivalRun() as resent:
            return min(sent, resent, key=lambda each: (each.order, each.code))
        case SavedGift() as gift, SavedGift() as copy:
            return max(gift, copy, key=lambda each: (each.changes, each.order, each.code))
        case Work() as work, Work() as rework:
            return Work(work.id, _unsurpassed([*work.versions, *rework.versions]))
    return max(here, incoming, key=lambda item: item.order)


def _how_far(run: RunRecord) -> tuple[float, ...]:
    """Rank two versions of one run. Only a finished Sprint has a score, and the faster has more."""
    return run.score, run.boards, run.seconds, run.mistakes, run.shades, run.is_practice


def _unsurpassed(versions: list[Version]) -> tuple[Version, ...]:
    """Keep each version that no other follows, the latest first."""
    kept: list[Version] = []
    for version in sorted(
        versions, key=lambda v: (v.order, sorted(v.visits.items())), reverse=True
    ):
        if not any(other.follows(version) for other in kept):
            kept = [*(other for other in kept if not version.follows(other)), version]
    return tuple(kept)


def lost_results(items: list[Item]) -> Iterator[Result]:
    """Make again each result that is missing, from its solved board, which holds it all."""
    wins = {item.id for item in items if isinstance(item, Result)}
    for held in (item for item in items if isinstance(item, SlotBoards)):
        for board in held.boards:
            if board.win and board.win not in wins:
                attempt = attempt_of(Slot.from_key(held.id), board)
                # Other board raises a board's order, but not its visits'. Format 1 had none.
                order = max(board.visits.values(), default=0) or board.order
                moment = board.moment if order == board.order else order
                won_at = datetime.fromtimestamp(min(moment, _YEAR_3000) / 1000)
                yield Result.of(attempt, won_at, board.win, order, moment)


def _merged_slot(here: SlotBoards, incoming: SlotBoards) -> SlotBoards:
    boards = here.boards + incoming.boards
    won = [board for board in boards if board.win]
    by_name: dict[str, SavedBoard] = {}
    for board in boards:
        if board.win or not any(win.follows(board) for win in won):
            known = by_name.get(board.name)
            by_name[board.name] = _merged_board(known, board) if known else board
    latest_first = sorted(by_name.values(), key=lambda b: (b.moment, b.name), reverse=True)
    return SlotBoards(here.id, tuple(latest_first))


def _merged_board(here: SavedBoard, incoming: SavedBoard) -> SavedBoard:
    if here.win:
        fuller = max(here, incoming, key=lambda board: board.length)
        return _as_late_as(fuller, here, incoming)
    if here.follows(incoming):
        stands, other = here, incoming
    elif incoming.follows(here):
        stands, other = incoming, here
    else:
        stands, other = _joined(here, incoming)
    # Time and help on either side went into this one puzzle, so both count against its record.
    helped = max(stands, other, key=lambda board: len(board.hints))
    return replace(
        _as_late_as(stands, stands, other) if other.follows(stands) else stands,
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


def _as_late_as(board: SavedBoard, *others: SavedBoard) -> SavedBoard:
    order, moment = max(each.order for each in others), max(each.moment for each in others)
    return replace(board, order=order, moment=moment)


def _joined(*boards: SavedBoard) -> tuple[SavedBoard, SavedBoard]:
    """Of two boards played apart, give the one that stands, with the other's moves behind Undo."""
    puzzle = boards[0].puzzle
    played = {board.pages: [*positions(puzzle, unpaged(board.pages))] for board in boards}
    everywhere = {position for path in played.values() for position in path}

    def claim(board: SavedBoard) -> tuple[object, ...]:
        has_marks, holds_both = bool(board.marks.strip(".")), everywhere == {*played[board.pages]}
        return has_marks, holds_both, board.moment, board.pages

    other, stands = sorted(boards, key=claim)
    path = played[stands.pages]
    known = {*path[: stands.place + 1]}  # what only Redo reaches would go with the next move
    unknown = [each for each in dict.fromkeys(played[other.pages]) if each not in known]
    behind = [path[0], *unknown] if unknown else []
    steps = pairwise([Position.of(puzzle.blank), *behind, *path])
    visits = {
        visit: max(board.visits.get(visit, 0) for board in boards)
        for visit in sorted(other.visits | stands.visits)
    }
    joined = replace(
        _as_late_as(stands, *boards),
        place=stands.place + len(behind),
        length=stands.length + len(behind),
        visits=visits,
        pages=paged([move_text(puzzle, *step) for step in steps]),
    )
    return joined, other
