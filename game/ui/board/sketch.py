"""A sketch draws one line in miniature, to illustrate a rule or a technique."""

from typing import NamedTuple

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


class Sketch(NamedTuple):
    """A sketch has a sign for each cell: one in `_SHADES` or `_CROSSES`, or else it is open.

    The sign `?` outlines an open cell.
    """

    total: int | None
    signs: str
    ruler: Ruler = classic_ruler(5)


# Each lesson has a sketch of its idea.
SKETCHES = {
    "rules": Sketch(6, ".#.#."),
    "zero_line": Sketch(0, "XXXXX"),
    "full_line": Sketch(15, "SSSSS"),
    "already_enough": Sketch(4, "#X#XX"),
    "rest_of_line": Sketch(7, "xSxxS"),
    "single_weight": Sketch(2, "XSXXX"),
    "too_big": Sketch(3, "...XX"),
    "cannot_skip": Sketch(11, "....S"),
    "every_way": Sketch(4, ".X..X"),
    "try_line": Sketch(5, "tcctc"),
    "where_to_try": Sketch(3, "???xx"),
    "try_cell": Sketch(8, "..t.."),
    "missing_sums": Sketch(None, "#x.S."),
    "out_of_reach": Sketch(4, "...SX", (1, 2, -3, 4, -5)),
}


class LineSketch(Node):
    """This node draws a sketch. Its sum is teal if it `is_lit`."""

    role = Role.IMAGE
    sketch: Sketch
    is_lit: bool = False

    def natural_width(self, metrics: Metrics) -> int:
        return metrics.px(_LARGEST_PITCH) * (len(self.sketch.signs) + 1)

    def height_for(self, width: int, metrics: Metrics) -> int:
        return min(metrics.px(_LARGEST_PITCH), width // (len(self.sketch.signs) + 1))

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
        total, signs, ruler = self.sketch
        canvas.text("–" if total is None else signed(total), gauge.center, size, ink)
        for place, (weight, sign) in enumerate(zip(ruler, signs, strict=True), 1):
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
