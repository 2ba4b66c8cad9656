"""Two computers with wrong clocks play, type, back up, restore and lose their saves."""

import tempfile
from datetime import timedelta
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from arcade_runs import clear, empty_cells, shade
from engine.rules.puzzle import Mark
from game.play.commands import Place, Undo
from game.progress.items.results import Result
from game.progress.items.runs import ArcadeMode
from game.progress.items.work import TypedSums, Work
from game.storage.items.board_writer import attempt_of, fresh_id
from game.storage.notices import Restored

from .computers import FIRST, NOON, SECOND, Computer

SIDES, SLOTS = st.sampled_from("AB"), st.sampled_from([FIRST, FIRST, SECOND])


PLACES, MODES = st.integers(0, 2), st.sampled_from([ArcadeMode.RUSH, ArcadeMode.SURVIVAL])
RUN_CHANGES = (
    clear,
    lambda run: shade(run, empty_cells(run)[0]),
    lambda run: run.tick(70),
    lambda run: run.end(),
)


def name_of(version):
    return version.work_id, *sorted(version.visits.items())


def within_reach(computer, slot):
    """The positions that Undo, Redo, Replay and Other board lead to."""
    held = computer.everything.get(f"boards/{slot.key}")
    boards = held.boards if held else ()
    return {p for board in boards for p in attempt_of(slot, board).history.last.path()}


class TwoComputers(RuleBasedStateMachine):
    """Each side must hold what it has done or been sent, less what a player threw away."""

    def __init__(self):
        super().__init__()
        self.true_time = NOON
        self.scratch = tempfile.TemporaryDirectory()
        self.computers = {side: Computer(Path(self.scratch.name, side)) for side in "AB"}
        self.owed = {side: set() for side in "AB"}  # wins, slots with positions, and versions
        self.thrown_away, self.replays, self.backups = set(), set(), []
        self.made_from = {}  # each version of a run or a draft, and all that led to it
        self.errors = dict.fromkeys("AB", timedelta())  # of each clock
        self.wins = {}  # in their true order: each one's slot, and whether its clock was right

    def teardown(self):
        for computer in self.computers.values():
            computer.crash()
        self.scratch.cleanup()

    def at(self, side):
        """Some true time passes before each thing that is done."""
        self.true_time += timedelta(minutes=1)
        self.computers[side].now = self.true_time + self.errors[side]
        return self.computers[side]

    def play(self, side, slot, action):
        computer = self.at(side).open(slot)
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
            self.wins[computer.win.result.id] = (slot, not self.errors[side])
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
        self.at(side).open(slot).hint().other_board()

    @rule(side=SIDES, days=st.sampled_from([-3000, -1, 0, 0, 1, 365]))
    def set_the_clock(self, side, days):
        self.errors[side] = timedelta(days)

    @rule(side=SIDES)
    def change_a_setting_with_the_date_a_year_ahead(self, side):
        computer = self.at(side)
        computer.now += timedelta(365)
        computer.saves.change_setting("mute", not computer.progress.settings.mute)

    def made(self, side, before, version):
        earlier = {name_of(before), *self.made_from[name_of(before)]} if before else set()
        self.made_from[name_of(version)] = earlier
        self.owed[side].add(name_of(version))

    @rule(side=SIDES, place=PLACES, change=st.sampled_from(RUN_CHANGES), mode=MODES)
    def play_a_run(self, side, place, change, mode):
        self.made(side, *self.at(side).play_run(change, place, mode))

    @rule(side=SIDES, place=PLACES, total=st.none() | st.integers(0, 9))
    def type_sums(self, side, place, total):
        computer, visit = self.at(side), fresh_id()
        drafts = [version for version, _ in computer.progress.drafts()]
        before = drafts[place] if place < len(drafts) else None
        sums = None if total is None else TypedSums(f"r{total}.x-cx.x")
        work_id = before.work_id if before else visit
        self.made(side, before, computer.saves.keep_work(work_id, sums, visit, before))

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
            assert self.owed[side] - self.thrown_away - self.made_from.keys() <= held
            assert all(computer.progress.win_of(id).is_replay for id in self.replays & held)

    @invariant()
    def of_wins_by_a_right_clock_the_truly_first_is_the_first(self):
        for side, computer in self.computers.items():
            for slot in (FIRST, SECOND):
                wins = [
                    id for id in self.wins if id in self.owed[side] and self.wins[id][0] == slot
                ]
                if wins and all(self.wins[id][1] for id in wins):
                    assert not computer.progress.win_of(wins[0]).is_replay

    @invariant()
    def every_version_that_none_was_made_from_is_kept_and_no_other(self):
        for side, computer in self.computers.items():
            owed = self.owed[side] & self.made_from.keys()
            superseded = {earlier for name in owed for earlier in self.made_from[name]}
            works = [item for item in computer.everything.values() if isinstance(item, Work)]
            versions = [version for work in works for version in work.versions]
            assert {*map(name_of, versions)} == owed - superseded
            listed = [*computer.progress.runs_under_way(), *computer.progress.drafts()]
            assert {name_of(v) for v, _ in listed} == {name_of(v) for v in versions if v.content}


TestTwoComputers = TwoComputers.TestCase
TestTwoComputers.settings = settings(max_examples=40, stateful_step_count=40)
