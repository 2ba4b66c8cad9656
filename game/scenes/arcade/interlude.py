"""What comes between an Expedition's boards: the counting, the stall and the next guardian."""

from engine.rules.puzzle import Mark
from game.modes.arcade.run import Run
from game.modes.expedition.expedition import Expedition
from game.modes.expedition.stall import Stall
from game.modes.expedition.trail import Guardian
from game.modes.introductions import introduced_key, twist_due
from game.scenes.arcade.counting import Counting
from game.scenes.arcade.halts import Halt, Halts
from game.scenes.arcade.reactions import Reactions
from game.scenes.arcade.stall import StallScreen
from game.scenes.board.control import BoardControl
from game.scenes.common.scene import Scene
from game.ui.arcade.cues import ArcadeCue
from game.ui.arcade.emblems import firing
from game.ui.audio.sounds import Sound
from game.ui.effects.particles import launch_fireworks
from game.ui.paint.metrics import Shape
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Button

_DEAF_SECONDS = 0.4  # A tap that was meant for the board must not buy a charm or open a door.


class Interlude:
    """In any other mode there is nothing to count and no stall, so this does nothing."""

    def __init__(self, reactions: Reactions, halts: Halts) -> None:
        scene, run = reactions.scene, reactions.run
        self._scene, self._run, self._reactions, self._halts = scene, run, reactions, halts
        self._stall_screen = StallScreen(scene, run) if isinstance(run, Expedition) else None
        self.counting = Counting(reactions)
        self.has_left_board = bool(run.stall)  # The solved board has given way to the stall.
        self.is_first_run = all(
            other.id == run.record.id or other.boards < 2
            for other in scene.context.progress.runs_of(run.record.mode)
        )

    @property
    def stall(self) -> Stall | None:
        """Give the stall while it is on show."""
        return self._run.stall if self.has_left_board else None

    def view(self, shape: Shape, pause: Button) -> Node | None:
        if self._stall_screen and (stall := self.stall):
            return self._stall_screen.view(shape, stall, pause, self.is_first_run)
        return None

    def open_stall_once_counted(self) -> None:
        if self.counting.is_busy or self.has_left_board or not self._run.stall:
            return
        scene, context = self._scene, self._scene.context
        self.has_left_board, scene.deaf_until = True, context.now + _DEAF_SECONDS
        self._reactions.clear()
        scene.focus.reset()
        scene.motion.begin(ArcadeCue.STALL_OPENED)
        twist = twist_due(self._run.attempt.puzzle, context.progress)
        if twist and not self._run.guardian:  # It was explained beside the board.
            context.saves.remember(introduced_key(twist), True)
        if self._halts.has_just_won:
            self._halts.why = Halt.WON
            scene.motion.begin(ArcadeCue.TALLY)
            context.speaker.play(Sound.FANFARE)
            launch_fireworks(scene.effects, 8, 0)


def meet_guardian(scene: Scene, run: Run, control: BoardControl) -> None:
    """Announce the guardian of the board that has just been dealt, if it has one."""
    if run.guardian:
        scene.context.speaker.play(Sound.GUARDIAN)
        scene.motion.begin(firing(run.guardian))
    if run.guardian is Guardian.SPHINX:
        control.hand.select(Mark.SHADED)
