"""The connection to each system's accessibility service."""

import sys
from functools import partial
from queue import SimpleQueue
from typing import Any

import pygame

from game.ui.input.devices import READER_REQUEST

IS_UNIX = sys.platform not in ("win32", "darwin")


class Link:
    # Orca 43 hears no live region outside a web page, but it does read a new description.
    has_live_regions = not IS_UNIX

    def __init__(self) -> None:
        self._adapter: Any = None
        self._switches: SimpleQueue[bool] = SimpleQueue()
        # AccessKit may call this from its own thread with its lock held. Python code there could
        # hand over to the window's thread, which would then wait for that lock for ever.
        self._on_start = partial(self._switches.put, True)

    def attach_to(self, window: pygame.Window) -> None:
        """Windows and macOS need it before the window is first shown."""
        if IS_UNIX or pygame.display.get_driver() not in ("windows", "cocoa"):
            return
        try:
            import accesskit
        except ImportError:  # as under Wine 8, which lacks a system library that it needs
            return
        if sys.platform == "darwin":
            accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
            attach = accesskit.macos.SubclassingAdapter.for_window
        else:
            attach = accesskit.windows.SubclassingAdapter
        self._adapter = attach(window.handle, self._on_start, _pass_on)

    def connect(self) -> None:
        """Elsewhere it can wait until after the first frame."""
        if IS_UNIX:
            import accesskit

            on_stop = partial(self._switches.put, False)
            self._adapter = accesskit.unix.Adapter(self._on_start, _pass_on, on_stop)

    def switched(self) -> bool | None:
        """True if a reader has just started and needs the whole tree, and False if it has gone."""
        latest = None
        while not self._switches.empty():
            latest = self._switches.get()
        return latest

    def send(self, update: object) -> None:
        if self._switches.empty():  # or it is meant for a reader that has gone
            _raise(self._adapter.update_if_active(lambda: update))

    def place(self, on_desktop: pygame.Rect, has_focus: bool) -> None:
        """On Windows the adapter sees both for itself."""
        if IS_UNIX:
            from game.ui.screen_reader.updates import bounds

            self._adapter.set_root_window_bounds(bounds(on_desktop), bounds(on_desktop))
            self._adapter.update_window_focus_state(has_focus)
        elif sys.platform == "darwin":
            _raise(self._adapter.update_view_focus_state(has_focus))


def _raise(events: Any) -> None:
    if events is not None:
        events.raise_events()


def _pass_on(request: Any) -> None:
    """To the window's thread."""
    from accesskit import Action

    if request.action in (Action.CLICK, Action.FOCUS):
        is_click = request.action == Action.CLICK
        pygame.event.post(pygame.Event(READER_REQUEST, number=request.target, is_click=is_click))
