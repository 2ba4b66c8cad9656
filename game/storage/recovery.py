"""Getting back all that can be got: from what is left of a save, and from every backup together."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import date, datetime
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.play.slots import Slot
from game.progress.boards import Board, Shelf
from game.progress.progress import Item
from game.progress.results import Result
from game.storage import format_1
from game.storage.automatic import backups_of
from game.storage.backups import line_hashes, read_backup
from game.storage.checks import Damaged
from game.storage.database import item_from, pages_from, with_pages
from game.storage.merging import Items, merge_into, shelf_key
from game.storage.sitting import Sitting, fresh_id
from game.system.files import FileError, new_path

_UNREADABLE = (sqlite3.Error, UnicodeDecodeError)
_LAST_ROWID = 2**62
_YEAR_3000 = 32_503_680_000_000  # in milliseconds; Windows converts no later time


class Recovered(NamedTuple):
    items: list[Item]
    had_backup: bool  # one that could be read


def set_aside(path: Path) -> Path:
    aside = new_path(path.parent, f"damaged-{date.today()}", ".sqlite3")
    path.rename(aside)
    for suffix in ("-wal", "-shm"):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
    return aside


def recovered(save: Path, known: list[Item]) -> Recovered:
    """All that the backups and the saves set aside hold, merged with what is already known."""
    items: Items = {}
    without_moves: list[tuple[str, Board]] = []
    asides = save.parent.glob("damaged-*.sqlite3")
    for item in chain(known, *map(salvaged, asides)):
        if isinstance(item, Shelf):
            merge_into(items, [Shelf(item.id, (board,)) for board in item.boards if board.pages])
            without_moves += [(item.id, board) for board in item.boards if not board.pages]
        else:
            merge_into(items, [item])
    had_backup = False
    for backup in backups_of(save):
        with suppress(FileError):
            merge_into(items, read_backup(backup, line_hashes(items.values())))
            had_backup = True
    for slot, board in without_moves:
        if not _holds(items.get(shelf_key(slot)), board):
            merge_into(items, [Shelf(slot, (_as_one_move(board),))])
    return Recovered([*items.values(), *_lost_results(items)], had_backup)


def salvaged(path: Path) -> list[Item]:
    """What can be read from a save of either format. A board may have lost its moves."""
    # Reading its log takes a scratch file, for which a full or read-only disk has no room.
    with_log = _readable(f"{path.as_uri()}?mode=ro") if os.path.exists(f"{path}-wal") else []
    return with_log or _readable(f"{path.as_uri()}?immutable=1")


def _readable(uri: str) -> list[Item]:
    items: list[Item] = []
    with suppress(*_UNREADABLE), closing(sqlite3.connect(uri, uri=True)) as sql:
        sql.execute("PRAGMA writable_schema = ON")  # or a file that is cut short is refused whole
        sql.row_factory = sqlite3.Row
        items += format_1.items_from(lambda table: _rows(sql, table), skip_damage=True)
        rows = (tuple(row.values()) for row in _rows(sql, "pages"))
        pages = pages_from(row for row in rows if len(row) == 5)
        for row in _rows(sql, "items"):
            with suppress(Damaged):
                item = item_from(row.get("body"), row.get("checksum"))
                items.append(with_pages(item, pages) if isinstance(item, Shelf) else item)
    return items


def _lost_results(items: Items) -> Iterator[Result]:
    """A solved board holds all that its result did, with its order standing for the moment."""
    wins = {item.id for item in items.values() if isinstance(item, Result)}
    for shelf in (item for item in items.values() if isinstance(item, Shelf)):
        for board in shelf.boards:
            if board.win and board.win not in wins:
                attempt = Sitting.resumed(Slot.from_key(shelf.id), board).attempt
                # Other board raises a board's order, but not its sittings'. Format 1 had none.
                order = max(board.sittings.values(), default=0) or board.order
                won_at = datetime.fromtimestamp(min(order, _YEAR_3000) / 1000)
                yield Result.of(attempt, won_at, board.win, order)


def _holds(shelf: Item | None, board: Board) -> bool:
    return isinstance(shelf, Shelf) and any(
        kept.follows(board) and (kept.win == board.win or not board.win) for kept in shelf.boards
    )


def _as_one_move(board: Board) -> Board:
    """Its moves are lost but its marks are not. A backup's moves will merge in behind them."""
    move = ",".join(f"{cell}{sign}" for cell, sign in enumerate(board.marks) if sign != ".")
    length = 1 if move else 0
    sittings = board.sittings if board.win else {fresh_id(): board.order}
    pages = (f" {move}" if move else "",)
    return replace(board, place=length, length=length, sittings=sittings, pages=pages)


def _rows(sql: sqlite3.Connection, table: str) -> list[dict[str, Any]]:
    """In order. Where the table is broken, leap ever further, and read back from the far side."""
    found: dict[int, dict[str, Any]] = {}

    def read_from(rowid: int, beyond: str, direction: str) -> None:
        query = (
            f"SELECT rowid, * FROM {table} WHERE rowid {beyond} ? ORDER BY 1 {direction} LIMIT 1"
        )
        with suppress(*_UNREADABLE):
            while (row := sql.execute(query, [rowid]).fetchone()) and row[0] not in found:
                rowid = row[0]
                found[rowid] = dict(zip(row.keys()[1:], row[1:], strict=True))

    start, leap = 0, 1
    while start < _LAST_ROWID:
        known = len(found)
        read_from(start, ">", "ASC")
        read_from(start + 1, "<", "DESC")
        if len(found) > known:
            start, leap = max(start, *found), 1
        start, leap = start + leap, leap * 2
    return [found[rowid] for rowid in sorted(found)]
