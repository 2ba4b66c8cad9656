"""The real game against a model that is no more than a list of boards and a place in it."""

import tempfile
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from driver import Driver
from engine.formats.notation import signs_of
from game.play.slots import Slot
from game.scenes.common.routes import Start

LEVEL = Start(Slot.level("hard-5", 1))
BLANK = "." * 25  # a trial shade is S, and a trial cross is C
CELLS, SIGNS = st.integers(0, 7), st.sampled_from("#x")  # too few cells to win with
AS_TRIAL, AS_REAL = str.maketrans("#x", "SC"), str.maketrans("SC", "#x")


class BoardMachine(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.game = Driver(Path(self.folder.name), LEVEL)
        self.boards, self.place = [BLANK], 0

    def teardown(self):
        self.game.close()
        self.folder.cleanup()

    @property
    def now(self):
        return self.boards[self.place]

    def move(self, board):
        if board != self.now:
            self.place += 1
            self.boards[self.place :] = [board]

    def select(self, trial):
        if self.game.control.hand.in_trial != trial:
            self.game.press("T")

    @rule(first=CELLS, reach=st.integers(0, 4), sign=SIGNS, trial=st.booleans())
    def drag_along_a_row(self, first, reach, sign, trial):
        last = min(first + reach, first // 5 * 5 + 4)
        self.select(trial)
        self.game.drag(self.game.at(first), self.game.at(last), button=1 if sign == "#" else 3)
        sign, signs = sign.translate(AS_TRIAL) if trial else sign, list(self.now)
        for cell in range(first, last + 1):
            if self.now[first] == sign:
                signs[cell] = "." if signs[cell] == sign else signs[cell]
            elif not (trial and signs[cell] in "#x"):
                signs[cell] = sign
        self.move("".join(signs))

    @rule()
    def undo(self):
        self.game.press("U")
        self.place = max(self.place - 1, 0)

    @rule()
    def redo(self):
        self.game.press("R")
        self.place = min(self.place + 1, len(self.boards) - 1)

    @rule()
    def reset(self):
        self.game.press("Ctrl+R")
        self.move(BLANK)

    @precondition(lambda self: {*self.now} & {*"SC"})
    @rule(keep=st.booleans())
    def end_the_trial(self, keep):
        self.game.press("K" if keep else "D")
        self.move(self.now.translate(AS_REAL if keep else str.maketrans("SC", "..")))

    @rule(cleanly=st.booleans())
    def restart(self, cleanly):
        self.game.close() if cleanly else self.game.saves.close()
        self.game = Driver(Path(self.folder.name), LEVEL)

    @invariant()
    def the_game_agrees(self):
        history = self.game.attempt.history
        boards = [
            "".join(
                max(real, trial, key=lambda sign: sign != ".")
                for real, trial in zip(
                    signs_of(each.marks), signs_of(each.trial).translate(AS_TRIAL), strict=True
                )
            )
            for each in history.last.path()
        ]
        assert (boards, history.current.place) == (self.boards, self.place)


TestBoard = BoardMachine.TestCase
TestBoard.settings = settings(max_examples=25, stateful_step_count=30)
