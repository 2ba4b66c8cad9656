"""The player's progress. Whatever cannot be written waits in memory and is tried again."""

import os
import sqlite3
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from game.model.attempt import Attempt
from game.model.records import AttemptRow, Records
from game.model.results import Result, RushScore
from game.model.settings import Settings, Value, setting_key
from game.model.slots import Slot
from game.model.stats import Stats
from game.services import database, merging
from game.services.save_file import SaveFile
from game.system.files import FileError

_Rows = Callable[[AttemptRow], bool]


class _Version(NamedTuple):
    saved_at: float
    play: int  # changes with a move or an undo, and not with the clock

    @classmethod
    def of(cls, row: AttemptRow) -> "_Version":
        return cls(row.saved_at, hash((row.moves, row.place)))


class Saves:
    def __init__(self, folder: Path, patience: float = 5.0) -> None:
        self.file = SaveFile(folder, patience)
        self.needs_backup = False
        self._unsaved = Records()
        self._unsaved_attempts: dict[str, Attempt] = {}
        self._seen: dict[str, _Version] = {}  # of each slot, as last read or written here
        self._stats: tuple[object, Stats] | None = None
        self._load_values()

    @property
    def is_behind(self) -> bool:
        return bool(self._unsaved_attempts) or self._unsaved != Records()

    def _load_values(self) -> None:
        self.values: dict[str, Any] = (self.file.read(database.values) or {}) | self._unsaved.values
        self.settings = Settings.from_saved(self.values)

    def set_value(self, key: str, value: object) -> None:
        if self.values.get(key) != value:
            self.values[key] = self._unsaved.values[key] = value
            self.settings = Settings.from_saved(self.values)
            self.flush()

    def change_setting(self, name: str, value: Value) -> None:
        self.set_value(setting_key(name), value)

    def attempt(self, slot: Slot) -> Attempt | None:
        if slot.key in self._unsaved_attempts:
            return self._unsaved_attempts[slot.key]
        found = self.file.read(
            lambda db: [(row, row.attempt()) for row in database.attempts(db, "slot = ?", slot.key)]
        )
        if not found:
            return None
        row, attempt = found[0]
        self._seen[slot.key] = _Version.of(row)
        return attempt

    def rows_under(self, prefix: str) -> list[AttemptRow]:
        """The saved puzzles whose slot keys start so, most recently played first."""
        return self._rows(
            lambda row: row.slot.startswith(prefix),
            "slot >= ? AND slot < ?",
            prefix,
            f"{prefix}\uffff",
        )

    def rows_in_progress(self, prefix: str = "", most: int = -1) -> list[AttemptRow]:
        condition = (
            "solved = 0 AND moves != '' AND instr(slot, ?) = 1 ORDER BY saved_at DESC LIMIT ?"
        )
        return self._rows(
            lambda row: row.is_in_progress and row.slot.startswith(prefix), condition, prefix, most
        )

    def slot_holding(self, code: str) -> Slot | None:
        rows = self._rows(lambda row: row.code == code, "code = ?", code)
        return Slot.from_key(rows[0].slot) if rows else None

    def _rows(self, wanted: _Rows, condition: str, *values: object) -> list[AttemptRow]:
        saved = self.file.read(lambda db: database.attempts(db, condition, *values)) or []
        rows = [row for row in saved if row.slot not in self._unsaved_attempts]
        rows += filter(wanted, map(AttemptRow.of, self._unsaved_attempts.values()))
        return sorted(rows, key=lambda row: -row.saved_at)

    def keep(self, attempt: Attempt, result: Result | None = None) -> None:
        """Save an attempt and, in the same transaction, the result that it has just earned."""
        attempt.saved_at = time.time()
        self._unsaved_attempts[attempt.slot.key] = attempt
        if result:
            self._unsaved.results.append(result)
            self._stats = None
        self.flush()

    def stats(self) -> Stats:
        # `data_version` changes when another copy of the game writes.
        version = self.file.read(lambda db: db.execute("PRAGMA data_version").fetchone())
        moment = (version, self.file.openings)
        if not self._stats or self._stats[0] != moment:
            self._stats = (
                moment,
                Stats((self.file.read(database.results) or []) + self._unsaved.results),
            )
        return self._stats[1]

    def record_rush(self, score: RushScore) -> None:
        earlier = [run for run in self._unsaved.rush_scores if run.id != score.id]
        self._unsaved.rush_scores = [*earlier, score]
        self.flush()

    def top_ten(self) -> list[RushScore]:
        scores = (self.file.read(database.rush_scores) or []) + self._unsaved.rush_scores
        return sorted(
            {run.id: run for run in scores}.values(), key=lambda run: (-run.score, run.played_at)
        )[:10]

    def flush(self) -> None:
        openings = self.file.openings
        if self.file.write(self._write_unsaved):
            self.needs_backup |= self.is_behind
            self._unsaved, self._unsaved_attempts = Records(), {}
        if self.file.openings != openings:
            self._load_values()

    def _write_unsaved(self, db: sqlite3.Connection) -> None:
        with database.writing(db):
            rows = [
                row for each in self._unsaved_attempts.values() if (row := self._row_for(db, each))
            ]
            database.put(db, replace(self._unsaved, attempts=rows))
        self._seen |= {row.slot: _Version.of(row) for row in rows}

    def _row_for(self, db: sqlite3.Connection, attempt: Attempt) -> AttemptRow | None:
        """What to write, given that another copy of the game may have played the puzzle since."""
        mine, seen = AttemptRow.of(attempt), self._seen.get(attempt.slot.key)
        theirs = database.attempts(db, "slot = ?", mine.slot)
        if not theirs or _Version.of(theirs[0]) == seen:
            return mine
        has_moved = _Version.of(mine).play != seen.play if seen else attempt.has_moves
        if not has_moved:
            return None  # an idle copy must not roll the board back
        attempt.absorb(theirs[0].attempt())
        return AttemptRow.of(attempt)

    def everything(self) -> Records:
        records = self.file.read(database.everything)
        # What waits in memory is worth a backup, but must not pass for all of an unreadable save.
        if records is None and (not self.is_behind or os.path.exists(self.file.path)):
            raise FileError(self.file.problem)
        records = records or Records()
        records.attempts += map(AttemptRow.of, self._unsaved_attempts.values())
        records.results += self._unsaved.results
        records.rush_scores += self._unsaved.rush_scores
        records.values |= self._unsaved.values
        return records

    def merge(self, records: Records) -> str:
        """Returns what to tell the player."""
        added: list[Records] = []
        if not self.file.write(lambda db: added.append(merging.merge(db, records))):
            raise FileError(f"{self.file.problem} Nothing was changed.")
        self.needs_backup, self._stats = True, None
        self._load_values()
        if added[0] == Records():
            return "Everything in that backup was already here."
        return f"Merged in {added[0].summary}. Nothing here was lost."

    def close(self) -> None:
        if self.is_behind:
            self.flush()
        if self.needs_backup:
            self.file.back_up()
        self.file.close()
