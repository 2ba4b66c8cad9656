"""This module draws what drifts through a chapter's air. A complete chapter has more of it."""

from math import sin

from game.ui.journey.places import Air
from game.ui.paint import sprites
from game.ui.paint.canvas import Canvas
from game.ui.paint.icons import Glyph
from game.ui.tree.node import Node
from game.ui.widgets.fireflies import Fireflies, swarm

_FEW, _MANY = 10, 26
_WHITE = (255, 255, 255)


class _Motes(Node):
    air: Air
    count: int

    def paint(self, canvas: Canvas) -> None:
        if canvas.theme.is_flat or canvas.motion.is_reduced:
            return
        rect, time = self.rect, canvas.drift()
        for across, down, pace, phase in swarm(self.count):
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
    return Fireflies(count) if air is Air.FIREFLIES else _Motes(air, count)
