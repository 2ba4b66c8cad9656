"""A run, from its countdown to its frozen last board."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from engine.generation.generate import RatedPuzzle
from game.modes.arcade.challenges import Challenge
from game.modes.arcade.events import BoardCleared, KindChosen, RunEnded
from game.modes.arcade.ghost import Ghost
from game.modes.arcade.pacing import COUNTDOWN, Pacing, RunPhase
from game.modes.arcade.starts import spoils_a_day_to_come
from game.play.events import Event
from game.progress.items.runs import ArcadeMode
from game.progress.items.work import Version
from game.scenes.arcade import breaks
from game.scenes.arcade.dashboard import Dashboard
from game.scenes.arcade.reactions import Reactions, Spot
from game.scenes.arcade.saved_run import SavedRun
from game.scenes.board import tools
from game.scenes.board.control import BoardControl
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.scene import Scene
from game.system.jobs import Job
from game.text.hints.slides import Slide
from game.text.messages import say
from game.text.modes.arcade import run_title
from game.ui.arcade.cues import ArcadeCue
from game.ui.arcade.heat import arcade_backdrop
from game.ui.arcade.signs import LitBoard
from game.ui.audio.sounds import Music, Sound
from game.ui.board.state import Cue as BoardCue
from game.ui.input.actions import STEPS, Action
from game.ui.input.inputs import Signal
from game.ui.paint.backdrops import Backdrop
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Shape
from game.ui.tree.node import Callback, Node
from game.ui.widgets.buttons import Button
from game.ui.widgets.pages import icon_button

_REDRAW_SECONDS, _TENSE_REDRAW_SECONDS = 0.25, 0.05


class Halt(Enum):
    """Why the run stands still, with its board hidden."""

    PAUSED = auto()
    ASKING_TO_END = auto()
    ASKING_TO_RACE_EARLY = auto()


class RunScene(Scene):
    def __init__(
        self,
        context: Context,
        mode: ArcadeMode,
        rival: Challenge | None,
        saved: Version | None,
        waits: bool,
    ) -> None:
        super().__init__(context)
        self._saved = SavedRun(context, mode, rival, saved)
        self.run = self._saved.run
        self.ghost = Ghost.of(self.run.record, self.run.rival, context.progress)
        self.control = BoardControl(self, self.run)
        self.pacing, self._reactions = Pacing(), Reactions(self, self.run)
        self._halt: Halt | None = None
        self._prepare_next_board()
        if spoils_a_day_to_come(self.run.record, context.today, context.progress):
            self._halt = Halt.ASKING_TO_RACE_EARLY
        elif waits and self._saved.has_begun:
            self._halt = Halt.PAUSED
        else:
            self._count()

    @property
    def title(self) -> str:
        return run_title(self.run.record)

    @property
    def backdrop(self) -> Backdrop:
        return arcade_backdrop(self.context.settings.theme, self.run.combo)

    @property
    def music(self) -> tuple[Music | None, int]:
        is_hushed = self._halt or self.run.is_over or self.pacing.phase in COUNTDOWN
        return None if is_hushed else Music.BEAT, self.run.combo

    @property
    def seconds_unchanged(self) -> float:
        if self._halt or self._is_choosing:
            return 1
        if self.takes_marks and self.run.rules.clock:
            step = _TENSE_REDRAW_SECONDS if self.run.is_tense else _REDRAW_SECONDS
            return self.run.seconds_left % step
        return min(self.pacing.seconds_left, _REDRAW_SECONDS)

    @property
    def takes_marks(self) -> bool:
        return self.pacing.phase is RunPhase.PLAYING and not self._halt

    @property
    def _is_choosing(self) -> bool:
        """Whether the solved board has been seen, and the run waits for the choice of the next."""
        return self.pacing.seconds_left == 0 and bool(self.run.kinds_to_choose_from)

    def enter(self) -> None:
        self.control.follow_settings()

    def leave(self) -> None:
        self._pause()

    def notice(self, signal: Signal) -> None:
        """Every second counts in a run, so it pauses as soon as the focus leaves."""
        if signal is Signal.FOCUS_LOST and not self.context.settings.veil_when_away:
            self.control.lift()
        elif signal in (Signal.FOCUS_LOST, Signal.MINIMISED, Signal.WOKE, Signal.PAD_UNPLUGGED):
            self._pause()

    def tick(self, seconds: float) -> None:
        if self.takes_marks:
            self.publish(self.run.tick(seconds))
            self._saved.keep_clock()
        elif not self._halt:
            while ended := self.pacing.tick(seconds, self._has_next_board):
                self._move_on_from(ended)
                seconds = 0

    def hear(self, events: Sequence[Event]) -> None:
        self._reactions.hear(events)
        for event in events:
            match event:
                case BoardCleared():
                    self.pacing.begin(RunPhase.CLEARED)
                case KindChosen():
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
            self.go(routes.ArcadeRun(mode, self.run.rival, later), replace=True)
        else:
            return False
        self._halt = Halt.PAUSED
        return True

    def _prepare_next_board(self) -> None:
        index = self.run.board_number
        is_known = self.run.kind_of_board(index)
        self._next_board: Job[RatedPuzzle] | None = (
            Job(partial(self.run.make_board, index)) if is_known else None
        )

    @property
    def _has_next_board(self) -> bool:
        return self._next_board is not None and self._next_board.is_done()

    def _deal(self) -> None:
        assert self._next_board
        self._reactions.burst()
        self.publish([*self.run.deal(self._next_board.result()), *self._saved.forfeit_if_helped()])
        self.control.deal()
        self.motion.stop(BoardCue.DEALT)  # it arrives whole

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
        self.publish(self.run.choose(choice))
        self.focus.reset()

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
        run = self.run
        match self._halt:
            case Halt.PAUSED:
                return breaks.pause_menu(self, run, self._resume, self._end_run)
            case Halt.ASKING_TO_END:
                return breaks.ending_question(self, run, self._resume, self._end_run)
            case Halt.ASKING_TO_RACE_EARLY:
                return breaks.early_question(self, run, self._resume)
        middle = breaks.choice_view(run, self._choose) if self._is_choosing else self._stage(shape)
        pause = icon_button("pause", say("Pause"), Glyph.PAUSE, Action.PAUSE, self._pause)
        dashboard = Dashboard(run, self.pacing.phase, self.ghost, self._reactions)
        view = dashboard.view(shape, middle, pause, self._tools())
        view.actions = self._actions()
        return view

    def _stage(self, shape: Shape) -> Node:
        """Show the board, or the countdown in its place."""
        run, phase, control = self.run, self.pacing.phase, self.control
        if phase in COUNTDOWN:
            stage = breaks.countdown_view(self, shape, COUNTDOWN[phase], run, self.ghost)
        else:
            has_slipped = run.is_over or self._reactions.news(Spot.STAKE).amount < 0
            wrong_shades = Slide("", wrong=tuple(run.wrong_shades) if has_slipped else ())
            board = control.view(replace(control.state, slide=wrong_shades), self.takes_marks)
            stage = LitBoard(board=board, combo=run.combo)
        if not self.takes_marks:  # it keeps the focus, so a key meant for it presses no button
            stage.on_press, stage.is_default, stage.keeps_focus = self.focus.reset, True, True
        return stage

    def _actions(self) -> dict[Action, Callback]:
        if self.takes_marks:
            return {Action.BACK: self._pause, **self.control.actions()}
        held_keys = {} if self._is_choosing else dict.fromkeys(STEPS, self.focus.reset)
        return {Action.BACK: self._pause, **held_keys}

    def _tools(self) -> list[Button]:
        control, buttons = self.control, tools.mark_switch(self.control)
        if not self.run.rules.allows_undo:
            return buttons
        changes = tools.undo_and_redo(control)
        if self.context.settings.trial_marks or self.run.attempt.position.has_trial:
            trial = tools.trial_switch(control, control.hand.toggle_trial)
            changes += [trial, tools.keep_button(control), tools.discard_button(control)]
        for button in changes:
            button.on_press = button.on_press if self.takes_marks else None
        return [*buttons, *changes]
