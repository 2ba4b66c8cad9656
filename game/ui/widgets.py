"""The few things that a screen is made of. Their rectangles are in layout units, not pixels."""

from collections.abc import Callable
from typing import TypeAlias

from pygame import FRect, Rect

from game.ui.fonts import Weight
from game.ui.painter import Painter
from game.ui.theme import Colour, blend

Command: TypeAlias = Callable[[], object]


class Region:
    """A window onto content that may be taller than it."""

    def __init__(self, name: str, view: FRect) -> None:
        self.name, self.view = name, view
        self.offset = self.overflow = 0.0


class Widget:
    """The role and label are what a screen reader would be told."""

    def __init__(self, rect: FRect, role: str, label: str) -> None:
        self.rect, self.role, self.label = FRect(rect), role, label
        self.region: Region | None = None

    def paint(self, painter: Painter, pixels: Rect) -> None:
        raise NotImplementedError


class Text(Widget):
    """One line. The rectangle is what its letters cover."""

    def __init__(
        self, rect: FRect, text: str, pixel_size: int, weight: Weight, colour: Colour
    ) -> None:
        super().__init__(rect, "text", text)
        self.pixel_size, self.weight, self.colour = pixel_size, weight, colour

    def paint(self, painter: Painter, pixels: Rect) -> None:
        at = (pixels.left, self.rect.centery * painter.scale)
        painter.text(self.label, at, self.pixel_size, self.colour, self.weight, "left")


class Box(Widget):
    def __init__(
        self, rect: FRect, radius: float, fill: Colour | None, border: Colour | None = None
    ) -> None:
        super().__init__(rect, "group", "")
        self.radius, self.fill, self.border = radius, fill, border

    def paint(self, painter: Painter, pixels: Rect) -> None:
        painter.box(pixels, painter.pixels(self.radius), self.fill, self.border)


class Control(Box):
    """Something to press. What is written on it is laid over it as Text."""

    def __init__(
        self,
        box: Box,
        role: str,
        label: str,
        command: Command | None,
        keys: tuple[str, ...],
        name: str,
    ) -> None:
        super().__init__(box.rect, box.radius, box.fill, box.border)
        self.role, self.label, self.name = role, label, name
        self.command, self.keys = command, keys  # with no command it is disabled
        self.is_hovered = self.is_pressed = False

    def paint(self, painter: Painter, pixels: Rect) -> None:
        theme, fill, border = painter.theme, self.fill, self.border
        if self.command and self.is_hovered and self.role != "grid":
            if fill == theme.shaded:
                fill = border = blend(theme.shaded, theme.page, 0.125)
            else:
                fill, border = (
                    theme.cursor_soft if fill in (None, theme.card) else fill,
                    theme.cursor,
                )
            if self.is_pressed:
                pixels = pixels.inflate(-2 * painter.pixels(1), -2 * painter.pixels(1))
        if fill or border:
            painter.box(pixels, painter.pixels(self.radius), fill, border)


class Picture(Widget):
    def __init__(self, rect: FRect, label: str, draw: Callable[[Painter, Rect], None]) -> None:
        super().__init__(rect, "image", label)
        self._draw = draw

    def paint(self, painter: Painter, pixels: Rect) -> None:
        self._draw(painter, pixels)
