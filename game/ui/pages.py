"""The frame that screens share: a header, and a column of content that scrolls."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.ui import buttons
from game.ui.buttons import Button
from game.ui.fonts import Weight
from game.ui.keys import Action
from game.ui.layout import Layout, split_across, strip
from game.ui.theme import Colour
from game.ui.widgets import Box, Command

T = TypeVar("T")


def is_snug(ui: Layout) -> bool:
    return ui.area.height < 640 or ui.area.width < 700


def header(
    ui: Layout,
    title: str,
    subtitle: str,
    back: Command,
    tools: Sequence[Button] = (),
    clock: str = "",
) -> FRect:
    """Returns the room left below it."""
    height, margin = (54, 6) if is_snug(ui) else (76, 16)
    slot = FRect(ui.area.left + margin, ui.area.top + (height - 46) / 2, 46, 46)
    buttons.place(ui, slot, Button("Back", Action.BACK, back, "bare", "back"))
    left, right = slot.right + 10, ui.area.right - margin
    for tool in reversed(tools):
        right -= 48
        buttons.place(ui, slot.move_to(left=right + 2), tool)
    if clock:
        right = ui.figures(FRect(left, slot.top, right - left - 10, 46), clock, 22).left
    room = FRect(left, slot.top, right - left - 12, 46)
    if (
        ui.width_of(title, 24, Weight.BOLD) + ui.width_of(subtitle, 16) + 14 <= room.width
        or not subtitle
    ):
        after = ui.text(room, title, 24, weight=Weight.BOLD).right + 14
        ui.text(FRect(after, room.top + 3, room.right - after, 46), subtitle, 16, ui.theme.quiet)
    else:
        ui.text(strip(room, 2, 24), title, 19, weight=Weight.BOLD)
        ui.text(strip(room, 26, 18), subtitle, 14, ui.theme.quiet)
    return FRect(ui.area.left, ui.area.top + height, ui.area.width, ui.area.height - height)


class Column:
    """Hands out room from the top down."""

    def __init__(self, ui: Layout, left: float, top: float, width: float) -> None:
        self.ui, self.left, self.top, self.width = ui, left, top, width

    def take(self, height: float, gap: float = 12) -> FRect:
        rect = FRect(self.left, self.top, self.width, height)
        self.top += height + gap
        return rect

    def fitting(self, least_width: float, gap: float = 12) -> int:
        return max(1, int((self.width + gap) // (least_width + gap)))

    def grid(self, count: int, across: int, height: float, gap: float = 12) -> list[FRect]:
        rows = (self.take(height, gap) for _ in range(-(-count // across)))
        return [cell for row in rows for cell in split_across(row, across, gap)][:count]

    def beside(self, count: int, gap: float = 28) -> list["Column"]:
        parts = split_across(FRect(self.left, self.top, self.width, 0), count, gap)
        return [Column(self.ui, part.left, part.top, part.width) for part in parts]

    def heading(self, text: str) -> None:
        self.top += 6
        self.ui.text(self.take(26, 8), text, 19, weight=Weight.BOLD)

    def paragraph(
        self, text: str, size: float = 17, colour: Colour | None = None, gap: float = 12
    ) -> None:
        self.top += (
            self.ui.paragraph(FRect(self.left, self.top, self.width, 0), text, size, colour) + gap
        )

    def note(self, text: str, gap: float = 12) -> None:
        self.paragraph(text, 15, self.ui.theme.quiet, gap)

    def buttons(self, *offered: Button, stretch: bool = False) -> None:
        for row in buttons.rows_for(self.ui, offered, self.width):
            buttons.place_row(self.ui, self.take(buttons.HEIGHT, buttons.GAP), row, stretch)
        self.top += 4

    def choices(
        self,
        label: str,
        options: Mapping[T, str],
        chosen: T,
        choose: Callable[[T], object],
        offered: Callable[[T], bool] = lambda _: True,
    ) -> None:
        self.ui.text(self.take(20, 6), label, 15, self.ui.theme.quiet, Weight.MEDIUM)
        widest = max(self.ui.width_of(text, 14, Weight.MEDIUM) + 14 for text in options.values())
        rows = -(-len(options) // self.fitting(max(widest, buttons.HEIGHT), 6))
        cells = self.grid(len(options), -(-len(options) // rows), buttons.HEIGHT, 6)
        for cell, (value, text) in zip(cells, options.items(), strict=True):
            command = partial(choose, value) if offered(value) else None
            buttons.choice(self.ui, cell, label, text, value == chosen, command)
        self.top += 6

    def switch(self, label: str, is_on: bool, command: Command | None) -> None:
        buttons.switch(self.ui, self.take(buttons.HEIGHT, 6), label, is_on, command)


@contextmanager
def page(ui: Layout, body: FRect, widest: float = 1060, name: str = "page") -> Iterator[Column]:
    width = min(widest, body.width - (36 if is_snug(ui) else 64))
    with ui.scrolling(name, body, padding=20):
        yield Column(ui, body.centerx - width / 2, body.top + 8, width)


def pause_menu(ui: Layout, body: FRect, *offered: Button) -> None:
    ui.first_focus = offered[0].label
    with page(ui, body, widest=340) as column:
        column.top += max(0, body.height - 80 - 60 * len(offered)) / 2.4
        ui.text(column.take(44), "Paused", 32, weight=Weight.BOLD, align="centre")
        for button in offered:
            column.buttons(button, stretch=True)


def progress_bar(ui: Layout, rect: FRect, share: float, colour: Colour | None = None) -> None:
    ui.add(Box(rect, rect.height / 2, ui.theme.page, ui.theme.outline))
    if share > 0:
        done = rect.move_to(width=max(rect.height, rect.width * min(share, 1)))
        ui.add(Box(done, rect.height / 2, colour or ui.theme.teal))


class Pager:
    """Shows a long list a page at a time, so that no list is slow to lay out."""

    def __init__(self, per_page: int) -> None:
        self._per_page, self._first = per_page, 0

    def show(self, column: Column, total: int) -> range:
        shown = range(self._first, min(self._first + self._per_page, total))
        if total > self._per_page:
            column.buttons(
                Button("Previous", "B", partial(self._turn, -1) if shown.start else None),
                Button("More", "N", partial(self._turn, 1) if shown.stop < total else None),
            )
            column.note(f"{shown.start + 1:,} to {shown.stop:,} of {total:,}")
        return shown

    def _turn(self, pages: int) -> None:
        self._first += pages * self._per_page
