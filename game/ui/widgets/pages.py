"""Most screens are a page: a header, over a body of sections that scrolls."""

from collections.abc import Mapping, Sequence
from enum import Enum
from functools import partial

from engine.formats.notation import marks_from
from game.text.formats import number
from game.text.messages import say, translatable_as
from game.ui.input.actions import Action
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Align, Space, Width
from game.ui.paint.theme import Face, Ink
from game.ui.tree.boxes import Column, Row, centred
from game.ui.tree.node import Callback, Node
from game.ui.tree.scroll import Scroll
from game.ui.widgets.buttons import Button
from game.ui.widgets.graphics import Badge, Size, Thumbnail
from game.ui.widgets.panels import Panel
from game.ui.widgets.text import Heading, Text, Type, note


def icon_button(
    id: str, name: str, glyph: Glyph, action: Action, on_press: Callback | None
) -> Button:
    return Button(name, glyph, shows_text=False, action=action, on_press=on_press, id=id)


def header(
    title: str, subtitle: str, back: Callback, *tools: Node | None, wraps: bool = False
) -> Node:
    lines = [Text(line, Type.NOTE, Ink.QUIET, wraps=False) for line in subtitle.splitlines()]
    titles = [
        Heading(title, Type.TITLE, wraps=wraps, id="title"),
        Column(lines, Space.NONE, id="subtitle") if lines else None,
    ]
    return Row(
        [
            icon_button("back", say("Back"), Glyph.BACK, Action.BACK, back),
            Column(titles, Space.NONE, grow=1),
            *tools,
        ],
        align=Align.START if len(lines) > 1 else Align.CENTRE,
        id="header",
    )


def page(
    top: Node,
    body: Sequence[Node | None],
    width: Width = Width.PAGE,
    justify: Align = Align.START,
    actions: Mapping[Action, Callback] | None = None,
    id: str = "page",
) -> Node:
    column = Column(body, Space.LARGE, justify=justify)
    scroll = Scroll(centred(column, width), grow=1, id=f"{id}/scroll")
    return Column([top, scroll], Space.LARGE, Space.LARGE, actions=actions, id=id)


def section_title(glyph: Glyph, face: Face, title: str) -> Node:
    return Row([Badge(glyph, face, size=Size.BADGE), Heading(title, grow=1)])


def section(
    glyph: Glyph, face: Face, title: str, *items: Node | None, gap: Space = Space.MEDIUM
) -> Panel:
    return Panel([section_title(glyph, face, title), *items], gap)


class Emblem(Enum):
    """An emblem is a symbol drawn in a thumbnail's cells, with their colour."""

    CHART = ("......# ......# ....#.# ....#.# ..#.#.# #.#.#.# #.#.#.#", Face.CURSOR)
    CUP = ("####### #.###.# #.###.# .#####. ...#... ...#... ..###..", Face.GOLD)
    BULB = ("..###.. .#####. .#####. .#####. ..###.. ....... ..###..", Face.ARCADE)
    TRAY = ("...#... ...#... .#####. ..###.. #..#..# #.....# #######", Face.CURSOR)


def empty_state(emblem: Emblem, text: str) -> Node:
    """Return what stands in a list's place until there is something in it."""
    signs, face = emblem.value
    board = Thumbnail(marks_from(signs), signs.index(" "), face=face, size=Size.POSTER)
    return Column([board, note(text, Align.CENTRE)], Space.MEDIUM, Space.SMALL, align=Align.CENTRE)


def side_by_side(is_wide: bool, *columns: Sequence[Node | None]) -> Node:
    """Put columns side by side or, in a narrow window, one under another."""
    if not is_wide:
        return Column([item for column in columns for item in column], Space.LARGE)
    return Row([Column(c, Space.LARGE, grow=1) for c in columns], Space.LARGE, align=Align.START)


def page_turner(
    earlier: Callback | None, place: Node, later: Callback | None, prefix: str = ""
) -> Row:
    """Put a page's place between the buttons that turn from it, whose ids begin with `prefix`."""
    back, on = say(translatable_as("page", "Previous")), say(translatable_as("page", "Next"))
    parts = [
        icon_button(f"{prefix}previous", back, Glyph.BACK, Action.PREVIOUS, earlier),
        place,
        icon_button(f"{prefix}next", on, Glyph.FORWARD, Action.NEXT, later),
    ]
    return Row(parts, justify=Align.CENTRE)


class Pager:
    """A pager shows a long list one page at a time. At first it may show a later page."""

    def __init__(self, per_page: int, ending_with: int = 0) -> None:
        self._per_page, self._first = per_page, max(ending_with - per_page, 0)

    def shown(self, count: int) -> range:
        first = self._first if self._first < count else 0
        return range(max(first, 0), min(first + self._per_page, count))

    def view(self, count: int) -> Node | None:
        if count <= self._per_page:
            return None
        shown = self.shown(count)
        earlier, later = (
            partial(self._turn_to, first) if -self._per_page < first < count else None
            for first in (shown.start - self._per_page, shown.stop)
        )
        place = say(
            "{first} to {last} of {total}",
            first=number(shown.start + 1),
            last=number(shown.stop),
            total=number(count),
        )
        return page_turner(earlier, Text(place, Type.LABEL, id="pager/place"), later, "pager/")

    def _turn_to(self, first: int) -> None:
        self._first = first
