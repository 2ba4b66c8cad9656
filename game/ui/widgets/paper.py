"""A page of puzzles in small, as it will be printed."""

from pygame import Rect

from game.ui.paint import sprites
from game.ui.paint.canvas import Canvas
from game.ui.paint.metrics import Metrics
from game.ui.paint.theme import Colour, colour
from game.ui.tree.node import Node, Role

_PAPER, _UNDER, _PRINT = colour("FFFDF7"), colour("DCD8EC"), colour("B9B4D6")
_HEIGHT, _ASPECT = 190, 0.72


class Paper(Node):
    role = Role.IMAGE
    grid: tuple[int, int]  # puzzles across and down
    side: int  # of each, in cells
    has_answers: bool

    def height_for(self, width: int, metrics: Metrics) -> int:
        return metrics.px(_HEIGHT)

    def paint(self, canvas: Canvas) -> None:
        step = canvas.px(10)
        height = self.rect.height - step
        page = Rect(0, 0, height * _ASPECT, height).move_to(midtop=self.rect.midtop)
        if self.has_answers:
            canvas.box(page.move(step, step), step // 2, _UNDER, canvas.theme.edge, 1)
        canvas.box(page, step // 2, _PAPER, canvas.theme.edge, 1)
        canvas.box(Rect(page.x + step, page.y + step, page.width // 3, step // 2), 2, _PRINT)
        room, (across, down) = page.inflate(-step, -3 * step).move(0, step), self.grid
        width, height = room.width // across, room.height // down
        pitch = max(int(min(width, height) * 0.86 / self.side), 2)
        cells: tuple[Colour | None, ...] = (_PRINT,) * self.side**2
        board = sprites.pixel_picture(cells, self.side, pitch, 1)
        for place in range(across * down):
            row, column = divmod(place, across)
            canvas.centred(board, (room.x + (column + 0.5) * width, room.y + (row + 0.5) * height))
