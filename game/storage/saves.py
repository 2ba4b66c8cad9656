"""The one door to the player's save. Screens read `progress`, and change it through here."""

import time
from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime
from pathlib import Path

import msgspec
from msgspec.structs import replace as changed

from engine.formats.notation import code_of
from game.play.attempt import Attempt
from game.play.position import Position
from game.play.slots import Slot
from game.progress.boards import SavedBoard, Shelf
from game.progress.progress import Item
from game.progress.results import Result
from game.progress.runs import RunRecord, SurvivalSave
from game.progress.saved import Value
from game.progress.settings import Choice, setting_key
from game.progress.stats import Win
from game.storage import transfer
from game.storage.merging import key_of, shelf_key
from game.storage.notices import BackedUp, Notice, Problem, Restored
from game.storage.save_file import SaveFile
from game.storage.sitting import Sitting, fresh_id
from game.system.jobs import Job

FLUSH_SECONDS, SITTINGS_KEPT = 2.0, 8
FIRST_BACKUP_SECONDS, BACKUP_SECONDS = 20.0, 600.0


class Saves:
    def __init__(
        self, folder: Path, patience: float = 5.0, clock: Callable[[], float] = time.time
    ) -> None:
        """`patience` is the longest wait for another copy of the game, in seconds."""
        self._file, self._clock = SaveFile(folder, patience), clock
        self.progress = self._file.progress
        self._sittings: dict[Slot, Sitting] = {}
        self._has_played = self._needs_backup = False
        self._work_keys: set[str] = set()
        self._flush_at = 0.0
        self._backup_at: float | None = None
        self._backup: Job[None] | None = None

    @property
    def problem(self) -> Problem | None:
        """Why saving is failing now."""
        return self._file.problem

    @property
    def is_behind(self) -> bool:
        """Whether closing now would lose moves or other work. `catch_up` tries them again."""
        has_work_waiting = not self._work_keys.isdisjoint(self._file.waiting)
        return has_work_waiting or (self._has_played and self._file.has_play_waiting)

    @property
    def is_readable(self) -> bool:
        """If not, `progress` is empty for want of a save, and `problem` says why."""
        return not self.problem or self.progress.revision > 0

    def take_notices(self) -> list[Notice]:
        notices, self._file.notices = self._file.notices, []
        return notices

    def remember(self, key: str, value: object, *, is_work: bool = False) -> None:
        """Anything that JSON can hold, for `progress.recall`. Work counts for `is_behind`."""
        content = msgspec.json.decode(msgspec.json.encode(value))
        if content != self.progress.recall(key, object):
            self._put(item := Value(key, content, self._next_order()))
            if is_work:
                self._work_keys.add(key_of(item))

    def change_setting(self, name: str, choice: Choice) -> None:
        self.remember(setting_key(name), choice)

    def attempt(self, slot: Slot) -> Attempt | None:
        boards = self._boards(slot)
        return self._sit_at(slot, boards[0]) if boards else None

    def latest(self, attempt: Attempt) -> Attempt:
        """The same object, unless a restore or another copy of the game has changed its board."""
        saved = self.attempt(attempt.slot)
        return saved if saved and saved.history is not attempt.history else attempt

    def keep(self, attempt: Attempt) -> Attempt:
        """Returns `latest`, to play on with. A solved board is left to `record_win`."""
        if attempt.is_solved:
            return attempt
        self._shelve(attempt.slot, self._sitting_of(attempt).snapshot(attempt, self._next_order()))
        return self.latest(attempt)

    def record_win(self, attempt: Attempt, now: datetime) -> Win:
        """The board and its result are written together, and only once."""
        sitting = self._sitting_of(attempt)
        if not sitting.board.win:
            self.catch_up()  # another copy of the game may have won first
            result = Result.of(attempt, now, fresh_id(), self._next_order())
            board = sitting.snapshot(attempt, result.order, result.id)
            self._shelve(attempt.slot, board, result)
        return self.progress.win_of(sitting.board.win)

    def start_over(self, solved: Attempt, today: date) -> Attempt:
        """The solved board is set aside. Moves on one that was set aside go behind Undo."""
        fresh = solved.started_over(today)
        for board in self._boards(solved.slot):
            if not board.win and board.code == code_of(solved.puzzle):
                aside, blank = self._sit_at(solved.slot, board), Position.of(solved.puzzle.blank)
                fresh = replace(aside, history=aside.history.then(blank))
        board = self._sitting_of(fresh).snapshot(fresh, self._next_order(), is_move=True)
        self._shelve(solved.slot, board)
        return self.latest(fresh)

    def other_board(self, attempt: Attempt) -> Attempt:
        """Change to the board that was last set aside. Repeating it goes round them all."""
        # A shelf is sorted by order, so raising all the others puts this one at the back.
        others = self._boards(attempt.slot)[1:]
        top = self._next_order() + len(others) - 1
        if raised := [changed(board, order=top - place) for place, board in enumerate(others)]:
            self._put(Shelf(attempt.slot.key, tuple(raised)))
        return self.latest(attempt)

    def keep_run(self, run: RunRecord) -> None:
        self._has_played = True
        self._put(changed(run, order=self._next_order()))

    def keep_survival(self, save: SurvivalSave) -> None:
        """With its run. Keep it with no lives to end it."""
        self._has_played, order = True, self._next_order()
        self._put(changed(save, order=order), changed(save.run, order=order))

    def back_up(self, path: Path, *, replace: bool = False) -> BackedUp:
        """Any thread may call it. Raises FileError."""
        return transfer.back_up(self._file, path, replace)

    def restore(self, path: Path) -> Restored:
        """Any thread may call it, and `catch_up` then shows what came. Raises FileError."""
        restored = transfer.restore(self._file, path)
        self._needs_backup |= restored != Restored()
        return restored

    def catch_up(self) -> None:
        """Write what is waiting, and bring `progress` up to date with other copies of the game."""
        self._file.flush()

    def upkeep(self, now: float) -> None:
        """Call it every frame, with monotonic seconds."""
        if not self._flush_at:
            self._file.prepare_to_write()
        if now >= self._flush_at:
            self._flush_at = now + FLUSH_SECONDS
            self.catch_up()
        if self._needs_backup and not self.problem:
            self._backup_at = self._backup_at or now + FIRST_BACKUP_SECONDS
            if now >= self._backup_at:
                self._needs_backup, self._backup_at = False, now + BACKUP_SECONDS
                self._backup = Job(lambda _: self._back_up_automatically())

    def close(self) -> None:
        if self._backup:
            self._backup.result()
        self.catch_up()
        if self._needs_backup:
            self._needs_backup = False
            self._back_up_automatically()
        self._file.close()

    def _back_up_automatically(self) -> None:
        transfer.back_up_automatically(self._file, date.fromtimestamp(self._clock()))

    def _next_order(self) -> int:
        """The clock only ranks what was done apart, on computers that had yet to be merged."""
        return max(self.progress.last_order + 1, int(self._clock() * 1000))

    def _boards(self, slot: Slot) -> tuple[SavedBoard, ...]:
        shelf = self._file.get(shelf_key(slot.key))
        return shelf.boards if isinstance(shelf, Shelf) else ()

    def _sit_at(self, slot: Slot, board: SavedBoard) -> Attempt:
        sitting = self._sittings.get(slot)
        if not (sitting and sitting.board == board):
            sitting = Sitting.resumed(slot, board)
        return self._in_use(slot, sitting).attempt

    def _sitting_of(self, attempt: Attempt) -> Sitting:
        sitting = self._sittings.get(attempt.slot)
        if not (sitting and sitting.leads_to(attempt)):
            sitting = Sitting.begun(attempt, self._next_order())
        return self._in_use(attempt.slot, sitting)

    def _in_use(self, slot: Slot, sitting: Sitting) -> Sitting:
        """Only the latest few keep their moves in memory. Any other is read again from the save."""
        self._sittings.pop(slot, None)
        self._sittings[slot] = sitting
        if len(self._sittings) > SITTINGS_KEPT:
            del self._sittings[next(iter(self._sittings))]
        return sitting

    def _shelve(self, slot: Slot, board: SavedBoard, *others: Item) -> None:
        self._has_played |= board.length > 0
        self._put(Shelf(slot.key, (board,)), *others)

    def _put(self, *items: Item) -> None:
        self._needs_backup = True
        self._file.put(*items)
