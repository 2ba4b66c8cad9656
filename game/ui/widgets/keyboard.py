"""These nodes draw a keyboard's keys: one by itself, or all of them with some lit."""

from collections.abc import Container

from pygame import Rect

from game.ui.paint import fonts
from game.ui.paint.canvas import Canvas
from game.ui.paint.fonts import Boldness
from game.ui.paint.metrics import Metrics
from game.ui.paint.theme import Face
from game.ui.tree.node import Node, Role

_CAP, _TYPE, _PITCH = 28, 13.5, 42
_ROWS = ("1234567890-=", "QWERTYUIOP", "ASDFGHJKL;", "ZXCVBNM,.")


def _paint_cap(canvas: Canvas, rect: Rect, text: str, size: int, face: Face) -> None:
    colours, lip = canvas.theme.faces[face], rect.height // 9
    canvas.key(rect, rect.height // 4, colours, lip, 1)
    canvas.text(text, (rect.centerx, rect.centery - lip / 2), size, colours.ink)


class KeyCap(Node):
    role = Role.TEXT
    own_height = _CAP
    label: str
    face: Face

    def natural_width(self, metrics: Metrics) -> int:
        width = fonts.width_of(self.label, metrics.px(_TYPE), Boldness.BOLD)
        return max(width + metrics.px(12), metrics.px(_CAP))

    def paint(self, canvas: Canvas) -> None:
        _paint_cap(canvas, self.rect, self.label, canvas.px(_TYPE), self.face)


class Keyboard(Node):
    """A keyboard is ornament, since the list under it names every key that is lit."""

    role = Role.IMAGE
    lit: Container[str]
    face: Face

    def height_for(self, width: int, metrics: Metrics) -> int:
        return len(_ROWS) * min(metrics.px(_PITCH), width // len(_ROWS[0]))

    def paint(self, canvas: Canvas) -> None:
        pitch = self.rect.height // len(_ROWS)
        left = self.rect.centerx - pitch * len(_ROWS[0]) // 2
        for row, keys in enumerate(_ROWS):
            for place, key in enumerate(keys):
                at = (left + pitch * (place + row * 0.45), self.rect.top + pitch * row)
                face = self.face if key in self.lit else Face.PLAIN
                _paint_cap(canvas, Rect(at, (pitch * 0.9, pitch * 0.9)), key, pitch * 2 // 5, face)
