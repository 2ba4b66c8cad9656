"""The scenery behind a screen. It is slow to draw, so that is done beside the window."""

from functools import partial
from io import BytesIO
from math import cos, pi, sin
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

import assets
from game.system.jobs import Job
from game.ui.paint.theme import Theme

SCENERY_SIZE = (1600, 1000)
_KEPT = 3


class Backdrop(NamedTuple):
    name: str = "calm"  # of a pair of files in assets/scenery
    veil: float = 0  # how far it fades into the sky, to stand back from a board
    lights: str = ""  # more SVG, drawn over it


def _rays() -> str:
    corners = [(800 + 1300 * cos(n * pi / 14), 470 + 1300 * sin(n * pi / 14)) for n in range(28)]
    wedges = zip(corners[::2], corners[1::2], strict=True)
    path = "".join(f"M800 470L{a[0]:.0f} {a[1]:.0f}L{b[0]:.0f} {b[1]:.0f}z" for a, b in wedges)
    return (
        '<radialGradient id="rays" gradientUnits="userSpaceOnUse" cx="800" cy="470" r="860">'
        '<stop offset=".25" stop-color="#2EE6C8" stop-opacity=".17"/>'
        '<stop offset="1" stop-color="#2EE6C8" stop-opacity="0"/></radialGradient>'
        f'<path d="{path}" fill="url(#rays)"/>'
    )


RAYS = _rays()  # the lights behind a board that is won


class _Order(NamedTuple):
    backdrop: Backdrop
    theme: Theme
    size: tuple[int, int]


def scenery_rect(size: tuple[int, int]) -> Rect:
    """Where the scenery falls on a window that it covers, centred."""
    zoom = max(size[0] / SCENERY_SIZE[0], size[1] / SCENERY_SIZE[1])
    covering = Rect(0, 0, round(SCENERY_SIZE[0] * zoom) + 1, round(SCENERY_SIZE[1] * zoom) + 1)
    return covering.move_to(center=(size[0] // 2, size[1] // 2))


def _sky(theme: Theme, size: tuple[int, int]) -> Surface:
    ends = Surface((1, 2))
    ends.set_at((0, 0), theme.sky_top)
    ends.set_at((0, 1), theme.sky_bottom)
    return pygame.transform.scale(pygame.transform.smoothscale(ends, (1, size[1])), size)


def _painted(order: _Order, _cancelled: object) -> Surface:
    (name, veil, lights), theme, size = order
    image, rect = _sky(theme, size), scenery_rect(size)
    file = assets.FOLDER / "scenery" / f"{name}-{theme.scenery}.svg"
    svg = file.read_text(encoding="utf-8").replace("</svg>", f"{lights}</svg>")
    scenery = pygame.image.load_sized_svg(BytesIO(svg.encode()), rect.size)
    scenery.set_alpha(round(255 * (1 - veil)))
    image.blit(scenery, scenery.get_rect(center=rect.center))
    return image


class Backdrops:
    def __init__(self) -> None:
        self._ready: dict[_Order, Surface] = {}
        self._painting: tuple[_Order, Job[Surface]] | None = None
        self._stand_in: tuple[Theme, Surface] | None = None

    @property
    def is_painting(self) -> bool:
        return self._painting is not None

    def image(self, backdrop: Backdrop, theme: Theme, size: tuple[int, int]) -> Surface:
        """Until it is ready, the last one shown or else a plain sky."""
        order = _Order(backdrop, theme, size)
        if self._painting and self._painting[1].is_done():
            self._ready[self._painting[0]], self._painting = self._painting[1].result(), None
        if order in self._ready:
            self._ready[order] = image = self._ready.pop(order)
            self._ready = dict([*self._ready.items()][-_KEPT:])
            self._stand_in = (theme, image)
            return image
        if not (self._painting or theme.is_flat):
            self._painting = (order, Job(partial(_painted, order)))
        if not self._stand_in or (self._stand_in[0], self._stand_in[1].size) != (theme, size):
            self._stand_in = (theme, _sky(theme, size))
        return self._stand_in[1]
