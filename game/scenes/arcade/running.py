"""A run, from its countdown to its frozen last board."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from engine.generation.generate import Made
from game.modes.arcade.boards import make_board
from game.modes.arcade.challenges import Challenge
from game.modes.arcade.events import BoardCleared, RunEnded
from game.modes.arcade.ghost import Ghost
from game.modes.arcade.pacing import COUNTDOWN, Pacing, RunPhase
from game.modes.arcade.rush import Rush
from game.modes.arcade.starts import start_or_resume
from game.modes.arcade.survival import Survival
from game.play.events import Event
from game.progress.runs import ArcadeMode
from game.scenes.arcade.breaks import countdown_view, ending_question, pause_menu
from game.scenes.arcade.dashboard import Dashboard
from game.scenes.arcade.reactions import Reactions, Spot
from game.scenes.board import tools
from game.scenes.board.control import BoardControl
from game.scenes.common import routes
from game.scenes.common.context import Context
from game.scenes.common.scene import Scene
from game.system.jobs import Job
from game.text.arcade import run_title
from game.text.hints.slides import Slide
from game.text.messages import say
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


class RunScene(Scene):
    def __init__(self, context: Context, mode: ArcadeMode, rival: Challenge | None) -> None:
        super().__init__(context)
        fresh_id, now = context.new_seed(), context.wall_clock()
        self.run, self._rival = start_or_resume(mode, rival, fresh_id, now, context.progress)
        self.ghost = Ghost.of(self.run.record, self._rival, context.progress)
        self.control = BoardControl(self, self.run)
        self.pacing, self._reactions = Pacing(), Reactions(self, self.run)
        self._is_paused = self._is_asking = False
        self._prepare_next_board()
        self._count()

    @property
    def title(self) -> str:
        return run_title(self.run.record)

    @property
    def backdrop(self) -> Backdrop:
        return arcade_backdrop(self.context.settings.theme, self.run.combo)

    @property
    def music(self) -> tuple[Music | None, int]:
        is_hushed = self._is_paused or self.run.is_over or self.pacing.phase in COUNTDOWN
        return None if is_hushed else Music.BEAT, self.run.combo

    @property
    def seconds_unchanged(self) -> float:
        if self._is_paused:
            return 1
        if self.takes_marks and isinstance(self.run, Rush):
            step = _TENSE_REDRAW_SECONDS if self.run.is_tense else _REDRAW_SECONDS
            return self.run.seconds_left % step
        return min(self.pacing.seconds_left, _REDRAW_SECONDS)

    @property
    def takes_marks(self) -> bool:
        return self.pacing.phase is RunPhase.PLAYING and not self._is_paused

    def enter(self) -> None:
        self.control.follow_settings()

    def leave(self) -> None:
        self._pause()

    def notice(self, signal: Signal) -> None:
        if signal in (Signal.FOCUS_LOST, Signal.WOKE):
            self._pause()

    def tick(self, seconds: float) -> None:
        if self.takes_marks:
            if events := self.run.tick(seconds):
                self.publish(events)
        elif not self._is_paused:
            while ended := self.pacing.tick(seconds, self._next_board.is_done()):
                self._move_on_from(ended)
                seconds = 0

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

    def _go(self) -> None:
        self.context.speaker.play(Sound.GO)
        self.motion.begin(BoardCue.DEALT)
        self._keep()
        if self.run.attempt.is_solved:  # it was put down between two boards
            self.pacing.begin(RunPhase.CLEARED)

    def _count(self) -> None:
        self.motion.begin(ArcadeCue.COUNTED)
        self.context.speaker.play(Sound.COUNTDOWN)

    def _prepare_next_board(self) -> None:
        record = self.run.record
        work = partial(make_board, record.mode, record.seed, self.run.board_number)
        self._next_board: Job[Made] = Job(work)

    def _deal(self) -> None:
        self._reactions.burst()
        self.publish(self.run.deal(self._next_board.result()))
        self.control.deal()
        self.motion.stop(BoardCue.DEALT)  # it arrives whole

    def hear(self, events: Sequence[Event]) -> None:
        self._reactions.hear(events)
        has_cleared = any(isinstance(event, BoardCleared) for event in events)
        if RunEnded() in events:
            self.pacing.begin(RunPhase.FROZEN)
        elif has_cleared:
            self.pacing.begin(RunPhase.CLEARED)
        if not self.takes_marks:
            self.control.lift()
        if isinstance(self.run, Survival) or not self.takes_marks:
            self._keep()

    def _keep(self) -> None:
        """A Daily Rush is kept from Go, so that leaving cannot buy a second first run."""
        run, record, saves = self.run, self.run.record, self.context.saves
        if isinstance(run, Survival):
            saves.keep_survival(run.saved(self._rival.code if self._rival else ""))
        elif record.is_the_days or (record.boards and not record.is_practice):
            saves.keep_run(record)

    def _pause(self) -> None:
        if not self.run.is_over:
            self._is_paused = True
            self.control.lift()
            self.effects.clear()
            self.focus.reset()

    def _resume(self) -> None:
        self._is_paused = self._is_asking = False
        self.focus.reset()

    def _give_up(self) -> None:
        if self.pacing.phase in COUNTDOWN and not isinstance(self.run, Survival):
            self.back()  # it never began
        elif self.run.record.is_the_days and not self._is_asking:
            self._is_asking = True
            self.focus.reset()
        else:
            self.run.end()
            self._keep()
            self._show_tally()

    def _show_tally(self) -> None:
        self._next_board.cancel()
        self.go(routes.Tally(self.run, self._rival), replace=True)

    def view(self, shape: Shape) -> Node:
        if self._is_asking:
            return ending_question(self.run, self._resume, self._give_up)
        if self._is_paused:
            return pause_menu(self, self.run, self._resume, self._give_up)
        phase, control = self.pacing.phase, self.control
        if phase in COUNTDOWN:
            middle = countdown_view(shape, COUNTDOWN[phase], self.run, self.ghost)
        else:
            has_slipped = self.run.is_over or self._reactions.news(Spot.STAKE).amount < 0
            wrong_shades = Slide("", wrong=tuple(self.run.wrong_shades) if has_slipped else ())
            board = control.view(replace(control.state, slide=wrong_shades), self.takes_marks)
            middle = LitBoard(board=board, combo=self.run.combo)
        if not self.takes_marks:  # it keeps the focus, so a key meant for it presses no button
            middle.on_press, middle.is_default, middle.holds_focus = self.focus.reset, True, True
        pause = icon_button("pause", say("Pause"), Glyph.PAUSE, Action.PAUSE, self._pause)
        view = Dashboard(self.run, phase, self.ghost, self._reactions).view(
            shape, middle, pause, self._tools()
        )
        view.actions = self._actions()
        return view

    def _actions(self) -> dict[Action, Callback]:
        if self.takes_marks:
            return {Action.BACK: self._pause, **self.control.actions()}
        return {Action.BACK: self._pause, **dict.fromkeys(STEPS, self.focus.reset)}

    def _tools(self) -> list[Button]:
        control, buttons = self.control, tools.mark_switch(self.control)
        if not isinstance(self.run, Survival):
            return buttons
        changes = tools.undo_and_redo(control)
        if self.context.settings.trial_marks or self.run.attempt.position.has_trial:
            trial = tools.trial_switch(control, control.hand.toggle_trial)
            changes += [trial, tools.keep_button(control), tools.discard_button(control)]
        for button in changes:
            button.on_press = button.on_press if self.takes_marks else None
        return [*buttons, *changes]
