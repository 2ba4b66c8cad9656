"""The moment, usually too short to see, in which a puzzle is found or made."""

from functools import partial

from engine.generation.generate import Made
from engine.generation.kinds import GenerationError, Kind
from game.model.attempt import Attempt
from game.model.dailies import make_dated
from game.model.slots import FREE, LEVEL, OPENED, Slot
from game.scenes.common.context import Context
from game.scenes.common.routes import Play
from game.scenes.common.scene import Scene
from game.services.packs import make_level
from game.system.jobs import Job
from game.ui import buttons
from game.ui.buttons import Button
from game.ui.keys import Action
from game.ui.layout import Layout, strip

_QUIET_SECONDS = 0.2


class Starting(Scene):
    holds_input = True

    def __init__(self, context: Context, what: Slot | Kind) -> None:
        super().__init__(context)
        self._what, self._waited = what, 0.0

    def enter(self) -> None:
        what = self._what
        if isinstance(what, Kind):
            self.watch("making", self.context.supply.take(what), self._made)
        elif saved := self.context.saves.attempt(what):
            self.go(Play(saved), replace=True)
        elif what.source in (FREE, OPENED):
            self.context.tell("That puzzle's save can no longer be read.", is_bad=True)
            self.back()
        elif what.source == LEVEL:
            self.work("making", lambda _: make_level(what), self._made)
        else:
            self.work("making", partial(make_dated, what), self._made)

    def _made(self, job: Job[Made]) -> None:
        try:
            made = job.result()
        except GenerationError as error:
            self.context.tell(str(error), is_bad=True)
            self.back()
            return
        if isinstance(self._what, Kind):
            self.context.supply.prepare(self._what)
        slot = self._what if isinstance(self._what, Slot) else Slot.free(made.puzzle)
        self.go(Play(self.context.saves.attempt(slot) or Attempt.of(slot, made)), replace=True)

    def update(self, seconds: float) -> None:
        self.is_stale |= self._waited < _QUIET_SECONDS <= self._waited + seconds
        self._waited += seconds

    def build(self, ui: Layout) -> None:
        if self._waited >= _QUIET_SECONDS:
            middle = ui.area.move_to(height=110, centery=ui.area.centery)
            ui.text(
                strip(middle, 0, 30), "Making a puzzle and proving it fair…", 20, align="centre"
            )
            room = strip(middle, -buttons.HEIGHT, buttons.HEIGHT).move_to(
                width=150, centerx=middle.centerx
            )
            buttons.place(ui, room, Button("Cancel", Action.BACK, self.back))
