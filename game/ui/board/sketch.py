"""A sketch draws one line in miniature, to illustrate a rule or a technique."""

from pygame import Rect

from engine.rules.rulers import Ruler, classic_ruler
from game.text.formats import signed
from game.ui.paint import sprites
from game.ui.paint.canvas import Canvas
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Metrics
from game.ui.paint.theme import Face, Ink
from game.ui.tree.node import Node, Role

_LARGEST_PITCH = 40
# Marks that are there already, those that the idea makes, and those that it supposes.
_SHADES = {"#": Face.SHADED, "S": Face.CURSOR, "t": Face.ARCADE}
_CROSSES = {"x": Ink.QUIET, "X": Ink.CURSOR, "c": Ink.ARCADE}
# Each lesson's idea: a sum, and its cells in those signs.
SKETCHES = {
    "rules": (6, ".#.#."),
    "zero_line": (0, "XXXXX"),
    "full_line": (15, "SSSSS"),
    "already_enough": (4, "#X#XX"),
    "rest_of_line": (7, "xSxxS"),
    "single_weight": (2, "XSXXX"),
    "too_big": (3, "...XX"),
    "cannot_skip": (11, "....S"),
    "every_way": (4, ".X..X"),
    "try_line": (5, "tcctc"),
    "where_to_try": (3, "???xx"),
    "try_cell": (8, "..t.."),
    "missing_sums": (None, "#x.S."),
}


class LineSketch(Node):
    """A sketch has a sign for each cell: one in `_SHADES` or `_CROSSES`, or else it is open.

    The sign `?` outlines an open cell. With no `ruler`, the weights count 1, 2, 3…
    """

    role = Role.IMAGE
    total: int | None
    signs: str
    is_lit: bool = False
    ruler: Ruler = ()

    def natural_width(self, metrics: Metrics) -> int:
        return metrics.px(_LARGEST_PITCH) * (len(self.signs) + 1)

    def height_for(self, width: int, metrics: Metrics) -> int:
        return min(metrics.px(_LARGEST_PITCH), width // (len(self.signs) + 1))

    def paint(self, canvas: Canvas) -> None:
        theme, pitch = canvas.theme, self.rect.height
        side, size = round(pitch * 0.9), round(pitch * 0.45)
        gauge = Rect(self.rect.topleft, (side, side))
        top, bottom, _, _, ink = theme.faces[Face.MET]
        if self.is_lit:
            image = sprites.disc(side, top, bottom)
        else:
            ink = canvas.ink(Ink.TEXT)
            image = sprites.ring(side, side / 14, 0, ink, theme.gauge, theme.well)
        canvas.image(image, gauge.topleft)
        canvas.text("–" if self.total is None else signed(self.total), gauge.center, size, ink)
        ruler = self.ruler or classic_ruler(len(self.signs))
        for place, (weight, sign) in enumerate(zip(ruler, self.signs, strict=True), 1):
            cell, ink = gauge.move(place * pitch, 0), canvas.ink(Ink.QUIET)
            if sign in _SHADES:
                colours = theme.faces[_SHADES[sign]]
                canvas.key(cell, side // 5, colours, side // 12, 1)
                ink = colours.ink
            else:
                edge = canvas.ink(Ink.CURSOR) if sign == "?" else theme.edge
                canvas.box(cell, side // 5, theme.well, edge, 1)
            if sign in _CROSSES:
                canvas.icon(Glyph.CROSS, cell.center, size, canvas.ink(_CROSSES[sign]))
            else:
                canvas.text(signed(weight), cell.center, size, ink)
