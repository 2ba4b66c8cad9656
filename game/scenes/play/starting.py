"""This scene loads or makes a puzzle and then opens it. It is usually too brief to be seen."""

from functools import partial

from msgspec.structs import replace

from engine.generation.generate import RatedPuzzle
from engine.generation.kinds import Kind
from engine.reasoning.techniques import Tier
from game.modes.sources import can_make, collection_of
from game.modes.verdict import Verdict
from game.play.attempt import Attempt
from game.play.slots import Slot, Source
from game.scenes.common.context import Context
from game.scenes.common.routes import Play
from game.scenes.common.scene import Scene
from game.scenes.common.waiting import waiting_view
from game.system.jobs import SEARCH_SECONDS, stop_after
from game.text.messages import say
from game.ui.paint.metrics import Shape
from game.ui.tree.node import Node


class StartScene(Scene):
    is_passing = True

    def __init__(self, context: Context, what: Slot | Kind) -> None:
        super().__init__(context)
        self._what = what

    def enter(self) -> None:
        what, progress = self._what, self.context.progress
        if isinstance(what, Slot) and (saved := self.context.saves.attempt(what)):
            self._resume(saved)
        elif isinstance(what, Slot) and not can_make(what, progress):
            self.give_up(say("That puzzle's save can no longer be read."))
        elif isinstance(what, Slot) and what.source is Source.GIFT:
            make = partial(collection_of(what, progress).make, what)
            self.tasks.start("making", make, self._made, self.give_up)
        else:
            job = self.context.ready_puzzles.take(what)
            self.tasks.start("making", job, self._made, self.give_up)

    def _resume(self, saved: Attempt) -> None:
        if saved.par or saved.is_solved or saved.difficulty is Tier.UNRATED:
            self._play(saved)
            return
        # A board from before there was a par has to be rated for one.
        self.tasks.start(
            "rating",
            lambda stop: Verdict.work_out(saved.puzzle, stop_after(SEARCH_SECONDS, stop)),
            lambda verdict: self._play(replace(saved, par=verdict.attempt().par)),
        )

    def _made(self, made: RatedPuzzle) -> None:
        if isinstance(self._what, Kind):
            self.context.ready_puzzles.prepare(self._what)
        slot = self._what if isinstance(self._what, Slot) else Slot.free(made.puzzle)
        self._play(self.context.saves.attempt(slot) or Attempt.of(slot, made))

    def _play(self, attempt: Attempt) -> None:
        self.go(Play(attempt), replace=True)

    def view(self, shape: Shape) -> Node:
        return waiting_view(say("Making a puzzle and proving it fair…"), self.back)
