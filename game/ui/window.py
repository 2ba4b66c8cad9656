"""The real window, and what SDL must be told for it to behave."""

import os
import sys

import pygame

import assets
from game.ui.quiet import quiet_libraries

DEFAULT_SIZE, SMALLEST_SIZE = (1280, 800), (600, 480)
_ROOM_FOR_FRAME = (16, 88)  # a title bar and a task bar, which SDL cannot measure for us
_HINTS = {
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",  # or the click that focuses the window is lost
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    "SDL_VIDEO_WAYLAND_WMCLASS": "kakurasu",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
    "OPENBLAS_NUM_THREADS": "1",
}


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


class Window:
    def __init__(self, remembered_size: tuple[int, int] | None = None) -> None:
        for name, value in _HINTS.items():
            os.environ.setdefault(name, value)
        os.environ["SDL_VIDEO_X11_WMCLASS"] = "kakurasu"  # pygame has put the script's name here
        try:
            with quiet_libraries():
                pygame.display.init()
            driver = pygame.display.get_driver()
            # With no display SDL quietly falls back to drawing where nobody can see.
            if driver in ("offscreen", "dummy") and os.environ.get("SDL_VIDEODRIVER") != driver:
                raise pygame.error("none was found")
            if driver == "x11":  # far quicker without a GPU, but it crashes on Wayland
                os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
            desktop = pygame.display.get_desktop_sizes()[0]
            size = fitted_size(remembered_size or DEFAULT_SIZE, desktop)
            self._window = pygame.Window(
                "Kakurasu", size, resizable=True, allow_high_dpi=True, hidden=True
            )
        except pygame.error as error:
            raise NoDisplay(
                f"The game needs a display, and {error}. Commands such as solve work without one."
            ) from error
        pygame.font.init()
        self._window.minimum_size = SMALLEST_SIZE
        side = 512 if sys.platform == "darwin" else 64  # there it is the Dock's icon
        self._window.set_icon(pygame.image.load_sized_svg(assets.FOLDER / "icon.svg", (side, side)))
        pygame.key.stop_text_input()  # or a Chinese or Japanese input method takes the letter keys
        self._window.show()
        self.is_full_screen = False

    @property
    def surface(self) -> pygame.Surface:
        """In pixels, of which a high-density screen has more than `size` says."""
        return self._window.get_surface()

    @property
    def size(self) -> tuple[int, int]:
        return self._window.size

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

    def toggle_full_screen(self) -> None:
        self.is_full_screen = not self.is_full_screen
        if self.is_full_screen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def hide(self) -> None:
        self._window.hide()

    def alert(self, message: str) -> None:
        pygame.display.message_box("Kakurasu", message, "error", parent_window=self._window)
