"""The player's progress. Whatever cannot be written waits in memory and is tried again."""

import sqlite3
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.model.attempt import Attempt
from game.model.records import AttemptRow, Records
from game.model.results import Result, RushScore
from game.model.settings import Settings, Value, setting_key
from game.model.slots import Slot
from game.model.stats import Stats
from game.services import database
from game.services.files import FileError
from game.services.save_file import SaveFile

_Rows = Callable[[AttemptRow], bool]


class Saves:
    def __init__(self, folder: Path, patience: float = 5.0) -> None:
        self.file = SaveFile(folder, patience)
        self.needs_backup = False
        self._unsaved = Records()
        self._unsaved_attempts: dict[str, Attempt] = {}
        self._seen: dict[str, float] = {}  # each slot's `saved_at`, as last read or written here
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
            lambda db: [r.attempt() for r in database.attempts(db, "slot = ?", slot.key)]
        )
        if not found:
            return None
        self._seen[slot.key] = found[0].saved_at
        return found[0]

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
            self._seen |= {key: attempt.saved_at for key, attempt in self._unsaved_attempts.items()}
            self._unsaved, self._unsaved_attempts = Records(), {}
        if self.file.openings != openings:
            self._load_values()

    def _write_unsaved(self, db: sqlite3.Connection) -> None:
        with database.writing(db):
            for key, attempt in self._unsaved_attempts.items():
                for row in database.attempts(db, "slot = ?", key):
                    if row.saved_at != self._seen.get(key):  # another copy has played it since
                        attempt.absorb(row.attempt())
            database.put(db, self._unsaved)
            database.put(db, Records([*map(AttemptRow.of, self._unsaved_attempts.values())]))

    def everything(self) -> Records:
        records = self.file.read(database.everything)
        if records is None and not self.is_behind:
            raise FileError(self.file.problem)
        records = records or Records()
        records.attempts += map(AttemptRow.of, self._unsaved_attempts.values())
        records.results += self._unsaved.results
        records.rush_scores += self._unsaved.rush_scores
        records.values |= self._unsaved.values
        return records

    def merge(self, records: Records) -> None:
        if not self.file.write(lambda db: database.merge(db, records)):
            raise FileError(f"{self.file.problem} Nothing was changed.")
        self.needs_backup, self._stats = True, None
        self._load_values()

    def close(self) -> None:
        if self.is_behind:
            self.flush()
        if self.needs_backup:
            self.file.back_up()
        self.file.close()
