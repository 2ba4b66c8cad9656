"""What is done for the saves as time passes: trying again, and the automatic backup."""

from game.services.saves import Saves
from game.system.jobs import Job

RETRY_SECONDS = 2.0
FIRST_BACKUP_SECONDS, BACKUP_SECONDS = 20.0, 600.0


class Upkeep:
    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        self._retry_at = 0.0
        self._backup_at: float | None = None
        self._backup: Job[None] | None = None

    def run(self, now: float) -> None:
        saves = self._saves
        if saves.file.problem and now >= self._retry_at:
            self._retry_at = now + RETRY_SECONDS
            saves.flush()
        if saves.needs_backup:
            self._backup_at = self._backup_at or now + FIRST_BACKUP_SECONDS
            if now >= self._backup_at:
                saves.needs_backup, self._backup_at = False, now + BACKUP_SECONDS
                self._backup = Job(lambda _: saves.file.back_up())

    def finish(self) -> None:
        if self._backup:
            self._backup.result()
        self._saves.close()
