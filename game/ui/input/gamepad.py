"""A gamepad's buttons and sticks as actions."""

from collections.abc import Iterator
from contextlib import suppress
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

import pygame

from game.ui.input.actions import PAINTS_WHILE_HELD, REPEATS_WHILE_HELD, Action, actions_of_pad
from game.ui.input.inputs import Asked, Signal
from game.ui.quiet import quiet_libraries

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller

REPEAT_DELAY, REPEAT_INTERVAL = 0.3, 0.09
# Of 32767. The gap between them keeps a trembling thumb from pressing twice.
_PUSHED, _LET_GO = 18000, 11000
_SONY = "4c05"  # its vendor number, as it stands in a pad's GUID

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_B: "B",
    pygame.CONTROLLER_BUTTON_X: "X",
    pygame.CONTROLLER_BUTTON_Y: "Y",
    pygame.CONTROLLER_BUTTON_BACK: "View",
    pygame.CONTROLLER_BUTTON_START: "Menu",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "LB",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "RB",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "L3",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "R3",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "Up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "Down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "Left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "Right",
}
# A stick or a trigger is one button at a time. Each has its axis, and which way along it.
_LEVERS = (
    {
        "Up": (pygame.CONTROLLER_AXIS_LEFTY, -1),
        "Down": (pygame.CONTROLLER_AXIS_LEFTY, 1),
        "Left": (pygame.CONTROLLER_AXIS_LEFTX, -1),
        "Right": (pygame.CONTROLLER_AXIS_LEFTX, 1),
    },
    {
        "RUp": (pygame.CONTROLLER_AXIS_RIGHTY, -1),
        "RDown": (pygame.CONTROLLER_AXIS_RIGHTY, 1),
        "RLeft": (pygame.CONTROLLER_AXIS_RIGHTX, -1),
        "RRight": (pygame.CONTROLLER_AXIS_RIGHTX, 1),
    },
    {"LT": (pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1)},
    {"RT": (pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1)},
)
PAD_EVENTS = range(pygame.CONTROLLERAXISMOTION, pygame.CONTROLLERDEVICEREMOVED + 1)


class Lettering(Enum):
    """What is printed on a pad's buttons."""

    LETTERS = auto()
    SHAPES = auto()


class Rumble(NamedTuple):
    low: float
    high: float
    milliseconds: int


def is_noise(event: pygame.Event) -> bool:
    """A resting stick trembles, and SDL reports all that a pad does twice. Neither wakes us."""
    if event.type == pygame.CONTROLLERAXISMOTION:
        return bool(abs(event.value) < _LET_GO)
    return pygame.JOYAXISMOTION <= event.type < pygame.CONTROLLERAXISMOTION


class Gamepads:
    """Any number, plugged in at any time. Each plays the same game."""

    def __init__(self) -> None:
        self.lettering = Lettering.LETTERS  # of the last one used
        self._pads: dict[int, Controller] = {}
        self._last_used: Controller | None = None
        self._pushed: dict[tuple[int, int], str] = {}  # by pad and lever
        self._repeating: tuple[str, Asked] | None = None
        self._repeat_at = 0.0
        self._painting = ""

    def open(self) -> None:
        """SDL then reports each pad that is there already as newly plugged in."""
        from pygame._sdl2 import controller

        with suppress(pygame.error), quiet_libraries():
            controller.init()

    def read(self, event: pygame.Event, now: float) -> Iterator[Asked | Signal]:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._plug_in(event.device_index)
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            yield from self._unplug(event.instance_id)
        elif pad := self._pads.get(event.instance_id):
            yield from self._levers(now)
            if event.type == pygame.CONTROLLERBUTTONDOWN:
                yield from self._down(pad, _BUTTONS.get(event.button, ""), now)
            elif event.type == pygame.CONTROLLERBUTTONUP and event.button in _BUTTONS:
                yield from self._up(_BUTTONS[event.button])

    def repeats(self, now: float) -> Iterator[Asked]:
        yield from self._levers(now)  # coming to rest is noise, so it must be looked for
        if self._repeating and now >= self._repeat_at:
            self._repeat_at = now + REPEAT_INTERVAL
            yield self._repeating[1]

    def forget(self) -> None:
        self._repeating, self._painting = None, ""

    def rumble(self, rumble: Rumble) -> None:
        if self._last_used:
            self._last_used.rumble(*rumble)

    def _plug_in(self, index: int) -> None:
        from pygame._sdl2.controller import Controller

        with suppress(pygame.error, IndexError):  # it has gone again
            pad = Controller(index)
            self._pads[pad.as_joystick().get_instance_id()] = pad

    def _unplug(self, instance: int) -> Iterator[Asked | Signal]:
        if pad := self._pads.pop(instance, None):
            pad.quit()
            if pad is self._last_used:
                self._last_used = None
                yield from self._up(self._painting)
                self.forget()
                yield Signal.PAD_UNPLUGGED

    def _levers(self, now: float) -> Iterator[Asked]:
        for instance, pad in self._pads.items():
            for place, lever in enumerate(_LEVERS):
                reach = {name: pad.get_axis(axis) * sign for name, (axis, sign) in lever.items()}
                if held := self._pushed.get((instance, place)):
                    if reach[held] >= _LET_GO:
                        continue
                    del self._pushed[instance, place]
                    yield from self._up(held)
                furthest = max(reach, key=reach.__getitem__)
                if reach[furthest] >= _PUSHED:
                    self._pushed[instance, place] = furthest
                    yield from self._down(pad, furthest, now)

    def _down(self, pad: "Controller", button: str, now: float) -> Iterator[Asked]:
        if not (actions := actions_of_pad(button)):
            return
        self._last_used, is_sony = pad, pad.as_joystick().get_guid()[8:12] == _SONY
        self.lettering = Lettering.SHAPES if is_sony else Lettering.LETTERS
        repeated = tuple(action for action in actions if action in REPEATS_WHILE_HELD)
        self._repeating = (button, Asked(repeated, is_from_pad=True)) if repeated else None
        self._repeat_at = now + REPEAT_DELAY
        if PAINTS_WHILE_HELD.intersection(actions):
            self._painting = button
        yield Asked(actions, is_from_pad=True)

    def _up(self, button: str) -> Iterator[Asked]:
        if self._repeating and self._repeating[0] == button:
            self._repeating = None
        if self._painting and button == self._painting:
            self._painting = ""
            yield Asked((Action.LIFT,), is_from_pad=True)
