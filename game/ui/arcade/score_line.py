"""A score line is one row of a table of scores, outlined if it is the run just played."""

from game.ui.paint.canvas import Canvas
from game.ui.paint.metrics import Space
from game.ui.paint.theme import Ink, blend
from game.ui.tree.boxes import Row
from game.ui.tree.node import Role, State


class ScoreLine(Row):
    role = Role.LIST_ITEM
    gap: Space = Space.SMALL
    pad: Space = Space.HAIR
    is_lit: bool = False

    @property
    def states(self) -> set[State]:
        return {State.SELECTED} if self.is_lit else set()

    def paint(self, canvas: Canvas) -> None:
        theme, edge = canvas.theme, canvas.ink(Ink.ARCADE) if self.is_lit else None
        fill = blend(theme.panel, theme.plate, 1 if theme.glows else 0.45)
        canvas.box(self.rect, canvas.px(9), fill, edge, canvas.px(2))
