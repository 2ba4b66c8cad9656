"""Buttons, tiles and choices."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pygame import FRect

from game.ui.fonts import Weight
from game.ui.keys import Action, key_label
from game.ui.layout import Layout, inset, strip
from game.ui.theme import Colour, blend
from game.ui.widgets import Box, Command

HEIGHT = 46.0  # at the smallest scale, still 40 pixels for a finger
GAP = 8.0
_LABEL, _KEY = 16.0, 12.0


class Button(NamedTuple):
    label: str
    key: Action | str
    command: Command | None  # None disables it
    style: Literal["plain", "strong", "bare"] = "plain"
    icon: str = ""  # drawn in place of the label
    emblem: str = ""  # an icon before the label, where there is room

    def lit(self, is_on: bool) -> "Button":
        return self._replace(style="strong") if is_on else self

    @property
    def keys(self) -> tuple[str, ...]:
        return self.key.keys if isinstance(self.key, Action) else (self.key,)

    @property
    def cap(self) -> str:
        return key_label(self.keys[0])


def face_of(ui: Layout, command: Command | None) -> tuple[Colour, Colour]:
    """Fill and border. What is disabled sinks into the page."""
    theme = ui.theme
    return (
        (theme.card, theme.outline)
        if command
        else (theme.page, blend(theme.page, theme.outline, 0.4))
    )


def natural_width(ui: Layout, button: Button) -> float:
    label = 18 if button.icon else ui.width_of(button.label, _LABEL, Weight.MEDIUM)
    return label + ui.width_of(button.cap, _KEY) + 44


def place(ui: Layout, rect: FRect, button: Button, stacked: bool = False) -> None:
    """The key stands beside the label or, where there is no room, under it."""
    theme = ui.theme
    fill, border = (None, None) if button.style == "bare" else face_of(ui, button.command)
    ink, faint = theme.text if button.command else theme.quiet, theme.quiet
    if button.style == "strong" and button.command:
        fill = border = theme.shaded
        ink = faint = theme.page
    ui.control(Box(rect, 12, fill, border), "button", button.label, button.command, button.keys)
    spare = rect.width - natural_width(ui, button) + 34
    if button.label == button.cap:
        face, cap = rect, None
    elif stacked or button.icon or spare < 14:
        face = FRect(rect.left + 3, rect.centery - 17, rect.width - 6, 20)
        cap = face.move(0, 18)
    else:
        cap_width = ui.width_of(button.cap, _KEY)
        face = FRect(
            rect.left + spare / 2, rect.top, rect.width - spare - cap_width - 10, rect.height
        )
        cap = FRect(face.right + 10, rect.top + 1, cap_width, rect.height)
    if button.icon:
        ui.icon(face.center, button.icon, 18, ink)
    else:
        if button.emblem and face.width > ui.width_of(button.label, _LABEL, Weight.MEDIUM) + 26:
            face = face.move(9, 0)
            start = face.centerx - ui.width_of(button.label, _LABEL, Weight.MEDIUM) / 2
            ui.icon((start - 12, face.centery), button.emblem, 12, ink)
        ui.text(face, button.label, _LABEL, ink, Weight.MEDIUM, "centre")
    if cap:
        ui.text(cap, button.cap, _KEY, faint, align="centre")


def rows_for(
    ui: Layout, buttons: Sequence[Button], width: float, most: int = 9
) -> list[list[Button]]:
    """As many to a row as fit, with their keys underneath if need be."""
    rows: list[list[Button]] = []
    for button in buttons:
        if (
            rows
            and len(rows[-1]) < most
            and sum(_least_width(ui, b) + GAP for b in (*rows[-1], button)) - GAP <= width
        ):
            rows[-1].append(button)
        else:
            rows.append([button])
    return rows


def _least_width(ui: Layout, button: Button) -> float:
    label = 0 if button.icon else ui.width_of(button.label, _LABEL - 1, Weight.MEDIUM)
    return max(label + 18, ui.width_of(button.cap, _KEY) + 12, HEIGHT)


def place_row(ui: Layout, rect: FRect, buttons: Sequence[Button], stretch: bool = True) -> None:
    room = rect.width - GAP * (len(buttons) - 1)
    widths = [natural_width(ui, button) for button in buttons]
    if stacked := sum(widths) - 18 * len(buttons) > room:
        widths = [_least_width(ui, button) for button in buttons]
    if stretch and max(widths) * len(buttons) <= room:
        widths = [max(widths)] * len(buttons)
    extra = (room - sum(widths)) / len(buttons)
    left = rect.left
    for button, width in zip(buttons, widths, strict=True):
        width += extra if stretch else min(extra, 16)
        place(ui, FRect(left, rect.top, width, rect.height), button, stacked)
        left += width + GAP


def tile(
    ui: Layout,
    rect: FRect,
    label: str,
    command: Command | None,
    key: str = "",
    fill: Colour | None = None,
    name: str = "",
) -> None:
    """A card to press, which the caller then writes on. Without a key it is an item in a list."""
    box = Box(rect, min(16, rect.height / 4), fill or ui.theme.card, ui.theme.outline)
    ui.control(box, "button" if key else "list item", label, command, (key,) if key else (), name)
    if key:
        ui.text(
            strip(inset(rect, 14, 0), 12, 14), key_label(key), _KEY, ui.theme.quiet, align="right"
        )


def choice(
    ui: Layout, rect: FRect, group: str, label: str, chosen: bool, command: Command | None
) -> None:
    theme = ui.theme
    box = (
        Box(rect, 12, theme.shaded, theme.shaded)
        if chosen
        else Box(rect, 12, *face_of(ui, command))
    )
    ui.control(box, "radio", f"{group}: {label}", command)
    ink = theme.page if chosen else theme.text if command else theme.quiet
    ui.text(inset(rect, 5), label, 15, ink, Weight.MEDIUM, "centre")


def switch(ui: Layout, rect: FRect, label: str, is_on: bool, command: Command | None) -> None:
    theme = ui.theme
    ui.control(Box(rect, 12, *face_of(ui, command)), "switch", label, command)
    track = FRect(rect.right - 60, rect.centery - 13, 46, 26)
    off = theme.quiet if command else theme.outline
    ui.add(Box(track, 13, theme.teal if is_on else None, None if is_on else off))
    knob = FRect(track.right - 22 if is_on else track.left + 4, track.top + 4, 18, 18)
    ui.add(Box(knob, 9, theme.card if is_on else off))
    if is_on:
        ui.icon(knob.center, "tick", 11, theme.teal)
    room = FRect(rect.left + 16, rect.top, rect.width - 86, rect.height)
    ui.text(room, label, _LABEL, theme.text if command else theme.quiet)


def badge(ui: Layout, at: tuple[float, float], text: str, tone: str, most: float = 1e6) -> FRect:
    """A coloured label whose left edge is centred on `at`."""
    ink, ground = ui.theme.tone(tone)
    rect = FRect(at[0], at[1] - 15, min(ui.width_of(text, 15, Weight.BOLD) + 26, most), 30)
    ui.add(Box(rect, 15, ground))
    ui.text(inset(rect, 8), text, 15, ink, Weight.BOLD, "centre")
    return rect
