"""What the first release saved, as today's items. Its saves and backups hold the same rows."""

import re
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from datetime import date, datetime, timedelta
from functools import partial
from typing import Any, TypeVar
from zlib import crc32

import msgspec

from engine.reasoning.techniques import Tier
from game.modes.levels import level_holding, level_par
from game.play.slots import Source
from game.progress.items.base import Count, Seconds, Value
from game.progress.items.boards import SavedBoard, SlotBoards
from game.progress.items.results import Result
from game.progress.items.runs import ArcadeMode, RunRecord
from game.progress.progress import Item
from game.storage.formats.format_2 import last_help_from
from game.storage.items.checks import checked
from game.storage.items.damage import Damaged, reading
from game.storage.items.merging import lost_results
from game.storage.items.moves import paged

T = TypeVar("T")
Row = dict[str, Any]

_TABLES = ("results", "attempts", "rush_scores", "player_values")
_LEVEL = re.compile(r"^level/(\d+)×\d+ (\w+)[^/]*")


class _Attempt(msgspec.Struct):
    slot: str
    code: str
    difficulty: str
    solution: str
    marks: str
    solved: int
    seconds: Seconds
    hinted: str
    begun_on: str
    saved_at: Seconds
    place: Count
    moves: str
    has_several: int
    last_help: str


class _Result(msgspec.Struct):
    id: str
    slot: str
    code: str
    size: str
    difficulty: str
    seconds: Seconds
    hinted: str
    won_at: datetime
    streak_day: str


class _RushScore(msgspec.Struct):
    id: str
    score: Count
    boards: Count
    seconds: Seconds
    played_at: datetime


class _Value(msgspec.Struct):
    key: str
    value: str


def items_from(rows_of: Callable[[str], Iterable[Row]], *, skip_damage: bool = False) -> list[Item]:
    """Convert every table. `rows_of` gives one's rows in the order in which they were written."""

    def read(table: str, shape: type[T], migrate: Callable[[T], Item]) -> Iterator[Any]:
        for row in rows_of(table):
            try:
                with reading():
                    yield checked(migrate(msgspec.convert(row, shape)))
            except Damaged:
                if not skip_damage:
                    raise

    results: list[Result] = []
    last_won: dict[str, int] = {}  # each puzzle's latest moment so far
    for result in read("results", _Result, _result):
        # A win that was written later is later, even if the clock had gone back.
        order = max(result.order, results[-1].order + 1 if results else 0)
        last_won[result.code] = moment = max(result.order, last_won.get(result.code, 0) + 1)
        results.append(msgspec.structs.replace(result, order=order, moment=moment))
    wins = {(result.slot, result.seconds): result.id for result in results}
    return [
        *results,
        *read("attempts", _Attempt, partial(_boards, wins)),
        *read("rush_scores", _RushScore, _run),
        *read("player_values", _Value, _value),
    ]


def taken_from(sql: sqlite3.Connection) -> list[Item]:
    """Convert a save and drop its tables. Call this in the transaction that writes the items."""

    def rows_of(table: str) -> Iterator[Row]:
        rows = sql.execute(f"SELECT * FROM {table} ORDER BY rowid")
        names = [column[0] for column in rows.description]
        return (dict(zip(names, row, strict=True)) for row in rows.fetchall())

    items = items_from(rows_of)
    for table in _TABLES:
        sql.execute(f"DROP TABLE {table}")
    return [*items, *lost_results(items)]


def items_from_backup(content: bytes) -> list[Item]:
    class Backup(msgspec.Struct):
        attempts: list[Row]
        results: list[Row]
        rush_scores: list[Row]
        values: dict[str, msgspec.Raw]

    backup = msgspec.json.decode(content, type=Backup)
    values = [{"key": key, "value": bytes(raw).decode()} for key, raw in backup.values.items()]
    tables = (backup.results, backup.attempts, backup.rush_scores, values)
    rows_by_table = dict(zip(_TABLES, tables, strict=True))
    items = items_from(lambda table: rows_by_table[table])
    return [*items, *lost_results(items)]


def _slot_key(key: str) -> str:
    """Name a level's pack by its id: "level/5×5 Missing sums/3" is now "level/missing-5/3"."""
    return _LEVEL.sub(lambda pack: f"level/{pack[2].lower()}-{pack[1]}", key)


def _par(slot_key: str, code: str) -> int | None:
    """A level's par is known without rating it, so an old win of one can earn its medal."""
    level = level_holding(code) if slot_key.startswith(Source.LEVEL) else None
    return level_par(level) if level else None


def _day(text: str) -> date | None:
    return date.fromisoformat(text) if text else None


def _order(local_time: datetime) -> int:
    # Taken as the earliest moment that it could be in any time zone, so that it is the same on
    # every computer, and before anything that is played afterwards.
    since = local_time.replace(tzinfo=None) - datetime(1970, 1, 1, hour=14)
    return max(0, since // timedelta(milliseconds=1))


def _result(row: _Result) -> Result:
    height, width = map(int, row.size.split("×"))
    slot = _slot_key(row.slot)
    result = Result(
        row.id,
        slot,
        row.code,
        height,
        width,
        Tier[row.difficulty.upper()],
        row.seconds,
        _par(slot, row.code),
        tuple(row.hinted.split()),
        row.won_at,
        _day(row.streak_day),
        _order(row.won_at),
        has_missing_sums="x" in row.code,
    )
    return msgspec.convert(msgspec.to_builtins(result), Result)  # which checks the sides


def _boards(wins: dict[tuple[str, float], str], row: _Attempt) -> SlotBoards:
    slot, moves = _slot_key(row.slot), ["", *row.moves.split()]
    visit = f"{crc32(f'{row.place} {row.moves}'.encode()):x}"
    board = SavedBoard(
        row.code,
        wins.get((slot, round(row.seconds, 2)), visit) if row.solved else "",
        row.marks,
        row.solution,
        Tier[row.difficulty.upper()],
        None,
        bool(row.has_several),
        "",
        row.seconds,
        _day(row.begun_on),
        tuple(row.hinted.split()),
        last_help_from(row.last_help),
        row.place,
        len(moves) - 1,
        int(row.saved_at * 1000),
        {visit: 0} if row.moves else {},
        paged(moves),
        int(row.saved_at * 1000),
    )
    return SlotBoards(slot, (board,))


def _run(row: _RushScore) -> RunRecord:
    return RunRecord(
        row.id,
        ArcadeMode.RUSH,
        "",
        row.played_at,
        score=row.score,
        boards=row.boards,
        seconds=row.seconds,
        order=_order(row.played_at),
        moment=_order(row.played_at),
    )


def _value(row: _Value) -> Value:
    return Value(row.key, msgspec.json.decode(row.value), 0)
