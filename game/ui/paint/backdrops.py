"""A backdrop is the scenery behind a screen. It is slow to draw, so a thread does that."""

from io import BytesIO
from math import cos, pi, sin
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

import assets
from game.system.jobs import Job, give_way
from game.ui.paint.theme import Theme

SCENERY = assets.FOLDER / "scenery"
# In the scenery's units: what a plain backdrop shows, where pictures stand, and all that is drawn.
_PLAIN_VIEW, STAGE = FRect(0, 0, 1600, 1000), FRect(160, 150, 1280, 756)
_DRAWN = FRect(-400, -1200, 2400, 3000)
_STAGE_SHARE = 0.735  # of the window's height, which leaves room for a header and a footer
# These shares of the window's height are a raised stage's own, and how far down it ends.
_RAISED_SHARE, _RAISED_FOOT, _RAISED_FOOT_IF_TALL = 0.56, 0.555, 0.49
_OPENING = 'width="1600" height="1000" viewBox="0 0 1600 1000"'
_KEPT, _BAND = 3, 16


class Backdrop(NamedTuple):
    name: str = "calm"  # of a pair of files in assets/scenery
    dimness: float = 0  # how far it fades into the sky, to stand back from a board
    lights: str = ""  # more SVG, drawn over it
    is_staged: bool = False  # the whole stage shows, whatever the window's shape
    is_raised: bool = False  # the stage is small and high up, over Home's panels


def rays(opacity: float) -> str:
    corners = [(800 + 1300 * cos(n * pi / 14), 470 + 1300 * sin(n * pi / 14)) for n in range(28)]
    wedges = zip(corners[::2], corners[1::2], strict=True)
    path = "".join(f"M800 470L{a[0]:.0f} {a[1]:.0f}L{b[0]:.0f} {b[1]:.0f}z" for a, b in wedges)
    return (
        '<radialGradient id="rays" gradientUnits="userSpaceOnUse" cx="800" cy="470" r="860">'
        f'<stop offset=".25" stop-color="#2EE6C8" stop-opacity="{opacity}"/>'
        '<stop offset="1" stop-color="#2EE6C8" stop-opacity="0"/></radialGradient>'
        f'<path d="{path}" fill="url(#rays)"/>'
    )


RAYS = rays(0.17)  # the lights behind a board that is won


class _Request(NamedTuple):
    backdrop: Backdrop
    theme: Theme
    size: tuple[int, int]


def _covering_view(size: tuple[int, int]) -> FRect:
    return FRect((0, 0), size).fit(_PLAIN_VIEW)


def stage_view(size: tuple[int, int]) -> FRect:
    """Return the part of the scenery that fills a window. A tall one gains mostly sky."""
    zoom = min(size[0] / STAGE.width, size[1] * _STAGE_SHARE / STAGE.height)
    width, height = size[0] / zoom, size[1] / zoom
    spare = height - STAGE.height / _STAGE_SHARE
    view = FRect(0, 0, width, height).move_to(center=(STAGE.centerx, STAGE.centery - spare * 0.26))
    return view.clip(_DRAWN)


def raised_view(size: tuple[int, int]) -> FRect:
    """Return the part of the scenery that fills a window, with the stage in its upper half."""
    foot = size[1] * (_RAISED_FOOT if size[0] >= size[1] else _RAISED_FOOT_IF_TALL)
    wanted = min(size[0] / STAGE.width, size[1] * _RAISED_SHARE / STAGE.height)
    ground = (size[1] - foot) / (_DRAWN.bottom - STAGE.bottom)
    zoom = max(wanted, size[0] / _DRAWN.width, ground)
    view = FRect(0, STAGE.bottom - foot / zoom, size[0] / zoom, size[1] / zoom)
    return view.move_to(centerx=STAGE.centerx)


def _sky(theme: Theme, size: tuple[int, int]) -> Surface:
    ends = Surface((1, 2))
    ends.set_at((0, 0), theme.sky_top)
    ends.set_at((0, 1), theme.sky_bottom)
    return pygame.transform.scale(pygame.transform.smoothscale(ends, (1, size[1])), size)


def painted(backdrop: Backdrop, theme: Theme, size: tuple[int, int]) -> Surface:
    """Paint a backdrop in a theme that has scenery. This is slow, so give it to a thread."""
    name, dimness, lights, is_staged, is_raised = backdrop
    view = raised_view if is_raised else stage_view if is_staged else _covering_view
    x, y, width, height = view(size)
    opening = f'width="{size[0]}" height="{size[1]}" viewBox="{x} {y} {width} {height}"'
    svg = (SCENERY / f"{name}-{theme.scenery}.svg").read_text(encoding="utf-8")
    svg = svg.replace(_OPENING, f'{opening} preserveAspectRatio="none"')
    scenery = pygame.image.load(BytesIO(svg.replace("</svg>", f"{lights}</svg>").encode()), ".svg")
    scenery.set_alpha(round(255 * (1 - dimness)))
    image = _sky(theme, size)
    # A blit holds Python's lock, so one of the whole window would hold up a frame.
    for top in range(0, size[1], _BAND):
        give_way()
        image.blit(scenery, (0, top), (0, top, size[0], _BAND))
    return image


class Backdrops:
    def __init__(self) -> None:
        self._ready: dict[_Request, Surface] = {}
        self._painting: tuple[_Request, Job[Surface]] | None = None
        self._wanted: _Request | None = None
        self._stand_in: tuple[Theme, Surface] | None = None

    @property
    def is_painting(self) -> bool:
        return self._painting is not None

    def paint_what_is_wanted(self) -> None:
        """Start painting the wanted backdrop. Call this after a frame, so as not to delay it."""
        request, self._wanted = self._wanted, None
        if request and not self._painting:
            self._painting = (request, Job(lambda _: painted(*request)))

    def image(self, backdrop: Backdrop, theme: Theme, size: tuple[int, int]) -> Surface:
        """Return the backdrop or, until it is painted, the last one shown or a plain sky."""
        request = _Request(backdrop, theme, size)
        if self._painting and self._painting[1].is_done():
            self._ready[self._painting[0]], self._painting = self._painting[1].result(), None
        if request in self._ready:
            self._ready[request] = image = self._ready.pop(request)
            self._ready = dict([*self._ready.items()][-_KEPT:])
            self._stand_in = (theme, image)
            # Most screens have the plain one, which would otherwise pop in as they first slide in.
            plain = request._replace(backdrop=Backdrop())
            self._wanted = None if plain in self._ready or len(self._ready) == _KEPT else plain
            return image
        self._wanted = None if theme.is_flat else request
        if not self._stand_in or (self._stand_in[0], self._stand_in[1].size) != (theme, size):
            self._stand_in = (theme, _sky(theme, size))
        return self._stand_in[1]
