"""A board is a plate of cells, with sums along two sides and rulers along the other two."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from engine.rules.lines import line_states
from engine.rules.puzzle import Cell, Line
from game.text.messages import say
from game.text.puzzles.names import size_name
from game.ui.board.cells import CellNode
from game.ui.board.geometry import DragPath, geometry_for
from game.ui.board.plate import Cursor, Plate
from game.ui.board.rulers import WeightNode
from game.ui.board.state import BOARD, BoardHandler, BoardState, cell_id, sum_id, weight_id
from game.ui.board.sums import SumNode
from game.ui.input.inputs import Point
from game.ui.paint.metrics import Metrics
from game.ui.tree.node import Drag, Node, Role

_LEAST_SIDE = 220


class Board(Node):
    """A board shows one puzzle on the screen. With no handler its cells do nothing."""

    role = Role.GRID
    can_shrink = False
    takes_pointer = False  # its cells and sums do
    own_width = _LEAST_SIDE
    state: BoardState
    handler: BoardHandler | None = None
    press_sum: Callable[[Line], object] | None = None
    press_weight: Callable[[Line], object] | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        self.id, self.grow = BOARD, 1
        self._parts = [*self._made_parts()]
        self.children = self._parts

    @property
    def label(self) -> str:
        puzzle = self.state.puzzle
        return say("{size} board", size=size_name(puzzle.height, puzzle.width))

    def _lit_lines(self) -> tuple[Line, ...]:
        state = self.state
        if state.is_won or state.slide.lines or not state.settings.light_weights:
            return ()
        if isinstance(state.pointed, Line):
            return (state.pointed,)
        return state.pointed_row_and_column

    def _made_parts(self) -> Iterator[CellNode | SumNode | WeightNode | Plate | Cursor]:
        state, puzzle, lit = self.state, self.state.puzzle, self._lit_lines()
        marks = state.marks
        line_by_line = line_states(puzzle, marks)
        point_at = self.handler.point_at if self.handler else None
        leave = point_at and partial(point_at, None)
        yield Plate(state)
        for line in puzzle.lines:
            yield SumNode(
                state,
                line,
                line_by_line.get(line),
                line in lit,
                on_press=partial(self.press_sum, line) if self.press_sum else None,
                on_point=point_at and partial(point_at, line),
                on_leave=leave,
                id=sum_id(line),
            )
        weights: dict[Cell, int] = {}
        for line in (*lit, *state.slide.lines):
            # Where two lit lines cross, the rulers say it instead.
            pairs = zip(line.cells, line.ruler, strict=True)
            weights |= {cell: 0 if cell in weights else weight for cell, weight in pairs}
        for cell in range(len(marks)):
            is_marked_out = cell in weights
            yield CellNode(
                state,
                cell,
                weights.get(cell, 0),
                is_lit=is_marked_out and bool(lit),
                is_hinted=is_marked_out and not lit,
                on_point=point_at and partial(point_at, cell),
                on_leave=leave,
                on_focus=partial(self.handler.move_cursor, cell) if self.handler else None,
                id=cell_id(cell),
            )
        for line in puzzle.lines:
            yield WeightNode(
                state,
                line,
                len(lit) == 2 and line in lit,
                on_press=partial(self.press_weight, line) if self.press_weight else None,
                id=weight_id(line),
            )
        if state.cursor is not None:
            yield Cursor(state.cursor, id="cursor")

    def height_for(self, width: int, metrics: Metrics) -> int:
        return min(metrics.px(_LEAST_SIDE), width)

    def place(self, rect: Rect, metrics: Metrics) -> None:
        puzzle, swapped = self.state.puzzle, self.state.settings.swap_sides
        self.rect, self.geometry = rect, geometry_for(rect, puzzle, metrics.scale, swapped)
        for part in self._parts:
            part.place_on(self.geometry)

    def grab(self, at: Point, is_secondary: bool) -> Drag | None:
        first = Rect(at, (1, 1)).collidelist(self.geometry.cell_areas)
        if first < 0 or not (handler := self.handler):
            return None
        handler.press_cell(first, is_secondary)
        path = DragPath(self.geometry, first, at)

        def move(to: Point) -> bool:
            cells = list(path.to(to))
            for cell in cells:
                handler.drag_to(cell)
            return bool(cells)

        return Drag(move, handler.lift)
