"""The save file: a row of JSON for each item, and one for each page of a board's moves.

Every row has a checksum, so damage is found without working through what the row says.
"""

import re
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import starmap
from pathlib import Path
from urllib.parse import quote
from zlib import crc32

import msgspec
from msgspec.structs import replace

from game.progress.items.boards import SlotBoards
from game.progress.items.work import Work
from game.progress.progress import Item
from game.storage.items.damage import Damaged, NewerFormat
from game.storage.items.merging import key_of, merged
from game.storage.items.moves import PAGE
from game.system.files import FileError

FORMAT = 3
STAMP = 0x4B4B0000  # plus the format: a second copy of it, so that a flipped bit is not believed
_SCHEMA = (  # compared with the file's to the letter, spaces and all
    # A row that is replaced gets a new serial, which is how another copy of the game finds it.
    """CREATE TABLE items (serial INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT UNIQUE,
       is_listed INTEGER, body BLOB, checksum INTEGER)""",
    "CREATE INDEX items_by_listing ON items (is_listed)",
    """CREATE TABLE pages (slot TEXT, board TEXT, number INTEGER, moves TEXT, checksum INTEGER,
       UNIQUE (slot, board, number))""",
)
FAULTS = (sqlite3.Error, OSError, FileError, Damaged, UnicodeDecodeError, NewerFormat)
_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
# A garbled header or schema gets the same code as any other failed statement.
_DAMAGE_WORDS = re.compile(
    "no such (table|column)|unsupported file format|already exists|columns but|no column named"
)
_DECODER = msgspec.json.Decoder(Item)

Pages = dict[tuple[str, str], dict[int, str]]  # by slot and board, then by number


def is_damage(error: BaseException) -> bool:
    """Whether the file itself is at fault, as opposed to the disk or another copy of the game."""
    if isinstance(error, sqlite3.DatabaseError):
        # Text that is not UTF-8 is reported by Python, with no code.
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        is_garbled = code in _DAMAGE_CODES or bool(_DAMAGE_WORDS.search(str(error)))
        return is_garbled and not isinstance(error, sqlite3.ProgrammingError)
    return isinstance(error, Damaged | UnicodeDecodeError)


def is_out_of_room(error: BaseException) -> bool:
    """Whether the disk is full, which SQLite sometimes calls only a "disk I/O error"."""
    code = getattr(error, "sqlite_errorcode", None)
    return code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_SHMSIZE)


def check_header(path: Path) -> None:
    """SQLite takes one byte for a new file, and a flipped "write version" for a read-only one."""
    with path.open("rb") as file:
        if file.read(19)[18:] not in (b"\1", b"\2"):
            raise Damaged("its header is garbled")


def uri_of(path: Path, mode: str) -> str:
    """Name a file for SQLite. `as_uri` gives a Windows network folder a host, which it refuses."""
    return f"file:{quote(bytes(path), safe='')}?mode={mode}"


class Database:
    """One connection to the save, for one thread.

    No query is left half read when damage is found. That would keep the file open after `close`,
    and Windows cannot set an open file aside.
    """

    def __init__(self, path: Path, patience: float, *, create: bool = False) -> None:
        """`patience` is the longest wait for a lock, in seconds."""
        uri = uri_of(path, "rwc" if create else "rw")
        self.sql = sqlite3.connect(uri, uri=True, timeout=patience, isolation_level=None)
        self._serial: int | None = None
        self._last_boards: tuple[bytes, SlotBoards] | None = (
            None  # spares reading its pages each move
        )

    def close(self) -> None:
        self.sql.close()

    def format(self) -> int:
        """Read the file's format, which is 0 if it has yet to be set up."""
        found, stamp, has_tables = self.sql.execute(
            """SELECT *, EXISTS (SELECT 1 FROM sqlite_master)
               FROM pragma_user_version, pragma_application_id"""
        ).fetchone()
        if (found > 0) != has_tables or stamp != (STAMP + found if found > 1 else 0):
            raise Damaged("its format number disagrees with the rest of it")
        if found > FORMAT:
            raise NewerFormat
        return int(found)

    def log_ahead(self) -> None:
        """Make a move safe from a kill without waiting for the disk. `Syncer` does the rest."""
        self.sql.execute("PRAGMA journal_mode = WAL")
        self.sql.execute("PRAGMA synchronous = NORMAL")
        self.sql.execute("PRAGMA checkpoint_fullfsync = ON")  # on macOS, or it stops at a cache
        self.sql.execute("PRAGMA wal_autocheckpoint = 0")
        self.sql.execute("PRAGMA journal_size_limit = 0")

    def restart_log(self) -> None:
        """Fold the log into the file. A log's first write waits for the disk, so make that too."""
        self.sql.execute("PRAGMA wal_checkpoint(PASSIVE)")
        with self.transaction(to_write=True):
            self.sql.execute(f"PRAGMA user_version = {self.format()}")

    def set_up(self) -> None:
        for statement in _SCHEMA:
            self.sql.execute(statement)
        self._stamp()

    def convert(self, converted: Callable[[list[bytes]], list[Item]]) -> list[Item]:
        """Rewrite the items of a save that has today's tables. Its pages of moves stay as they are.

        This is done in place, so an older game that has the save open sees a newer format, and
        leaves it alone. The rewritten items are returned.
        """
        rows = self.sql.execute("SELECT body, checksum FROM items ORDER BY serial").fetchall()
        items = converted([*starmap(verified, rows)])
        self.sql.execute("DELETE FROM items")
        for item in items:
            self._write(key_of(item), item)
        self._stamp()
        return items

    def _stamp(self) -> None:
        self.sql.execute(f"PRAGMA user_version = {FORMAT}")
        self.sql.execute(f"PRAGMA application_id = {STAMP + FORMAT}")

    def check_schema(self) -> None:
        stored = self.sql.execute("SELECT sql FROM sqlite_master").fetchall()
        if not {*_SCHEMA} <= {statement for (statement,) in stored}:
            raise Damaged("its tables are garbled")

    def check(self) -> None:
        if self.sql.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise Damaged("it fails SQLite's own check")

    @contextmanager
    def transaction(self, *, to_write: bool) -> Iterator[None]:
        with self.sql:
            # Inside the `with`, so that Ctrl+C cannot leave it open.
            self.sql.execute("BEGIN IMMEDIATE" if to_write else "BEGIN")
            self.format()  # a later release may have taken the file over since it was opened
            yield

    def changes(self) -> list[Item]:
        """Read what anyone has written since this was last asked; at first, all that screens list.

        Boards come without their moves.
        """
        query = "SELECT body, checksum FROM items WHERE "
        with self.transaction(to_write=False):
            if self._serial is None:
                rows = self.sql.execute(query + "is_listed = 1").fetchall()
            else:
                rows = self.sql.execute(query + "serial > ?", [self._serial]).fetchall()
            items = [*starmap(item_from, rows)]
            (self._serial,) = self.sql.execute(
                "SELECT ifnull(max(serial), 0) FROM items"
            ).fetchone()
        return items

    # Call these in a transaction, so that a board and its moves are of one moment.

    def everything(self) -> Iterator[Item]:
        """Read every item, starting with the one that was written last."""
        query = "SELECT body, checksum FROM items ORDER BY serial DESC"
        with closing(self.sql.execute(query)) as rows:
            yield from map(self._with_moves, starmap(item_from, rows))

    def get(self, key: str) -> Item | None:
        row = self.sql.execute("SELECT body, checksum FROM items WHERE key = ?", [key]).fetchone()
        if not row:
            return None
        if self._last_boards and self._last_boards[0] == row[0]:
            return self._last_boards[1]
        return self._with_moves(item_from(*row))

    def lacks(self, item: Item) -> bool:
        """Whether merging the item would change anything."""
        here = self.get(key_of(item))
        return merged(here, item) != here

    def _with_moves(self, item: Item) -> Item:
        if not isinstance(item, SlotBoards):
            return item
        rows = self.sql.execute("SELECT * FROM pages WHERE slot = ?", [item.id]).fetchall()
        held = with_pages(item, pages_from(rows))
        if not all(board.pages for board in held.boards):
            raise Damaged("a page of moves is lost")
        return held

    def merge(self, incoming: Item) -> tuple[Item | None, Item]:
        """Write an item, merged with the stored one. Give that as it was, and as it now is."""
        key = key_of(incoming)
        here = self.get(key)
        item = merged(here, incoming)
        if item == here:
            return here, item
        if isinstance(item, SlotBoards):
            self._write_pages(here if isinstance(here, SlotBoards) else None, item)
            heads = tuple([replace(board, pages=()) for board in item.boards])
            self._last_boards = self._write(key, SlotBoards(item.id, heads)), item
        else:
            self._write(key, item)
        return here, item

    def _write(self, key: str, item: Item) -> bytes:
        body = msgspec.json.encode(item)
        row = key, _is_listed(item), body, crc32(body)
        self.sql.execute("REPLACE INTO items VALUES (NULL, ?, ?, ?, ?)", row)
        return body

    def _write_pages(self, here: SlotBoards | None, held: SlotBoards) -> None:
        before = {board.name: board.pages for board in here.boards} if here else {}
        after = {board.name: board.pages for board in held.boards}
        for name in before | after:
            old, new = before.get(name, ()), after.get(name, ())
            if len(new) < len(old):
                self.sql.execute(
                    "DELETE FROM pages WHERE slot = ? AND board = ? AND number >= ?",
                    [held.id, name, len(new)],
                )
            for number, moves in enumerate(new):
                if number >= len(old) or old[number] != moves:
                    row = held.id, name, number, moves
                    self.sql.execute(
                        "REPLACE INTO pages VALUES (?, ?, ?, ?, ?)", [*row, _page_checksum(*row)]
                    )


def _is_listed(item: Item) -> bool:
    """Whether screens list the item, so that it is read at launch, and not only by its key."""
    if isinstance(item, SlotBoards):
        return item.is_listed
    return item.is_under_way if isinstance(item, Work) else True


def verified(body: object, checksum: object) -> bytes:
    if not isinstance(body, bytes) or crc32(body) != checksum:
        raise Damaged("a row fails its checksum")
    return body


def item_from(body: object, checksum: object) -> Item:
    try:
        item: Item = _DECODER.decode(verified(body, checksum))
    except msgspec.DecodeError as error:
        raise Damaged(str(error)) from error
    return item


def _page_checksum(slot: str, board: str, number: int, moves: str) -> int:
    return crc32(f"{slot} {board} {number} {moves}".encode())


def pages_from(rows: Iterable[tuple[str, str, int, str, int]]) -> Pages:
    """Gather pages of moves, leaving out any that fails its checksum."""
    pages: Pages = defaultdict(dict)
    for slot, board, number, moves, checksum in rows:
        if _page_checksum(slot, board, number, moves) == checksum:
            pages[slot, board][number] = moves
    return pages


def with_pages(held: SlotBoards, pages: Pages) -> SlotBoards:
    """Give each board its moves, or none if it has lost a page."""
    boards = []
    for board in held.boards:
        found = [*map(pages[held.id, board.name].get, range(board.length // PAGE + 1))]
        boards.append(board if None in found else replace(board, pages=tuple(found)))
    return SlotBoards(held.id, tuple(boards))
