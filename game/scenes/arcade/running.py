"""A run, from its countdown to its frozen last board."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from engine.generation.generate import RatedPuzzle
from engine.rules.puzzle import Mark
from game.modes.arcade.challenges import Challenge
from game.modes.arcade.events import BoardCleared, RunEnded
from game.modes.arcade.ghost import Ghost
from game.modes.arcade.pacing import COUNTDOWN, Pacing, RunPhase
from game.modes.arcade.starts import spoils_a_day_to_come
from game.modes.expedition.events import DoorChosen
from game.modes.expedition.trail import BOARDS, Guardian
from game.modes.introductions import introduced_key, twist_due
from game.play.events import Event
from game.progress.items.runs import ArcadeMode
from game.progress.items.work import Version
from game.scenes.arcade import breaks
from game.scenes.arcade.ambience import backdrop_of, music_layers
from game.scenes.arcade.counting import Counting
from game.scenes.arcade.dashboards.base import Dashboard
from game.scenes.arcade.dashboards.combo import ComboDashboard
from game.scenes.arcade.dashboards.lantern import LanternDashboard
from game.scenes.arcade.dashboards.stopwatch import StopwatchDashboard
from game.scenes.arcade.reactions import Reactions, Spot
from game.scenes.arcade.run_tools import RunTools
from game.scenes.arcade.saved_run import SavedRun
from game.scenes.arcade.stall import StallScreen
from game.scenes.board.control import BoardControl
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.scene import Scene
from game.system.jobs import Job
from game.text.hints.slides import Slide
from game.text.messages import say
from game.text.modes.arcade import run_title
from game.ui.arcade.cues import ArcadeCue
from game.ui.arcade.emblems import firing
from game.ui.arcade.signs import LitBoard
from game.ui.audio.sounds import Music, Sound
from game.ui.board.state import Cue as BoardCue
from game.ui.effects.particles import launch_fireworks
from game.ui.input.actions import STEPS, Action
from game.ui.input.inputs import Signal
from game.ui.paint.backdrops import Backdrop
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Shape
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Button
from game.ui.widgets.pages import icon_button

_REDRAW_SECONDS, _TENSE_REDRAW_SECONDS = 0.25, 0.05
_DEAF_SECONDS = 0.4  # A tap that was meant for the board must not buy a charm or open a door.
_GUARDIANS_HEAT = 4  # Its board is lit in the colour of this combo.


class Halt(Enum):
    """A halt says why the run stands still, with its board hidden."""

    PAUSED = auto()
    ASKING_TO_END = auto()
    ASKING_TO_RACE_EARLY = auto()
    WON = auto()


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
        self._counting = self.run.expedition and Counting(self._reactions, self.run.expedition)
        self._stall = StallScreen(self, self.run, self._choose)
        self._is_first_run = all(
            other.id == self.run.record.id or other.boards < 2
            for other in context.progress.runs_of(mode)
        )
        self._has_left_board = bool(self.run.stall)  # The solved board has given way to the stall.
        if self._has_left_board:
            self.pacing.begin(RunPhase.CLEARED)
        self._halt: Halt | None = None
        self._prepare_next_board()
        if spoils_a_day_to_come(self.run.record, context.today, context.progress):
            self._halt = Halt.ASKING_TO_RACE_EARLY
        elif self._has_just_won:
            self._halt = Halt.WON
        elif waits and self._saved.has_begun:
            self._halt = Halt.PAUSED
        elif not self._has_left_board:
            self._count()

    @property
    def title(self) -> str:
        return run_title(self.run.record)

    @property
    def backdrop(self) -> Backdrop:
        is_ahead = self._has_left_board and self._halt is not Halt.WON
        return backdrop_of(self.run, self.context.settings.theme, self.run.combo, is_ahead)

    @property
    def music(self) -> tuple[Music | None, int]:
        is_hushed = self._halt or self.run.is_over or self.pacing.phase in COUNTDOWN
        layers = music_layers(self.run, self._has_left_board)
        return None if is_hushed else Music.for_scenery(self.backdrop.name), layers

    @property
    def seconds_unchanged(self) -> float:
        run = self.run
        if self._halt or (self._has_left_board and run.stall):
            return 1
        if self._counting and self._counting.is_busy:
            return min(self._counting.seconds_to_next, _REDRAW_SECONDS)
        if self.takes_marks and run.rules.clock:
            step = _TENSE_REDRAW_SECONDS if run.is_tense else _REDRAW_SECONDS
            return run.seconds_left % step / run.burn_rate
        if self.takes_marks and run.rules.stopwatch:
            return _REDRAW_SECONDS - run.record.seconds % _REDRAW_SECONDS
        return min(self.pacing.seconds_left, _REDRAW_SECONDS)

    @property
    def takes_marks(self) -> bool:
        return self.pacing.phase is RunPhase.PLAYING and not self._halt

    @property
    def _has_just_won(self) -> bool:
        return bool(self.run.doors) and self.run.record.boards == BOARDS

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
        if self._halt:
            return
        if self._counting:
            self._counting.tick(seconds)
        if self.takes_marks:
            self.publish(self.run.tick(seconds))
            self._saved.keep_clock()
            self._tools.ways.tick(seconds)
            return
        while ended := self.pacing.tick(seconds, self._has_next_board):
            self._move_on_from(ended)
            seconds = 0
        is_counted = self._counting and not self._counting.is_busy
        if is_counted and not self._has_left_board and self.run.stall:
            self._open_stall()

    def hear(self, events: Sequence[Event]) -> None:
        self._reactions.hear(events)
        if self._counting:
            self._counting.hear(events)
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
        if self._gives_way():
            return
        self.context.speaker.play(Sound.GO)
        self.motion.begin(BoardCue.DEALT)
        self._meet_guardian()
        self._saved.keep()
        self.publish(self._saved.forfeit_if_helped())
        if self.run.attempt.is_solved:  # it was put down between two boards
            self.pacing.begin(RunPhase.CLEARED)

    def _gives_way(self) -> bool:
        """Go to the run as it now is, if the date or another window has changed it meanwhile."""
        mode, later = self.run.record.mode, self._saved.later_version()
        if later and not later.content:
            self.give_up(say("This run has been finished somewhere else."))
        elif later or self._saved.is_out_of_date():
            self.go(
                routes.ArcadeRun(mode, self.run.rival, later, variant=self.run.record.variant),
                replace=True,
            )
        else:
            return False
        self._halt = Halt.PAUSED
        return True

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
        if not self._has_left_board:
            self._reactions.burst()
        self._has_left_board, self._reactions.over_board = False, ""
        self.motion.begin(ArcadeCue.ARRIVED)
        self.publish([*self.run.deal(self._next_board.result()), *self._saved.forfeit_if_helped()])
        self.control.deal()
        self.motion.stop(BoardCue.DEALT)  # It arrives whole.
        self._meet_guardian()

    def _meet_guardian(self) -> None:
        if self.run.guardian:
            self.context.speaker.play(Sound.GUARDIAN)
            self.motion.begin(firing(self.run.guardian))
        if self.run.guardian is Guardian.SPHINX:
            self.control.hand.select(Mark.SHADED)

    def _open_stall(self) -> None:
        self._has_left_board, self.deaf_until = True, self.context.now + _DEAF_SECONDS
        self.effects.clear()
        self.focus.reset()
        self.motion.begin(ArcadeCue.STALL_OPENED)
        twist = twist_due(self.run.attempt.puzzle, self.context.progress)
        if twist and not self.run.guardian:  # It was explained beside the board.
            self.context.saves.remember(introduced_key(twist), True)
        if self._has_just_won:
            self._halt = Halt.WON
            self.motion.begin(ArcadeCue.TALLY)
            self.context.speaker.play(Sound.FANFARE)
            launch_fireworks(self.effects, 8, 0)

    def _show_tally(self) -> None:
        if self._next_board:
            self._next_board.cancel()
        self.go(routes.Tally(self.run), replace=True)

    # What the buttons do

    def _pause(self) -> None:
        if self.takes_marks:
            self._saved.keep()
        if not (self.run.is_over or self._halt):
            self._halt = Halt.PAUSED
            self.control.lift()
            self.effects.clear()
            self.focus.reset()

    def _resume(self) -> None:
        if not self._gives_way():
            self._halt = None
            self.focus.reset()
            self.publish(self._saved.forfeit_if_helped())

    def _choose(self, choice: int) -> None:
        self.context.speaker.play(Sound.DOOR)
        self.publish(self.run.choose(choice))
        self.focus.reset()

    def _hurry(self) -> None:
        """Take a press on a board that takes no marks. It cuts the counting short."""
        self.focus.reset()
        if self._counting and self.pacing.seconds_left <= 0:
            self._counting.skip()

    def _restart(self) -> None:
        """End this run and begin another, but ask first if it is the day's Daily Rush."""
        record = self.run.record
        if self._saved.has_begun and record.counts_for_its_day:
            self._pause()
            self._halt = Halt.ASKING_TO_END
        elif not self._gives_way():
            if self._saved.has_begun:
                self.publish(self.run.end())
            self.go(routes.ArcadeRun(record.mode, variant=record.variant), replace=True)

    def _end_run(self) -> None:
        if not self._saved.has_begun:
            self.back()
        elif self.run.record.counts_for_its_day and self._halt is not Halt.ASKING_TO_END:
            self._halt = Halt.ASKING_TO_END
            self.focus.reset()
        elif not self._gives_way():
            self.publish(self.run.end())
            self._show_tally()

    # The view

    def view(self, shape: Shape) -> Node:
        run, restart = self.run, self._restart_button()
        match self._halt:
            case Halt.PAUSED:
                return breaks.pause_menu(self, run, self._resume, self._end_run, restart)
            case Halt.ASKING_TO_END:
                return breaks.ending_question(self, run, self._resume, self._end_run)
            case Halt.ASKING_TO_RACE_EARLY:
                return breaks.early_question(self, run, self._resume)
            case Halt.WON:
                return breaks.victory_view(self, run, self._resume, self._end_run)
        pause = icon_button("pause", say("Pause"), Glyph.PAUSE, Action.PAUSE, self._pause)
        if self._has_left_board and (stall := run.stall):
            view = self._stall.view(shape, stall, pause, self._is_first_run)
            view.actions = {Action.BACK: self._pause}
            return view
        if restart:
            restart.glyph, restart.shows_text = Glyph.RESET, False
        dashboard, corner = self._dashboard(shape), [*filter(None, [restart]), pause]
        view = dashboard.view(self._stage(shape), corner, self._tools.buttons(self.takes_marks))
        keys = self._tools.actions() if self.takes_marks else dict.fromkeys(STEPS, self.focus.reset)
        view.actions = {Action.BACK: self._pause, **keys}
        return view

    def _restart_button(self) -> Button | None:
        """A race is not restarted, since only the first run on a friend's boards counts."""
        if self.run.rival or not breaks.is_short(self.run):
            return None
        press = None if self.run.is_over else self._restart
        return Button(say("Start again"), action=Action.RESTART_RUN, on_press=press, id="restart")

    def _dashboard(self, shape: Shape) -> Dashboard:
        ways = self._tools.ways_panel(self.takes_marks)
        parts = self.run, self.pacing.phase, self.ghost, self._reactions, shape, ways
        if self._counting:
            return LanternDashboard(*parts, self._counting, self._is_first_run)
        return StopwatchDashboard(*parts) if self.run.rules.stopwatch else ComboDashboard(*parts)

    def _stage(self, shape: Shape) -> Node:
        """Show the board or, in its place, the countdown or the wait for a chosen one."""
        run, phase = self.run, self.pacing.phase
        if phase in COUNTDOWN:
            stage = breaks.countdown_view(self, shape, COUNTDOWN[phase], run, self.ghost)
        elif self._has_left_board:
            stage = Node(grow=1)
        else:
            has_slipped = run.is_over or self._reactions.news(Spot.STAKE).amount < 0
            wrong_shades = Slide("", wrong=tuple(run.wrong_shades) if has_slipped else ())
            state = self._tools.shown_on(replace(self.control.state, slide=wrong_shades))
            board = self.control.view(state, self.takes_marks)
            stage = LitBoard(board=board, combo=_GUARDIANS_HEAT if run.guardian else run.combo)
        if not self.takes_marks:  # It keeps the focus, so a key meant for it presses no button.
            stage.on_press, stage.is_default, stage.keeps_focus = self._hurry, True, True
        return stage
