"""Each charm and each guardian has an emblem, which is a small pixel picture in a ring."""

from functools import cache

from pygame import Rect

import assets
from game.modes.journey.palette import PALETTE
from game.ui.paint import sprites
from game.ui.paint.canvas import Canvas
from game.ui.paint.metrics import Metrics
from game.ui.paint.motion import bump
from game.ui.paint.theme import Colour, Face, Ink, colour
from game.ui.tree.node import Node, Role
from game.ui.widgets.buttons import paint_focus_ring

_ACROSS, _LIT_SECONDS = 11, 0.7
_GROUND = colour("1B1945")  # The pictures are drawn for a dark ground, in every theme.


@cache
def pictures() -> dict[str, tuple[Colour | None, ...]]:
    """Return the colours of every emblem's pixels, by the id of its charm or guardian."""
    _, *drawings = (assets.FOLDER / "emblems.txt").read_text(encoding="utf-8").split("\n\n")
    return {
        name: tuple(map(PALETTE.get, "".join(rows))) for name, *rows in map(str.split, drawings)
    }


def firing(charm: str) -> tuple[str, str]:
    """Return the key of the motion that lights a charm's emblem."""
    return "fired", charm


class EmblemImage(Node):
    """An emblem swells and shines as its charm fires. With no picture it is an empty place."""

    role = Role.IMAGE
    picture: str
    units: float
    label: str = ""
    face: Face = Face.MINUS  # This colours the ring.
    is_lit: bool = False

    def natural_width(self, metrics: Metrics) -> int:
        return metrics.px(self.units)

    def height_for(self, width: int, metrics: Metrics) -> int:
        return min(metrics.px(self.units), width)

    def paint(self, canvas: Canvas) -> None:
        side, centre = min(self.rect.size), self.rect.center
        square = Rect(0, 0, side, side).move_to(center=centre)
        if not self.picture:
            outline = sprites.dashed_box(square.size, side // 2 - 1, canvas.theme.cross, side / 36)
            canvas.centred(outline, centre, 0.7)
            return
        swell = round(bump(canvas.progress(firing(self.picture), _LIT_SECONDS) ** 0.5) * 4) / 4
        ring = canvas.theme.faces[Face.GOLD if self.is_lit else self.face]
        if self.is_lit:
            canvas.glow(square, side // 3, canvas.ink(Ink.GOLD), 0.6, is_round=True)
        outer = side + 2 * round(side * 0.1 * swell)
        canvas.centred(sprites.disc(outer, ring.top, ring.bottom), centre)
        canvas.centred(sprites.disc(outer - 2 * max(side // 13, 2), _GROUND), centre)
        pitch = max(round(outer * 0.6 / _ACROSS), 1)
        canvas.centred(sprites.pixel_grid(pictures()[self.picture], _ACROSS, pitch), centre)
        paint_focus_ring(canvas, self, side // 2)
