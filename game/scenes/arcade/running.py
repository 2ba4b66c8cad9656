"""A run, from its countdown to its frozen last board."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from engine.generation.generate import RatedPuzzle
from game.modes.arcade.challenges import Challenge
from game.modes.arcade.events import BoardCleared, RunEnded
from game.modes.arcade.ghost import Ghost
from game.modes.arcade.pacing import COUNTDOWN, Pacing, RunPhase
from game.modes.expedition.events import DoorChosen
from game.play.events import Event
from game.progress.items.runs import ArcadeMode
from game.progress.items.work import Version
from game.scenes.arcade import breaks
from game.scenes.arcade.ambience import backdrop_of, music_layers
from game.scenes.arcade.dashboards.base import Dashboard
from game.scenes.arcade.dashboards.combo import ComboDashboard
from game.scenes.arcade.dashboards.lantern import LanternDashboard
from game.scenes.arcade.dashboards.stopwatch import StopwatchDashboard
from game.scenes.arcade.halts import Halt, Halts
from game.scenes.arcade.interlude import Interlude, meet_guardian
from game.scenes.arcade.reactions import Reactions, Spot
from game.scenes.arcade.run_tools import RunTools
from game.scenes.arcade.saved_run import SavedRun
from game.scenes.board.control import BoardControl
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.scene import Scene
from game.system.jobs import Job
from game.text.hints.slides import Slide
from game.text.messages import say
from game.text.modes.arcade import run_title
from game.ui.arcade.cues import ArcadeCue
from game.ui.arcade.signs import SOLVED_DELAY, LitBoard
from game.ui.audio.sounds import Music, Sound
from game.ui.board.state import Cue as BoardCue
from game.ui.input.actions import STEPS, Action
from game.ui.input.inputs import Signal
from game.ui.paint.backdrops import Backdrop
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Shape
from game.ui.tree.node import Node
from game.ui.widgets.pages import icon_button

_REDRAW_SECONDS, _TENSE_REDRAW_SECONDS = 0.25, 0.05
_GUARDIANS_HEAT = 4  # Its board is lit in the colour of this combo.


class RunScene(Scene):
    def __init__(
        self,
        context: Context,
        mode: ArcadeMode,
        rival: Challenge | None,
        saved: Version | None,
        waits: bool,
        variant: int,
    ) -> None:
        super().__init__(context)
        self._saved = SavedRun(context, mode, rival, saved, variant)
        self.run = self._saved.run
        self.ghost = Ghost.of(self.run.record, self.run.rival, context.progress)
        self.control = BoardControl(self, self.run)
        self.pacing, self._reactions = Pacing(), Reactions(self, self.run, self.ghost)
        self._tools = RunTools(self, self.run, self.control)
        self._halts = Halts(self, self._saved, self.control, self._pause, self._show_tally)
        self._interlude = Interlude(self._reactions, self._halts)
        self._prepare_next_board()
        self._halts.open(waits)
        if self._interlude.has_left_board:
            self.pacing.begin(RunPhase.CLEARED)
        elif not self._halts.why:
            self._count()

    @property
    def title(self) -> str:
        return run_title(self.run.record)

    @property
    def backdrop(self) -> Backdrop:
        is_ahead = self._interlude.has_left_board and self._halts.why is not Halt.WON
        return backdrop_of(self.run, self.context.settings.theme, self.run.combo, is_ahead)

    @property
    def music(self) -> tuple[Music | None, int]:
        is_hushed = self._halts.why or self.run.is_over or self.pacing.phase in COUNTDOWN
        layers = music_layers(self.run, self._interlude.has_left_board)
        return None if is_hushed else Music.for_scenery(self.backdrop.name), layers

    @property
    def seconds_unchanged(self) -> float:
        run = self.run
        if self._halts.why or self._interlude.stall:
            return 1
        if self._shows_solved_in > 0:
            return self._shows_solved_in
        if (counting := self._interlude.counting).is_busy:
            return min(counting.seconds_to_next, _REDRAW_SECONDS)
        if self.takes_marks and run.rules.clock:
            step = _TENSE_REDRAW_SECONDS if run.is_tense else _REDRAW_SECONDS
            return run.seconds_left % step / run.burn_rate
        if self.takes_marks and run.rules.stopwatch:
            return _REDRAW_SECONDS - run.record.seconds % _REDRAW_SECONDS
        return min(self.pacing.seconds_left, _REDRAW_SECONDS)

    @property
    def _shows_solved_in(self) -> float:
        return SOLVED_DELAY - self.motion.age(ArcadeCue.CLEARED)

    @property
    def takes_marks(self) -> bool:
        return self.pacing.phase is RunPhase.PLAYING and not self._halts.why

    def enter(self) -> None:
        self.control.follow_settings()

    def leave(self) -> None:
        self._pause()

    def notice(self, signal: Signal) -> None:
        """Every second counts in a run, so it pauses as soon as the focus leaves."""
        if signal is Signal.FOCUS_LOST and not self.context.settings.veil_when_away:
            self.control.lift()
        elif signal is Signal.FOCUS_GAINED and self.takes_marks:  # It has played on meanwhile.
            self.context.saves.catch_up()
            self.publish(self._saved.forfeit_if_helped())
        elif signal in (Signal.FOCUS_LOST, Signal.MINIMISED, Signal.WOKE, Signal.PAD_UNPLUGGED):
            self._pause()

    def tick(self, seconds: float) -> None:
        if self._halts.why:
            return
        self._interlude.counting.tick(seconds)
        if self.takes_marks:
            self.publish(self.run.tick(seconds))
            self._saved.keep_clock()
            self._tools.ways.tick(seconds)
            return
        while ended := self.pacing.tick(seconds, self._has_next_board):
            self._move_on_from(ended)
            seconds = 0
        self._interlude.open_stall_once_counted()

    def hear(self, events: Sequence[Event]) -> None:
        self._reactions.hear(events)
        self._interlude.counting.hear(events)
        for event in events:
            match event:
                case BoardCleared():
                    self.pacing.begin(RunPhase.CLEARED)
                case DoorChosen():
                    self._prepare_next_board()
                case RunEnded():
                    self.pacing.begin(RunPhase.FROZEN)
        if not self.takes_marks:
            self.control.lift()
        self._saved.keep()

    # From one phase to the next

    def _move_on_from(self, ended: RunPhase) -> None:
        match ended:
            case RunPhase.ONE:
                self._go()
            case RunPhase.CLEARED:
                self._deal()
            case RunPhase.ARRIVING:
                self._prepare_next_board()  # only now, to take nothing from the busiest frames
            case RunPhase.FROZEN:
                self._show_tally()
            case _:
                self._count()

    def _count(self) -> None:
        self.motion.begin(ArcadeCue.COUNTED)
        self.context.speaker.play(Sound.COUNTDOWN)

    def _go(self) -> None:
        """A run is saved from the moment that its first board shows, so leaving buys no retry."""
        if self._halts.gives_way():
            return
        self.context.speaker.play(Sound.GO)
        self.motion.begin(BoardCue.DEALT)
        meet_guardian(self, self.run, self.control)
        self._saved.keep()
        self.publish(self._saved.forfeit_if_helped())
        if self.run.attempt.is_solved:  # it was put down between two boards
            self.pacing.begin(RunPhase.CLEARED)

    def _prepare_next_board(self) -> None:
        make = partial(self.run.make_board, self.run.board_number)
        self._next_board: Job[RatedPuzzle] | None = (
            Job(make) if self.run.is_next_board_known else None
        )

    @property
    def _has_next_board(self) -> bool:
        return self._next_board is not None and self._next_board.is_done()

    def _deal(self) -> None:
        assert self._next_board
        if not self._interlude.has_left_board:
            self._reactions.burst()
        self._interlude.has_left_board, self._reactions.over_board = False, ""
        self.motion.begin(ArcadeCue.ARRIVED)
        self.publish([*self.run.deal(self._next_board.result()), *self._saved.forfeit_if_helped()])
        self.control.deal()
        self.motion.stop(BoardCue.DEALT)  # It arrives whole.
        meet_guardian(self, self.run, self.control)

    def _show_tally(self) -> None:
        if self._next_board:
            self._next_board.cancel()
        self.go(routes.Tally(self.run), replace=True)

    # What the buttons do

    def _pause(self) -> None:
        if self.takes_marks:
            self._saved.keep()
        self._halts.pause()

    def _hurry(self) -> None:
        """Take a press on a board that takes no marks. It cuts the counting short."""
        self.focus.reset()
        if self.pacing.seconds_left <= 0:
            self._interlude.counting.skip()

    # The view

    def view(self, shape: Shape) -> Node:
        if halted := self._halts.view():
            return halted
        pause = icon_button("pause", say("Pause"), Glyph.PAUSE, Action.PAUSE, self._pause)
        if stall := self._interlude.view(shape, pause):
            stall.actions = {Action.BACK: self._pause}
            return stall
        if restart := self._halts.restart_button():
            restart.glyph, restart.shows_text = Glyph.RESET, False
        dashboard, corner = self._dashboard(shape), [*filter(None, [restart]), pause]
        view = dashboard.view(self._stage(shape), corner, self._tools.buttons(self.takes_marks))
        keys = self._tools.actions() if self.takes_marks else dict.fromkeys(STEPS, self.focus.reset)
        view.actions = {Action.BACK: self._pause, **keys}
        return view

    def _dashboard(self, shape: Shape) -> Dashboard:
        ways = self._tools.ways_panel(self.takes_marks)
        parts = self.run, self.pacing.phase, self.ghost, self._reactions, shape, ways
        if self.run.rules.depth:
            return LanternDashboard(*parts, self._interlude.counting, self._interlude.is_first_run)
        return StopwatchDashboard(*parts) if self.run.rules.stopwatch else ComboDashboard(*parts)

    def _stage(self, shape: Shape) -> Node:
        """Show the board or, in its place, the countdown or the wait for a chosen one."""
        run, phase = self.run, self.pacing.phase
        if phase in COUNTDOWN:
            stage = breaks.countdown_view(self, shape, COUNTDOWN[phase], run, self.ghost)
        elif self._interlude.has_left_board:
            stage = Node(grow=1)
        else:
            has_slipped = run.is_over or self._reactions.news(Spot.STAKE).amount < 0
            wrong_shades = Slide("", wrong=tuple(run.wrong_shades) if has_slipped else ())
            is_won = run.attempt.is_solved and self._shows_solved_in <= 0
            state = replace(self.control.state, slide=wrong_shades, is_won=is_won)
            board = self.control.view(self._tools.shown_on(state), self.takes_marks)
            stage = LitBoard(board=board, combo=_GUARDIANS_HEAT if run.guardian else run.combo)
        if not self.takes_marks:  # It keeps the focus, so a key meant for it presses no button.
            stage.on_press, stage.is_default, stage.keeps_focus = self._hurry, True, True
        return stage
