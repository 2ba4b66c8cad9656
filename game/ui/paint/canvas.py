"""Nodes and effects paint on a canvas, which only lists sprites for the compositor to draw."""

from collections.abc import Hashable
from math import inf
from typing import NamedTuple

import pygame
from msgspec import Struct, field
from pygame import Rect, Surface

from game.ui.input.gamepad import Lettering
from game.ui.input.inputs import Point
from game.ui.paint import fonts, icons, sprites
from game.ui.paint.fonts import Boldness
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Metrics
from game.ui.paint.motion import Motion
from game.ui.paint.theme import Colour, Ink, KeyColours, Theme, blend

_DRIFT_FRAME = 1 / 30
_LARGE_AREA = 30_000  # in pixels


class Stamp(Struct, frozen=True, gc=False):
    image: Surface
    rect: tuple[int, int, int, int]  # on the window
    source: tuple[int, int, int, int]  # that part of the image, which may be clipped
    alpha: int
    blend: int


class Pose(NamedTuple):
    """A pose says how far a node, with all that is in it, is moved or faded."""

    across: int = 0
    down: int = 0
    opacity: float = 1

    def applied_to(self, stamps: list[Stamp]) -> list[Stamp]:
        if self == AT_REST:
            return stamps
        across, down, opacity = self
        return [
            Stamp(
                s.image, (x + across, y + down, w, h), s.source, round(s.alpha * opacity), s.blend
            )
            for s in stamps
            if opacity >= (0.7 if s.blend else 0.01)  # added light cannot be faded
            for x, y, w, h in (s.rect,)
        ]


AT_REST = Pose()


class Attention(NamedTuple):
    """Attention names the nodes that are pointed at, pressed and focused, by id."""

    pointed: str = ""
    pressed: str = ""
    focused: str = ""  # only once the keyboard is in use
    shows_keys: bool = False
    lettering: Lettering | None = None  # of the gamepad, while one is in use


class Canvas(Struct):
    theme: Theme
    metrics: Metrics
    motion: Motion
    clip: Rect
    attention: Attention = field(default_factory=Attention)
    ambient_time: float = 0  # stands still while the game is unfocused or left alone
    is_ambient_running: bool = False
    stamps: list[Stamp] = field(default_factory=list)
    holds_for: float = inf  # seconds until what was just painted will look different

    @property
    def scale(self) -> float:
        return self.metrics.scale

    def px(self, units: float) -> int:
        return round(units * self.metrics.scale)

    def ink(self, ink: Ink) -> Colour:
        return self.theme.inks[ink]

    def changes_in(self, seconds: float) -> None:
        self.holds_for = min(self.holds_for, seconds)

    def progress(self, key: Hashable, seconds: float, delay: float = 0) -> float:
        """Return how far a motion is, from 0 to 1. It is negative early, and 1 if never begun."""
        share = (self.motion.age(key) - delay) / seconds
        if share >= 1:
            return 1
        self.holds_for = 0
        return share

    def glide(self, key: Hashable, target: float, seconds: float = 0.25) -> float:
        value = self.motion.glide(key, target, seconds)
        if value != target:
            self.holds_for = 0
        return value

    def drift(self) -> float:
        """Return the time for ambient motion, which is gentle enough for fewer frames."""
        if self.is_ambient_running:
            self.changes_in(_DRIFT_FRAME)
        return self.ambient_time

    def image(self, image: Surface, at: Point, opacity: float = 1, blend: int = 0) -> None:
        self._stamp(image, round(at[0]), round(at[1]), opacity, blend)

    def _stamp(self, image: Surface, x: int, y: int, opacity: float = 1, blend: int = 0) -> None:
        left, top, width, height = self.clip.clip((x, y), image.size)
        if width and opacity > 0:
            source = (left - x, top - y, width, height)
            alpha = 255 if opacity >= 1 else round(opacity * 255)
            self.stamps.append(Stamp(image, (left, top, width, height), source, alpha, blend))

    def centred(self, image: Surface, centre: Point, opacity: float = 1) -> None:
        x, y = round(centre[0] - image.width / 2), round(centre[1] - image.height / 2)
        self._stamp(image, x, y, opacity)

    def box(
        self,
        rect: Rect,
        radius: int,
        fill: Colour | None,
        edge: Colour | None = None,
        line: float = 0,
        opacity: float = 1,
        drop: int = 0,
    ) -> None:
        """Paint a rounded box. With `drop` it casts a shadow that far down."""
        x, y, width, height = rect
        if width <= 0 or height <= 0:
            return
        shadow = self.theme.shadow if drop else None
        if fill and width * height > _LARGE_AREA:
            size = _ends_size(rect, radius, line)
            self._across(rect, sprites.box(size, radius, fill, edge, line, shadow, drop), opacity)
        else:
            image = sprites.box((width, height), radius, fill, edge, line, shadow, drop)
            self._stamp(image, x, y, opacity)

    def key(
        self, rect: Rect, radius: int, colours: KeyColours, lip: int, line: float, sunk: int = 0
    ) -> None:
        x, y, width, height = rect
        if width * height > _LARGE_AREA:
            size = _ends_size(rect, radius, line)
            self._across(rect, sprites.key(size, radius, colours, lip, line, sunk))
        else:
            self._stamp(sprites.key((width, height), radius, colours, lip, line, sunk), x, y)

    def _across(self, rect: Rect, image: Surface, opacity: float = 1) -> None:
        """Stretch an image over a rectangle, by repeating its middle between its two halves."""
        if image.width == rect.width:
            self.image(image, rect.topleft, opacity)
            return
        clip, half = self.clip, image.width // 2
        middle = Rect(rect.left + half, rect.top, rect.width - 2 * half, image.height)
        self.clip = clip.clip(rect.topleft, (half, image.height))
        self.image(image, rect.topleft, opacity)
        self.clip = clip.clip(middle.topright, (half, image.height))
        self.image(image, (rect.right - image.width, rect.top), opacity)
        self.clip = clip.clip(middle)
        for top, tile in sprites.middle_tiles(image, middle.width):
            for left in range(middle.left, middle.right, tile.width):
                self.image(tile, (left, rect.top + top), opacity)
        self.clip = clip

    def glow(
        self, rect: Rect, spread: int, colour: Colour, strength: float, is_round: bool = False
    ) -> None:
        self.glows([rect], spread, colour, strength, is_round)

    def glows(
        self,
        rects: list[Rect],
        spread: int,
        colour: Colour,
        strength: float,
        is_round: bool = False,
    ) -> None:
        """Add the same light around each of several rectangles of one size."""
        if rects and self.theme.glows and (sixteenths := round(strength * 16)) > 0:
            light = blend((0, 0, 0), colour, min(sixteenths / 16, 1))
            image = sprites.glow(rects[0].size, spread, light, is_round)
            for x, y, _, _ in rects:
                self._stamp(image, x - spread, y - spread, 1, pygame.BLEND_RGB_ADD)

    def text(
        self,
        text: str,
        at: Point,
        size: int,
        colour: Colour,
        weight: Boldness = Boldness.BOLD,
        lean: float = 0.5,
        opacity: float = 1,
    ) -> None:
        """Paint one line. `at` is level with a capital's middle, and `lean` of the way along."""
        if text:
            image = fonts.drawn(text, size, weight, colour)
            top = round(at[1]) - fonts.middle_of(size, weight)
            self._stamp(image, round(at[0] - lean * image.width), top, opacity)

    def text_upwards(
        self, text: str, centre: Point, size: int, colour: Colour, weight: Boldness = Boldness.BOLD
    ) -> None:
        """Paint one line that reads from bottom to top, for a place too narrow to hold it level."""
        image = fonts.drawn_upwards(text, size, weight, colour)
        left = round(centre[0]) - fonts.middle_of(size, weight)
        self.image(image, (left, centre[1] - image.height / 2))

    def icon(
        self, glyph: Glyph, centre: Point, size: float, colour: Colour, opacity: float = 1
    ) -> None:
        if size >= 2:
            self.centred(icons.icon(glyph, round(size), colour), centre, opacity)


def _ends_size(rect: Rect, radius: int, line: float) -> tuple[int, int]:
    """Return the size of a large shape's two ends. Copying its middle is quicker than blending."""
    return min(rect.width, sprites.ends_width(radius, line)), rect.height
