"""The real window, and what SDL must be told for it to behave."""

import os
import sys
from collections.abc import Callable
from glob import glob

import pygame

import assets
from game.text.messages import say
from game.ui.quiet import quiet_libraries

DEFAULT_SIZE, SMALLEST_SIZE = (1280, 800), (600, 480)
_ROOM_FOR_FRAME = (16, 96)  # a title bar and a task bar, which SDL cannot measure for us
_HINTS = {
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",  # or the click that focuses the window is lost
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
    width, height = (
        max(least, min(side, most - frame))
        for side, least, most, frame in zip(
            size, SMALLEST_SIZE, desktop, _ROOM_FOR_FRAME, strict=True
        )
    )
    return width, height


def prefers_wayland() -> bool:
    """Left alone, SDL goes through XWayland, which blurs a scaled window."""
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
    if driver == "x11":  # far quicker without a GPU, but it crashes on Wayland
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    if driver == "wayland":  # with no OpenGL this raises an error, where drawing would crash
        pygame.Window(opengl=True, hidden=True).destroy()
    desktop = pygame.display.get_desktop_sizes()[0]
    window = pygame.Window(
        "Kakurasu", fitted_size(size, desktop), resizable=True, allow_high_dpi=True, hidden=True
    )
    density = window.get_surface().width / window.size[0]
    if driver == "windows":  # only there is the desktop in pixels, though a window is in points
        window.size = fitted_size(size, (int(desktop[0] / density), int(desktop[1] / density)))
        window.position = pygame.WINDOWPOS_CENTERED
    return window


def _on_best_display(size: tuple[int, int]) -> pygame.Window:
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
    def __init__(
        self,
        remembered_size: tuple[int, int] | None = None,
        before_showing: Callable[[pygame.Window], None] = lambda _: None,
    ) -> None:
        for name, value in _HINTS.items():
            os.environ.setdefault(name, value)
        os.environ["SDL_VIDEO_X11_WMCLASS"] = "kakurasu"  # pygame has put the script's name here
        try:
            with quiet_libraries():
                self._window = _on_best_display(remembered_size or DEFAULT_SIZE)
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
        side = 512 if sys.platform == "darwin" else 64  # there it is the Dock's icon
        self._window.set_icon(pygame.image.load_sized_svg(assets.FOLDER / "icon.svg", (side, side)))
        pygame.key.stop_text_input()  # or a Chinese or Japanese input method takes the letter keys
        before_showing(self._window)
        self._window.show()

    @property
    def surface(self) -> pygame.Surface:
        """In pixels, of which a high-density screen has more than `size` says."""
        return self._window.get_surface()

    @property
    def size(self) -> tuple[int, int]:
        return self._window.size

    @property
    def on_desktop(self) -> pygame.Rect:
        return pygame.Rect(self._window.position, self.size)

    @property
    def density(self) -> float:
        """Pixels to a point."""
        return self.surface.width / self.size[0]

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def flip(self) -> None:
        self._window.flip()

    def name(self, title: str) -> None:
        if self._window.title != title:
            self._window.title = title

    @property
    def is_full_screen(self) -> bool:
        """Judged by size, since SDL is not told when the system fills the screen with it."""
        size = self.surface.size if pygame.display.get_driver() == "windows" else self.size
        return size in pygame.display.get_desktop_sizes()

    def keep_awake(self, is_wanted: bool) -> None:
        """The desktop does not count a gamepad as input, and would blank the screen."""
        if pygame.display.get_allow_screensaver() == is_wanted:
            pygame.display.set_allow_screensaver(not is_wanted)

    def toggle_full_screen(self) -> None:
        """SDL ignores a request for what it believes is so already, so it is put right first."""
        if self.is_full_screen:
            self._window.set_fullscreen(desktop=True)
            self._window.set_windowed()
        else:
            self._window.set_windowed()
            self._window.set_fullscreen(desktop=True)

    def hide(self) -> None:
        self._window.hide()

    def alert(self, message: str) -> None:
        pygame.display.message_box("Kakurasu", message, "error", parent_window=self._window)
