"""The one door to the player's save. Screens read `progress`, and change it through here."""

import time
from collections.abc import Callable, Iterable
from datetime import date, datetime
from pathlib import Path

import msgspec
from msgspec.structs import replace

from engine.formats.notation import code_of
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Marks, Puzzle
from game.play.attempt import Attempt
from game.play.position import Position
from game.play.slots import Slot
from game.progress.help_elsewhere import with_help_from_elsewhere
from game.progress.items.answers import AnswerShown, answer_id
from game.progress.items.base import Value
from game.progress.items.boards import SavedBoard, SlotBoards
from game.progress.items.gifts import SavedGift
from game.progress.items.results import Result
from game.progress.items.runs import RivalRun, RunRecord
from game.progress.items.work import Content, Version, Work
from game.progress.progress import Item
from game.progress.settings import Choice, setting_key
from game.progress.stats import Win
from game.storage import transfer
from game.storage.items.board_writer import BoardWriter, When, fresh_id
from game.storage.items.merging import key_for
from game.storage.notices import BackedUp, Notice, Problem, Restored
from game.storage.save_file import SaveFile
from game.system.jobs import Job

FLUSH_SECONDS, WRITERS_KEPT = 2.0, 8
FIRST_BACKUP_SECONDS, BACKUP_SECONDS = 20.0, 600.0


class Saves:
    def __init__(
        self, folder: Path, patience: float = 5.0, clock: Callable[[], float] = time.time
    ) -> None:
        """`patience` is the longest wait for another copy of the game, in seconds."""
        self._file, self._clock = SaveFile(folder, patience), clock
        self.progress = self._file.progress
        self._writers: dict[Slot, BoardWriter] = {}
        self._has_played = self._needs_backup = False
        self._flush_at = 0.0
        self._backup_at: float | None = None
        self._backup: Job[None] | None = None

    @property
    def problem(self) -> Problem | None:
        """Why saving is failing now, if it is."""
        return self._file.problem

    @property
    def is_behind(self) -> bool:
        """Whether closing now would lose moves or other work. `catch_up` tries them again."""
        return self._has_played and self._file.has_play_waiting

    @property
    def is_readable(self) -> bool:
        """Whether the save could be read. If not, `progress` is empty and `problem` says why."""
        return not self.problem or self.progress.revision > 0

    def take_notices(self) -> list[Notice]:
        notices, self._file.notices = self._file.notices, []
        return notices

    # Values

    def remember(self, key: str, value: object) -> None:
        """Save anything that JSON can hold, for `progress.recall`."""
        content = msgspec.json.decode(msgspec.json.encode(value))
        if content != self.progress.recall(key, object):
            self._put(Value(key, content, self._now().order))

    def change_setting(self, name: str, choice: Choice) -> None:
        self.remember(setting_key(name), choice)

    # Boards

    def attempt(self, slot: Slot) -> Attempt | None:
        boards = self._boards(slot)
        return self._opened(slot, boards[0]) if boards else None

    def latest(self, attempt: Attempt) -> Attempt:
        """Give the same attempt back, unless a restore or another window has changed its board."""
        saved = self.attempt(attempt.slot)
        return saved if saved and saved.history is not attempt.history else attempt

    def keep(self, attempt: Attempt) -> Attempt:
        """Save a board, and give `latest` to play on with. A solved one is left to `record_win`."""
        if attempt.is_solved:
            return attempt
        board = self._writer_of(attempt).snapshot(attempt, self._now_in(attempt.slot))
        self._put_board(attempt.slot, board)
        return self.latest(attempt)

    def record_win(self, attempt: Attempt, now: datetime) -> Win:
        """Save a solved board and its result together, and only once."""
        writer = self._writer_of(attempt)
        if not writer.board.win:
            self.catch_up()  # another window may have won first, or have given help
            attempt = with_help_from_elsewhere(attempt, self.progress)
            earlier_wins = self.progress.stats.latest_moment(code_of(attempt.puzzle))
            result = Result.of(attempt, now, fresh_id(), *self._now(after=earlier_wins))
            moment = self._now_in(attempt.slot).moment
            board = writer.snapshot(attempt, When(result.order, moment), result.id)
            self._put_board(attempt.slot, board, result)
        return self.progress.win_of(writer.board.win)

    def start_over(self, solved: Attempt, today: date) -> Attempt:
        """Set the solved board aside. Moves on one that was already set aside go behind Undo."""
        fresh = solved.started_over(today)
        for board in self._boards(solved.slot):
            if not board.win and board.code == code_of(solved.puzzle):
                aside, blank = self._opened(solved.slot, board), Position.of(solved.puzzle.blank)
                fresh = replace(aside, history=aside.history.then(blank))
        board = self._writer_of(fresh).snapshot(fresh, self._now_in(fresh.slot), is_move=True)
        self._put_board(solved.slot, board)
        return self.latest(fresh)

    def other_board(self, attempt: Attempt) -> Attempt:
        """Change to the board that was last set aside. Repeating it goes round them all."""
        # A slot's boards are sorted by moment, so raising all the others puts this one last.
        order, moment = self._now_in(attempt.slot)
        raised = [
            replace(board, order=order + rise, moment=moment + rise)
            for rise, board in enumerate(reversed(self._boards(attempt.slot)[1:]))
        ]
        if raised:
            self._put(SlotBoards(attempt.slot.key, tuple(reversed(raised))))
        return self.latest(attempt)

    # Help that was given away from a board

    def note_answers_shown(self, answers: Iterable[tuple[Puzzle, Marks]]) -> None:
        """Count these solutions as a hint on their puzzles, wherever those are played."""
        order = self._now().order
        self._put(
            *(AnswerShown(answer_id(marks, puzzle.width), order) for puzzle, marks in answers)
        )

    # Gifts

    def keep_gift(self, gift_id: str, code: str, tiers: tuple[Tier, ...]) -> None:
        """Keep a gift whose boards are proved, or bring it back. With no code, remove it."""
        self.catch_up()  # Another window may have removed it, or brought it back.
        known = self.progress.saved_gift(gift_id)
        if bool(code) != bool(known and known.code):
            changes = known.changes + 1 if known else 0
            self._put(SavedGift(gift_id, code, tiers, changes, self._now().order))

    def remove_gift(self, gift_id: str) -> None:
        self.keep_gift(gift_id, "", ())

    # Work under way

    def keep_work(
        self,
        work_id: str,
        content: Content | None,
        visit: str,
        before: Version | None,
        record: RunRecord | None = None,
    ) -> Version:
        """Save the version that a visit has made from the one before. No content ends the work.

        A run's record is written together with it.
        """
        visits = before.visits if before else {}
        visits = visits | {visit: visits.get(visit, 0) + 1}
        version = Version(work_id, content, visits, self._now().order)
        records = [self._stamped(record)] if record else []
        self._has_played = True
        self._put(Work(work_id, (version,)), *records)
        return version

    def latest_version(self, version: Version) -> Version:
        """Give the version that another window or a restore has made from this one, or itself."""
        self.catch_up()
        work = self._file.get(key_for(Work, version.work_id))
        versions = work.versions if isinstance(work, Work) else ()
        return next((each for each in versions if each.follows(version)), version)

    def note_rival(self, run: RivalRun) -> None:
        """Keep a friend's run, unless that friend has sent one on the same boards already."""
        if not self.progress.has(run):
            self._put(replace(run, order=self._now().order))

    def _stamped(self, run: RunRecord) -> RunRecord:
        """Give a run's record the order and the moment of its start."""
        if known := self.progress.run_record(run.id):
            return replace(run, order=known.order, moment=known.moment)
        earlier = (other.moment for other in self.progress.runs_on(run.mode, run.seed))
        order, moment = self._now(after=max(earlier, default=0))
        return replace(run, order=order, moment=moment)

    # Backups and upkeep

    def back_up(self, path: Path, *, replace: bool = False) -> BackedUp:
        """Write a backup, or raise FileError. Any thread may call this."""
        return transfer.back_up(self._file, path, replace)

    def restore(self, path: Path) -> Restored:
        """Merge a backup in, or raise FileError. Any thread may; `catch_up` shows what came."""
        restored = transfer.restore(self._file, path)
        self._needs_backup |= restored != Restored()
        return restored

    def catch_up(self) -> None:
        """Write what is waiting, and bring `progress` up to date with other copies of the game."""
        self._file.flush()

    def upkeep(self, now: float) -> None:
        """Flush and back up when they are due. Call this every frame, with monotonic seconds."""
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

    def _now(self, after: int = 0) -> When:
        """Stamp something new. `after` is the moment of whatever it must supersede."""
        clock = int(self._clock() * 1000)
        return When(max(self.progress.last_order + 1, clock), max(after + 1, clock))

    def _now_in(self, slot: Slot) -> When:
        return self._now(after=self.progress.latest_moment_in(slot))

    def _boards(self, slot: Slot) -> tuple[SavedBoard, ...]:
        held = self._file.get(key_for(SlotBoards, slot.key))
        return held.boards if isinstance(held, SlotBoards) else ()

    def _opened(self, slot: Slot, board: SavedBoard) -> Attempt:
        writer = self._writers.get(slot)
        if not (writer and writer.board == board):
            writer = BoardWriter.resumed(slot, board)
        return self._in_use(slot, writer).attempt

    def _writer_of(self, attempt: Attempt) -> BoardWriter:
        writer = self._writers.get(attempt.slot)
        if not (writer and writer.leads_to(attempt)):
            writer = BoardWriter.begun(attempt, self._now_in(attempt.slot))
        return self._in_use(attempt.slot, writer)

    def _in_use(self, slot: Slot, writer: BoardWriter) -> BoardWriter:
        """Keep the latest few boards' moves in memory. Any other is read again from the save."""
        self._writers.pop(slot, None)
        self._writers[slot] = writer
        if len(self._writers) > WRITERS_KEPT:
            del self._writers[next(iter(self._writers))]
        return writer

    def _put_board(self, slot: Slot, board: SavedBoard, *others: Item) -> None:
        self._has_played |= board.length > 0
        self._put(SlotBoards(slot.key, (board,)), *others)

    def _put(self, *items: Item) -> None:
        self._needs_backup = True
        self._file.put(*items)
