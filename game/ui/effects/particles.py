"""Sparks and fireworks are made of random grains, so that no two are alike."""

from collections.abc import Sequence
from math import cos, exp, pi, sin
from random import choice, random, uniform
from typing import NamedTuple

from msgspec import Struct
from pygame import Rect, Surface

from game.ui.effects.layer import Distant, Effects, Find
from game.ui.input.inputs import Point
from game.ui.paint import sprites
from game.ui.paint.canvas import Canvas
from game.ui.paint.motion import ease_out
from game.ui.paint.theme import Face

FESTIVE = (Face.GOLD, Face.MET, Face.ARCADE, Face.CURSOR)
_RISE_SECONDS = 0.45  # of a rocket


class _Grain(NamedTuple):
    angle: float
    reach: float  # each of these from 0 to 1
    size: float
    life: float
    face: Face


def _grains(count: int, faces: Sequence[Face]) -> list[_Grain]:
    return [
        _Grain(2 * pi * (n + random()) / count, random(), random(), random(), faces[n % len(faces)])
        for n in range(count)
    ]


def _chip(canvas: Canvas, face: Face, size: float, tilt: float = 0) -> Surface:
    colours, side = canvas.theme.faces[face], max(2, canvas.px(size))
    chip = sprites.box(
        (side, side), side // 3, colours.bottom if canvas.theme.glows else colours.lip
    )
    degrees = round(tilt / 22.5) % 4 * 22
    return sprites.turned(chip, degrees) if degrees and side > 4 else chip


class Sparks(Struct, dict=True):
    """Sparks fly out from the rim of the node whose id is `around`."""

    around: str
    faces: Sequence[Face] = (Face.MET, Face.MET, Face.GOLD)
    count: int = 14
    reach: float = 46  # in units
    seconds: float = 0.55

    def __post_init__(self) -> None:
        self._grains = _grains(self.count, self.faces)

    def paint(self, canvas: Canvas, find: Find, age: float) -> None:
        if not (rect := find(self.around)):
            return
        for angle, reach, size, life, face in self._grains:
            if (share := age / (self.seconds * (0.6 + 0.4 * life))) < 1:
                out = canvas.px(self.reach) * (0.3 + 0.7 * reach) * ease_out(share)
                x = rect.centerx + cos(angle) * (rect.width * 0.45 + out)
                y = rect.centery + sin(angle) * (rect.height * 0.45 + out)
                chip = _chip(canvas, face, (6 + 6 * size) * (1 - share**2), angle * 90 + age * 300)
                canvas.centred(chip, (x, y + canvas.px(self.reach) * 0.4 * share**2))


class Confetti(Sparks, Distant):
    """Confetti flies far, so it comes from behind its node and passes behind the others."""


class Firework(Struct, Distant, dict=True):
    """A rocket rises from below the window and bursts at `at`, given in shares of its size."""

    at: Point
    faces: Sequence[Face]
    reach: float
    seconds: float = 1.9

    def __post_init__(self) -> None:
        self._grains = _grains(44, self.faces)

    def paint(self, canvas: Canvas, find: Find, age: float) -> None:
        window = canvas.clip
        x, y = window.width * self.at[0], window.height * self.at[1]
        if age < _RISE_SECONDS:
            for tail in range(5):
                climbed = ease_out((age - tail * 0.018) / _RISE_SECONDS)
                at = (x, window.height + (y - window.height) * climbed)
                canvas.centred(_chip(canvas, self.faces[0], 7 - tail), at)
            return
        age -= _RISE_SECONDS
        flash = Rect(0, 0, *[canvas.px(70)] * 2).move_to(center=(x, y))
        light = canvas.theme.faces[self.faces[0]].bottom
        canvas.glow(flash, canvas.px(60), light, round(4 - age * 12) / 8, is_round=True)
        for place, (angle, reach, size, life, face) in enumerate(self._grains):
            share = age / ((self.seconds - _RISE_SECONDS) * (0.65 + 0.35 * life))
            far = canvas.px(self.reach) * (0.85 + 0.15 * reach) * (1, 0.62, 1, 0.34)[place % 4]
            for tail in range(2 if share < 0.5 else 1) if share < 1 else ():
                time = max(age - tail * 0.05, 0)
                out, fall = far * (1 - exp(-4.2 * time)), canvas.px(42) * time * time
                chip = _chip(canvas, face, (8 + 5 * size) * (1 - share**3) / (1 + tail * 0.6))
                canvas.centred(chip, (x + cos(angle) * out, y + sin(angle) * out + fall))


def launch_fireworks(effects: Effects, count: int, delay: float) -> None:
    """Launch rockets. They are kept for a chapter, a pack, a finished day or a new best."""
    for place in range(count):
        side, main = uniform(0.1, 0.32), choice(FESTIVE)
        at = (side if place % 2 else 1 - side, uniform(0.14, 0.48))
        firework = Firework(at, [main, main, choice(FESTIVE)], uniform(150, 240))
        effects.add(firework, delay + 0.38 * (place + uniform(0, 0.6)))
