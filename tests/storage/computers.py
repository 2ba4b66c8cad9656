"""A player at a computer with its own data folder and its own idea of the time."""

from datetime import datetime, timedelta
from functools import cache

from msgspec.structs import replace

from engine.formats.notation import signs_of
from engine.rules.puzzle import Mark
from game.modes.arcade.starts import run_from, starting_state
from game.modes.levels import make_level
from game.play.attempt import Attempt
from game.play.commands import Place, Undo
from game.play.moves import Assists
from game.play.slots import Slot
from game.progress.items.runs import ArcadeMode, RunRecord
from game.storage import transfer
from game.storage.items.board_writer import BoardWriter, When, attempt_of, fresh_id
from game.storage.saves import Saves

NOON = datetime(2027, 3, 10, 12)
YEAR = timedelta(days=365)
BY_HAND = Assists(finishes=False)
made = cache(make_level)


def level(number):
    return Slot.level("easy-5", number)


FIRST, SECOND = level(1), level(2)


def picture(position):
    return signs_of(position.marks).rstrip(".")


class Computer:
    def __init__(self, folder, now=NOON):
        self.folder, self.now = folder, now
        self.file = folder / "kakurasu.sqlite3"
        self.launch()

    def launch(self):
        self.saves = Saves(self.folder, 0.01, lambda: self.now.timestamp())
        self.progress = self.saves.progress
        self.uptime = 1.0

    def crash(self):
        """It stops with no last flush and no backup."""
        self.saves._file.close()

    def relaunch(self):
        self.saves.close()
        self.launch()

    def wait(self, seconds):
        for step in (0, seconds):
            self.uptime += step
            self.saves.upkeep(self.uptime)
        if self.saves._backup:
            self.saves._backup.result()

    def open(self, slot, puzzle_of=None):
        fresh = Attempt.of(slot, made(puzzle_of or slot))
        self.attempt = self.saves.attempt(slot) or replace(fresh, begun_on=self.now.date())
        return self

    def keep(self):
        self.attempt = self.saves.keep(self.attempt)
        return self

    def do(self, *commands):
        for command in commands:
            self.now += timedelta(seconds=1)
            self.attempt = self.attempt.later_by(1).apply(command, BY_HAND).attempt
            if self.attempt.is_solved:
                self.win = self.saves.record_win(self.attempt, self.now)
            self.keep()
        return self

    def shade(self, *cells):
        return self.do(*[Place((cell,), Mark.SHADED) for cell in cells])

    def hint(self, kind="every_way"):
        self.attempt = self.attempt.with_help(kind)
        return self.keep()

    def solve(self):
        """In two moves."""
        for mark in (Mark.SHADED, Mark.CROSSED):
            cells = [cell for cell, right in enumerate(self.attempt.solution) if right is mark]
            self.do(Place(tuple(cells), mark))
        return self

    def start_over(self):
        self.attempt = self.saves.start_over(self.attempt, self.now.date())
        return self

    def other_board(self):
        self.attempt = self.saves.other_board(self.attempt)
        return self

    def record(self, run):
        """Saves a run that is over."""
        self.saves.keep_work(run.id, None, "visit", None, run)

    def runs(self):
        return [state for _, state in self.progress.runs_under_way()]

    def play_run(self, change, place=0, mode=ArcadeMode.SURVIVAL):
        """Makes one visit to a run under way, or to a new one."""
        under_way = self.progress.runs_under_way()
        version, state = under_way[place % len(under_way)] if under_way else (None, None)
        state = state or starting_state(RunRecord(fresh_id(), mode, "7", self.now))
        run = run_from(state, attempt_of(FIRST, state.board) if state.board else None)
        change(run)
        board = BoardWriter.begun(run.attempt, When()).snapshot(run.attempt, When())
        content = None if run.is_over else run.state(board)
        return version, self.saves.keep_work(
            run.record.id, content, fresh_id(), version, run.record
        )

    @property
    def board(self):
        return picture(self.attempt.position)

    @property
    def undone(self):
        """Every board that Undo goes through."""
        attempt, boards = self.attempt, {self.board}
        for _ in range(attempt.history.current.place):
            attempt = attempt.apply(Undo(), BY_HAND).attempt
            boards.add(picture(attempt.position))
        return boards

    @property
    def everything(self):
        return transfer.everything(self.saves._file)

    @property
    def told(self):
        return " ".join(notice.text for notice in self.saves.take_notices())

    def back_up(self):
        path = self.folder.with_suffix(".backup")
        self.saves.back_up(path, replace=True)
        return path

    def restore(self, path):
        restored = self.saves.restore(path)
        self.saves.catch_up()
        return restored
