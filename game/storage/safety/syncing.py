"""Getting moves onto the disk itself, beside the window, so that a power cut costs little."""

import os
from contextlib import closing, suppress
from pathlib import Path
from threading import Event, Thread

from game.storage.formats.database import FAULTS, Database
from game.system.files import sync_to_disk

SYNC_SECONDS = 0.5
_LONGEST_LOG = 16 * 2**20


class Syncer:
    """A thread that syncs the save's log shortly after each write."""

    def __init__(self, save: Path) -> None:
        self._save = save
        self._is_due, self._is_stopping = Event(), Event()
        self._thread = Thread(target=self._run, name="kakurasu sync", daemon=True)

    def soon(self) -> None:
        self._is_due.set()
        if self._thread.ident is None:
            self._thread.start()

    def stop(self) -> None:
        """Stop the thread, after one last sync."""
        self._is_stopping.set()
        self._is_due.set()
        if self._thread.is_alive():
            self._thread.join()

    def _run(self) -> None:
        is_last = False
        while not is_last:
            self._is_due.wait()
            self._is_due.clear()
            is_last = self._is_stopping.is_set()
            with suppress(*FAULTS):  # the next write reports a failing disk
                self._sync()
            self._is_stopping.wait(SYNC_SECONDS)

    def _sync(self) -> None:
        # SQLite holds no lock on its log, so opening and closing it here releases none.
        with open(f"{self._save}-wal", "r+b") as log:
            sync_to_disk(log.fileno())
            size = os.fstat(log.fileno()).st_size
        if not 0 < size <= _LONGEST_LOG:
            with closing(Database(self._save, SYNC_SECONDS)) as db:
                db.log_ahead()
                db.restart_log()
