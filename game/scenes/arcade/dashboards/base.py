"""Every dashboard has a top and two sides, which are arranged to suit a window of any shape."""

from collections.abc import Hashable, Sequence
from typing import ClassVar

from msgspec import Struct

from game.modes.arcade.ghost import Ghost
from game.modes.arcade.pacing import RunPhase
from game.modes.arcade.run import Run
from game.scenes.arcade.reactions import Reactions, Spot
from game.scenes.board.needs import needs_if_room
from game.text.messages import say
from game.ui.arcade.figures import Pop
from game.ui.arcade.signs import Alarm, Banner
from game.ui.paint.metrics import Align, Shape, Space, Width
from game.ui.paint.theme import Face, Ink
from game.ui.tree.boxes import Box, Column, Leftover, RoomFor, Row, centred, spacer
from game.ui.tree.node import Node
from game.ui.tree.strip import Strip
from game.ui.widgets.buttons import Button
from game.ui.widgets.text import Text, Type

_WAYS_HEIGHT = 230  # under the board, in a tall window


def line(text: str, id: str = "", ink: Ink = Ink.QUIET, type: Type = Type.LABEL) -> Text:
    return Text(text, type, ink, Align.CENTRE, wraps=False, id=id)


def top_row(shape: Shape, middle: Node, buttons: Sequence[Node]) -> Node:
    """Put the buttons in the corner. Where there is room, the rest stays centred in the window."""
    middle.grow = 1
    return Row([*(RoomFor(button) for button in buttons if shape.is_wide), middle, *buttons])


class Dashboard(Struct):
    run: Run
    phase: RunPhase
    ghost: Ghost | None
    reactions: Reactions
    shape: Shape
    ways: Node | None
    has_tall_left: ClassVar[bool] = False  # Then any spare room all goes to the Needs panel.

    def top(self) -> Node:
        raise NotImplementedError

    def left(self) -> list[Node | None]:
        raise NotImplementedError

    def right(self) -> list[Node | None]:
        """Return the second side, which gives way to the Ways panel in a small window."""
        raise NotImplementedError

    def view(self, board: Node, corner: Sequence[Button], tools: Sequence[Button]) -> Node:
        for button in tools:
            button.is_stacked = len(tools) > 2 and button.glyph is not None
        strip = Strip(tools, Space.SMALL, align=Align.STRETCH)
        if text := self.reactions.over_board:
            face = Face.GOLD if self.run.attempt.is_solved else Face.BROKEN
            banner = Banner(text, face, stays=True, is_news=True, id="banner")
            board = Box([board, Column([banner], justify=Align.CENTRE)], grow=1)
        parts = [
            top_row(self.shape, self.top(), corner),
            *self._middle(board),
            centred(strip, Width.CARD + 50 * len(tools)),
        ]
        alarm = Alarm(spoken=say("Time is nearly up"), is_news=True, id="alarm")
        is_tense = self.run.is_tense and not self.run.attempt.is_solved
        return Box([alarm if is_tense else None, Column(parts, Space.SMALL, Space.MEDIUM)])

    def _middle(self, board: Node) -> list[Node | None]:
        shape, ways = self.shape, self.ways and Leftover([self.ways])
        if shape.is_wide:
            above = None if self.has_tall_left else spacer()
            sides = ([above, *self.left(), needs_if_room(board)], [*self.right(), ways])
            left, right = (
                Column(side, Space.SMALL, width=Width.ASIDE + Space.WIDE, justify=Align.CENTRE)
                for side in sides
            )
            row = Row([left, board, right], align=Align.STRETCH)
            return [centred(row, shape.height + 2 * Width.ASIDE, grow=1)]
        if self.is_stacked:
            halves = [Column(side, Space.HAIR, grow=1) for side in (self.left(), self.right())]
            return [Row(halves), board, ways and Box([ways], height=_WAYS_HEIGHT)]
        parts = [*self.left(), *([ways] if ways else self.right())]
        side = Column(parts, Space.HAIR, width=Width.ASIDE, justify=Align.CENTRE)
        return [Row([board, side], align=Align.STRETCH, grow=1)]

    @property
    def is_stacked(self) -> bool:
        """Tell whether the sides stand over the board. The ways need more height for that."""
        return self.shape.is_very_tall if self.ways else self.shape.is_tall

    @property
    def is_roomy(self) -> bool:
        """Tell whether each side has the window's whole height, and that is plenty."""
        return self.shape.is_wide and not self.shape.is_snug

    def pop(self, spot: Hashable, units: float, tilt: int = 0, room_for: str = "") -> Pop:
        news = self.reactions.news(spot)
        id = f"news/{spot.name.lower() if isinstance(spot, Spot) else spot}"
        return Pop(news.text, units, news.ink, spot, room_for, tilt, is_news=True, id=id)

    def under_banner(self, node: Node) -> Node:
        """Let a step up be announced over a part of the top, clear of the board and the buttons."""
        text = self.reactions.news(Spot.BANNER).text
        banner = Banner(text, Face.ARCADE, is_news=True, id="banner") if text else None
        under = Column([node], justify=Align.CENTRE)
        return Box([under, banner], height=47 if self.shape.is_snug else 58, grow=1)
