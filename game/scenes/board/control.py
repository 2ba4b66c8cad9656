"""A board's control turns keys and clicks into commands, and events into sound and effects."""

from functools import cached_property, partial

from msgspec.structs import replace

from engine.rules.lines import is_met, may_cross_rest
from engine.rules.puzzle import Cell, Line, Mark
from game.play.commands import Command, CrossRest, Finish
from game.play.events import LineBroken
from game.play.hand import DragStyle, Hand
from game.play.mode import Mode
from game.scenes.common.scene import Scene
from game.text.messages import say
from game.text.puzzles.names import LineName
from game.ui.audio.listener import BoardListener
from game.ui.board.board import Board
from game.ui.board.state import BoardState, Cue
from game.ui.effects.board import animate
from game.ui.input.actions import PAINT_STEPS, STEPS, Action
from game.ui.tree.node import Callback

_MARKS = {Action.SHADE: Mark.SHADED, Action.CROSS: Mark.CROSSED, Action.CLEAR: Mark.OPEN}


class BoardControl:
    """A control plays one board for a scene, and publishes what each move does."""

    def __init__(self, scene: Scene, mode: Mode) -> None:
        self._scene, self.mode = scene, mode
        self.hand = Hand(mode.attempt.puzzle)
        self.deal()

    def deal(self) -> None:
        """Start on the mode's new board. Only the selected mark carries over."""
        attempt, scene = self.mode.attempt, self._scene
        self.hand = Hand(attempt.puzzle, self.hand.mark, attempt.position.has_trial)
        self.pointed: Cell | Line | None = None
        self._is_painting_with_shift = False
        self._sounds = BoardListener(attempt.puzzle, scene.context.speaker.play)
        scene.motion.stop(Cue.WON)
        scene.motion.begin(Cue.DEALT)

    def follow_settings(self) -> None:
        """Leave trial mode if trial marks were switched off while the board was away."""
        self.hand.in_trial &= self._scene.context.settings.trial_marks

    def run(self, command: Command) -> None:
        """End any drag, and apply the command as a move of its own."""
        self.hand.lift()
        self._apply(command)

    def command(self, command: Command) -> Callback:
        return partial(self.run, command)

    def _apply(self, command: Command | None) -> None:
        scene, puzzle = self._scene, self.mode.attempt.puzzle
        settings = scene.context.settings
        if not (command and (events := self.mode.apply(command, settings.assists))):
            return
        self.hand.follow(events, self.mode.attempt.position)
        told = [e for e in events if settings.live_red or not isinstance(e, LineBroken)]
        self._sounds.hear(told)
        animate(told, puzzle, scene.motion, scene.effects)
        scene.publish(told)

    @property
    def _style(self) -> DragStyle:
        settings = self._scene.context.settings
        return DragStyle(settings.straight_drags, settings.sparing_drags)

    # The pointer

    def point_at(self, place: Cell | Line | None) -> None:
        self.pointed = place

    def press_cell(self, cell: Cell, is_secondary: bool) -> None:
        self.hand.lift()
        self.hand.move_to(cell)
        self._scene.focus.reset()
        self._tap(Mark.CROSSED if is_secondary else self.hand.mark)

    def drag_to(self, cell: Cell) -> None:
        if self.hand.is_down:
            self._apply(self.hand.move_to(cell))

    def lift(self) -> None:
        self.hand.lift()
        self._is_painting_with_shift = False

    def _press_sum(self, line: Line) -> None:
        """Cross the rest of a met line. For any other line, move the cursor onto it."""
        attempt = self.mode.attempt
        if is_met(attempt.puzzle, line, attempt.position.shown):
            self._cross_rest((line,))
        else:
            self.hand.step_onto(line)

    def _cross_rest(self, lines: tuple[Line, ...]) -> None:
        """Cross the rest of each met line, or say why not where a minus weight forbids it."""
        self.run(CrossRest(lines, self.hand.in_trial))
        puzzle, marks = self.mode.attempt.puzzle, self.mode.attempt.position.shown
        for line in lines:
            if is_met(puzzle, line, marks) and not may_cross_rest(puzzle, line, marks):
                why = say(
                    "{line:start} is met, but some of its open weights add up to 0.",
                    line=LineName(line),
                )
                self._scene.context.tell(why)

    # The keyboard

    def actions(self) -> dict[Action, Callback]:
        """Return the keys' actions, for the screen's root node while the board takes marks."""
        actions = {**self._cursor_actions}
        actions[Action.LIFT] = self.lift
        if self.hand.is_down:
            actions[Action.BACK] = lambda: self._apply(self.hand.cancel())
        return actions

    @cached_property
    def _cursor_actions(self) -> dict[Action, Callback]:
        at_cursor: dict[Action, Callback] = {
            **{action: partial(self._step, *step) for action, step in STEPS.items()},
            **{action: partial(self._paint, *step) for action, step in PAINT_STEPS.items()},
            **{action: partial(self._put, mark) for action, mark in _MARKS.items()},
            Action.TAP_CROSS: partial(self._tap, Mark.CROSSED),
            Action.CROSS_MET: self._cross_met_lines,
            Action.FINISH: self.command(Finish()),
        }
        return {action: partial(self._at_cursor, act) for action, act in at_cursor.items()}

    def _at_cursor(self, act: Callback) -> None:
        self.pointed = None
        self._scene.focus.reset()
        act()

    def move_cursor(self, cell: Cell) -> None:
        self.lift()
        self._at_cursor(partial(self.hand.move_to, cell))

    def _tap(self, mark: Mark) -> None:
        self._is_painting_with_shift = False
        self._apply(self.hand.tap(self.mode.attempt, mark, self._style))

    def _put(self, mark: Mark) -> None:
        self._is_painting_with_shift = False
        self._apply(self.hand.put(self.mode.attempt, mark, self._style))

    def _step(self, down: int, across: int) -> None:
        if self._is_painting_with_shift:
            self.lift()
        self._apply(self.hand.step(down, across))

    def _paint(self, down: int, across: int) -> None:
        if not self.hand.is_down:
            self._put(self.hand.mark)
            self._is_painting_with_shift = True
        self._apply(self.hand.step(down, across))

    def _cross_met_lines(self) -> None:
        self._cross_rest(self.mode.attempt.puzzle.lines_through(self.hand.cursor))

    # The view

    @property
    def state(self) -> BoardState:
        attempt, settings = self.mode.attempt, self._scene.context.settings
        return BoardState(attempt.puzzle, attempt.position, settings, is_won=attempt.is_solved)

    def view(self, state: BoardState, takes_marks: bool) -> Board:
        if not takes_marks:
            return Board(state)
        return Board(
            replace(state, cursor=self.hand.cursor, pointed=self.pointed),
            self,
            self._press_sum,
            on_press=partial(self._at_cursor, partial(self._tap, self.hand.mark)),
            actions={Action.TAP_SHADE: partial(self._at_cursor, partial(self._tap, Mark.SHADED))},
            is_default=True,
            keeps_focus=True,
        )
