"""This module connects the game to each system's accessibility service."""

import sys
from functools import partial
from queue import SimpleQueue
from typing import Any

import pygame

from game.ui.input.devices import READER_REQUEST

IS_UNIX = sys.platform not in ("win32", "darwin")


class ReaderBridge:
    """The bridge carries updates to a screen reader, and the reader's requests back."""

    # Orca 43 hears no live region outside a web page, but it does read a new description.
    has_live_regions = not IS_UNIX

    def __init__(self) -> None:
        self._adapter: Any = None
        self._starts_and_stops: SimpleQueue[bool] = SimpleQueue()
        # AccessKit may call this from its own thread with its lock held. Python code there could
        # hand over to the window's thread, which would then wait for that lock for ever.
        self._on_start = partial(self._starts_and_stops.put, True)

    def attach_to(self, window: pygame.Window) -> None:
        """Connect on Windows and macOS, where that must come before the window is first shown."""
        if IS_UNIX or pygame.display.get_driver() not in ("windows", "cocoa"):
            return
        try:
            import accesskit
        except ImportError:  # It is not made for Windows on ARM, and cannot load under Wine 8.
            return
        if sys.platform == "darwin":
            accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
            attach = accesskit.macos.SubclassingAdapter.for_window
        else:
            attach = accesskit.windows.SubclassingAdapter
        self._adapter = attach(window.handle, self._on_start, _post_request)

    def connect(self) -> None:
        """Connect on other systems, where that can wait until after the first frame."""
        if IS_UNIX:
            import accesskit

            on_stop = partial(self._starts_and_stops.put, False)
            self._adapter = accesskit.unix.Adapter(self._on_start, _post_request, on_stop)

    def started_or_stopped(self) -> bool | None:
        """Return True if a reader has just started, False if it has just gone, or else None."""
        latest = None
        while not self._starts_and_stops.empty():
            latest = self._starts_and_stops.get()
        return latest

    def send(self, update: object) -> None:
        if self._starts_and_stops.empty():  # Otherwise it is meant for a reader that has gone.
            _raise_events(self._adapter.update_if_active(lambda: update))

    def report_window(self, on_desktop: pygame.Rect, has_focus: bool) -> None:
        """Report the window's place and focus. On Windows, AccessKit sees both for itself."""
        if IS_UNIX:
            self._adapter.set_root_window_bounds(bounds(on_desktop), bounds(on_desktop))
            self._adapter.update_window_focus_state(has_focus)
        elif sys.platform == "darwin":
            _raise_events(self._adapter.update_view_focus_state(has_focus))


def bounds(rect: pygame.Rect) -> Any:
    """Return a rectangle as AccessKit's own type."""
    from accesskit import Rect

    return Rect(rect.left, rect.top, rect.right, rect.bottom)


def _raise_events(events: Any) -> None:
    if events is not None:
        events.raise_events()


def _post_request(request: Any) -> None:
    """Post a reader's request as an event, so that the window's thread acts on it."""
    from accesskit import Action

    if request.action in (Action.CLICK, Action.FOCUS):
        is_click = request.action == Action.CLICK
        pygame.event.post(pygame.Event(READER_REQUEST, number=request.target, is_click=is_click))
