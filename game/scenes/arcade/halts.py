"""Why a run stands still, and the ways on from there: resuming, restarting and ending it."""

from enum import Enum, auto

from game.modes.arcade.starts import spoils_a_day_to_come
from game.modes.expedition.trail import BOARDS
from game.scenes.arcade import breaks
from game.scenes.arcade.saved_run import SavedRun
from game.scenes.board.control import BoardControl
from game.scenes.common import routes
from game.scenes.common.scene import Scene
from game.text.messages import say
from game.ui.input.actions import Action
from game.ui.tree.node import Callback, Node
from game.ui.widgets.buttons import Button, action_button


class Halt(Enum):
    """A halt says why the run stands still, with its board hidden."""

    PAUSED = auto()
    ASKING_TO_END = auto()
    ASKING_TO_RACE_EARLY = auto()
    WON = auto()


class Halts:
    def __init__(
        self,
        scene: Scene,
        saved: SavedRun,
        control: BoardControl,
        save_and_pause: Callback,
        show_tally: Callback,
    ) -> None:
        self._scene, self._saved, self._run, self._control = scene, saved, saved.run, control
        self._save_and_pause, self._show_tally = save_and_pause, show_tally
        self.why: Halt | None = None

    @property
    def has_just_won(self) -> bool:
        return bool(self._run.stall) and self._run.record.boards == BOARDS

    def open(self, waits: bool) -> None:
        """Halt a run that opens with a question to answer, or that is to open paused."""
        context = self._scene.context
        if spoils_a_day_to_come(self._run.record, context.today, context.progress):
            self.why = Halt.ASKING_TO_RACE_EARLY
        elif self.has_just_won:
            self.why = Halt.WON
        elif waits and self._saved.has_begun:
            self.why = Halt.PAUSED

    def pause(self) -> None:
        if not (self._run.is_over or self.why):
            self.why = Halt.PAUSED
            self._control.lift()
            self._scene.effects.clear()
            self._scene.focus.reset()

    def gives_way(self) -> bool:
        """Go to the run as it now is, if the date or another window has changed it meanwhile."""
        record, later = self._run.record, self._saved.later_version()
        if later and not later.content:
            self._scene.give_up(say("This run has been finished somewhere else."))
        elif later or self._saved.is_out_of_date():
            route = routes.ArcadeRun(record.mode, self._run.rival, later, variant=record.variant)
            self._scene.go(route, replace=True)
        else:
            return False
        self.why = Halt.PAUSED
        return True

    def view(self) -> Node | None:
        scene, run, resume, end_run = self._scene, self._run, self._resume, self._end_run
        match self.why:
            case Halt.PAUSED:
                return breaks.pause_menu(scene, run, resume, end_run, self.restart_button())
            case Halt.ASKING_TO_END:
                return breaks.ending_question(scene, run, resume, end_run)
            case Halt.ASKING_TO_RACE_EARLY:
                return breaks.early_question(scene, run, resume)
            case Halt.WON:
                return breaks.victory_view(scene, run, resume, end_run)
        return None

    def restart_button(self) -> Button | None:
        """A race is not restarted, since only the first run on a friend's boards counts."""
        if self._run.rival or not breaks.is_short(self._run):
            return None
        press = None if self._run.is_over else self._restart
        return action_button(say("Start again"), Action.RESTART_RUN, press, id="restart")

    def _resume(self) -> None:
        if not self.gives_way():
            self.why = None
            self._scene.focus.reset()
            self._scene.publish(self._saved.forfeit_if_helped())

    def _restart(self) -> None:
        """End this run and begin another, but ask first if it is the day's Daily Rush."""
        record = self._run.record
        if self._saved.has_begun and record.counts_for_its_day:
            self._save_and_pause()
            self.why = Halt.ASKING_TO_END
        elif not self.gives_way():
            if self._saved.has_begun:
                self._scene.publish(self._run.end())
            self._scene.go(routes.ArcadeRun(record.mode, variant=record.variant), replace=True)

    def _end_run(self) -> None:
        if not self._saved.has_begun:
            self._scene.back()
        elif self._run.record.counts_for_its_day and self.why is not Halt.ASKING_TO_END:
            self.why = Halt.ASKING_TO_END
            self._scene.focus.reset()
        elif not self.gives_way():
            self._scene.publish(self._run.end())
            self._show_tally()
