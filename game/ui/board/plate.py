"""The plate lies under a board's cells, and the cursor lies over them."""

from pygame import Rect

from engine.rules.puzzle import Cell, Mark, cells_with
from game.ui.board.geometry import Geometry
from game.ui.board.state import BOARD, BoardState, Cue
from game.ui.paint.canvas import Canvas
from game.ui.paint.theme import Face, Ink
from game.ui.tree.node import Node

_GUIDED_FROM = 10


class Cursor(Node):
    cell: Cell

    def place_on(self, geometry: Geometry) -> None:
        self._line = max(2, round(geometry.pitch * 0.045))
        out = geometry.gap // 2 + self._line // 2 + 1
        self.rect = geometry.cells[self.cell].inflate(2 * out, 2 * out)
        self._radius = geometry.radius + out

    def paint(self, canvas: Canvas) -> None:
        has_focus = canvas.attention.focused in (BOARD, "")
        colour = canvas.ink(Ink.CURSOR)
        canvas.box(self.rect, self._radius, None, colour, self._line, 1 if has_focus else 0.4)


class Plate(Node):
    state: BoardState

    def place_on(self, geometry: Geometry) -> None:
        self.rect, self._geometry = geometry.plate, geometry

    def paint(self, canvas: Canvas) -> None:
        theme, geometry, state = canvas.theme, self._geometry, self.state
        plate, radius = geometry.plate, geometry.radius + geometry.rim
        fill, edge, line = theme.plate, theme.edge, max(1.0, canvas.scale * 1.4)
        if state.is_won and canvas.progress(Cue.WON, 0.3) >= 1:
            fill, edge, line = theme.won_plate, theme.faces[Face.MET].bottom, canvas.px(3)
        canvas.box(plate, radius, fill, edge, line, drop=canvas.px(6))
        if not state.is_won:
            self._paint_guides(canvas, geometry)
            lit = [geometry.cells[cell] for cell in cells_with(state.position.marks, Mark.SHADED)]
            canvas.glows(lit, geometry.pitch // 5, theme.faces[Face.SHADED].lip, 0.4)

    def _paint_guides(self, canvas: Canvas, geometry: Geometry) -> None:
        grid, thickness = geometry.grid, max(2, geometry.gap * 2 // 3)
        colour = canvas.theme.cross
        for count, is_row in ((geometry.height, True), (geometry.width, False)):
            every = 5 if count % 4 else 4
            for place in range(every, count - 1, every) if count >= _GUIDED_FROM else ():
                along = place * geometry.pitch - (geometry.gap + thickness) // 2
                if is_row:
                    canvas.box(Rect(grid.x, grid.y + along, grid.width, thickness), 0, colour)
                else:
                    canvas.box(Rect(grid.x + along, grid.y, thickness, grid.height), 0, colour)
