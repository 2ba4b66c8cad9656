"""Keeping the save file open and sound, whatever happens to it or to its folder."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from game.model.records import DamagedRecord, Records
from game.services import database, merging
from game.services.backups import SUFFIX, newest_backups, read_backup, write_backup
from game.system.files import FileError, new_path, reason

T = TypeVar("T")
FAULTS = (
    sqlite3.Error,
    OSError,
    FileError,
    DamagedRecord,
    UnicodeDecodeError,
    database.NewerFormat,
)
BACKUPS_KEPT = 5
NEWER = "This save is from a newer Kakurasu, so it is left untouched. Update the game to use it."


class SaveFile:
    def __init__(self, folder: Path, patience: float) -> None:
        self.path = folder / "kakurasu.sqlite3"
        self.problem = ""  # why saving is failing now
        self.notices: list[str] = []  # for the player to be told once
        self.openings = 0
        self._backups = folder / "backups"
        self._patience = patience
        self._has_hidden_damage = False  # in a part that nothing but the backup has read
        self._db: sqlite3.Connection | None = None
        self._inode: int | None = None  # of the file that is open for writing
        self._rescued: list[Records] = []  # to be merged in once the file opens

    @property
    def is_readable(self) -> bool:
        return self._db is not None

    @property
    def warning(self) -> str:
        """The problem, and what it means for someone who is playing."""
        then = (
            "but nothing will be saved"
            if self.problem == NEWER
            else "and the game will save as soon as it can"
        )
        return self.problem and f"{self.problem} You can play on, {then}."

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T | None:
        """None if the save cannot be read, and then `problem` says why."""
        answer = self._run(query, to_write=False)
        return answer[0] if answer else None

    def write(self, change: Callable[[sqlite3.Connection], object]) -> bool:
        if done := bool(self._run(change, to_write=True)):
            self.problem = ""
        return done

    def close(self) -> None:
        if self._db:
            self._db.close()
        self._db = self._inode = None

    def back_up(self) -> None:
        """Write today's automatic backup. It has its own connection, so any thread may call it."""
        try:
            with closing(database.connect_to_read(self.path)) as db:
                database.check(db)
                records = database.everything(db)
            self._backups.mkdir(exist_ok=True)
            write_backup(
                self._backups / f"{datetime.now():%Y-%m-%d}{SUFFIX}", records, replace=True
            )
            for old in newest_backups(self._backups)[BACKUPS_KEPT:]:
                old.unlink()
        except FAULTS as error:  # a failing disk is already reported by the saves
            self._has_hidden_damage = database.is_damage(error.__cause__ or error)

    def _run(self, work: Callable[[sqlite3.Connection], T], to_write: bool) -> list[T]:
        try:
            try:
                if self._has_hidden_damage:
                    raise DamagedRecord("found by the automatic backup")
                return [work(self._open(to_write))]
            except FAULTS as error:
                if not database.is_damage(error):
                    raise
                self._recover()
                return [work(self._open(to_write))]
        except database.NewerFormat:
            self.problem = NEWER
        except FAULTS as error:
            self.problem = f"Cannot save in {self.path.parent}: {reason(error)}."
            if "readonly" in str(error):
                self._inode = None  # SQLite only notices a file becoming writable when it reopens
        return []

    def _open(self, to_write: bool) -> sqlite3.Connection:
        if self._db and (not to_write or (self._inode and self._inode == self._inode_now())):
            return self._db
        if self._db and self._inode:
            # The file was deleted or replaced under us. What it held is still readable.
            with suppress(*FAULTS):
                self._rescued.append(database.everything(self._db))
        self.close()
        try:
            self._connect()
        except (sqlite3.Error, OSError) as error:
            if database.is_damage(error):
                raise
            self.problem = f"Cannot save in {self.path.parent}: {reason(error)}."
            with suppress(*FAULTS):
                self._db = database.connect_to_read(self.path)
            if to_write or not self._db:
                raise
        assert self._db
        return self._db

    def _connect(self) -> None:
        if not self._inode_now():
            if not self._rescued and (outcome := self._fall_back()):
                self.notices.append(f"Your save was missing from {self.path.parent}. {outcome}")
        elif not self.path.stat().st_size and not self._rescued and newest_backups(self._backups):
            raise DamagedRecord("the file is empty")
        db = database.connect(self.path, self._patience)
        try:
            for records in self._rescued:
                merging.merge(db, records)
        except FAULTS:
            db.close()
            raise
        self._db, self._inode, self._rescued = db, self._inode_now(), []
        self.openings += 1

    def _inode_now(self) -> int | None:
        try:
            return self.path.stat().st_ino or -1  # some file systems number nothing
        except OSError:
            return None

    def _recover(self) -> None:
        self._has_hidden_damage = False
        already_replaced = self._inode and self._inode != self._inode_now()
        self.close()
        if already_replaced:  # by another copy of the game
            return
        aside = new_path(self.path.parent, f"damaged-{datetime.now():%Y-%m-%d}", ".sqlite3")
        self.path.rename(aside)
        for suffix in ("-wal", "-shm"):
            with suppress(FileNotFoundError):
                Path(f"{self.path}{suffix}").rename(f"{aside}{suffix}")
        self._rescued.append(merging.salvage(aside))
        outcome = self._fall_back() or "There was no automatic backup; what could be read is kept."
        self.notices.append(f"Your save was damaged, and is set aside as {aside}. {outcome}")

    def _fall_back(self) -> str:
        """Take up the newest backup that is whole, and say so."""
        for backup in newest_backups(self._backups):
            with suppress(FileError):
                self._rescued.append(read_backup(backup))
                return f"Your progress is back from the automatic backup of {backup.stem}."
        return ""
