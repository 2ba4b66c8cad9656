"""A flight carries a number from one node to another."""

from msgspec import Struct
from pygame import Rect
from pygame.math import smoothstep

from game.text.formats import signed
from game.ui.effects.layer import Find
from game.ui.paint import sprites
from game.ui.paint.canvas import Canvas
from game.ui.paint.fonts import Boldness
from game.ui.paint.theme import Face, colour

_AMBER = colour("FFC233")  # deeper than a shaded cell, so that it shows as it passes over one


class Flight(Struct):
    """A weight flies as a coin from a shaded cell to a sum, which makes the rule visible."""

    weight: int
    start: str  # the ids of two nodes
    end: str
    seconds: float = 0.28

    @property
    def text(self) -> str:
        return f"+{self.weight}" if self.weight > 0 else signed(self.weight)

    def paint(self, canvas: Canvas, find: Find, age: float) -> None:
        start, end = find(self.start), find(self.end)
        if not (start and end):
            return
        is_minus, side = self.weight < 0, max(round(start.width * 0.5), canvas.px(24))
        face = canvas.theme.faces[Face.MINUS if is_minus else Face.GOLD]
        coin, fill = Rect(0, 0, side, side), face.bottom if is_minus else _AMBER
        for tail in (4, 3, 2, 1):
            at = _along(start, end, (age - tail * 0.014) / self.seconds)
            canvas.centred(sprites.disc(side * (6 - tail) // 9, fill), at, 1 - tail * 0.18)
        coin.center, opacity = _along(start, end, age / self.seconds), (1 - age / self.seconds) * 6
        canvas.glow(coin, side // 2, face.lip, min(opacity, 1) * 0.5, is_round=True)
        if is_minus:  # it is square, as its key on the ruler is
            image = sprites.box(coin.size, side // 8, fill, face.lip, side / 14)
        else:
            image = sprites.ring(side, side / 14, 0, fill, face.lip, fill)
        canvas.centred(image, coin.center, opacity)
        size = round(side * (0.52 if len(self.text) < 3 else 0.42))
        canvas.text(self.text, coin.center, size, face.ink, Boldness.BLACK, opacity=opacity)


def _along(start: Rect, end: Rect, share: float) -> tuple[int, int]:
    share = smoothstep(0, 1, share)
    x, y = (round(a + (b - a) * share) for a, b in zip(start.center, end.center, strict=True))
    return x, y
