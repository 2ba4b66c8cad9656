"""pygame's events as the game's own, the same on every keyboard layout."""

import sys
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

import pygame

from game.ui.keys import ARROWS, REPEATING

Point: TypeAlias = tuple[float, float]
REPEAT_DELAY, REPEAT_INTERVAL = 0.3, 0.06


class Key(NamedTuple):
    name: str  # such as "S", "Shift+Left" or "Ctrl+Z"
    may_be_question_mark: bool = False  # it asks for Help, where the screen has no other use for it


class Press(NamedTuple):
    at: Point
    secondary: bool


class Move(NamedTuple):
    at: Point


class Release(NamedTuple):
    at: Point


class Wheel(NamedTuple):
    notches: float


class Dropped(NamedTuple):
    text: str
    is_file: bool


class Signal(Enum):
    QUIT = auto()
    FOCUS_LOST = auto()
    FOCUS_GAINED = auto()
    SHIFT_RELEASED = auto()
    REDRAW = auto()
    WOKE = auto()  # the computer slept, or the system held the window still


Input: TypeAlias = Key | Press | Move | Release | Wheel | Dropped | Signal
NOWHERE = (-1e6, -1e6)

_SIGNALS = {
    pygame.QUIT: Signal.QUIT,
    pygame.WINDOWCLOSE: Signal.QUIT,
    pygame.WINDOWFOCUSLOST: Signal.FOCUS_LOST,
    pygame.WINDOWMINIMIZED: Signal.FOCUS_LOST,
    pygame.WINDOWFOCUSGAINED: Signal.FOCUS_GAINED,
    pygame.WINDOWEXPOSED: Signal.REDRAW,
    pygame.WINDOWSIZECHANGED: Signal.REDRAW,
}
_NAMED = {
    pygame.K_UP: "Up",
    pygame.K_DOWN: "Down",
    pygame.K_LEFT: "Left",
    pygame.K_RIGHT: "Right",
    pygame.K_SPACE: "Space",
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_ESCAPE: "Esc",
    pygame.K_TAB: "Tab",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_DELETE: "Delete",
    pygame.K_KP_PERIOD: "Delete",
    pygame.K_KP_MINUS: "-",
    pygame.K_PAGEUP: "PageUp",
    pygame.K_PAGEDOWN: "PageDown",
    pygame.K_F1: "F1",
    pygame.K_F11: "F11",
    **{getattr(pygame, f"K_KP{digit}"): str(digit) for digit in range(10)},
}
_DIGIT_ROW = {getattr(pygame, f"KSCAN_{digit}"): str(digit) for digit in range(10)}
_LETTER_PLACES = {pygame.KSCAN_A + n: chr(ord("A") + n) for n in range(26)}
# Text input is off, so SDL does not say what Shift makes of a key. ? is over one of these.
_UNDER_QUESTION_MARK = {*map(ord, "/,ß'+7")}
_SHIFTS = (pygame.K_LSHIFT, pygame.K_RSHIFT)


def key_name(event: pygame.Event) -> str | None:
    key, scancode, mod = event.key, getattr(event, "scancode", 0), getattr(event, "mod", 0)
    if getattr(event, "unicode", "") == "?":
        return "?"
    # AZERTY's digit row gives & é ", and a Cyrillic layout has no Latin letters: go by position.
    latin = chr(key).upper() if 32 < key < 127 else None
    name = _NAMED.get(key) or _DIGIT_ROW.get(scancode) or latin or _LETTER_PLACES.get(scancode)
    command = pygame.KMOD_CTRL | (pygame.KMOD_GUI if sys.platform == "darwin" else 0)
    if name is None or mod & (pygame.KMOD_ALT | pygame.KMOD_GUI) & ~command:
        return None
    if mod & pygame.KMOD_SHIFT and (mod & command or name in ARROWS or name == "Tab"):
        name = f"Shift+{name}"
    return f"Ctrl+{name}" if mod & command else name


class InputReader:
    """Repeats keys itself, because pygame would repeat Space and Hint along with the arrows."""

    def __init__(self) -> None:
        self._repeating: tuple[int, str] | None = None
        self._repeat_at = 0.0
        self._button = 0

    def repeats(self, now: float) -> Iterator[Input]:
        if self._repeating and now >= self._repeat_at:
            self._repeat_at = now + REPEAT_INTERVAL
            yield Key(self._repeating[1])

    def read(self, event: pygame.Event, now: float, zoom: float) -> Iterator[Input]:
        """`zoom` is how many of the window's units make one of the layout's."""
        if event.type in _SIGNALS:
            if _SIGNALS[event.type] is Signal.FOCUS_LOST:
                self._repeating, self._button = None, 0
            yield _SIGNALS[event.type]
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
            yield from self._key(event, now)
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION):
            yield from self._mouse(event, (event.pos[0] / zoom, event.pos[1] / zoom))
        elif event.type == pygame.MOUSEWHEEL:
            yield Wheel(getattr(event, "precise_y", event.y))
        elif event.type == pygame.WINDOWLEAVE and not self._button:
            yield Move(NOWHERE)
        elif event.type == pygame.DROPFILE:
            yield Dropped(event.file, is_file=True)
        elif event.type == pygame.DROPTEXT:
            yield Dropped(event.text, is_file=False)

    def _key(self, event: pygame.Event, now: float) -> Iterator[Input]:
        if event.type == pygame.KEYDOWN:
            is_shifted = bool(getattr(event, "mod", 0) & pygame.KMOD_SHIFT)
            may_ask = is_shifted and event.key in _UNDER_QUESTION_MARK
            if name := key_name(event) or ("?" if may_ask else None):
                self._repeating = (event.key, name) if name in REPEATING else None
                self._repeat_at = now + REPEAT_DELAY
                yield Key(name, may_ask)
            return
        # Letting go of a modifier changes what a held key means, so that ends its repeat too.
        if self._repeating and (
            self._repeating[0] == event.key or pygame.K_LCTRL <= event.key <= pygame.K_RGUI
        ):
            self._repeating = None
        if event.key in _SHIFTS:
            yield Signal.SHIFT_RELEASED

    def _mouse(self, event: pygame.Event, at: Point) -> Iterator[Input]:
        if event.type == pygame.MOUSEMOTION:
            if self._button and not any(event.buttons):  # released where we could not see it
                self._button = 0
                yield Release(NOWHERE)
            yield Move(at)
        elif event.type == pygame.MOUSEBUTTONUP:
            if event.button == self._button:
                self._button = 0
                yield Release(at)
        elif event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT) and self._button in (
            0,
            event.button,
        ):
            self._button = event.button  # the wheel sends presses too, as buttons 4 and 5
            yield Press(at, event.button == pygame.BUTTON_RIGHT)
