"""These functions draw a gamepad's buttons with the letters or shapes printed on them."""

from pygame import Rect

from game.ui.input.gamepad import Lettering
from game.ui.input.inputs import Point
from game.ui.paint.canvas import Canvas
from game.ui.paint.fonts import Boldness
from game.ui.paint.icons import Glyph
from game.ui.paint.theme import Ink

HEIGHT, _SHOULDER_WIDTH = 24, 33
_SHOULDERS = {"LB": "L1", "RB": "R1", "LT": "L2", "RT": "R2", "L3": "L3", "R3": "R3"}
_SYMBOLS = {
    "View": Glyph.PAD_VIEW,
    "Menu": Glyph.PAD_MENU,
    "Up": Glyph.PAD_ARROWS,
    "RDown": Glyph.PAD_STICK,
}
_SHAPES = {"A": Glyph.CROSS, "B": Glyph.PAD_CIRCLE, "X": Glyph.PAD_SQUARE, "Y": Glyph.PAD_TRIANGLE}


def glyph_width(button: str) -> int:
    """Return the width of a button's glyph, in units."""
    return _SHOULDER_WIDTH if button in _SHOULDERS else HEIGHT


def paint_glyph(canvas: Canvas, button: str, centre: Point) -> None:
    rect = Rect(0, 0, canvas.px(glyph_width(button)), canvas.px(HEIGHT)).move_to(center=centre)
    has_shapes, ink = canvas.attention.lettering is Lettering.SHAPES, canvas.theme.well
    radius = canvas.px(7) if button in _SHOULDERS else rect.height // 2
    canvas.box(rect, radius, canvas.ink(Ink.TEXT), ink, 1.5)
    if symbol := _SYMBOLS.get(button):
        canvas.icon(symbol, rect.center, canvas.px(17), ink)
    elif has_shapes and button in _SHAPES:
        canvas.icon(_SHAPES[button], rect.center, canvas.px(14), ink)
    else:
        name = _SHOULDERS[button] if has_shapes else button
        canvas.text(name, rect.center, canvas.px(14), ink, Boldness.BLACK)
