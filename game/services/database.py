"""The save file's format, and how records are read from it and written to it."""

import json
import re
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from operator import attrgetter
from pathlib import Path
from typing import Any

from game.model.records import AttemptRow, DamagedRecord, Records
from game.model.results import Result, RushScore

# Entry n takes a save from format n to n + 1. Never change one that has been released.
MIGRATIONS: Sequence[Sequence[str]] = (
    (
        """CREATE TABLE attempts (slot TEXT PRIMARY KEY, code TEXT, difficulty TEXT, solution TEXT,
           marks TEXT, solved INTEGER, seconds REAL, hinted TEXT, begun_on TEXT, saved_at REAL,
           place INTEGER, moves TEXT, has_several INTEGER, last_help TEXT)""",
        "CREATE INDEX attempts_by_code ON attempts (code)",
        "CREATE INDEX attempts_by_time ON attempts (solved, saved_at)",
        """CREATE TABLE results (id TEXT PRIMARY KEY, slot TEXT, code TEXT, size TEXT,
           difficulty TEXT, seconds REAL, hinted TEXT, won_at TEXT, streak_day TEXT)""",
        """CREATE TABLE rush_scores (id TEXT PRIMARY KEY, score INTEGER, boards INTEGER,
           seconds REAL, played_at TEXT)""",
        "CREATE TABLE player_values (key TEXT PRIMARY KEY, value TEXT)",
    ),
)
FORMAT = len(MIGRATIONS)
_CHECKED_AT_ONCE = 4 * 2**20  # a larger save would slow the launch, and waits for its backup

_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
# A garbled header or schema gets the same code as any other failed statement.
_DAMAGE_WORDS = re.compile(
    "no such (table|column)|unsupported file format|already exists|columns but"
)


class NewerFormat(Exception):
    """Written by a later release, which this one must not touch."""


def is_damage(error: BaseException) -> bool:
    """Whether the file itself is at fault, as opposed to the disk or another copy of the game."""
    if isinstance(error, sqlite3.DatabaseError):
        # Text that is not UTF-8 is reported by Python, with no code.
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        is_garbled = code in _DAMAGE_CODES or bool(_DAMAGE_WORDS.search(str(error)))
        return is_garbled and not isinstance(error, sqlite3.ProgrammingError)
    return isinstance(error, DamagedRecord | UnicodeDecodeError)


def connect(path: Path, patience: float) -> sqlite3.Connection:
    """Open for writing, creating or migrating as needed. `patience` is the wait for a lock."""
    path.parent.mkdir(parents=True, exist_ok=True)
    db = sqlite3.connect(path, timeout=patience, isolation_level=None)
    try:
        outdated = _format_of(db) < FORMAT
        if path.stat().st_size < _CHECKED_AT_ONCE:
            check(db)
        # Write-ahead logging makes a move safe from a kill without waiting for the disk.
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")
        if outdated:
            _migrate(db)
    except BaseException:
        db.close()  # Windows cannot set an open file aside
        raise
    return db


def check(db: sqlite3.Connection) -> None:
    if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise DamagedRecord("the file fails SQLite's own check")


def connect_to_read(path: Path) -> sqlite3.Connection:
    """Open a save that cannot be written. Without a log beside it, SQLite need create no file."""
    has_log = path.with_name(f"{path.name}-wal").exists()
    db = sqlite3.connect(f"{path.as_uri()}?{'mode=ro' if has_log else 'immutable=1'}", uri=True)
    try:
        if _format_of(db) != FORMAT:
            raise sqlite3.OperationalError("the save has yet to be set up")
    except BaseException:
        db.close()
        raise
    return db


def _format_of(db: sqlite3.Connection) -> int:
    found: int = db.execute("PRAGMA user_version").fetchone()[0]
    if found > FORMAT:
        raise NewerFormat
    return found


def _migrate(db: sqlite3.Connection) -> None:
    with writing(db):
        # Asked again under the lock, since another copy of the game may have just done it.
        for statements in MIGRATIONS[_format_of(db) :]:
            for statement in statements:
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {FORMAT}")


@contextmanager
def writing(db: sqlite3.Connection) -> Iterator[None]:
    with db:
        db.execute("BEGIN IMMEDIATE")  # inside, so that Ctrl+C cannot leave it open
        yield


def attempts(db: sqlite3.Connection, condition: str = "1", *values: object) -> list[AttemptRow]:
    """`condition` is the game's own SQL. Anything from a player goes in `values`."""
    rows = [*map(AttemptRow._make, db.execute(f"SELECT * FROM attempts WHERE {condition}", values))]
    for row in rows:
        row.outline()  # so that damage shows here, where it can be recovered from
    return rows


def results(db: sqlite3.Connection) -> list[Result]:
    rows = [*map(Result._make, db.execute("SELECT * FROM results"))]
    rows.sort(key=attrgetter("won_at"))
    return Records(results=rows).checked().results


def rush_scores(db: sqlite3.Connection) -> list[RushScore]:
    rows = db.execute("SELECT * FROM rush_scores")
    return Records(rush_scores=[*map(RushScore._make, rows)]).checked().rush_scores


def values(db: sqlite3.Connection) -> dict[str, Any]:
    try:
        return {key: json.loads(value) for key, value in db.execute("SELECT * FROM player_values")}
    except (ValueError, TypeError) as error:
        raise DamagedRecord("a setting cannot be read") from error


def everything(db: sqlite3.Connection) -> Records:
    with db:
        db.execute("BEGIN")  # one moment's view of all four tables
        return Records(attempts(db), results(db), rush_scores(db), values(db))


def put(db: sqlite3.Connection, records: Records) -> None:
    """Write records over any with the same keys. Call it while `writing`."""
    settings = [(key, json.dumps(value)) for key, value in records.values.items()]
    tables: dict[str, Sequence[Sequence[object]]] = {
        "attempts": records.attempts,
        "results": records.results,
        "rush_scores": records.rush_scores,
        "player_values": settings,
    }
    for table, rows in tables.items():
        if rows:
            db.executemany(f"REPLACE INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", rows)
