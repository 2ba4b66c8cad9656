"""The paper previews a page of puzzles in miniature, as it will be printed."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.ui.paint import fonts
from game.ui.paint.cache import sprite
from game.ui.paint.canvas import Canvas
from game.ui.paint.fonts import Boldness
from game.ui.paint.metrics import Metrics
from game.ui.paint.theme import colour
from game.ui.tree.node import Node, Role

_PAPER, _UNDER, _FAINT, _PRINT = map(colour, ("FFFDF7", "DCD8EC", "C4C0DC", "4A4670"))
_ASPECT = 0.72


class Paper(Node):
    """The paper is as wide as its room, and as tall as a page of that width."""

    role = Role.IMAGE
    grid: tuple[int, int]  # puzzles across and down
    sides: Sequence[int]  # Each puzzle has this many cells on a side.
    has_answers: bool = False
    title: str = ""
    has_example: bool = False

    def height_for(self, width: int, metrics: Metrics) -> int:
        return round(width / _ASPECT)

    def paint(self, canvas: Canvas) -> None:
        step = max(self.rect.width // 28, 2)
        page = self.rect.inflate(-2 * step, -2 * step)
        if self.has_answers:
            canvas.box(page.move(step, step), step // 2, _UNDER, canvas.theme.edge, 1)
        canvas.box(page, step // 2, _PAPER, canvas.theme.edge, 1, drop=step // 2)
        left, top = page.left + 2 * step, page.top + 2.5 * step
        title, breadth = self.title or "Kakurasu", page.width - 4 * step
        size = fonts.fitted(title, round(step * 1.5), Boldness.BLACK, breadth, smallest=0.2)
        canvas.text(title, (left, top), size, _PRINT, Boldness.BLACK, lean=0)
        for line, share in enumerate((1, 0.6)):  # of the rules
            words = Rect(left, top + (1.5 + line) * step, breadth * share, step / 3)
            canvas.box(words, 0, _FAINT)
        room, (across, down) = page.inflate(-2 * step, -8 * step).move(0, 2 * step), self.grid
        if self.has_example:
            example = Rect(left, room.top, breadth, 4 * step)
            canvas.box(example, step // 2, None, _FAINT, 1)
            canvas.centred(
                _blank_board(3, max(step * 2 // 3, 3)), (left + 2 * step, example.centery)
            )
            room = Rect(room.left, example.bottom, room.width, room.height - example.height)
        width, height = room.width // across, room.height // down
        for place, side in enumerate(self.sides):
            board = _blank_board(side, max(int(min(width, height) * 0.88 / (side + 1)), 3))
            row, column = divmod(place, across)
            canvas.centred(board, (room.x + (column + 0.5) * width, room.y + (row + 0.5) * height))


@sprite
def _blank_board(side: int, pitch: int) -> Surface:
    """Draw an empty grid, with a blot in place of each sum."""
    end, blot = (side + 1) * pitch, max(pitch // 3, 1)
    image = Surface((end + 1, end + 1))
    image.fill(_PAPER)
    for along in range(pitch, end + 1, pitch):
        ink = _PRINT if along in (pitch, end) else _FAINT
        image.fill(ink, (pitch, along, end - pitch + 1, 1))
        image.fill(ink, (along, pitch, 1, end - pitch + 1))
        image.fill(_PRINT, (blot, along + blot, blot, blot))
        image.fill(_PRINT, (along + blot, blot, blot, blot))
    return image
