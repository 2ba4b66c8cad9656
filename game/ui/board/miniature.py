"""A miniature shows a puzzle that is not yet open: its blank grid, with its sums if they fit."""

from pygame import Rect

from engine.rules.puzzle import Puzzle
from game.text.formats import signed
from game.ui.paint import sprites
from game.ui.paint.canvas import Canvas
from game.ui.paint.theme import Ink, blend
from game.ui.tree.node import Node, Role

_HEIGHT, _LEAST_PITCH = 148, 12


class Miniature(Node):
    role = Role.IMAGE
    own_height = _HEIGHT
    puzzle: Puzzle
    is_solved: bool

    def paint(self, canvas: Canvas) -> None:
        theme, height, width = canvas.theme, self.puzzle.height, self.puzzle.width
        pitch = min(self.rect.height // (height + 1), self.rect.width // (width + 1))
        well = theme.well if theme.glows else blend(theme.plate, theme.edge, 0.3)
        cells = sprites.pixel_grid((well,) * height * width, width, pitch, max(pitch // 8, 1))
        grid = Rect(0, 0, width * pitch, height * pitch).move_to(center=self.rect.center)
        if pitch >= canvas.px(_LEAST_PITCH):
            grid.move_ip(pitch // 2, pitch // 2 - canvas.px(3))
            ink = canvas.ink(Ink.MET if self.is_solved else Ink.GOLD)
            for line in self.puzzle.lines:
                total, along = self.puzzle.sum_of(line), (line.number - 0.5) * pitch
                across, down = (-0.7 * pitch, along) if line.is_row else (along, -0.5 * pitch)
                text = "–" if total is None else signed(total)
                size = min(round(pitch * 1.2 / max(len(text), 2)), canvas.px(16))
                canvas.text(text, (grid.left + across, grid.top + down), size, ink)
        canvas.centred(cells, grid.center)
