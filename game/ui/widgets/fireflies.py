"""Fireflies are points of light that wander over the lower part of a scene."""

from functools import cache
from math import sin

from pygame import Rect

from engine.generation.rng import Rng
from game.ui.paint import sprites
from game.ui.paint.canvas import Canvas
from game.ui.paint.theme import Face
from game.ui.tree.node import Node


@cache
def swarm(count: int) -> list[list[float]]:
    rng = Rng("fireflies")
    return [[rng.below(1000) / 1000 for _ in range(4)] for _ in range(count)]


class Fireflies(Node):
    count: int = 18

    def paint(self, canvas: Canvas) -> None:
        if canvas.theme.is_flat:
            return
        rect, time, colours = self.rect, canvas.drift(), canvas.theme.faces[Face.GOLD]
        for across, down, pace, phase in swarm(self.count):
            turn = time * (0.25 + 0.3 * pace) + phase * 40
            x = rect.left + rect.width * across + canvas.px(34) * sin(turn)
            y = rect.top + rect.height * (0.5 + 0.46 * down) + canvas.px(20) * sin(turn * 1.7)
            light, side = 0.55 + 0.45 * sin(turn * 3.1), canvas.px(3 + 2 * pace)
            halo = Rect(0, 0, side * 3, side * 3).move_to(center=(x, y))
            canvas.glow(halo, side * 3, colours.lip, light * 0.6, is_round=True)
            canvas.centred(sprites.disc(side, colours.top), halo.center, round(light * 8) / 8)
