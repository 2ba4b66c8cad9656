"""What the player, or the system, has done. Positions are in the window's pixels."""

from enum import Enum, auto
from typing import TypeAlias

from msgspec import Struct

from game.ui.input.actions import Action

Point: TypeAlias = tuple[float, float]
NOWHERE = (-1e6, -1e6)


class Asked(Struct, frozen=True):
    """A key, as every action that it may stand for. The screen takes the one that it offers."""

    actions: tuple[Action, ...]
    is_from_pad: bool = False


class PointerDown(Struct, frozen=True):
    at: Point
    is_secondary: bool


class PointerMoved(Struct, frozen=True):
    at: Point


class PointerUp(Struct, frozen=True):
    at: Point


class Wheel(Struct, frozen=True):
    notches: int


class DroppedFile(Struct, frozen=True):
    name: str


class DroppedText(Struct, frozen=True):
    text: str


class Requested(Struct, frozen=True):
    """By a screen reader, which knows a node by a number: to click it, or else to focus it."""

    number: int
    is_click: bool


class Signal(Enum):
    QUIT = auto()
    FOCUS_LOST = auto()
    FOCUS_GAINED = auto()
    MINIMISED = auto()  # The window cannot be seen at all. A FOCUS_LOST comes first.
    EXPOSED = auto()  # The window must be painted afresh.
    TOGGLE_FULL_SCREEN = auto()
    WOKE = auto()  # the computer slept, or the system held the window still
    PAD_UNPLUGGED = auto()  # The gamepad that was being played with has gone.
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
