"""This module turns pygame's events into the game's own inputs."""

from collections.abc import Iterator

import pygame

from game.ui.input.actions import Action
from game.ui.input.gamepad import PAD_EVENTS, Gamepads, is_noise
from game.ui.input.inputs import (
    NOWHERE,
    Asked,
    Composing,
    DroppedFile,
    DroppedText,
    Input,
    Point,
    PointerDown,
    PointerMoved,
    PointerUp,
    ReaderRequest,
    Signal,
    Typed,
    Wheel,
)
from game.ui.input.keyboard import Keyboard

UNREADABLE_DROP, READER_REQUEST = pygame.event.custom_type(), pygame.event.custom_type()
_FULL_SCREEN_REQUEST = pygame.event.custom_type()
_SIGNALS = {
    pygame.QUIT: [Signal.QUIT],
    pygame.WINDOWFOCUSLOST: [Signal.FOCUS_LOST],
    pygame.WINDOWMINIMIZED: [Signal.FOCUS_LOST, Signal.MINIMISED],
    pygame.WINDOWHIDDEN: [Signal.FOCUS_LOST, Signal.MINIMISED],
    pygame.WINDOWFOCUSGAINED: [Signal.FOCUS_GAINED],
    pygame.WINDOWEXPOSED: [Signal.EXPOSED],
    pygame.WINDOWSIZECHANGED: [Signal.EXPOSED],
    UNREADABLE_DROP: [Signal.UNREADABLE_DROP],
    _FULL_SCREEN_REQUEST: [Signal.TOGGLE_FULL_SCREEN],
}
_MOUSE = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION)
_PRESSING = (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT)  # The wheel sends presses too.
_DROPS = (pygame.DROPFILE, pygame.DROPTEXT)


def waiting_events() -> list[pygame.Event]:
    """Fetch the events that matter, without losing any to a bad drop.

    pygame fails on a dropped name that is not UTF-8, and loses its batch, so drops come apart.
    """
    events = [event for event in pygame.event.get(exclude=_DROPS) if not is_noise(event)]
    try:
        return events + pygame.event.get(_DROPS, pump=False)
    except (UnicodeDecodeError, SystemError):
        return [*events, pygame.Event(UNREADABLE_DROP)]


def ask_to_toggle_full_screen() -> None:
    """Do as F11 does, on the game's next turn. This is for a scene, which has no window."""
    pygame.event.post(pygame.Event(_FULL_SCREEN_REQUEST))


class Devices:
    """This reads the keyboard, the gamepads, the mouse and the window, and knows what is held."""

    def __init__(self) -> None:
        self.keyboard, self.pads = Keyboard(), Gamepads()
        self._button = 0

    def read(self, event: pygame.Event, now: float, density: float) -> Iterator[Input]:
        """Yield the inputs that an event makes. `density` is the pixels in one of its points."""
        if event.type in _SIGNALS:
            if Signal.FOCUS_LOST in _SIGNALS[event.type]:
                self.keyboard.holding.let_all_go()
                self.pads.holding.let_all_go()
                self._button = 0
                yield Asked((Action.LIFT,))  # A key that is let go elsewhere sends nothing here.
            yield from _SIGNALS[event.type]
        elif event.type == pygame.KEYDOWN:
            yield from self.keyboard.down(event, now)
        elif event.type == pygame.KEYUP:
            yield from self.keyboard.up(event)
        elif event.type == pygame.TEXTINPUT:
            yield Typed(event.text)
        elif event.type == pygame.TEXTEDITING:
            yield Composing(event.text)
        elif event.type in PAD_EVENTS:
            yield from self.pads.read(event, now)
        elif event.type == READER_REQUEST:
            yield ReaderRequest(event.number, event.is_click)
        elif event.type in _MOUSE:
            yield from self._mouse(event, (event.pos[0] * density, event.pos[1] * density))
        elif event.type == pygame.MOUSEWHEEL:
            yield Wheel(event.y)  # A trackpad's fractions are already added up in it.
        elif event.type == pygame.WINDOWLEAVE and not self._button:
            yield PointerMoved(NOWHERE)
        elif event.type == pygame.DROPFILE:
            yield DroppedFile(event.file)
        elif event.type == pygame.DROPTEXT:
            yield DroppedText(event.text)

    def repeats(self, now: float) -> Iterator[Input]:
        """Yield what the keys and buttons that are held down ask for again."""
        yield from self.keyboard.holding.repeats(now)
        yield from self.pads.repeats(now)

    def _mouse(self, event: pygame.Event, at: Point) -> Iterator[Input]:
        if event.type == pygame.MOUSEMOTION:
            if self._button and not any(event.buttons):  # It was released out of our sight.
                self._button = 0
                yield PointerUp(NOWHERE)
            yield PointerMoved(at)
        elif event.type == pygame.MOUSEBUTTONUP:
            if event.button == self._button:
                self._button = 0
                yield PointerUp(at)
        elif event.button in _PRESSING and self._button in (0, event.button):
            self._button = event.button
            yield PointerDown(at, event.button == pygame.BUTTON_RIGHT)
