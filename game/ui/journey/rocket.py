"""This module draws the Journey's last picture as a rocket in flight, with its trail of fire."""

from collections.abc import Callable
from math import cos, sin

import pygame
from pygame import Rect, Surface, Vector2

from game.modes.journey.stations import stations
from game.ui.journey.cutouts import cutout_image
from game.ui.journey.flight import ARRIVAL, LIFT_OFF
from game.ui.paint import sprites
from game.ui.paint.cache import sprite
from game.ui.paint.canvas import Canvas

_UP = Vector2(0, -1)
_FIRE = ((255, 250, 222), (255, 216, 90), (255, 150, 60), (255, 110, 150), (170, 130, 255))
_EMBERS, _EMBER_SECONDS, _TURN_DEGREES = 80, 1.3, 3
_SMOKE, _PUFFS, _SMOKE_SECONDS = ((255, 240, 236), (206, 176, 222)), 22, 1.5


@sprite
def _alone(image: Surface) -> Surface:
    """Return the rocket without the stars that are drawn around it."""
    body = pygame.mask.from_surface(image).connected_component()
    alone = body.to_surface(setsurface=image, unsetcolor=(0, 0, 0, 0))
    return alone.subsurface(alone.get_bounding_rect())


def _heading(at: Callable[[float], Vector2], seconds: float) -> Vector2:
    way = at(seconds + 0.06) - at(seconds - 0.06)
    return way.normalize() if way.length() > 1 and seconds < ARRIVAL - 0.5 else _UP


def paint_rocket(
    canvas: Canvas, at: Callable[[float], Vector2], seconds: float, length: float
) -> None:
    """Paint the rocket. `at` gives the place on the window where it is at any time."""
    heading, centre = _heading(at, seconds), at(seconds)
    if seconds > ARRIVAL + 1:
        centre.y += length * 0.03 * sin(1.4 * canvas.drift()) * min(seconds - ARRIVAL - 1, 1)
    if seconds < LIFT_OFF:
        centre.x += length * 0.012 * (seconds / LIFT_OFF) ** 2 * sin(70 * seconds)
    flame = Rect(0, 0, length // 3, length // 3).move_to(center=centre - heading * length * 0.4)
    canvas.glow(flame, round(length / 3), _FIRE[2], 0.5 * min(seconds / LIFT_OFF, 1), is_round=True)
    image = _alone(cutout_image(stations()[-1], length, canvas.theme))
    if degrees := round(heading.angle_to(_UP) / _TURN_DEGREES) * _TURN_DEGREES % 360:
        image = sprites.turned(image, degrees)
    canvas.centred(image, (centre.x, centre.y))


def paint_exhaust(
    canvas: Canvas, at: Callable[[float], Vector2], seconds: float, length: float
) -> None:
    """Paint square embers, which cool from white to violet as they drift from where they fell."""
    _paint_smoke(canvas, at(0) - _UP * length * 0.4, seconds, length)
    latest = int(seconds / _EMBER_SECONDS * _EMBERS)
    for ember in range(latest - _EMBERS + 1, latest + 1):
        born = ember * _EMBER_SECONDS / _EMBERS
        if LIFT_OFF - 0.3 < born < ARRIVAL:
            age, back = (seconds - born) / _EMBER_SECONDS, -_heading(at, born)
            drift = back.rotate(50 * sin(ember * 2.4)) * 0.5 * age**0.7
            place = at(born) + (back * 0.4 + drift) * length
            side = round(length * (0.085 + 0.025 * cos(ember * 1.3)) * (1 - age) / 2) * 2 + 2
            colour = _FIRE[min(int(age**0.55 * len(_FIRE)), len(_FIRE) - 1)]
            canvas.centred(sprites.box((side, side), 0, colour), (place.x, place.y))


def _paint_smoke(canvas: Canvas, pad: Vector2, seconds: float, length: float) -> None:
    """Roll smoke out along the ground, on both sides of the pad."""
    for puff in range(_PUFFS):
        born = LIFT_OFF + 0.3 - 1.6 * (puff / _PUFFS) ** 1.6
        if 0 < (age := (seconds - born) / _SMOKE_SECONDS) < 1:
            out = (-1) ** puff * (0.75 + 0.4 * sin(puff * 2.4)) * age**0.6
            side = round(length * (0.34 + 0.1 * cos(puff)) * sin(3.14 * age**0.7) / 6) * 6 + 2
            at = (pad.x + length * out, pad.y - length * 0.16 * age * (1 + sin(puff * 1.7)))
            canvas.centred(sprites.disc(side, *_SMOKE), at)
