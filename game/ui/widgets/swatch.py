"""A swatch shows a sum and two cells in a theme's own colours, to choose the theme by."""

from pygame import Rect

from game.ui.paint.canvas import Canvas
from game.ui.paint.sprites import disc
from game.ui.paint.theme import Face, Theme
from game.ui.tree.node import Node, Role

_HEIGHT, _PITCH = 50, 24


class Swatch(Node):
    role = Role.IMAGE
    own_height = _HEIGHT
    theme: Theme

    def paint(self, canvas: Canvas) -> None:
        theme, pitch = self.theme, canvas.px(_PITCH)
        side, met = round(pitch * 0.88), theme.faces[Face.MET]
        cell = Rect(0, 0, side, side).move_to(center=self.rect.center)
        canvas.box(self.rect, canvas.px(9), theme.sky_bottom, theme.edge, 1)
        canvas.image(disc(side, met.top, met.bottom), cell.move(-pitch, 0).topleft)
        canvas.key(cell, side // 5, theme.faces[Face.SHADED], side // 9, 1)
        canvas.box(cell.move(pitch, 0), side // 5, theme.well, theme.edge, 1)
