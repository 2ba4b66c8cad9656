"""This module takes each input to whatever on the screen wants it."""

from math import dist
from pathlib import Path

from game.app.display import Display
from game.app.stack import Stack
from game.app.typist import Typist
from game.scenes.common import routes
from game.scenes.common.scene import Scene
from game.text.messages import say
from game.ui.audio.sounds import Sound
from game.ui.input import inputs
from game.ui.input.actions import Action
from game.ui.input.devices import Devices
from game.ui.input.inputs import Asked, Input, Point, Signal
from game.ui.screen_reader.reader import ScreenReader
from game.ui.tree.layout import Layout
from game.ui.tree.node import Callback, Node, Role
from game.ui.widgets.text_field import TextField
from game.ui.window import Window

_DOUBLE_CLICK_SECONDS, _DOUBLE_CLICK_PIXELS = 0.3, 6


class Router:
    """This gives each input to the top scene, and handles the keys that work on every screen."""

    def __init__(
        self, stack: Stack, display: Display, reader: ScreenReader, devices: Devices, window: Window
    ) -> None:
        self._stack, self._display, self._reader = stack, display, reader
        self._devices, self._window, self._context = devices, window, stack.top.context
        self._typist = Typist(devices.keyboard)
        self._held_keys: list[Asked] = []
        self._last_click: tuple[Scene, Point, float] | None = None

    @property
    def _scene(self) -> Scene:
        return self._stack.top

    @property
    def _layout(self) -> Layout:
        return self._display.layout(self._scene)

    def take_held_keys(self) -> list[Asked]:
        """Return the keys pressed during a passing scene, once the next scene is there for them."""
        if self._scene.is_passing:
            return []
        held, self._held_keys = self._held_keys, []
        return held

    def follow_focus(self) -> None:
        """Give the keyboard to the text field that has the focus, or take it back."""
        focused = None if self._scene.is_passing else self._scene.focus.node(self._layout)
        if isinstance(focused, TextField) and not self._context.uses_pad:
            self._display.shows_keys = False  # The buttons' letters do not work just now.
        if self._typist.follow(focused, self._window.density):
            self._display.forget_layout()

    def route(self, event: Input) -> None:
        scene, context = self._scene, self._context
        match event:
            case Asked() | inputs.ReaderRequest() | inputs.PointerDown() if (
                context.now < scene.deaf_until
            ):
                pass
            case Asked():
                self._ask(event)
            case inputs.Typed() | inputs.Composing() | inputs.Edit():
                self._typist.take(scene, event)
            case inputs.ReaderRequest() if narrator := self._reader.narrator:
                if response := narrator.response_to(self._layout, scene.focus, event):
                    self._display.shows_keys = True
                    self._press(*response)
            case inputs.PointerDown(at, is_secondary):
                context.has_focus, self._display.shows_keys = True, False
                if not self._is_second_click(at):
                    scene.pointer.press(self._layout, at, is_secondary)
            case inputs.PointerUp(at):
                if (node := scene.pointer.release(self._layout, at)) and node.on_press:
                    self._last_click = (scene, at, context.now)
                    self._press(node, node.on_press)
                context.lettering = None  # This waits, so that nothing moves under a press.
            case inputs.Wheel(notches):
                scene.pointer.wheel(self._layout, notches)
            case inputs.DroppedFile(name):
                scene.go(routes.Read(Path(name), scene.wants_pictures))
            case inputs.DroppedText(text):
                scene.go(routes.Read(text))
            case Signal():
                self._notice(event)

    def _is_second_click(self, at: Point) -> bool:
        """Tell whether this click ends a double click whose first half changed the screen."""
        if not self._last_click:
            return False
        scene, first_at, when = self._last_click
        is_soon = self._context.now - when < _DOUBLE_CLICK_SECONDS
        return is_soon and scene is not self._scene and dist(at, first_at) < _DOUBLE_CLICK_PIXELS

    def _ask(self, asked: Asked) -> None:
        scene = self._scene
        if scene.is_passing and Action.BACK not in asked.actions:
            self._held_keys.append(asked)
            return
        self._held_keys.clear()
        if Action.LIFT not in asked.actions:
            self._context.has_focus = self._display.shows_keys = True
            self._context.lettering = self._devices.pads.lettering if asked.is_from_pad else None
        focus = scene.focus
        find_response = focus.response_to_pad if asked.is_from_pad else focus.response_to_key
        message = self._context.message
        if Action.BACK in asked.actions and message and message.is_bad:
            self._context.message = None
        elif isinstance(field := focus.node(self._layout), TextField) and (
            Action.TAP in asked.actions and asked.is_from_pad
        ):
            scene.go(routes.PadKeyboard(field.label, field.entry))
        elif isinstance(field, TextField) and Action.TAP in asked.actions:
            self._ask(Asked((Action.FOCUS_NEXT,)))
        elif response := find_response(self._layout, asked.actions):
            self._press(*response)
        elif Action.FULL_SCREEN in asked.actions:
            self._window.toggle_full_screen()
        elif Action.HELP in asked.actions:
            scene.go(routes.Help(at_keys=True))
        elif Action.PASTE in asked.actions:
            scene.go(routes.Read(None, scene.wants_pictures))
        elif self._reader.narrator:
            self._reader.narrator.read_out(self._layout, asked.actions)

    def _press(self, node: Node, act: Callback) -> None:
        if node.role in (Role.BUTTON, Role.SWITCH):
            self._scene.motion.begin(("press", node.id))
            self._context.speaker.play(Sound.PRESS)
        act()

    def _notice(self, signal: Signal) -> None:
        scene, context = self._scene, self._context
        if signal is Signal.EXPOSED:
            self._display.forget_pixels()
        elif signal is Signal.TOGGLE_FULL_SCREEN:
            self._window.toggle_full_screen()
        elif signal is Signal.QUIT:
            self._quit()
        elif signal is Signal.PAD_UNPLUGGED:
            if context.uses_pad:  # Otherwise the player has moved on to keys or mouse.
                context.lettering = None
                scene.notice(signal)
                context.complain(say("The gamepad was unplugged."))
        elif signal is Signal.UNREADABLE_DROP:
            why = say(
                "That file's name is not valid text, so it cannot be opened. Rename it first."
            )
            context.complain(why)
        else:
            if signal is Signal.FOCUS_LOST:
                context.has_focus = False
                scene.pointer.let_go()
            elif signal is Signal.MINIMISED:
                context.is_minimised = True
            elif signal is Signal.FOCUS_GAINED:
                context.has_focus, context.is_minimised = True, False
                context.saves.catch_up()
            scene.notice(signal)

    def _quit(self) -> None:
        """Stop the game. If some moves are not saved yet, ask first, but only once."""
        saves, asking = self._context.saves, routes.ConfirmQuit()
        self._scene.leave()
        saves.catch_up()
        if saves.is_behind and not self._stack.is_at(asking):
            self._scene.go(asking)
        else:
            self._context.is_running = False
