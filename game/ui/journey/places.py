"""This module reads where each picture stands in its scenery, and works out how it moves."""

from collections.abc import Mapping
from enum import StrEnum, auto
from functools import cache
from math import cos, sin
from typing import Literal, NamedTuple

import msgspec

from game.modes.journey.stations import Station
from game.ui.paint.backdrops import SCENERY
from game.ui.paint.motion import bump


class Air(StrEnum):
    FIREFLIES = auto()
    SPARKS = auto()
    BUBBLES = auto()
    SNOW = auto()


class Moves(StrEnum):
    STILL = auto()
    BREATHE = auto()
    SWAY = auto()
    SWING = auto()
    HOP = auto()
    PACE = auto()
    BOB = auto()
    SWIM = auto()
    FLOAT = auto()
    FLUTTER = auto()


class Stance(NamedTuple):
    """A stance is how far a picture has moved from rest, in shares of its size."""

    across: float = 0
    up: float = 0
    lean: float = 0  # Its top leans this far to the right.
    stretch: float = 0
    heading: float = 0  # It is positive while the picture goes right.


class Placement(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """This places a picture, in the scenery's units, by its middle, feet and longer side."""

    x: int
    y: int
    size: int
    moves: Moves = Moves.STILL
    faces: Literal["left", "right"] | None = None  # It is set for a picture that turns round.
    shadow: bool = False
    glow: bool = False

    @property
    def is_aloft(self) -> bool:
        return self.moves in (Moves.SWING, Moves.FLOAT, Moves.FLUTTER)

    def stance(self, seconds: float) -> Stance:
        """Return the stance at a time. The tempo depends on the place, so no two keep step."""
        t = seconds * (0.85 + self.x % 7 / 20) + self.x + self.y
        match self.moves:
            case Moves.STILL:
                return Stance()
            case Moves.BREATHE:
                return Stance(stretch=0.03 * sin(2 * t))
            case Moves.SWAY:
                return Stance(lean=0.06 * sin(1.5 * t))
            case Moves.SWING:
                return Stance(across=0.07 * sin(1.8 * t), lean=-0.07 * sin(1.8 * t))
            case Moves.HOP:
                beat = t % 3.4
                leap = bump((beat - 0.25) / 0.45) + 0.45 * bump((beat - 0.7) / 0.3)
                return Stance(up=0.22 * leap, stretch=-0.1 * bump(beat / 0.25))
            case Moves.PACE:
                step = 0.025 * abs(sin(7 * t) * cos(0.6 * t))
                return Stance(0.26 * sin(0.6 * t), step, heading=cos(0.6 * t))
            case Moves.BOB:
                return Stance(up=0.03 * sin(1.7 * t), lean=0.045 * sin(1.1 * t))
            case Moves.SWIM:
                return Stance(0.3 * sin(0.45 * t), 0.04 * sin(1.4 * t), heading=cos(0.45 * t))
            case Moves.FLOAT:
                return Stance(0.03 * sin(0.6 * t), 0.055 * sin(1.1 * t))
            case Moves.FLUTTER:
                wings = 0.05 * sin(9 * t)
                return Stance(0.36 * sin(0.7 * t), 0.16 * sin(1.9 * t), 0, wings, cos(0.7 * t))


class Plan(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A plan is the content of a chapter's TOML file."""

    air: Air
    places: Mapping[str, Placement]  # The keys are stations' ids.


@cache
def plan_of(chapter_id: str) -> Plan:
    return msgspec.toml.decode((SCENERY / f"{chapter_id}.toml").read_bytes(), type=Plan)


def place_of(station: Station) -> Placement:
    return plan_of(station.chapter_id).places[station.id]
