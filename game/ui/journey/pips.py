"""This module draws the button for a chapter, in the row under the scenery."""

from game.ui.paint import sprites
from game.ui.paint.canvas import Canvas
from game.ui.paint.icons import Glyph
from game.ui.paint.theme import Ink
from game.ui.tree.node import Node, Role
from game.ui.widgets.buttons import paint_focus_ring

_SIDE, _RING = 47, 30


class ChapterPip(Node):
    """A pip is a ring that fills as its chapter is solved, or a lock while that is closed."""

    role = Role.BUTTON
    own_width = _SIDE
    own_height = _SIDE
    label: str
    number: int
    share: float
    is_open: bool

    def paint(self, canvas: Canvas) -> None:
        theme, centre = canvas.theme, self.rect.center
        if self.is_selected or canvas.attention.pointed == self.id:
            edge = canvas.ink(Ink.CURSOR) if self.is_selected else None
            canvas.box(self.rect.scale_by(0.94), canvas.px(15), theme.lit_well, edge, canvas.px(2))
        if self.is_open:
            steps = round(self.share * sprites.ARC_STEPS)
            track = theme.panel if theme.is_flat else theme.edge
            ring = sprites.ring(canvas.px(_RING), canvas.px(3), steps, theme.gauge, track, None)
            canvas.centred(ring, centre)
            canvas.text(str(self.number), centre, canvas.px(16), canvas.ink(Ink.TEXT))
        else:
            canvas.icon(Glyph.LOCK, centre, canvas.px(18), canvas.ink(Ink.QUIET), 0.75)
        paint_focus_ring(canvas, self, canvas.px(15))
