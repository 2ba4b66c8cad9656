"""Getting back all that can be got: from what is left of a save, and from every backup together."""

import sqlite3
from contextlib import closing, suppress
from datetime import date
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.progress.items.boards import SavedBoard, SlotBoards
from game.progress.progress import Item
from game.storage.formats.backups import line_hashes, read_backup
from game.storage.formats.database import item_from, pages_from, uri_of, verified, with_pages
from game.storage.items.board_writer import fresh_id
from game.storage.items.damage import Damaged
from game.storage.items.merging import Items, key_for, lost_results, merge_into
from game.storage.safety.automatic import backups_of
from game.system.files import FileError, new_path

_UNREADABLE = (sqlite3.Error, UnicodeDecodeError)
_LAST_ROWID = 2**62
_HEADER_BYTES, _PAGE_COUNT = 100, slice(28, 32)  # in SQLite's file format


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


def saves_set_aside(save: Path) -> list[Path]:
    return [*save.parent.glob("damaged-*.sqlite3")]


def recovered(save: Path, known: list[Item]) -> Recovered:
    """Gather all that the backups and the saves set aside hold, with what is already known."""
    items: Items = {}
    without_moves: list[tuple[str, SavedBoard]] = []
    for item in chain(known, *map(salvaged, saves_set_aside(save))):
        if isinstance(item, SlotBoards):
            merge_into(
                items, [SlotBoards(item.id, (board,)) for board in item.boards if board.pages]
            )
            without_moves += [(item.id, board) for board in item.boards if not board.pages]
        else:
            merge_into(items, [item])
    had_backup = False
    for backup in backups_of(save):
        with suppress(FileError):
            merge_into(items, read_backup(backup, line_hashes(items.values())))
            had_backup = True
    for slot, board in without_moves:
        if not _holds(items.get(key_for(SlotBoards, slot)), board):
            merge_into(items, [SlotBoards(slot, (_as_one_move(board),))])
    return Recovered([*items.values(), *lost_results([*items.values()])], had_backup)


def salvaged(path: Path) -> list[Item]:
    """Read all that can be read from a save of any format. A board may have lost its moves."""
    for connect in (_with_its_log, _copied_with_a_sound_header):
        with suppress(OSError, *_UNREADABLE), closing(connect(path)) as sql:
            if items := _readable(sql):
                return items
    return []


def _with_its_log(path: Path) -> sqlite3.Connection:
    Path(f"{path}-wal").stat()  # or SQLite would make one
    return sqlite3.connect(uri_of(path, "ro"), uri=True)


def _copied_with_a_sound_header(path: Path) -> sqlite3.Connection:
    """Copy the save into memory under a new header, which needs no room on the disk."""
    pages = path.read_bytes()[_HEADER_BYTES:]
    sql = sqlite3.connect(":memory:")
    sql.execute("PRAGMA page_size = 4096")
    sql.execute("CREATE TABLE anything (at_all)")
    header = bytearray(sql.serialize()[:_HEADER_BYTES])
    header[_PAGE_COUNT] = bytes(4)  # SQLite then goes by the length
    sql.deserialize(header + pages)
    return sql


def _readable(sql: sqlite3.Connection) -> list[Item]:
    from game.storage.formats import format_1, format_2  # Launch need not wait for these.

    sql.execute("PRAGMA writable_schema = ON")  # or a file that is cut short is refused whole
    sql.row_factory = sqlite3.Row
    items = format_1.items_from(lambda table: _rows(sql, table), skip_damage=True)
    rows = (tuple(row.values()) for row in _rows(sql, "pages"))
    pages = pages_from(row for row in rows if len(row) == 5)
    stored, of_format_2 = [], []
    for row in _rows(sql, "items"):
        with suppress(Damaged):
            body = verified(row.get("body"), row.get("checksum"))
            if format_2.is_old_item(body):
                of_format_2.append(body)
            else:
                stored.append(item_from(body, row.get("checksum")))
    with suppress(Damaged):
        stored += format_2.converted(of_format_2)
    return items + [with_pages(i, pages) if isinstance(i, SlotBoards) else i for i in stored]


def _holds(held: Item | None, board: SavedBoard) -> bool:
    return isinstance(held, SlotBoards) and any(
        kept.follows(board) and (kept.win == board.win or not board.win) for kept in held.boards
    )


def _as_one_move(board: SavedBoard) -> SavedBoard:
    """Make one move of a board that has lost its own. A backup's will merge in behind it."""
    move = ",".join(f"{cell}{sign}" for cell, sign in enumerate(board.marks) if sign != ".")
    length = 1 if move else 0
    visits = board.visits if board.win else {fresh_id(): board.order}
    pages = (f" {move}" if move else "",)
    return replace(board, place=length, length=length, visits=visits, pages=pages)


def _rows(sql: sqlite3.Connection, table: str) -> list[dict[str, Any]]:
    """Read a table in order. Where it is broken, leap ever further, and read back from there."""
    found: dict[int, dict[str, Any]] = {}

    def read_while_sound(query: str, rowid: int) -> None:
        with suppress(*_UNREADABLE):
            while (row := sql.execute(query, [rowid]).fetchone()) and row[0] not in found:
                rowid = row[0]
                found[rowid] = dict(zip(row.keys()[1:], row[1:], strict=True))

    next_row = f"SELECT rowid, * FROM {table} WHERE rowid > ? ORDER BY 1 LIMIT 1"
    row_before = f"SELECT rowid, * FROM {table} WHERE rowid < ? ORDER BY 1 DESC LIMIT 1"
    start, leap = 0, 1
    while start < _LAST_ROWID:
        known = len(found)
        read_while_sound(next_row, start)
        read_while_sound(row_before, start + 1)
        if len(found) > known:
            start, leap = max(start, *found), 1
        start, leap = start + leap, leap * 2
    return [found[rowid] for rowid in sorted(found)]
