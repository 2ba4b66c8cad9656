"""The board: a plate with its cells, sums and rulers on and around it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from engine.rules.lines import LineState
from engine.rules.puzzle import Cell, Line, Mark, cells_with
from game.text.messages import say
from game.text.names import size_name
from game.ui.board.cells import CellNode
from game.ui.board.geometry import DragPath, Geometry, geometry_for
from game.ui.board.state import BOARD, BoardHandler, BoardState, Cue, cell_id, sum_id
from game.ui.board.sums import SumNode, WeightNode
from game.ui.input.inputs import Point
from game.ui.paint import sprites
from game.ui.paint.canvas import Canvas
from game.ui.paint.metrics import Metrics
from game.ui.paint.theme import Face, Ink
from game.ui.tree.node import Drag, Node, Role

_GUIDED_FROM, _LEAST_SIDE = 10, 220


@dataclass
class _CellDrag:
    path: DragPath
    handler: BoardHandler

    def move(self, at: Point) -> bool:
        cells = list(self.path.to(at))
        for cell in cells:
            self.handler.drag_to(cell)
        return bool(cells)

    def end(self) -> None:
        self.handler.lift()


@dataclass(eq=False)
class _Cursor(Node):
    cell: Cell

    def settle_in(self, geometry: Geometry) -> None:
        self._line = max(2, round(geometry.pitch * 0.045))
        out = geometry.gap // 2 + self._line // 2 + 1
        self.rect, self._radius = (
            geometry.cells[self.cell].inflate(2 * out, 2 * out),
            geometry.radius + out,
        )

    def paint(self, canvas: Canvas) -> None:
        has_focus = canvas.attention.focused in (BOARD, "")
        colour = canvas.ink(Ink.CURSOR)
        canvas.box(self.rect, self._radius, None, colour, self._line, 1 if has_focus else 0.4)


@dataclass(eq=False)
class Board(Node):
    """With no handler it is only looked at."""

    role = Role.GRID
    state: BoardState
    handler: BoardHandler | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        self.id, self.grow = self.id or BOARD, 1
        self._parts = [*self._made_parts()]
        self.children = self._parts

    @property
    def label(self) -> str:
        puzzle = self.state.puzzle
        return say("{size} board", size=size_name(puzzle.height, puzzle.width))

    @property
    def can_shrink(self) -> bool:
        return False

    @property
    def takes_pointer(self) -> bool:
        return False  # its cells and sums do

    def _lit_lines(self) -> tuple[Line, ...]:
        state = self.state
        if state.is_won or state.slide.lines or not state.settings.light_weights:
            return ()
        if isinstance(state.pointed, Line):
            return (state.pointed,)
        cell = state.cursor if state.pointed is None else state.pointed
        return () if cell is None else state.puzzle.lines_through(cell)

    def _made_parts(self) -> Iterator[CellNode | SumNode | WeightNode | _Cursor]:
        state, puzzle, lit = self.state, self.state.puzzle, self._lit_lines()
        marks = state.slide.marks or state.position.shown
        for line in puzzle.lines:
            total = puzzle.sum_of(line)
            line_state = None if total is None else LineState.of(line, total, marks)
            press = partial(self.handler.press_sum, line) if self.handler else None
            yield self._pointable(
                SumNode(state, line, line_state, line in lit, id=sum_id(line), on_press=press), line
            )
        weights: dict[Cell, int] = {}
        for line in (*lit, *state.slide.lines):
            # Where two lit lines cross, the rulers say it instead.
            weights |= {c: 0 if c in weights else w for w, c in enumerate(line.cells, 1)}
        for cell in range(len(marks)):
            is_marked_out = cell in weights
            node = CellNode(
                state,
                cell,
                weights.get(cell, 0),
                is_lit=is_marked_out and bool(lit),
                is_hinted=is_marked_out and not lit,
                id=cell_id(cell),
            )
            yield self._pointable(node, cell)
        for line in puzzle.lines:
            yield WeightNode(state, line, len(lit) == 2 and line in lit)
        if state.cursor is not None:
            yield _Cursor(state.cursor, id="cursor")

    def _pointable(self, node: CellNode | SumNode, place: Cell | Line) -> CellNode | SumNode:
        if self.handler:
            node.on_point = partial(self.handler.point_at, place)
            node.on_leave = partial(self.handler.point_at, None)
        return node

    def natural_width(self, metrics: Metrics) -> int:
        return metrics.px(_LEAST_SIDE)

    def height_for(self, width: int, metrics: Metrics) -> int:
        return min(metrics.px(_LEAST_SIDE), width)

    def place(self, rect: Rect, metrics: Metrics) -> None:
        puzzle, swapped = self.state.puzzle, self.state.settings.swap_sides
        room = (rect.x, rect.y, rect.width, rect.height)
        self.rect = rect
        self.geometry = geometry_for(room, puzzle.height, puzzle.width, metrics.scale, swapped)
        for part in self._parts:
            part.settle_in(self.geometry)

    def grab(self, at: Point, is_secondary: bool) -> Drag | None:
        cells = (part for part in self._parts if isinstance(part, CellNode))
        pressed = next((part for part in cells if part.rect.collidepoint(at)), None)
        if not (pressed and self.handler):
            return None
        self.handler.press_cell(pressed.cell, is_secondary)
        return _CellDrag(DragPath(self.geometry, pressed.cell, at), self.handler)

    def paint(self, canvas: Canvas) -> None:
        theme, geometry, state = canvas.theme, self.geometry, self.state
        plate, radius = geometry.plate, geometry.radius + geometry.rim
        fill, edge, line = theme.plate, theme.edge, max(1.0, canvas.scale * 1.4)
        if state.is_won and canvas.progress(Cue.WON, 0.3) >= 1:
            fill, edge, line = theme.won_plate, theme.faces[Face.MET].bottom, canvas.px(3)
        image = sprites.box(plate.size, radius, fill, edge, line, theme.shadow, canvas.px(6))
        canvas.image(image, plate.topleft)
        if not state.is_won:
            self._paint_guides(canvas, geometry)
            for cell in cells_with(state.position.marks, Mark.SHADED):
                light = theme.faces[Face.SHADED].lip
                canvas.glow(geometry.cells[cell], geometry.pitch // 5, light, 0.4)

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
