"""The card beside a board: a badge, some sentences and a few buttons."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui import buttons
from game.ui.buttons import Button
from game.ui.fonts import Weight
from game.ui.keys import Action
from game.ui.layout import LINE_SPACING, Layout, inset, strip
from game.ui.widgets import Box, Command


class Card(NamedTuple):
    title: str
    tone: str
    text: str
    buttons: Sequence[Button] = ()
    lesson: Command | None = None  # makes the title a link
    corner: str = ""
    figure: str = ""  # set large above the text
    star: bool = False
    siblings: Sequence[str] = ()  # texts that take turns here: the buttons stay put for them all


def place_card(ui: Layout, room: FRect, card: Card) -> float:
    """Put the card at the top of `room`, no taller than it must be, and return its height."""
    pad = 20 if room.width > 300 and room.height > 340 else 12
    width = room.width - 2 * pad
    rows = buttons.rows_for(ui, card.buttons, width, 4 if width > 380 else 2)
    head = pad + 38 + (48 if card.figure else 0)
    foot = pad + len(rows) * (buttons.HEIGHT + buttons.GAP)

    def text_height(size: int) -> float:
        return (
            max(len(ui.lines_of(text, size, width)) for text in (card.text, *card.siblings))
            * size
            * LINE_SPACING
        )

    size = next((s for s in (17, 16, 15, 14) if head + text_height(s) + foot <= room.height), 13)
    rect = room.move_to(height=min(room.height, head + text_height(size) + foot + pad / 4))
    ui.panel(rect)
    inside = inset(rect, pad)
    _title(ui, strip(inside, 0, 30), card)
    if card.figure:
        after = ui.text(strip(inside, 38, 44), card.figure, 38, weight=Weight.BOLD).right
        if card.star:
            ui.icon((after + 26, inside.top + 59), "star", 32, ui.theme.hint)
    view = FRect(rect.left, rect.top + head, rect.width, rect.height - head - foot)
    with ui.scrolling("card", view):
        ui.paragraph(inset(view, pad, 0), card.text, size)
    for up, row in enumerate(reversed(rows)):
        top = -buttons.HEIGHT - up * (buttons.HEIGHT + buttons.GAP)
        buttons.place_row(ui, strip(inside, top, buttons.HEIGHT), row)
    return rect.height


def _title(ui: Layout, row: FRect, card: Card) -> None:
    end = ui.text(row, card.corner, 14, ui.theme.quiet, align="right").left - 6
    if not card.lesson:
        buttons.badge(ui, row.midleft, card.title, card.tone, end - row.left)
        return
    ink, ground = ui.theme.tone(card.tone)
    width = min(ui.width_of(card.title, 15, Weight.BOLD) + 54, end - row.left)
    link = FRect(row.left, row.centery - buttons.HEIGHT / 2, width, buttons.HEIGHT)
    ui.control(
        Box(link, 16, None), "button", f"Lesson: {card.title}", card.lesson, Action.LESSON.keys
    )
    pill = link.move_to(height=30, centery=row.centery)
    ui.add(Box(pill, 15, ground))
    ui.text(FRect(pill.left + 11, pill.top, width - 48, 30), card.title, 15, ink, Weight.BOLD)
    ui.text(FRect(pill.right - 32, pill.top + 1, 10, 30), Action.LESSON.keys[0], 12, ink)
    ui.icon((pill.right - 14, pill.centery), "forward", 12, ink)
