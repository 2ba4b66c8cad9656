"""A way is drawn as a row of its line's open weights, with the chosen ones lit."""

from itertools import accumulate, pairwise

from pygame import Rect

from engine.rules.lines import Weights
from game.ui.paint.canvas import Canvas
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Metrics
from game.ui.paint.theme import Face, Ink
from game.ui.tree.node import Node, Role, State

_HEIGHT, _WIDEST_CHIP, _TWO_DIGITS = 32, 36, 1.6


class WayNode(Node):
    role = Role.LIST_ITEM
    open: Weights
    chosen: Weights
    is_struck: bool = False
    is_tried: bool = False

    @property
    def label(self) -> str:
        return "+".join(map(str, self.chosen))

    @property
    def states(self) -> set[State]:
        facts = {State.STRUCK: self.is_struck, State.TRIAL: self.is_tried}
        return {state for state, holds in facts.items() if holds}

    def height_for(self, width: int, metrics: Metrics) -> int:
        return metrics.px(_HEIGHT)

    def paint(self, canvas: Canvas) -> None:
        theme, rect, attention = canvas.theme, self.rect, canvas.attention
        if self.id in (attention.pointed, attention.focused):
            edge = canvas.ink(Ink.CURSOR) if attention.focused == self.id else None
            canvas.box(rect.inflate(canvas.px(6), 0), canvas.px(8), theme.lit_well, edge, 2)
        # Two digits get a wider place, so that a long line's can still be read.
        places = [_TWO_DIGITS if weight > 9 else 1 for weight in self.open]
        pitch = min(rect.width / max(sum(places), 1), canvas.px(_WIDEST_CHIP))
        size = min(canvas.px(16), round(pitch))
        colours = theme.faces[Face.ARCADE if self.is_tried else Face.CURSOR]
        edges = [rect.left + round(pitch * upto) for upto in accumulate(places, initial=0)]
        for weight, (left, right) in zip(self.open, pairwise(edges), strict=True):
            chip = Rect(left, rect.top, right - left, rect.height)
            chip.inflate_ip(-max(2, pitch // 10), -canvas.px(6))
            if weight not in self.chosen:
                canvas.icon(Glyph.DOT, chip.center, canvas.px(4), theme.edge)
            elif self.is_struck:
                canvas.text(str(weight), chip.center, size, canvas.ink(Ink.QUIET))
            else:
                canvas.box(chip, min(canvas.px(7), round(pitch / 4)), colours.bottom)
                canvas.text(str(weight), chip.center, size, colours.ink)
        if self.is_struck:
            stroke = Rect(rect.left, rect.centery - 1, edges[-1] - rect.left, canvas.px(2))
            canvas.box(stroke, 0, canvas.ink(Ink.QUIET))


class StrikeNode(Node):
    """This button strikes out the way beside it. Keys act on the way, so it takes no focus."""

    role = Role.BUTTON
    text: str
    is_struck: bool

    @property
    def label(self) -> str:
        return self.text

    @property
    def can_focus(self) -> bool:
        return False

    def natural_width(self, metrics: Metrics) -> int:
        return metrics.px(_HEIGHT - 6)

    def height_for(self, width: int, metrics: Metrics) -> int:
        return metrics.px(_HEIGHT)

    def paint(self, canvas: Canvas) -> None:
        is_pointed = canvas.attention.pointed == self.id
        if is_pointed:
            canvas.box(self.rect, canvas.px(8), canvas.theme.lit_well)
        glyph, ink = (
            Glyph.UNDO if self.is_struck else Glyph.CROSS,
            Ink.TEXT if is_pointed else Ink.QUIET,
        )
        canvas.icon(glyph, self.rect.center, canvas.px(14), canvas.ink(ink))
