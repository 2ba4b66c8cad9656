"""This module draws a month's picture, with a numbered cover on each date that is unsolved."""

from datetime import date
from math import cos, pi

import pygame
from pygame import Rect, Surface

from game.modes.month_pictures import MonthPicture, picture_of_month
from game.ui.paint import sprites
from game.ui.paint.cache import sprite
from game.ui.paint.canvas import Canvas
from game.ui.paint.metrics import Metrics
from game.ui.paint.theme import Face, Ink
from game.ui.tree.node import Node, Role
from game.ui.widgets.areas import rect_of

TURNING = "month/turning"  # This cue is begun as a pair with the date whose piece turns over.
_TURN_SECONDS, _LEAST_NUMBERED = 0.9, 22


@sprite
def _painted(number: int, size: tuple[int, int]) -> Surface:
    picture = picture_of_month(number)
    return pygame.transform.scale(sprites.pixel_grid(picture.colours, picture.width, 1), size)


class MonthView(Node):
    """This shows the picture in the middle of its room, as large as fits."""

    role = Role.IMAGE
    month: MonthPicture
    side: float = 0  # It asks for a width of this many units.
    marked: date | None = None  # This date's piece is ringed.
    label: str = ""
    is_numbered: bool = True  # Each cover then shows its date, if it has room.

    def natural_width(self, metrics: Metrics) -> int:
        return metrics.px(self.side)

    def height_for(self, width: int, metrics: Metrics) -> int:
        picture = self.month.picture
        return min(self.natural_width(metrics), width) * picture.height // picture.width

    @property
    def area(self) -> Rect:
        """This is where the picture is on the window."""
        return Rect(0, 0, self.month.picture.width, self.month.picture.height).fit(self.rect)

    def paint(self, canvas: Canvas) -> None:
        area, clip, picture = self.area, canvas.clip, self.month.picture
        rooms = {day: rect_of(piece, picture, area) for day, piece in self.month.areas().items()}
        canvas.box(area, canvas.px(4), canvas.theme.well)
        for day, room in rooms.items():
            # A turning piece narrows to its edge, and widens again with its other side showing.
            share = canvas.progress((TURNING, day), _TURN_SECONDS)
            face = room.scale_by(abs(cos(pi * share)), 1) if 0 < share < 1 else room
            if day in self.month.turned and share >= 0.5:
                canvas.clip = clip.clip(face)
                canvas.image(_painted(day.month, area.size), area.topleft)
                canvas.clip = clip
            else:
                _paint_cover(canvas, face, day if self.is_numbered else None)
        if self.marked and not self.month.is_complete:
            canvas.box(rooms[self.marked], canvas.px(4), None, canvas.ink(Ink.GOLD), canvas.px(2))


def _paint_cover(canvas: Canvas, room: Rect, day: date | None) -> None:
    key = room.inflate(-2, -2)
    if min(key.size) > 4:
        canvas.key(key, min(key.size) // 6, canvas.theme.faces[Face.PLAIN], key.height // 20, 1)
    if day and min(room.size) >= _LEAST_NUMBERED:
        canvas.text(str(day.day), key.center, round(room.height**0.5 * 2.3), canvas.ink(Ink.QUIET))
