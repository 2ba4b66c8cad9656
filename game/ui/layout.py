"""A screen as a list of widgets. A scene builds one afresh whenever something has changed."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from pygame import FRect

from game.ui import fonts
from game.ui.fonts import Weight
from game.ui.painter import LEAN, Align
from game.ui.theme import Colour, Theme
from game.ui.widgets import Box, Command, Control, Picture, Region, Text, Widget

W = TypeVar("W", bound=Widget)
LINE_SPACING = 1.42
SMALLEST_TEXT = 11.0


def scale_for(size: tuple[int, int], text_size: int) -> float:
    """Window units to one layout unit. Screens are designed at 1180×780 and 620×1000."""
    width, height = size
    fit = max(min(width / 1180, height / 780), min(width / 620, height / 1000), 0.87)
    return fit * text_size / 100


class Layout:
    def __init__(self, area: FRect, scale: float, theme: Theme, offsets: dict[str, float]) -> None:
        self.area, self.scale, self.theme = area, scale, theme
        self.widgets: list[Widget] = []
        self.regions: list[Region] = []
        self.first_focus = ""
        self.moving: list[FRect] = []  # all that changes between one layout and the next
        self._offsets = offsets
        self._region: Region | None = None

    @property
    def controls(self) -> list[Control]:
        return [widget for widget in self.widgets if isinstance(widget, Control)]

    def add(self, widget: W) -> W:
        widget.region = self._region
        self.widgets.append(widget)
        return widget

    @contextmanager
    def scrolling(self, name: str, view: FRect, padding: float = 0) -> Iterator[Region]:
        """Lay widgets out from the top of `view`. They scroll if they run past its bottom."""
        region = self._region = Region(name, view)
        first = len(self.widgets)
        yield region
        self._region = None
        inside = self.widgets[first:]
        bottom = max((widget.rect.bottom for widget in inside), default=view.top)
        region.overflow = bottom + padding - view.bottom if bottom > view.bottom + 1 else 0
        region.offset = self._offsets[name] = min(
            max(self._offsets.get(name, 0), 0), region.overflow
        )
        for widget in inside:
            widget.rect.y -= region.offset
        self.regions.append(region)

    def width_of(self, text: str, size: float, weight: Weight = Weight.REGULAR) -> float:
        return fonts.width_of(text, round(size * self.scale), weight) / self.scale

    def lines_of(
        self, text: str, size: float, width: float, weight: Weight = Weight.REGULAR
    ) -> tuple[str, ...]:
        return (
            fonts.wrapped(text, round(size * self.scale), weight, int(width * self.scale))
            if text
            else ()
        )

    def text(
        self,
        room: FRect,
        text: str,
        size: float,
        colour: Colour | None = None,
        weight: Weight = Weight.REGULAR,
        align: Align = "left",
    ) -> FRect:
        """One line, level with the middle of `room`, and smaller if it would not fit across."""
        while size > SMALLEST_TEXT and self.width_of(text, size, weight) > room.width + 0.01:
            size -= 1
        width = self.width_of(text, size, weight)
        rect = FRect(
            room.left + LEAN[align] * (room.width - width), room.centery - size / 2, width, size
        )
        if text:
            self.add(Text(rect, text, round(size * self.scale), weight, colour or self.theme.text))
        return rect

    def paragraph(
        self,
        room: FRect,
        text: str,
        size: float,
        colour: Colour | None = None,
        weight: Weight = Weight.REGULAR,
        align: Align = "left",
    ) -> float:
        """Wrapped text from the top of `room`. Returns its height."""
        lines, pitch = self.lines_of(text, size, room.width, weight), size * LINE_SPACING
        for number, line in enumerate(lines):
            self.text(
                FRect(room.left, room.top + number * pitch, room.width, pitch),
                line,
                size,
                colour,
                weight,
                align,
            )
        return len(lines) * pitch

    def figures(
        self,
        room: FRect,
        text: str,
        size: float,
        colour: Colour | None = None,
        weight: Weight = Weight.REGULAR,
    ) -> FRect:
        """Right-aligned digits of one width, so that a running clock does not jitter."""
        right = room.right
        for sign in reversed(text):
            width = max(
                self.width_of(each, size, weight) for each in ("0468" if sign.isdigit() else sign)
            )
            right -= width
            self.text(
                FRect(right - 1, room.top, width + 2, room.height),
                sign,
                size,
                colour,
                weight,
                "centre",
            )
        return FRect(right, room.top, room.right - right, room.height)

    def icon(self, centre: tuple[float, float], name: str, size: float, colour: Colour) -> None:
        rect = FRect(0, 0, size, size).move_to(center=centre)
        self.add(
            Picture(
                rect,
                name,
                lambda painter, at: painter.icon(name, at.center, size * painter.scale, colour),
            )
        )

    def panel(self, rect: FRect) -> None:
        self.add(Box(rect, 16, self.theme.card, self.theme.outline))

    def control(
        self,
        box: Box,
        role: str,
        label: str,
        command: Command | None,
        keys: tuple[str, ...] = (),
        name: str = "",
    ) -> Control:
        """`name`, by default its label, keeps the focus on it from one layout to the next."""
        return self.add(Control(box, role, label, command, keys, name or label))


def split_across(rect: FRect, count: int, gap: float) -> list[FRect]:
    width = (rect.width - gap * (count - 1)) / count
    return [
        FRect(rect.left + n * (width + gap), rect.top, width, rect.height) for n in range(count)
    ]


def inset(rect: FRect, across: float, down: float | None = None) -> FRect:
    return rect.inflate(-2 * across, -2 * (across if down is None else down))


def strip(rect: FRect, top: float, height: float) -> FRect:
    """A band across `rect`, measured from its top or, if `top` is negative, from its bottom."""
    return FRect(rect.left, (rect.top if top >= 0 else rect.bottom) + top, rect.width, height)
