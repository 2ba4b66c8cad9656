"""Putting boxes, text and icons on a surface, in pixels."""

from typing import Literal, TypeAlias

import pygame
from pygame import FRect, Rect

from game.ui import fonts, shapes
from game.ui.fonts import Weight
from game.ui.theme import Colour, Theme

Align: TypeAlias = Literal["left", "centre", "right"]
LEAN = {"left": 0.0, "centre": 0.5, "right": 1.0}


def to_pixels(rect: FRect, scale: float) -> Rect:
    left, top = round(rect.left * scale), round(rect.top * scale)
    return Rect(left, top, round(rect.right * scale) - left, round(rect.bottom * scale) - top)


class Painter:
    def __init__(self, surface: pygame.Surface, theme: Theme, scale: float, now: float) -> None:
        self.surface, self.theme, self.scale, self.now = surface, theme, scale, now

    def pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def box(
        self,
        rect: Rect,
        radius: int,
        fill: Colour | None,
        border: Colour | None = None,
        thickness: int = 0,
    ) -> None:
        """A rounded box from four cached corners and plain fills, which is quick at any size."""
        x, y, width, height = rect
        if width < 2 or height < 2:
            return
        surface = self.surface
        edge = (thickness or self.pixels(1)) if border else 0
        r = min(max(radius, edge, 1), width // 2, height // 2)
        corners = shapes.disc(r, fill, border, edge)
        right, bottom = x + width - r, y + height - r
        surface.blit(corners, (x, y), (0, 0, r, r))
        surface.blit(corners, (right, y), (r, 0, r, r))
        surface.blit(corners, (x, bottom), (0, r, r, r))
        surface.blit(corners, (right, bottom), (r, r, r, r))
        across, down = width - 2 * r, height - 2 * r
        if fill:
            self._fill(fill, x + r, y, across, r)
            self._fill(fill, x, y + r, width, down)
            self._fill(fill, x + r, bottom, across, r)
        if border:
            self._fill(border, x + r, y, across, edge)
            self._fill(border, x + r, y + height - edge, across, edge)
            self._fill(border, x, y + r, edge, down)
            self._fill(border, x + width - edge, y + r, edge, down)

    def _fill(self, colour: Colour, x: int, y: int, width: int, height: int) -> None:
        # pygame slides a rectangle that starts off the surface onto it, where we want it cut.
        if x < 0 or y < 0:
            x, y, width, height = Rect(x, y, width, height).clip(self.surface.get_rect())
        self.surface.fill(colour, (x, y, width, height))

    def text(
        self,
        text: str,
        at: tuple[float, float],
        size: int,
        colour: Colour,
        weight: Weight = Weight.REGULAR,
        align: Align = "centre",
    ) -> None:
        """`at` is level with the middle of a capital."""
        if text:
            image, middle = fonts.rendered(text, size, weight, colour)
            self.surface.blit(
                image, (round(at[0] - LEAN[align] * image.width), round(at[1]) - middle)
            )

    def icon(self, name: str, centre: tuple[float, float], size: float, colour: Colour) -> None:
        if (side := round(size)) > 1:
            self.surface.blit(
                shapes.icon(name, side, colour),
                (round(centre[0] - side / 2), round(centre[1] - side / 2)),
            )
