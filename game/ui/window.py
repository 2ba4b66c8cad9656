"""This module opens the real window, and tells SDL what it needs to know to behave."""

import os
import sys
from collections.abc import Callable, Iterable
from glob import glob

import pygame

import assets
from game.progress.placement import Placement
from game.text.messages import say
from game.ui.placement_watcher import PlacementWatcher
from game.ui.quiet import quiet_libraries

DEFAULT_SIZE, SMALLEST_SIZE = Placement().size, (600, 480)
_ROOM_FOR_BARS = (16, 96)  # SDL cannot measure the title bar and the task bar for us.
_HINTS = {
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",  # Otherwise the click that focuses the window is lost.
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    "SDL_VIDEO_WAYLAND_WMCLASS": "kakurasu",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
    "OPENBLAS_NUM_THREADS": "1",
}
_TITLE_BAR_PLUGINS = ("/usr/lib*/libdecor/plugins-1/*.so", "/usr/lib/*/libdecor/plugins-1/*.so")


class NoDisplay(Exception):
    """There is nowhere to show a window. The message is for the player."""


def fitted_size(size: tuple[int, int], desktop: tuple[int, int]) -> tuple[int, int]:
    """Shrink a size to fit the desktop, but never below the smallest that the game can use."""
    width, height = (
        max(least, min(side, most - bars))
        for side, least, most, bars in zip(
            size, SMALLEST_SIZE, desktop, _ROOM_FOR_BARS, strict=True
        )
    )
    return width, height


def prefers_wayland() -> bool:
    """Tell whether to ask for Wayland. Left alone, SDL uses XWayland, which blurs when scaled."""
    if "SDL_VIDEODRIVER" in os.environ or "WAYLAND_DISPLAY" not in os.environ:
        return False
    # GNOME draws no title bar on a Wayland window, so there libdecor must.
    is_gnome = "GNOME" in os.environ.get("XDG_CURRENT_DESKTOP", "")
    return not is_gnome or any(map(glob, _TITLE_BAR_PLUGINS))


def _hidden_window(size: tuple[int, int]) -> pygame.Window:
    pygame.display.init()
    driver = pygame.display.get_driver()
    # With no display SDL quietly falls back to drawing where nobody can see.
    if driver in ("offscreen", "dummy") and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise pygame.error(say("none was found"))
    if driver == "x11":  # This is far quicker without a GPU, but crashes on Wayland.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    if driver == "wayland":  # With no OpenGL this raises an error, where drawing would crash.
        pygame.Window(opengl=True, hidden=True).destroy()
    desktop = pygame.display.get_desktop_sizes()[0]
    window = pygame.Window(
        "Kakurasu", fitted_size(size, desktop), resizable=True, allow_high_dpi=True, hidden=True
    )
    density = window.get_surface().width / window.size[0]
    if driver == "windows":  # Only there is the desktop in pixels while a window is in points.
        window.size = fitted_size(size, (int(desktop[0] / density), int(desktop[1] / density)))
        window.position = pygame.WINDOWPOS_CENTERED
    return window


def _hidden_window_on_best_driver(size: tuple[int, int]) -> pygame.Window:
    if prefers_wayland():
        os.environ["SDL_VIDEODRIVER"] = "wayland"
        try:
            return _hidden_window(size)
        except pygame.error:
            pygame.display.quit()
        finally:
            del os.environ["SDL_VIDEODRIVER"]
    return _hidden_window(size)


class Window:
    """This is the game's one window. Its sizes are in points, unless they are a surface's."""

    def __init__(
        self,
        placement: Placement | None = None,
        before_showing: Callable[[pygame.Window], None] = lambda _: None,
    ) -> None:
        placement = placement or Placement()
        for name, value in _HINTS.items():
            os.environ.setdefault(name, value)
        os.environ["SDL_VIDEO_X11_WMCLASS"] = "kakurasu"  # pygame put the script's name here.
        try:
            with quiet_libraries():
                self._window = _hidden_window_on_best_driver(placement.size)
        except pygame.error as error:
            raise NoDisplay(
                say(
                    "The game needs a display, and {reason}. "
                    "Commands such as solve work without one.",
                    reason=str(error),
                )
            ) from error
        pygame.font.init()
        self._window.minimum_size = SMALLEST_SIZE
        side = 512 if sys.platform == "darwin" else 64  # On macOS it is the Dock's icon.
        self._window.set_icon(pygame.image.load_sized_svg(assets.FOLDER / "icon.svg", (side, side)))
        pygame.key.stop_text_input()  # Otherwise a Japanese input method takes the letter keys.
        before_showing(self._window)
        self._watcher = PlacementWatcher(placement._replace(size=self.size))
        if placement.is_maximised:
            self._window.maximize()
        if placement.is_full_screen:
            self._window.set_fullscreen(desktop=True)
        self._window.show()

    @property
    def surface(self) -> pygame.Surface:
        """The surface is in pixels, of which a high-density screen has more than `size` says."""
        return self._window.get_surface()

    @property
    def size(self) -> tuple[int, int]:
        return self._window.size

    @property
    def on_desktop(self) -> pygame.Rect:
        return pygame.Rect(self._window.position, self.size)

    @property
    def density(self) -> float:
        """This many pixels make one point."""
        return self.surface.width / self.size[0]

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def flip(self) -> None:
        self._window.flip()

    def set_title(self, title: str) -> None:
        if self._window.title != title:
            self._window.title = title

    @property
    def placement(self) -> Placement:
        return self._watcher.placement

    @property
    def is_full_screen(self) -> bool:
        return self.placement.is_full_screen

    def follow(self, events: Iterable[pygame.Event], now: float) -> None:
        """Bring `placement` up to date with what the player or the system has done."""
        for event in events:
            self._watcher.see_event(event, now)
        on_desktop = self.surface.size if pygame.display.get_driver() == "windows" else self.size
        self._watcher.see_size(self.size, on_desktop, now)

    def settle(self) -> None:
        """Count even the latest change of size in `placement`."""
        self._watcher.settle()

    def toggle_full_screen(self) -> None:
        """Enter full screen, or go back to how the window was before it."""
        self.settle()
        # SDL ignores a request for what it believes is so already, so it is put right first.
        if self.is_full_screen:
            self._window.set_fullscreen(desktop=True)
            self._window.set_windowed()
            if self.placement.is_maximised:
                self._window.maximize()
        else:
            self._window.set_windowed()
            self._window.set_fullscreen(desktop=True)
        self._watcher.set_full_screen(not self.is_full_screen, self.size)

    def keep_awake(self, is_wanted: bool) -> None:
        """Stop the screen from blanking, as it would if only a gamepad were being used."""
        if pygame.display.get_allow_screensaver() == is_wanted:
            pygame.display.set_allow_screensaver(not is_wanted)

    def hide(self) -> None:
        self._window.hide()

    def alert(self, message: str) -> None:
        pygame.display.message_box("Kakurasu", message, "error", parent_window=self._window)
