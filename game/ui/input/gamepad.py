"""This module turns the buttons and sticks of gamepads into actions."""

from collections.abc import Iterator
from contextlib import suppress
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

import pygame

from game.ui.input.actions import Action, actions_of_pad
from game.ui.input.holding import Holding
from game.ui.input.inputs import Asked, Edit, Signal
from game.ui.quiet import quiet_libraries

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller

_REPEAT_INTERVAL = 0.09
# A full push is 32767. The gap between them keeps a trembling thumb from pressing twice.
_PUSHED, _LET_GO = 18000, 11000
_SONY = "4c05"  # This is its vendor number, as it stands in a pad's GUID.
_ECHO_SECONDS = 0.06  # The same button on a second pad this soon is the same press.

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
# A lever is a stick or a trigger. It acts as one button at a time, each an axis and a direction.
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
    """A pad's buttons are printed with letters or, on a PlayStation's, with shapes."""

    LETTERS = auto()
    SHAPES = auto()


class Rumble(NamedTuple):
    """A rumble runs the low and the high motor, each at a strength from 0 to 1."""

    low: float
    high: float
    milliseconds: int


def is_noise(event: pygame.Event) -> bool:
    """Tell whether an event is a resting stick's tremble, or SDL's raw copy of a pad's event."""
    if event.type == pygame.CONTROLLERAXISMOTION:
        return bool(abs(event.value) < _LET_GO)
    return pygame.JOYAXISMOTION <= event.type < pygame.CONTROLLERAXISMOTION


class _Pad:
    """This is a pad that is plugged in. Its index is not kept, since unplugging shifts it."""

    def __init__(self, controller: "Controller", guid: str) -> None:
        self.controller = controller
        self.lettering = Lettering.SHAPES if guid[8:12] == _SONY else Lettering.LETTERS
        self.pushed: dict[int, str] = {}  # For each lever that is pushed, this names its button.


class _Press(NamedTuple):
    pad: _Pad
    button: str


class Gamepads:
    """This reads any number of pads, plugged in at any time. They all play the same game."""

    def __init__(self) -> None:
        self.lettering = Lettering.LETTERS  # It follows the last pad used.
        self._pads: dict[int, _Pad] = {}  # The keys are SDL's instance ids.
        self._last_used: _Pad | None = None
        self.holding = Holding(_REPEAT_INTERVAL)
        self._pressed_at: dict[_Press, float] = {}
        self._last_turn_at = 0.0

    def open(self) -> None:
        """Start SDL's pads. It then reports each pad that is there already as newly plugged in."""
        from pygame._sdl2 import controller

        with suppress(pygame.error), quiet_libraries():
            controller.init()

    def read(self, event: pygame.Event, now: float) -> Iterator[Asked | Signal]:
        """Yield what one of `PAD_EVENTS` asks of the game."""
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._open_new_pads()
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            yield from self._unplug(event.instance_id)
        elif pad := self._pads.get(event.instance_id):
            yield from self._read_levers(now)
            if event.type == pygame.CONTROLLERBUTTONDOWN:
                yield from self._down(_Press(pad, _BUTTONS.get(event.button, "")), now)
            elif event.type == pygame.CONTROLLERBUTTONUP and event.button in _BUTTONS:
                yield from self._up(_Press(pad, _BUTTONS[event.button]))

    def repeats(self, now: float) -> Iterator[Asked | Edit]:
        """Yield what held buttons and sticks ask for. Call this at the end of every turn."""
        yield from self._read_levers(now)  # A stick's return to rest is dropped as noise.
        self._last_turn_at = now
        yield from self.holding.repeats(now)

    def rumble(self, rumble: Rumble) -> None:
        if self._last_used:
            self._last_used.controller.rumble(*rumble)

    def _open_new_pads(self) -> None:
        """Look through every device, since the index in SDL's event may already be stale."""
        from pygame._sdl2.controller import Controller, get_count, is_controller

        for index in filter(is_controller, range(get_count())):
            with suppress(pygame.error, IndexError):  # It has gone again.
                joystick = pygame.joystick.Joystick(index)
                if (instance := joystick.get_instance_id()) not in self._pads:
                    self._pads[instance] = _Pad(Controller(index), joystick.get_guid())

    def _unplug(self, instance: int) -> Iterator[Asked | Signal]:
        if not (pad := self._pads.pop(instance, None)):
            return
        pad.controller.quit()
        for press in [press for press in self._pressed_at if press.pad is pad]:
            del self._pressed_at[press]
            yield from self._up(press)
        if pad is self._last_used:
            self._last_used = None
            yield Signal.PAD_UNPLUGGED

    def _read_levers(self, now: float) -> Iterator[Asked]:
        """Press and let go of the buttons that the sticks and triggers stand for."""
        for pad in self._pads.values():
            axis_value = pad.controller.get_axis
            for place, lever in enumerate(_LEVERS):
                reach = {name: axis_value(axis) * sign for name, (axis, sign) in lever.items()}
                if held := pad.pushed.get(place):
                    if reach[held] >= _LET_GO:
                        continue
                    del pad.pushed[place]
                    yield from self._up(_Press(pad, held))
                furthest = max(reach, key=reach.__getitem__)
                if reach[furthest] >= _PUSHED:
                    # Steam reshapes a stick's travel, so its copy of a slow push may lag far.
                    is_copy = any(p.pushed.get(place) == furthest for p in self._pads.values())
                    pad.pushed[place] = furthest
                    if not is_copy:
                        yield from self._down(_Press(pad, furthest), now)

    def _is_echo(self, press: _Press) -> bool:
        """Tell whether another pad has just reported this press, as Steam Input's copy does.

        The press may date from as long ago as the last turn, so a slow frame hides no echo.
        """
        return any(
            earlier.button == press.button and self._last_turn_at - when < _ECHO_SECONDS
            for earlier, when in self._pressed_at.items()
            if earlier.pad is not press.pad
        )

    def _down(self, press: _Press, now: float) -> Iterator[Asked]:
        if not (actions := actions_of_pad(press.button)) or self._is_echo(press):
            return
        self._pressed_at[press] = now
        self._last_used, self.lettering = press.pad, press.pad.lettering
        self.holding.press(press, asked := Asked(actions, is_from_pad=True), now)
        yield asked

    def _up(self, press: _Press) -> Iterator[Asked]:
        if self.holding.let_go(press):
            yield Asked((Action.LIFT,), is_from_pad=True)
