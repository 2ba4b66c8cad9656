"""This module makes a gamepad that SDL takes for a real one."""

import ctypes as c
from pathlib import Path

import pygame

from driver import Driver

BUTTONS = "A B X Y View Guide Menu L3 R3 LB RB Up Down Left Right".split()  # noqa: SIM905
LEFT_X, LEFT_Y, RIGHT_X, RIGHT_Y, LEFT_TRIGGER, RIGHT_TRIGGER = range(6)
FULL = 32767
PULLS = {
    "LT": (LEFT_TRIGGER, FULL, -FULL),
    "RT": (RIGHT_TRIGGER, FULL, -FULL),
    "RUp": (RIGHT_Y, -FULL, 0),
    "RDown": (RIGHT_Y, FULL, 0),
    "RRight": (RIGHT_X, FULL, 0),
}
_OnRumble = c.CFUNCTYPE(c.c_int, c.c_void_p, c.c_uint16, c.c_uint16)


def pygames_sdl() -> c.CDLL:
    """Load pygame's own copy of SDL, on Linux, for the events that pygame cannot make."""
    mapped = Path("/proc/self/maps").read_text().split()
    return c.CDLL(next(path for path in mapped if "/libSDL2-2" in path))


class _Description(c.Structure):
    """This mirrors SDL_VirtualJoystickDesc."""

    _fields_ = (
        *((name, c.c_uint16) for name in ("version", "type", "axes", "buttons", "hats", "vendor")),
        *((name, c.c_uint16) for name in ("product", "padding")),
        *((name, c.c_uint32) for name in ("button_mask", "axis_mask")),
        *((name, c.c_void_p) for name in ("name", "userdata", "update", "set_player")),
        ("rumble", _OnRumble),
        *((name, c.c_void_p) for name in ("rumble_triggers", "set_led", "send_effect")),
    )


class VirtualPad:
    """This pad is plugged into a driven game, and keeps a list of the rumbles that it feels."""

    def __init__(self, sdl: c.CDLL, game: Driver, vendor: int = 0) -> None:
        self.sdl, self.game = sdl, game
        self.rumbles: list[tuple[int, int]] = []
        self._on_rumble = _OnRumble(self._feel)
        description = _Description(1, 1, 6, len(BUTTONS), 0, vendor, rumble=self._on_rumble)
        index = sdl.SDL_JoystickAttachVirtualEx(c.byref(description))
        assert index >= 0
        game.wait(0)
        sdl.SDL_JoystickOpen.restype = c.c_void_p
        self._joystick: c.c_void_p | None = c.c_void_p(sdl.SDL_JoystickOpen(index))

    def _feel(self, _: object, low: int, high: int) -> int:
        if low or high:
            self.rumbles.append((low, high))
        return 0

    def unplug(self) -> None:
        if self._joystick:
            instance = self.sdl.SDL_JoystickInstanceID(self._joystick)
            indices = range(self.sdl.SDL_NumJoysticks())  # They shift as other pads go.
            index = [*map(self.sdl.SDL_JoystickGetDeviceInstanceID, indices)].index(instance)
            self.sdl.SDL_JoystickClose(self._joystick)
            self.sdl.SDL_JoystickDetachVirtual(index)
            self._joystick = None
            self.game.wait(0)
            pygame.event.clear()

    def set_axis(self, axis: int, value: int) -> None:
        self.sdl.SDL_JoystickSetVirtualAxis(self._joystick, axis, value)

    def set_button(self, name: str, is_down: bool) -> None:
        """Change a button without giving the game a turn."""
        self.sdl.SDL_JoystickSetVirtualButton(self._joystick, BUTTONS.index(name), is_down)

    def tilt(self, axis: int, value: int) -> None:
        self.set_axis(axis, value)
        self.game.wait(0)

    def hold(self, name: str, is_down: bool = True) -> None:
        if name in PULLS:
            axis, pulled, at_rest = PULLS[name]
            self.tilt(axis, pulled if is_down else at_rest)
        else:
            self.set_button(name, is_down)
            self.game.wait(0)

    def let_go(self, name: str) -> None:
        self.hold(name, False)

    def press(self, *names: str) -> None:
        for name in names:
            self.hold(name)
            self.let_go(name)
            self.game.finish_work()
