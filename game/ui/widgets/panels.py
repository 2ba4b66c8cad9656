"""A panel is a rounded box of nodes. A card is a panel that speaks beside a board."""

from collections.abc import Hashable, Sequence

from game.ui.input.actions import Action
from game.ui.paint.canvas import Canvas, Pose
from game.ui.paint.metrics import Align, Space, Width
from game.ui.paint.motion import ease_out
from game.ui.paint.theme import Face, Ink, blend
from game.ui.tree.boxes import Box, Column, Grid, Row, centred
from game.ui.tree.node import Node, Role
from game.ui.tree.scroll import Scroll
from game.ui.widgets.buttons import Button
from game.ui.widgets.text import Heading, Text, Type

_RADIUS, _SHADOW, _RISE, _APPEAR_SECONDS = 22, 6, 16, 0.22


class Panel(Column):
    takes_pointer = True
    pad: Space = Space.LARGE
    edge: Ink | None = None

    def paint(self, canvas: Canvas) -> None:
        theme = canvas.theme
        edge = canvas.ink(self.edge) if self.edge else theme.edge
        line = canvas.px(2) if self.edge or theme.is_flat else max(1.0, canvas.scale * 1.4)
        radius = canvas.px(_RADIUS * 0.75 if canvas.metrics.is_snug else _RADIUS)
        canvas.box(self.rect, radius, theme.panel, edge, line, drop=canvas.px(_SHADOW))


class ListLine(Row):
    """This is one line of a list, on a strip that holds it together. A selected one is outlined."""

    role = Role.LIST_ITEM
    gap: Space = Space.SMALL
    pad: Space = Space.HAIR

    def paint(self, canvas: Canvas) -> None:
        theme = canvas.theme
        fill = blend(theme.panel, theme.plate, 1 if theme.glows else 0.45)
        edge, line = theme.edge if theme.is_flat else None, 1
        if self.is_selected:
            edge, line = canvas.ink(Ink.ARCADE), canvas.px(2)
        canvas.box(self.rect, canvas.px(9), fill, edge, line)


class Appearing(Box):
    """This box rises into place when the scene begins the motion `cue`."""

    cue: Hashable = None
    delay: float = 0

    def pose(self, canvas: Canvas) -> Pose:
        share = ease_out(canvas.progress(self.cue, _APPEAR_SECONDS, self.delay))
        return Pose(down=round(canvas.px(_RISE) * (1 - share)), opacity=min(share * 1.4, 1))


def button_grid(buttons: Sequence[Node | None]) -> Node | None:
    """Put buttons side by side, in as many rows as they need."""
    return Grid(buttons, Space.SMALL) if any(buttons) else None


def card(
    title: str,
    ink: Ink,
    text: str,
    buttons: Sequence[Node | None] = (),
    *,
    corner: Node | None = None,
    room_for: Sequence[str] = (),
    id: str = "card",
) -> Panel:
    heading = Heading(title, ink=ink, grow=1, id=f"{id}/title")
    words = Text(text, room_for=room_for, id=f"{id}/text")
    body = Scroll(words, id=f"{id}/scroll") if text else None
    return Panel(
        [
            Column([Row([heading, corner], Space.SMALL), body], Space.SMALL),
            button_grid(buttons),
        ],
        is_news=True,
        id=id,
    )


def question(
    id: str, title: str, text: str, safe: Button, *others: Button, picture: Node | None = None
) -> Panel:
    """Ask before a step that cannot be undone. The safe answer is the default, and Esc gives it."""
    assert safe.on_press
    safe.face, safe.is_default = Face.MET, True
    parts = [
        Heading(title, Type.TITLE, align=Align.CENTRE, id=f"{id}/title"),
        picture,
        Text(text, align=Align.CENTRE, id=f"{id}/text"),
        button_grid([safe, *others]),
    ]
    return Panel(parts, Space.LARGE, actions={Action.BACK: safe.on_press}, is_news=True, id=id)


def alone(panel: Node, width: Width = Width.DIALOG) -> Node:
    """Make a screen that has nothing but one panel, in its middle."""
    return Column([centred(panel, width)], pad=Space.LARGE, justify=Align.CENTRE)


def counter(text: str) -> Text:
    """Return a small count, such as "2/5", for a card's corner."""
    return Text(text, Type.TAG, Ink.QUIET, wraps=False)
