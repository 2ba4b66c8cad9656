"""A plot joins figures with a line. Each is a node of its own, so a screen reader can read it."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from pygame import Rect, Surface

from game.ui.paint import fonts, sprites
from game.ui.paint.cache import sprite
from game.ui.paint.canvas import Canvas
from game.ui.paint.fonts import Boldness
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Metrics
from game.ui.paint.theme import Colour, Ink
from game.ui.tree.node import Node, Role

_HEIGHT, _TYPE, _HEADROOM, _DOT = 170, 13, 34, 10


class Dot(Node):
    """A dot is one figure of a plot. With no value it leaves its place empty."""

    role = Role.TEXT
    value: float | None
    label: str = ""
    is_best: bool = False


@sprite
def _stretch(width: int, rise: int, thickness: int, colour: Colour) -> Surface:
    """Draw the line from one dot to the next, with a margin as wide as it is thick."""
    start, end = thickness + max(rise, 0), thickness + max(-rise, 0)
    line = f'<path d="M{thickness} {start}L{width + thickness} {end}" stroke-width="{thickness}"'
    body = f'{line} stroke="{sprites.ink(colour)}"/>'
    return sprites.from_svg(body, width + 2 * thickness, abs(rise) + 2 * thickness)


class Plot(Node):
    """A plot starts from nought. Its guides are level lines, each named at its value."""

    own_height = _HEIGHT
    dots: Sequence[Dot]
    ink: Ink
    guides: Mapping[float, str] | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        self.children = self.dots
        self._most = max(dot.value or 0 for dot in self.dots) or 1

    def place(self, rect: Rect, metrics: Metrics) -> None:
        names = (self.guides or {}).values()
        size, side = metrics.px(_TYPE), metrics.px(_DOT)
        gutter = max((fonts.width_of(name, size, Boldness.BOLD) for name in names), default=0)
        self.rect, self._field = rect, rect.inflate(-gutter - 4 * size, -metrics.px(_HEADROOM))
        self._field.bottomright = (rect.right - 2 * size, rect.bottom)
        for place, dot in enumerate(self.dots):
            x = self._field.left + self._field.width * (place + 0.5) / len(self.dots)
            dot.rect = Rect(0, 0, side, side).move_to(center=(x, self._level(dot.value or 0)))

    def _level(self, value: float) -> int:
        return round(self._field.bottom - self._field.height * value / self._most)

    def paint(self, canvas: Canvas) -> None:
        colour, thickness = canvas.ink(self.ink), canvas.px(3)
        dots = [dot for dot in self.dots if dot.value is not None]
        self._paint_guides(canvas)
        for dot in dots:
            pillar = dot.rect.move_to(top=dot.rect.centery)
            pillar.height = self._field.bottom - pillar.top
            canvas.box(pillar, 0, colour, opacity=0.2)
        for (x, y), (next_x, next_y) in pairwise(dot.rect.center for dot in dots):
            image = _stretch(next_x - x, y - next_y, thickness, colour)
            canvas.image(image, (x - thickness, min(y, next_y) - thickness))
        for dot in dots:
            if dot.is_best:
                canvas.glow(dot.rect, canvas.px(20), canvas.theme.gauge, 0.5, is_round=True)
                canvas.icon(Glyph.STAR, dot.rect.center, canvas.px(24), canvas.theme.gauge)
            else:
                canvas.centred(sprites.disc(dot.rect.width, colour), dot.rect.center)
        self._paint_captions(canvas, dots)

    def _paint_guides(self, canvas: Canvas) -> None:
        size, last = canvas.px(_TYPE), self.rect.bottom + self.rect.height
        for value, name in [(0, ""), *sorted((self.guides or {}).items())]:
            if (level := self._level(value)) >= self.rect.top and last - level > size:
                rule = self._field.move_to(top=level, height=max(canvas.px(1), 1))
                canvas.box(rule, 0, canvas.theme.edge)
                canvas.text(name, (rule.left - size, level), size, canvas.ink(Ink.QUIET), lean=1)
                last = level

    def _paint_captions(self, canvas: Canvas, dots: list[Dot]) -> None:
        """Caption the best dot, and then each that has room, from the latest back."""
        size, taken = canvas.px(_TYPE), [dot.rect for dot in dots]
        for dot in sorted(dots, key=lambda dot: (dot.is_best, dot.rect.x), reverse=True):
            room = Rect(0, 0, fonts.width_of(dot.label, size, Boldness.BOLD) + size // 2, size + 4)
            room.midbottom = dot.rect.move(0, -canvas.px(7)).midtop
            is_crossed = any(room.clipline(a.rect.center, b.rect.center) for a, b in pairwise(dots))
            if dot.is_best or not (is_crossed or room.collidelist(taken) >= 0):
                taken.append(room)
                ink = canvas.ink(Ink.GOLD if dot.is_best else Ink.TEXT)
                canvas.box(room, size // 3, canvas.theme.panel)
                canvas.text(dot.label, room.center, size, ink)
