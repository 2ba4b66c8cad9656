"""This module draws what drifts through a chapter's air. A complete chapter has more of it."""

from functools import cache
from math import sin

from pygame import Rect

from engine.generation.rng import Rng
from game.ui.journey.places import Air
from game.ui.paint import sprites
from game.ui.paint.canvas import Canvas
from game.ui.paint.icons import Glyph
from game.ui.paint.theme import Face
from game.ui.tree.node import Node

_FEW, _MANY = 10, 26
_WHITE = (255, 255, 255)


@cache
def _swarm(count: int) -> list[list[float]]:
    rng = Rng("fireflies")
    return [[rng.below(1000) / 1000 for _ in range(4)] for _ in range(count)]


class _Fireflies(Node):
    """Fireflies are points of light that wander over the lower part of a scene."""

    count: int

    def paint(self, canvas: Canvas) -> None:
        if canvas.theme.is_flat:
            return
        rect, time, colours = self.rect, canvas.drift(), canvas.theme.faces[Face.GOLD]
        for across, down, pace, phase in _swarm(self.count):
            turn = time * (0.25 + 0.3 * pace) + phase * 40
            x = rect.left + rect.width * across + canvas.px(34) * sin(turn)
            y = rect.top + rect.height * (0.5 + 0.46 * down) + canvas.px(20) * sin(turn * 1.7)
            light, side = 0.55 + 0.45 * sin(turn * 3.1), canvas.px(3 + 2 * pace)
            halo = Rect(0, 0, side * 3, side * 3).move_to(center=(x, y))
            canvas.glow(halo, side * 3, colours.lip, light * 0.6, is_round=True)
            canvas.centred(sprites.disc(side, colours.top), halo.center, round(light * 8) / 8)


class _Motes(Node):
    air: Air
    count: int

    def paint(self, canvas: Canvas) -> None:
        if canvas.theme.is_flat or canvas.motion.is_reduced:
            return
        rect, time = self.rect, canvas.drift()
        for across, down, pace, phase in _swarm(self.count):
            turn, travelled = time * (0.6 + pace) + phase * 40, time * (0.025 + 0.035 * pace)
            x, wander = rect.left + rect.width * across, canvas.px(14) * sin(turn)
            if self.air is Air.SNOW:
                at = (x + wander, rect.top + rect.height * ((down + travelled) % 1))
                canvas.centred(sprites.disc(canvas.px(3 + 4 * pace), _WHITE), at, 0.8)
            elif self.air is Air.BUBBLES:
                at = (x + wander, rect.top + rect.height * ((down - travelled) % 1))
                canvas.icon(Glyph.RING, at, canvas.px(12 + 16 * pace), _WHITE, 0.4)
            else:
                at = (x, rect.top + rect.height * (0.14 + 0.36 * down))
                canvas.icon(Glyph.SPARKLE, at, canvas.px(20 * sin(turn)) // 2 * 2, _WHITE, 0.85)


def air_view(air: Air, is_alive: bool = False) -> Node:
    count = _MANY if is_alive else _FEW
    return _Fireflies(count) if air is Air.FIREFLIES else _Motes(air, count)
