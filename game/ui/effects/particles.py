"""Sparks and fireworks are made of random grains, so that no two are alike."""

from collections.abc import Sequence
from math import cos, exp, pi, sin
from os import urandom
from typing import NamedTuple

from msgspec import Struct
from pygame import Rect, Surface

from engine.generation.rng import Rng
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


def _chances(count: int) -> list[float]:
    rng = Rng(urandom(8))
    return [rng.below(1000) / 1000 for _ in range(count)]


def _grains(count: int, faces: Sequence[Face]) -> list[_Grain]:
    rolls = zip(*(_chances(count) for _ in range(4)), strict=True)
    return [
        _Grain(2 * pi * (n + turn) / count, reach, size, life, faces[n % len(faces)])
        for n, (turn, reach, size, life) in enumerate(rolls)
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
        across, down, hue, reach, wait = _chances(5)
        side = 0.1 + 0.22 * across
        faces = [FESTIVE[int(hue * 4)], FESTIVE[int(hue * 4)], FESTIVE[int(reach * 40) % 4]]
        at = (side if place % 2 else 1 - side, 0.14 + 0.34 * down)
        effects.add(Firework(at, faces, 150 + 90 * reach), delay + 0.38 * (place + wait * 0.6))
