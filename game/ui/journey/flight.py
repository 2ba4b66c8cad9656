"""This module works out where the ending's rocket and camera are at any moment.

The scenes lie side by side or over one another, and each is one window large. Places are measured
in windows, and time in seconds from the start of the film.
"""

from bisect import bisect
from typing import NamedTuple

from pygame import Vector2
from pygame.math import smoothstep

from game.modes.journey.stations import Station
from game.ui.journey.places import place_of
from game.ui.paint.backdrops import STAGE
from game.ui.paint.theme import Colour

COUNTDOWN, BEAT_SECONDS = 3, 0.8
LIFT_OFF, LEG_SECONDS, _PAN_SECONDS = COUNTDOWN * BEAT_SECONDS, 3.2, 1.3


class Leg(NamedTuple):
    """A leg is the rocket's way through one scene."""

    corner: tuple[int, int]
    passenger: str  # This is the id of the picture that comes along.
    cloud: Colour  # A bank of cloud hides the join with the scene before.
    way: tuple[tuple[int, int], ...]  # These points are in hundredths of the scene.


_LOOP = ((16, 46), (40, 52), (60, 44), (62, 22), (48, 18), (45, 40), (64, 54), (88, 42))
LEGS = (
    Leg((0, 0), "cat", (0, 0, 0), ((0, 52), (46, 26), (80, 24))),
    Leg((1, 0), "pig", (255, 170, 190), ((16, 44), (40, 54), (62, 38), (86, 30))),
    Leg((2, 0), "owl", (214, 150, 226), _LOOP),
    Leg((3, 0), "parrot", (160, 160, 240), ((16, 28), (42, 18), (63, 36), (60, 80))),
    Leg((3, 1), "octopus", (190, 240, 255), ((40, 16), (24, 46), (38, 72), (62, 68), (87, 52))),
    Leg((4, 1), "camel", (240, 196, 150), ((14, 50), (36, 26), (62, 18), (86, 34))),
    Leg((5, 1), "polar-bear", (226, 240, 255), ((15, 42), (42, 32), (66, 42), (80, 18))),
    Leg((5, 0), "alien", (150, 236, 214), ((76, 84), (58, 60), (40, 52), (38, 30), (48, 10))),
    Leg((5, -1), "", (170, 140, 240), ((50, 76),)),  # This is the open sky, where the flight ends.
)
LAST_LEG = len(LEGS) - 1
REST = Vector2(0.5, 0.44)


def start_of(leg: float) -> float:
    return LIFT_OFF + leg * LEG_SECONDS


ARRIVAL = start_of(LAST_LEG) + 1.4


def leg_at(seconds: float) -> int:
    return int(min(max((seconds - LIFT_OFF) / LEG_SECONDS, 0), LAST_LEG))


def passing(station: Station) -> float:
    """Return when the rocket's passing makes a picture jump, in a wave from left to right."""
    across = (place_of(station).x - STAGE.left) / STAGE.width
    return start_of(station.chapter_number - 1) + LEG_SECONDS * (0.2 + 0.55 * across)


def pan_at(seconds: float) -> tuple[int, float]:
    """Return the leg that the camera is on, and how far it has gone from there to the next."""
    leg = leg_at(seconds - _PAN_SECONDS / 2)
    share = (seconds - start_of(leg + 1)) / _PAN_SECONDS + 0.5 if leg < LAST_LEG else 0
    return leg, smoothstep(0, 1, share)


class Flight:
    """A flight is a smooth curve from the launch pad, through every leg's points, to its rest."""

    def __init__(self, pad: Vector2) -> None:
        self._times, self._points = [LIFT_OFF], [pad]
        for number, (corner, _, _, way) in enumerate(LEGS):
            for place, point in enumerate(way):
                share = (place + 0.5) / len(way) if number else 0.4 + 0.24 * place
                self._times.append(start_of(number) + LEG_SECONDS * share)
                self._points.append(Vector2(point) / 100 + corner)
        self._points[1].x = pad.x  # The rocket goes straight up at first.
        self._times[-1:] = [start_of(LAST_LEG) + 0.45, ARRIVAL]
        self._points.append(REST + LEGS[-1].corner)

    def _velocity(self, knot: int) -> Vector2:
        if knot in (0, len(self._times) - 1):
            return Vector2()
        seconds = self._times[knot + 1] - self._times[knot - 1]
        way = self._points[knot + 1] - self._points[knot - 1]
        return Vector2(0 if knot == 1 else way.x, way.y) / seconds

    def at(self, seconds: float) -> Vector2:
        knot = min(max(bisect(self._times, seconds), 1), len(self._times) - 1)
        span = self._times[knot] - self._times[knot - 1]
        t = min(max((seconds - self._times[knot - 1]) / span, 0), 1)
        bend = (1 - t) * self._velocity(knot - 1) - t * self._velocity(knot)
        straight = self._points[knot - 1].lerp(self._points[knot], smoothstep(0, 1, t))
        return straight + bend * span * t * (1 - t)
