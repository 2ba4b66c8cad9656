"""The cropper shows an image under a frame, which is dragged by its middle, edges or corners."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect, Rect, Surface

from game.text.messages import say
from game.ui.input.inputs import Point
from game.ui.paint import sprites
from game.ui.paint.cache import sprite
from game.ui.paint.canvas import Canvas
from game.ui.paint.metrics import Metrics
from game.ui.paint.theme import Ink
from game.ui.tree.node import Drag, Node, Role

WHOLE = Rect(0, 0, 100, 100)  # A frame is measured in hundredths of the image.
LEAST_SIDE = 5
_HANDLE, _REACH = 18, 20


class Cropper(Node):
    role = Role.LIST_ITEM  # A screen reader then says each new place of the frame.
    image: Surface
    frame: Rect
    set_frame: Callable[[Rect], object]

    @property
    def label(self) -> str:
        return say(
            "Frame, {left}% from the left and {top}% from the top",
            left=self.frame.left,
            top=self.frame.top,
        )

    def place(self, rect: Rect, metrics: Metrics) -> None:
        self.rect, frame = rect, self.frame
        room = rect.inflate(-metrics.px(_HANDLE), -metrics.px(_HANDLE))
        self._shown = shown = self.image.get_rect().fit(room)
        self._unit = across, down = max(shown.w, 1) / WHOLE.w, max(shown.h, 1) / WHOLE.h
        inside = FRect(frame.x * across, frame.y * down, frame.w * across, frame.h * down)
        self.framed, self._reach = Rect(inside.move(shown.topleft)), metrics.px(_REACH)

    def grab(self, at: Point, is_secondary: bool) -> Drag:
        """Drag the edges that are near the press, or the whole frame, or else a new one."""
        start, framed = self.frame, self.framed
        is_outside = not framed.inflate(2 * self._reach, 2 * self._reach).collidepoint(at)
        is_well_inside = framed.inflate(-2 * self._reach, -2 * self._reach).collidepoint(at)
        if is_outside or (is_well_inside and start == WHOLE):
            return Drag(partial(self._frame_between, at))
        reach = min(self._reach, min(framed.size) / 3)
        holds_left, holds_right = at[0] < framed.left + reach, at[0] > framed.right - reach
        holds_top, holds_bottom = at[1] < framed.top + reach, at[1] > framed.bottom - reach

        def drag(to: Point) -> None:
            across, down = (round((to[axis] - at[axis]) / self._unit[axis]) for axis in (0, 1))
            if not (holds_left or holds_right or holds_top or holds_bottom):
                self.set_frame(start.move(across, down))
                return
            left = min(start.left + across * holds_left, start.right - LEAST_SIDE)
            top = min(start.top + down * holds_top, start.bottom - LEAST_SIDE)
            right = max(start.right + across * holds_right, start.left + LEAST_SIDE)
            bottom = max(start.bottom + down * holds_bottom, start.top + LEAST_SIDE)
            self.set_frame(Rect(left, top, right - left, bottom - top).clip(WHOLE))

        return Drag(drag)

    def _frame_between(self, one: Point, other: Point) -> None:
        (left, right), (top, bottom) = (
            sorted(round((at[axis] - self._shown[axis]) / self._unit[axis]) for at in (one, other))
            for axis in (0, 1)
        )
        frame = Rect(left, top, right - left, bottom - top).clip(WHOLE)
        if min(frame.size) >= LEAST_SIDE:
            self.set_frame(frame)

    def paint(self, canvas: Canvas) -> None:
        image, outside, framed = _scaled(self.image, self._shown.size), canvas.clip, self.framed
        canvas.image(image, self._shown.topleft, opacity=0.3)
        canvas.clip = outside.clip(framed)
        canvas.image(image, self._shown.topleft)
        canvas.clip, ink = outside, canvas.ink(Ink.CURSOR)
        line = canvas.px(4 if canvas.attention.focused == self.id else 2)
        canvas.box(framed.inflate(line, line), line, None, ink, line)
        for corner in (framed.topleft, framed.topright, framed.bottomleft, framed.bottomright):
            canvas.centred(sprites.disc(canvas.px(_HANDLE), ink), corner)


@sprite
def _scaled(image: Surface, size: tuple[int, int]) -> Surface:
    is_tiny = size[0] > 4 * image.width  # Its pixels are then meant to be seen.
    return (pygame.transform.scale if is_tiny else pygame.transform.smoothscale)(image, size)
