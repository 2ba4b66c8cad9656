"""What the player, or the system, has done. Positions are in the window's pixels."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from game.ui.input.actions import Action

Point: TypeAlias = tuple[float, float]
NOWHERE = (-1e6, -1e6)


@dataclass(frozen=True)
class Asked:
    """A key, as every action that it may stand for. The screen takes the one that it offers."""

    actions: tuple[Action, ...]
    is_from_pad: bool = False


@dataclass(frozen=True)
class PointerDown:
    at: Point
    is_secondary: bool


@dataclass(frozen=True)
class PointerMoved:
    at: Point


@dataclass(frozen=True)
class PointerUp:
    at: Point


@dataclass(frozen=True)
class Wheel:
    notches: int


@dataclass(frozen=True)
class DroppedFile:
    name: str


@dataclass(frozen=True)
class DroppedText:
    text: str


@dataclass(frozen=True)
class Requested:
    """By a screen reader, which knows a node by a number: to click it, or else to focus it."""

    number: int
    is_click: bool


class Signal(Enum):
    QUIT = auto()
    FOCUS_LOST = auto()
    FOCUS_GAINED = auto()
    EXPOSED = auto()
    WOKE = auto()  # the computer slept, or the system held the window still
    PAD_UNPLUGGED = auto()
    UNREADABLE_DROP = auto()  # a file whose name is not text


Input: TypeAlias = (
    Asked
    | Requested
    | PointerDown
    | PointerMoved
    | PointerUp
    | Wheel
    | DroppedFile
    | DroppedText
    | Signal
)
