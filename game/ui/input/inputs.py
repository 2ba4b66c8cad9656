"""These types say what the player or the system has done. Positions are in pixels."""

from enum import Enum, auto
from typing import TypeAlias

from msgspec import Struct

from game.ui.input.actions import Action

Point: TypeAlias = tuple[float, float]
NOWHERE = (-1e6, -1e6)


class Asked(Struct, frozen=True):
    """A key or button was pressed. The screen takes whichever of these actions it offers."""

    actions: tuple[Action, ...]
    is_from_pad: bool = False


class Typed(Struct, frozen=True):
    text: str


class Composing(Struct, frozen=True):
    """An input method is showing this text, which the player has not yet settled on."""

    text: str


class EditKey(Enum):
    """An editing key works in a text field. Its value is its name on the keyboard."""

    LEFT = "Left"
    RIGHT = "Right"
    HOME = "Home"
    END = "End"
    BACKSPACE = "Backspace"
    DELETE = "Delete"
    SELECT_ALL = "Ctrl+A"
    COPY = "Ctrl+C"
    CUT = "Ctrl+X"
    PASTE = "Ctrl+V"


class Edit(Struct, frozen=True):
    """An editing key was pressed, perhaps with Shift to select or with Ctrl to go by words."""

    key: EditKey
    selects: bool = False
    by_word: bool = False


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


class ReaderRequest(Struct, frozen=True):
    """A screen reader asks to click, or else to focus, the node that it knows by this number."""

    number: int
    is_click: bool


class Signal(Enum):
    """A signal is news of the window, the computer or a device."""

    QUIT = auto()
    FOCUS_LOST = auto()
    FOCUS_GAINED = auto()
    MINIMISED = auto()  # The window cannot be seen at all. A FOCUS_LOST comes first.
    EXPOSED = auto()  # The window must be painted afresh.
    TOGGLE_FULL_SCREEN = auto()
    WOKE = auto()  # The computer slept, or the system held the window still.
    PAD_UNPLUGGED = auto()  # The gamepad that was being played with has gone.
    UNREADABLE_DROP = auto()  # A file was dropped whose name is not valid text.


Input: TypeAlias = (
    Asked
    | Typed
    | Composing
    | Edit
    | ReaderRequest
    | PointerDown
    | PointerMoved
    | PointerUp
    | Wheel
    | DroppedFile
    | DroppedText
    | Signal
)
