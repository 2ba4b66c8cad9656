"""Keeping the save open and sound, whatever happens to it. What cannot be written waits here."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from game.progress.progress import Item, Progress
from game.storage import format_1, recovery
from game.storage.checks import Damaged, NewerFormat
from game.storage.database import FORMAT, Database, is_damage
from game.storage.merging import Items, key_of, merge_into, merged
from game.storage.notices import (
    CannotSave,
    FromNewerRelease,
    Notice,
    Problem,
    WasDamaged,
    WasMissing,
)
from game.storage.syncing import Syncer
from game.system.files import FileError, reason

T = TypeVar("T")
FAULTS = (sqlite3.Error, OSError, FileError, Damaged, UnicodeDecodeError, NewerFormat)
_CHECKED_AT_ONCE = 2 * 2**20  # a larger save would slow the launch, and waits for its backup
_PATIENCE_BESIDE = 5.0


class SaveFile:
    def __init__(self, folder: Path, patience: float) -> None:
        self.path = folder.absolute() / "kakurasu.sqlite3"
        self.backups = self.path.with_name("backups")
        self.progress = Progress()
        self.problem: Problem | None = None
        self.notices: list[Notice] = []
        self.waiting: Items = {}
        self._patience = patience
        self._db: Database | None = None
        self._inode: int | None = None  # of the file that is open
        self._has_hidden_damage = False  # found by another thread
        self._syncer = Syncer(self.path)
        self.flush()
        if isinstance(self.problem, CannotSave) and not self._db:
            self._hold(recovery.salvaged_items(self.path))

    @property
    def is_open(self) -> bool:
        return self._db is not None

    def get(self, key: str) -> Item | None:
        stored = self._guarded(lambda: self._stored(key))
        return merged(stored, self.waiting[key]) if key in self.waiting else stored

    def put(self, *items: Item) -> None:
        """All of them or none. While there is a problem, trying again is left to `flush`."""
        merge_into(self.waiting, items)
        if not self.problem:
            self.flush()
        self._show_waiting([key_of(item) for item in items])

    def flush(self) -> None:
        """Write what is waiting, and take in what another copy of the game has written."""
        self._guarded(self._flush)

    def close(self) -> None:
        self._syncer.stop()
        self._disconnect()

    @contextmanager
    def beside(self) -> Iterator[Database]:
        """A connection for another thread. Any fault is raised as a FileError."""
        try:
            self.path.stat()  # connecting would make an empty file
            with closing(Database(self.path, _PATIENCE_BESIDE)) as db:
                db.format()
                yield db
        except FAULTS as error:
            self._has_hidden_damage |= is_damage(error) and self.is_open
            raise FileError(self._problem_of(error).text) from error

    def _stored(self, key: str) -> Item | None:
        if not self._db:
            return None
        with self._db.transaction(to_write=False):
            return self._db.get(key)

    def _flush(self) -> None:
        if self._has_hidden_damage:
            raise Damaged("found by another thread")
        if self._db and self._inode != self._inode_now():
            # The file was deleted or replaced under us. What it held can still be read.
            with suppress(*FAULTS):
                merge_into(self.waiting, self._db.everything())
            self._disconnect()
        db = self._db or self._connect()
        if self.waiting:
            with db.transaction(to_write=True):
                for item in self.waiting.values():
                    db.merge(item)
            self.waiting = {}
            self._syncer.soon()
        self.progress.take(db.changes())
        self.problem = None

    def _guarded(self, work: Callable[[], T]) -> T | None:
        """None if the work cannot be done, and then `problem` says why."""
        try:
            try:
                return work()
            except FAULTS as error:
                if not is_damage(error):
                    raise
                self._recover()
                self._flush()
                return work()
        except FAULTS as error:
            self.problem = self._problem_of(error)
            if "readonly" in str(error):
                self._inode = None  # SQLite only notices a file becoming writable when it reopens
        return None

    def _problem_of(self, error: Exception) -> Problem:
        if isinstance(error, NewerFormat):
            return FromNewerRelease()
        return CannotSave(self.path.parent, reason(error))

    def _connect(self) -> Database:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        size = self.path.stat().st_size if self._inode_now() else 0
        db = Database(self.path, self._patience)
        try:
            found = db.format()
            if size < _CHECKED_AT_ONCE:
                db.check()
            if not found and 0 < size < 512:  # SQLite takes one byte for a new file
                raise Damaged("it is too short")
            if not found and not self.waiting and self._hold(self._backed_up()):
                self.notices.append(WasMissing(self.path.parent))
            db.log_ahead()
            if found < FORMAT:
                self._set_up(db)
        except BaseException:
            db.close()  # Windows cannot set an open file aside
            raise
        self._db, self._inode = db, self._inode_now()
        return db

    def _set_up(self, db: Database) -> None:
        """With all that it should hold, so that a kill cannot leave an empty save that passes."""
        with db.transaction(to_write=True):
            found = db.format()  # again, since another copy of the game may have just done this
            if found == FORMAT:
                return
            old = format_1.taken_from(db.sql) if found else []
            db.set_up()
            for item in [*old, *self.waiting.values()]:
                db.merge(item)

    def _recover(self) -> None:
        self._has_hidden_damage = False
        is_replaced = self._inode and self._inode != self._inode_now()  # by another copy
        self._disconnect()
        if is_replaced:
            return
        aside = recovery.set_aside(self.path)
        backed_up = self._backed_up()
        self._hold(recovery.salvaged_items(aside) + backed_up)
        self.notices.append(WasDamaged(aside, had_backup=bool(backed_up)))

    def _backed_up(self) -> list[Item]:
        return recovery.backed_up_items(self.backups)

    def _hold(self, items: list[Item]) -> bool:
        merge_into(self.waiting, items)
        self.progress.take([*self.waiting.values()])
        return bool(items)

    def _show_waiting(self, keys: list[str]) -> None:
        self.progress.take(
            [item for key in keys if key in self.waiting and (item := self.get(key))]
        )

    def _disconnect(self) -> None:
        if self._db:
            self._db.close()
        self._db = self._inode = None

    def _inode_now(self) -> int | None:
        try:
            return self.path.stat().st_ino or -1  # some file systems number nothing
        except OSError:
            return None
