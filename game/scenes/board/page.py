"""This module arranges a board with its header, tools and cards, in a window of any shape.

Every other part has room set apart for it, so a card never covers or moves the board.
"""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from pygame import Rect

from game.scenes.board.needs import needs_panel
from game.text.formats import stacked
from game.ui.input.actions import Action
from game.ui.paint.metrics import Align, Breadth, Metrics, Shape, Space, Width
from game.ui.tree.boxes import Box, Column, Grid, Leftover, RoomFor, Row, centred, spacer
from game.ui.tree.node import Callback, Node
from game.ui.tree.scroll import Scroll
from game.ui.tree.strip import Strip
from game.ui.widgets.buttons import Button
from game.ui.widgets.pages import header
from game.ui.widgets.panels import Panel

_LEAST_ASIDE = 190
_LEAST_READABLE = 56  # three lines of a card's text


class _CardColumn(Column, kw_only=True):
    """This column holds a card and the needs, which give way if the card could not be read."""

    card: Node | None
    needs: Node | None

    def place(self, rect: Rect, metrics: Metrics) -> None:
        super().place(rect, metrics)
        scrolls = (
            [node for node in self.card.walk() if isinstance(node, Scroll)] if self.card else []
        )
        least = metrics.px(_LEAST_READABLE)
        if self.needs and any(each.overflow and each.rect.height < least for each in scrolls):
            self.children = [child for child in self.children if child is not self.needs]
            super().place(rect, metrics)


class BoardPage(Struct):
    """This arrangement is the whole screen of a scene that has a board."""

    title: str
    subtitle: str
    back: Callback
    board: Node
    status: Sequence[Node | None] = ()  # in the top corner
    marks: Sequence[Button] = ()  # under the board
    tools: Sequence[Button] = ()
    main_tool: Button | None = None
    shows_tools: bool = True  # otherwise their room is kept
    instead_of_tools: Sequence[Button | None] = ()  # in that room, unless the window is wide
    card: Node | None = None
    aside: Node | None = None  # shown where there is room left
    actions: Mapping[Action, Callback] | None = None
    is_broad: bool = False  # the board needs the room of two
    centres_card: bool = False  # beside the board's middle, where there is room

    def view(self, shape: Shape) -> Node:
        if shape.fits_three_columns and not self.is_broad:
            return Box([self._three_columns(shape)], pad=Space.LARGE, actions=self.actions)
        top = header(self.title, self.subtitle, self.back, *self.status)
        bar = self._kept(self._toolbar())
        if stand_ins := [button for button in self.instead_of_tools if button]:
            bar = Box([bar, Grid(stand_ins, Space.SMALL, across=len(stand_ins))])
        if shape.is_tall:
            # The ways keep their whole height, so beside them the needs stand over the card.
            needs = needs_panel(self.board, is_brief=True, is_across=self.aside is None)
            main = _CardColumn([needs, self.card], Space.SMALL, card=self.card, needs=needs, grow=3)
            side = Row(
                [main if main.children else None, self.aside and Column([self.aside], grow=2)],
                align=Align.STRETCH,
                height=max(shape.height * 0.27, 264),
            )
            parts = [top, self.board, bar, side]
        else:
            width = Width.ASIDE if shape.breadth < Breadth.ROOMY else Width.CARD
            aside = Leftover([self.aside], least=_LEAST_ASIDE)
            needs = needs_panel(self.board, is_brief=shape.is_snug)
            beside = _CardColumn(
                [self.card, aside, needs], card=self.card, needs=needs, width=width
            )
            parts = [top, Row([self.board, beside], align=Align.STRETCH, grow=1), bar]
        return Column(parts, Space.MEDIUM, Space.MEDIUM, actions=self.actions)

    def _three_columns(self, shape: Shape) -> Node:
        left = Column(
            [
                header(self.title, stacked(self.subtitle), self.back, wraps=True),
                needs_panel(self.board),
                Leftover([self.aside], least=_LEAST_ASIDE),
            ],
            Space.LARGE,
            width=Width.ASIDE,
        )
        marks = centred(Grid(self.marks, Space.SMALL, across=len(self.marks)), Width.CARD)
        middle = Column([self.board, self._kept(marks) if self.marks else None], grow=1)
        status = Row([spacer(), *self.status])
        above = spacer() if self.centres_card else None
        tools = self._tool_panel() if self.shows_tools else None
        right = Column([status, above, self.card, spacer(), tools], width=Width.CARD)
        columns = Row([left, middle, right], align=Align.STRETCH)
        return centred(columns, shape.height + Width.ASIDE + Width.CARD + 4 * Space.WIDE)

    def _tool_panel(self) -> Node | None:
        if not (self.tools or self.main_tool):
            return None
        for button in self.tools:
            button.is_stacked = button.glyph is not None and button.shows_text
        if self.main_tool:
            self.main_tool.is_large = True
        across = 2 if len(self.tools) in (2, 4) else min(len(self.tools), 3)
        grid = Grid(self.tools, Space.SMALL, across=across) if self.tools else None
        return Panel([grid, self.main_tool], id="tools")

    def _toolbar(self) -> Node | None:
        buttons = [*self.marks, *self.tools, *filter(None, [self.main_tool])]
        if not buttons:
            return None
        for button in buttons:
            button.is_stacked = len(buttons) > 4 and button.glyph is not None and button.shows_text
        gap = Space.SMALL if len(buttons) < 10 else Space.HAIR
        return centred(
            Strip(buttons, gap, align=Align.STRETCH, id="tools"), len(buttons) * Width.TILE
        )

    def _kept(self, node: Node | None) -> Node | None:
        return node if self.shows_tools or node is None else RoomFor(node)
