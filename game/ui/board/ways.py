"""A way is drawn as a row of its line's open weights, with the chosen ones lit."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from pygame import Rect

from engine.rules.lines import Weights
from game.text.formats import added_up, signed
from game.text.messages import say
from game.ui.paint.canvas import Canvas
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Metrics
from game.ui.paint.theme import Face, Ink
from game.ui.tree.node import Node, Role, State

_HEIGHT, _WIDEST_CHIP, _PACKED_PITCH = 32, 36, 13
_EXTRA_DIGIT = 0.6  # how much wider than its first digit each further one makes a chip
_MOST_PLACES = 21  # a classic line of 16 just fits; in a longer one the type would be too small


class WayNode(Node):
    """A way keeps a place for each open weight, so that the ways of a line stand in columns.

    Where that would be too small to read, it shows only its chosen weights, in as many rows as
    they need.
    """

    role = Role.LIST_ITEM
    open: Sequence[int]  # in the order of the line's cells
    chosen: Weights
    is_struck: bool = False
    is_tried: bool = False

    @property
    def label(self) -> str:
        if not self.chosen:
            return say("nothing more")
        return added_up(self.chosen) if min(self.chosen) < 0 else "+".join(map(str, self.chosen))

    @property
    def states(self) -> set[State]:
        facts = {State.STRUCK: self.is_struck, State.TRIAL: self.is_tried}
        return {state for state, holds in facts.items() if holds}

    def _rows(self, width: int, metrics: Metrics) -> tuple[list[list[int]], float]:
        """Return the weights that have a place in each row, and the width of a one-digit place."""
        if (places := sum(map(_places, self.open))) <= _MOST_PLACES:
            return [[*self.open]], min(width / max(places, 1), metrics.px(_WIDEST_CHIP))
        rows: list[list[int]] = [[]]
        pitch = metrics.px(_PACKED_PITCH)
        for weight in filter(self.chosen.__contains__, self.open):
            if sum(map(_places, (*rows[-1], weight))) * pitch > width:
                rows.append([])
            rows[-1].append(weight)
        return rows, pitch

    def height_for(self, width: int, metrics: Metrics) -> int:
        rows, _ = self._rows(width, metrics)
        return metrics.px(_HEIGHT + (len(rows) - 1) * _HEIGHT * 0.6)

    def paint(self, canvas: Canvas) -> None:
        theme, rect, attention = canvas.theme, self.rect, canvas.attention
        if self.id in (attention.pointed, attention.focused):
            edge = canvas.ink(Ink.CURSOR) if attention.focused == self.id else None
            canvas.box(rect.inflate(canvas.px(6), 0), canvas.px(8), theme.lit_well, edge, 2)
        rows, pitch = self._rows(rect.width, canvas.metrics)
        inside = rect.inflate(0, -canvas.px(6))
        height = inside.height // len(rows)
        for place, weights in enumerate(rows):
            row = Rect(rect.left, inside.top + place * height, rect.width, height)
            self._paint_row(canvas, row.inflate(0, -2 if len(rows) > 1 else 0), weights, pitch)

    def _paint_row(self, canvas: Canvas, row: Rect, weights: list[int], pitch: float) -> None:
        size, quiet = min(canvas.px(16), round(pitch)), canvas.ink(Ink.QUIET)
        edges = [
            row.left + round(pitch * to) for to in accumulate(map(_places, weights), initial=0)
        ]
        for weight, (left, right) in zip(weights, pairwise(edges), strict=True):
            chip = Rect(left, row.top, right - left, row.height).inflate(-max(2, pitch // 10), 0)
            if weight not in self.chosen:
                canvas.icon(Glyph.DOT, chip.center, canvas.px(4), canvas.theme.edge)
            elif self.is_struck:
                canvas.text(signed(weight), chip.center, size, quiet)
            else:
                own_face = Face.MINUS if weight < 0 else Face.CURSOR
                colours = canvas.theme.faces[Face.ARCADE if self.is_tried else own_face]
                radius = min(canvas.px(2 if weight < 0 else 7), round(pitch / 4))
                canvas.box(chip, radius, colours.bottom)
                canvas.text(signed(weight), chip.center, size, colours.ink)
        if self.is_struck:
            stroke = Rect(row.left, row.centery - 1, edges[-1] - row.left, canvas.px(2))
            canvas.box(stroke, 0, quiet)


def _places(weight: int) -> float:
    """Return the width of a weight's chip, where that of one digit is 1."""
    return 1 + _EXTRA_DIGIT * (len(str(weight)) - 1)


class StrikeNode(Node):
    """This button strikes out the way beside it. Keys act on the way, so it takes no focus."""

    role = Role.BUTTON
    can_focus = False
    own_width = _HEIGHT - 6
    own_height = _HEIGHT
    label: str
    is_struck: bool

    def paint(self, canvas: Canvas) -> None:
        is_pointed = canvas.attention.pointed == self.id
        if is_pointed:
            canvas.box(self.rect, canvas.px(8), canvas.theme.lit_well)
        glyph = Glyph.UNDO if self.is_struck else Glyph.CROSS
        ink = Ink.TEXT if is_pointed else Ink.QUIET
        canvas.icon(glyph, self.rect.center, canvas.px(14), canvas.ink(ink))
