"""Numbers that travel."""

from dataclasses import dataclass

from pygame import Rect

from game.ui.effects.layer import Find
from game.ui.paint import sprites
from game.ui.paint.canvas import Canvas
from game.ui.paint.fonts import Weight
from game.ui.paint.theme import Face


@dataclass
class Flight:
    """A weight on its way from a cell to a sum, which is the rule made visible."""

    text: str
    start: str  # the ids of two nodes
    end: str
    seconds: float = 0.28

    def paint(self, canvas: Canvas, find: Find, age: float) -> None:
        start, end = find(self.start), find(self.end)
        if not (start and end):
            return
        side = max(round(start.width * 0.46), canvas.px(22))
        colour, ink = canvas.theme.faces[Face.GOLD].bottom, canvas.theme.faces[Face.GOLD].ink
        for tail in (3, 2, 1, 0):
            share = max(age - tail * 0.016, 0) / self.seconds
            share = share * share * (3 - 2 * share)
            x, y = (a + (b - a) * share for a, b in zip(start.center, end.center, strict=True))
            if tail:
                canvas.centred(sprites.disc(side * (5 - tail) // 5, colour), (x, y), 0.5 / tail)
        opacity = min((1 - age / self.seconds) * 6, 1)
        coin = Rect(0, 0, side, side).move_to(center=(x, y))
        canvas.glow(coin, side // 2, colour, 0.3 * opacity, is_round=True)
        canvas.centred(
            sprites.disc(side, canvas.theme.faces[Face.GOLD].top, colour), coin.center, opacity
        )
        size = round(side * (0.5 if len(self.text) < 3 else 0.42))
        canvas.text(self.text, coin.center, size, ink, Weight.BLACK, opacity=opacity)
