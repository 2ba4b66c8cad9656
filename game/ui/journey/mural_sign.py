"""This module draws a mural in small, with a hint of the colours that its boards hide."""

from functools import cache

from game.modes.picture import Picture, Piece
from game.ui.paint.canvas import Canvas
from game.ui.paint.theme import Colour, Face, blend
from game.ui.widgets.framed import FramedPicture
from game.ui.widgets.picture import key_in

_DARK = (22, 17, 52)


@cache
def _brightest(picture: Picture, piece: Piece) -> Colour:
    """Return the colour that does most for a piece, by how vivid and how common it is."""
    colours = [colour for colour in picture.colours_of(piece) if colour]
    return max(sorted({*colours}), key=lambda each: colours.count(each) * max(each) ** 2)


class MuralTeaser(FramedPicture):
    """Each board that is still covered is a key of one colour, which gives no shape away."""

    def _paint_cover(self, canvas: Canvas, piece: Piece) -> None:
        theme, colour, rect = canvas.theme, _brightest(self.picture, piece), self.area_of(piece)
        top, bottom, lip = (blend(_DARK, colour, share) for share in (1, 0.8, 0.45))
        colours = theme.faces[Face.GOLD]._replace(top=top, bottom=bottom, lip=lip)
        canvas.box(rect, 0, _DARK)
        canvas.key(key_in(rect), rect.width // 6, colours, rect.width // 12, 1)
