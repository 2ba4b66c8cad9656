"""The base of screens with a board to mark: input goes to the pen; motion and sound follow."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from engine.rules.puzzle import Cell, Mark
from game.model.attempt import Attempt
from game.model.explain import Page
from game.model.pen import Pen
from game.model.position import Position
from game.scenes.common.context import Context
from game.scenes.common.scene import Scene
from game.ui.board.geometry import Geometry
from game.ui.board.look import NO_PAGE, Look
from game.ui.board.motion import Change, Motion
from game.ui.board.view import place_board
from game.ui.buttons import Button
from game.ui.input import NOWHERE, Input, Key, Move, Point, Press, Release, Signal
from game.ui.keys import ARROWS, Action
from game.ui.layout import Layout
from game.ui.toolbar import place_toolbar
from game.ui.widgets import Box

BOARD = "Board"
_MARK_KEYS = {
    key: mark
    for action, mark in (
        (Action.SHADE, Mark.SHADED),
        (Action.CROSS, Mark.CROSSED),
        (Action.CLEAR, Mark.OPEN),
    )
    for key in action.keys
}


class BoardScene(Scene):
    def __init__(self, context: Context, attempt: Attempt) -> None:
        super().__init__(context)
        self.interaction.clicks_take_focus = False
        self.geometry: Geometry | None = None
        self._pointer: Point = NOWHERE
        self._drags_by_pointer = False
        self.take_up(attempt)

    def take_up(self, attempt: Attempt) -> None:
        self.pen = Pen(attempt, lambda: self.context.settings)
        self.motion = Motion(attempt.puzzle)
        self._drawn = self._settled = attempt.history.now
        self._last_marked = -1
        self.geometry, self._drags_by_pointer, self.is_stale = None, False, True

    @property
    def takes_marks(self) -> bool:
        return not self.pen.attempt.is_solved

    @property
    def pointed_cell(self) -> Cell | None:
        return self.geometry.cell_at(self._pointer) if self.geometry else None

    def moved(self) -> None:
        """A move was made, undone or redone."""

    @property
    def is_moving(self) -> bool:
        return self.motion.is_moving(self.context.now)

    def leave(self) -> None:
        self._end_drag()
        self.settle()

    def place_board(
        self, ui: Layout, room: FRect, page: Page = NO_PAGE, position: Position | None = None
    ) -> None:
        ui.control(Box(room, 0, None), "grid", BOARD, self.pen.tap if self.takes_marks else None)
        ui.first_focus = BOARD
        geometry, attempt = self.geometry, self.pen.attempt
        look = Look(
            attempt.puzzle,
            position or self.pen.position,
            self.context.settings,
            page,
            is_won=attempt.is_solved,
            cursor=self.pen.cursor if self.takes_marks else None,
            pointed_cell=self.pointed_cell,
            pointed_sum=geometry.sum_at(self._pointer) if geometry else None,
        )
        self.geometry = place_board(ui, room, look, self.motion)

    def place_toolbar(self, ui: Layout, room: FRect, *groups: Sequence[Button]) -> None:
        """The Shade and Cross buttons, and then the scene's own."""
        switch = [
            Button(
                label,
                Action.SWITCH_MARK,
                partial(setattr, self.pen, "mark", mark),
                "bare",
                emblem=emblem,
            ).lit(self.pen.mark is mark)
            for label, mark, emblem in (
                ("Shade", Mark.SHADED, "square"),
                ("Cross", Mark.CROSSED, "bold cross"),
            )
        ]
        if not self.takes_marks:
            switch, *tools = (
                [b._replace(command=None) for b in group] for group in (switch, *groups)
            )
            groups = tuple(tools)
        place_toolbar(ui, room, switch, *groups)

    def intercept(self, event: Input, ui: Layout) -> bool:
        match event:
            case Key(name):
                return self.takes_marks and self._key(name)
            case Press(at, secondary):
                self._press(at, secondary)
            case Move(at):
                self._move(at)
            case Release(at):
                if at != NOWHERE:
                    self._move(at)
                self._end_drag()
            case Signal.FOCUS_LOST:
                self._end_drag()
            case Signal.SHIFT_RELEASED if not self._drags_by_pointer:
                self._end_drag()
        return False

    def _end_drag(self) -> None:
        self.pen.release()
        self._drags_by_pointer = False

    def _key(self, key: str) -> bool:
        pen, arrow = self.pen, ARROWS.get(key.removeprefix("Shift+"))
        self._pointer = NOWHERE
        if pen.is_dragging and key in Action.BACK.keys:
            pen.cancel()
            self._drags_by_pointer = False
            return True
        drags = bool(arrow) and key not in ARROWS
        if not drags or self._drags_by_pointer:
            self._end_drag()
            self.settle()
        focus, self.interaction.focus = self.interaction.focus, ""  # back to the board
        if arrow:
            if drags and not self.pen.is_dragging:
                self.pen.press(self.pen.cursor, self.pen.mark)
            self.pen.step(*arrow)
        elif key in _MARK_KEYS:
            self.pen.place(_MARK_KEYS[key])
        elif key in Action.SWITCH_MARK.keys:
            self.pen.switch_mark()
        else:
            self.interaction.focus = focus
            return False
        return True

    def _press(self, at: Point, secondary: bool) -> None:
        self._pointer = at
        self._end_drag()
        self.settle()
        self.interaction.focus = ""  # so that Space and Enter go back to the board
        if not (self.geometry and self.takes_marks):
            return
        if (cell := self.geometry.cell_at(at)) is not None:
            self.pen.press(cell, Mark.CROSSED if secondary else self.pen.mark)
            self._drags_by_pointer = True
        elif line := self.geometry.sum_at(at):
            self.pen.choose_line(line)

    def _move(self, at: Point) -> None:
        before, self._pointer = self._pointer, at
        if not (geometry := self.geometry):
            return
        if self._drags_by_pointer and NOWHERE not in (before, at):
            for cell in geometry.cells_between(before, at):
                self.pen.drag_to(cell)
            self.is_stale = True
        pointed = [(geometry.cell_at(point), geometry.sum_at(point)) for point in (before, at)]
        self.is_stale |= pointed[0] != pointed[1]

    def settle(self) -> None:
        pen = self.pen
        if pen.position != self._drawn:
            change = Change.between(pen.attempt.puzzle, self._drawn.shown, pen.position.shown)
            self._drawn, self.is_stale = pen.position, True
            self._react(change if self.context.settings.live_red else change._replace(broken=[]))
        if pen.attempt.history.now != self._settled:
            self._settled = pen.attempt.history.now
            if pen.attempt.is_solved:
                self._celebrate()
            self.moved()
            self._settled = self.pen.attempt.history.now
            if self.pen.position != self._drawn:  # the scene took part of the move back
                self._drawn, self.is_stale = self.pen.position, True

    def _celebrate(self) -> None:
        self.context.sound("win")
        if not self.context.settings.reduced_motion:
            self.motion.celebrate(self.context.now)

    def _react(self, change: Change) -> None:
        context = self.context
        if not context.settings.reduced_motion:
            self.motion.follow(change, context.now)
        if not change.cells:
            return
        cell = self.pen.cursor if self.pen.cursor in change.cells else change.cells[-1]
        row, column = self.pen.attempt.puzzle.lines_through(cell)
        # Going down a column, it is the row's number that rises.
        goes_down = self._last_marked in column.cells and self._last_marked != cell
        weight, self._last_marked = (row if goes_down else column).number, cell
        sounds = {Mark.SHADED: f"shade {weight}", Mark.CROSSED: f"cross {weight}"}
        context.sound(sounds.get(self.pen.position.shown[cell], "clear"))
        if change.broken or change.met:
            context.sound("broken" if change.broken else "met")
