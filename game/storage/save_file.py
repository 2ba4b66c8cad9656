"""Keeping the save open and sound, whatever happens to it. What cannot be written waits here."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from game.progress.items.base import Value
from game.progress.progress import NEWS_DUE, Item, Progress
from game.storage.formats.database import (
    FAULTS,
    FORMAT,
    Database,
    check_header,
    is_damage,
    is_out_of_room,
)
from game.storage.items.damage import Damaged, NewerFormat
from game.storage.items.merging import Items, key_of, merge_into, merged
from game.storage.notices import (
    CannotSave,
    FromNewerRelease,
    Notice,
    Problem,
    WasBehind,
    WasDamaged,
    WasMissing,
)
from game.storage.safety import recovery
from game.storage.safety.automatic import backups_of, lost_from
from game.storage.safety.syncing import Syncer
from game.system.files import FileError, reason
from game.text.messages import say

T = TypeVar("T")
_CHECKED_AT_ONCE = 2 * 2**20  # a larger save would slow the launch, and waits for its backup
_PATIENCE_BESIDE = 5.0


class SaveFile:
    def __init__(self, folder: Path, patience: float) -> None:
        self.path = folder.absolute() / "kakurasu.sqlite3"
        self.progress = Progress()
        self.problem: Problem | None = None
        self.notices: list[Notice] = []
        self.waiting: Items = {}
        self._patience = patience
        self._db: Database | None = None
        self._log = Path(f"{self.path}-wal")
        self._inode: int | None = None  # of the file that is open
        self._log_inode: int | None = None
        self._must_reopen = False
        self._has_recovered = False  # and what was found is waiting for a file to go in
        self._has_hidden_damage = False  # found by another thread
        self._syncer = Syncer(self.path)
        self.flush()
        if isinstance(self.problem, CannotSave) and not self._db:
            self._hold(self.readable_part())
        self._guarded(self._catch_up_with_backups)

    @property
    def has_play_waiting(self) -> bool:
        return _holds_play([*self.waiting.values()])

    def get(self, key: str) -> Item | None:
        """Read an item, with what is waiting merged in, and show it to `progress` too."""
        stored = self._guarded(lambda: self._stored(key))
        item = merged(stored, self.waiting[key]) if key in self.waiting else stored
        if item and (key in self.waiting or not self.progress.has(item)):
            self.progress.take([item])
        return item

    def put(self, *items: Item) -> None:
        """Write all of the items or none. After a problem, trying again is left to `flush`."""
        merge_into(self.waiting, items)
        if not self.problem:
            self.flush()
        for key in self.waiting.keys() & map(key_of, items):
            self.get(key)

    def flush(self) -> None:
        """Write what is waiting, and take in what another copy of the game has written."""
        self._guarded(self._flush)

    def prepare_to_write(self) -> None:
        """Start the log beside the window, so that the first move need not."""
        if self._db:
            self._syncer.soon()

    def close(self) -> None:
        self._syncer.stop()
        self._disconnect()

    def readable_part(self) -> list[Item]:
        """Salvage a save that cannot be opened. No backup passes for one that is unreadable."""
        found = recovery.salvaged(self.path)
        is_unreadable = not found and _inode_of(self.path)
        return [] if is_unreadable else recovery.recovered(self.path, found).items

    @contextmanager
    def beside(self) -> Iterator[Database]:
        """Open a connection for another thread. Any fault is raised as a FileError."""
        try:
            with closing(Database(self.path, _PATIENCE_BESIDE)) as db:
                yield db
        except FAULTS as error:
            self._has_hidden_damage |= is_damage(error) and bool(self._db)
            raise FileError(self._problem_of(error).text) from error

    def _stored(self, key: str) -> Item | None:
        if not self._db:
            return None
        with self._db.transaction(to_write=False):
            return self._db.get(key)

    def _flush(self) -> None:
        if self._has_hidden_damage:
            raise Damaged("found by another thread")
        if self._db and (self._inode, self._log_inode) != self._inodes_now():
            # The file or its log was deleted or replaced under us. Both can still be read.
            with suppress(*FAULTS), self._db.transaction(to_write=False):
                merge_into(self.waiting, self._db.everything())
            self._disconnect()
            if not self._log.exists():  # another copy of the game would keep its index in use
                Path(f"{self.path}-shm").unlink(missing_ok=True)
        if self.problem and self._must_reopen:
            self._disconnect()  # SQLite only notices a file becoming writable when it reopens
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
        """Do the work, mending damage on the way. If that fails, `problem` says why."""
        try:
            try:
                return work()
            except FAULTS as error:
                if not is_damage(error):
                    raise
                self._replace_damaged_file()
                self._flush()
                return work()
        except FAULTS as error:
            self.problem = self._problem_of(error)
            self._must_reopen = "readonly" in str(error)
        return None

    def _problem_of(self, error: Exception) -> Problem:
        if isinstance(error, NewerFormat):
            return FromNewerRelease()
        if is_out_of_room(error):
            return CannotSave(self.path.parent, say("the disk is full"))
        why = say("the save is damaged") if is_damage(error) else reason(error)
        return CannotSave(self.path.parent, why)

    def _connect(self) -> Database:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        size = self.path.stat().st_size if _inode_of(self.path) else 0
        if size:
            check_header(self.path)
        db = Database(self.path, self._patience, create=True)
        try:
            found = db.format()
            if size < _CHECKED_AT_ONCE:
                db.check()
            if not found and not self._has_recovered:
                had_backup = self._recover()
                if backups_of(self.path):
                    self.notices.append(WasMissing(self.path.parent, had_backup))
            elif 0 < found < FORMAT and recovery.saves_set_aside(self.path):
                # Release 1.0.0 takes any newer save for a damaged one, and starts afresh.
                self._recover()
            db.log_ahead()
            if found < FORMAT:
                self._set_up(db)
            db.check_schema()
        except BaseException:
            db.close()  # Windows cannot set an open file aside
            raise
        self._db, self._has_recovered = db, False
        self._inode, self._log_inode = self._inodes_now()
        return db

    def _set_up(self, db: Database) -> None:
        """Make or convert the save in one go, so that no kill leaves an empty one that passes."""
        with db.transaction(to_write=True):
            found = db.format()  # again, since another copy of the game may have just done this
            if found == FORMAT:
                return
            old: list[Item] = []
            rewritten: list[Item] = []
            if found == 1:
                from game.storage.formats import format_1  # Only an old save waits for these.

                old = format_1.taken_from(db.sql)
            if found == 2:
                from game.storage.formats import format_2

                rewritten = db.convert(format_2.converted)
            else:
                db.set_up()
            if _holds_play([*old, *rewritten]):
                db.merge(Value(NEWS_DUE, True, order=0))  # Any dismissal outranks this.
            for item in [*old, *self.waiting.values()]:
                db.merge(item)

    def _replace_damaged_file(self) -> None:
        self._has_hidden_damage = False
        is_replaced = self._inode and self._inode != _inode_of(self.path)  # by another copy
        self._disconnect()
        if is_replaced:
            self._recover()
        else:
            aside = recovery.set_aside(self.path)
            self.notices.append(WasDamaged(aside, had_backup=self._recover()))

    def _catch_up_with_backups(self) -> None:
        if self._db and (lost := lost_from(self.path, self._db)):
            self.notices.append(WasBehind())
            self._hold(lost)
            self._flush()

    def _recover(self) -> bool:
        """Hold all that can be recovered, and say whether any backup could be read."""
        found = recovery.recovered(self.path, [*self.progress.items, *self.waiting.values()])
        self._hold(found.items)
        self._has_recovered = True
        return found.had_backup

    def _hold(self, items: list[Item]) -> None:
        merge_into(self.waiting, items)
        self.progress.take([*self.waiting.values()])

    def _disconnect(self) -> None:
        if self._db:
            self._db.close()
        self._db = self._inode = None

    def _inodes_now(self) -> tuple[int | None, int | None]:
        return _inode_of(self.path), _inode_of(self._log)


def _holds_play(items: list[Item]) -> bool:
    return any(not isinstance(item, Value) for item in items)


def _inode_of(path: Path) -> int | None:
    try:
        return path.stat().st_ino or -1  # some file systems number nothing
    except OSError:
        return None
