"""Two computers with wrong clocks play, back up, restore and lose their saves, in any order."""

import tempfile
from datetime import timedelta
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from engine.rules.puzzle import Mark
from game.play.commands import Place, Undo
from game.progress.results import Result
from game.storage.notices import Restored
from game.storage.sitting import Sitting

from .computers import FIRST, SECOND, Computer

SIDES, SLOTS = st.sampled_from("AB"), st.sampled_from([FIRST, FIRST, SECOND])


def within_reach(computer, slot):
    """The positions that Undo, Redo, Replay and Other board lead to."""
    shelf = computer.everything.get(f"shelf/{slot.key}")
    boards = shelf.boards if shelf else ()
    return {p for board in boards for p in Sitting.resumed(slot, board).attempt.history.last.path()}


class TwoComputers(RuleBasedStateMachine):
    """Each side must hold what it has done or been sent, less what a player threw away."""

    def __init__(self):
        super().__init__()
        self.scratch = tempfile.TemporaryDirectory()
        self.computers = {side: Computer(Path(self.scratch.name, side)) for side in "AB"}
        self.owed = {side: set() for side in "AB"}  # wins, and slots with positions
        self.thrown_away, self.replays, self.backups = set(), set(), []

    def teardown(self):
        for computer in self.computers.values():
            computer.crash()
        self.scratch.cleanup()

    def play(self, side, slot, action):
        computer = self.computers[side].open(slot)
        if computer.attempt.is_solved:
            computer.start_over()
        history = computer.attempt.history
        action(computer)
        path = computer.attempt.history.last.path()
        self.thrown_away |= {
            (slot, p) for p in history.last.path()[history.current.place + 1 :]
        } - {(slot, p) for p in path}
        self.owed[side] |= {(slot, position) for position in path}
        if computer.attempt.is_solved:
            self.owed[side].add(computer.win.result.id)
            if computer.win.is_replay:
                self.replays.add(computer.win.result.id)

    @rule(side=SIDES, slot=SLOTS, cell=st.integers(0, 5), mark=st.sampled_from(Mark))
    def move(self, side, slot, cell, mark):
        self.play(side, slot, lambda computer: computer.do(Place((cell,), mark)))

    @rule(side=SIDES, slot=SLOTS)
    def undo(self, side, slot):
        self.play(side, slot, lambda computer: computer.do(Undo()))

    @rule(side=SIDES, slot=SLOTS)
    def solve(self, side, slot):
        self.play(side, slot, Computer.solve)

    @rule(side=SIDES, slot=SLOTS)
    def look(self, side, slot):
        self.computers[side].open(slot).hint().other_board()

    @rule(side=SIDES, days=st.sampled_from([-3000, -1, 1, 365]))
    def set_the_clock(self, side, days):
        self.computers[side].now += timedelta(days)

    @rule(side=SIDES)
    def back_up(self, side):
        path = Path(self.scratch.name, str(len(self.backups)))
        self.computers[side].saves.back_up(path)
        self.backups.append((path, set(self.owed[side])))

    @rule(side=SIDES, age=st.integers(0, 3))
    def restore(self, side, age):
        if age == 0 or not self.backups:
            self.back_up("A" if side == "B" else "B")
        computer, (path, held) = self.computers[side], self.backups[-1 - age % len(self.backups)]
        computer.restore(path)
        self.owed[side] |= held
        once = computer.everything
        assert computer.restore(path) == Restored() and computer.everything == once

    @rule(side=SIDES, is_lost=st.booleans())
    def restart(self, side, is_lost):
        computer = self.computers[side]
        computer.saves.close()
        if is_lost:
            computer.file.unlink()
        computer.launch()
        assert is_lost or not computer.told
        computer.saves.take_notices()

    @invariant()
    def nothing_is_out_of_reach_and_no_replay_is_a_first_win(self):
        for side, computer in self.computers.items():
            results = [item for item in computer.progress.items if isinstance(item, Result)]
            held = {result.id for result in results}
            held |= {(s, p) for s in (FIRST, SECOND) for p in within_reach(computer, s)}
            assert self.owed[side] - self.thrown_away <= held
            assert all(computer.progress.win_of(id).is_replay for id in self.replays & held)


TestTwoComputers = TwoComputers.TestCase
TestTwoComputers.settings = settings(max_examples=40, stateful_step_count=30)
