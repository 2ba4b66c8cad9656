"""A tap or a drag that is still under way."""

from engine.rules.puzzle import Cell, Mark, Puzzle
from game.model.position import Position
from game.model.settings import Settings


class Stroke:
    """Follows its first cell: it places the mark or, if that cell had it, clears that mark."""

    def __init__(
        self,
        puzzle: Puzzle,
        start: Position,
        first: Cell,
        mark: Mark,
        in_pencil: bool,
        settings: Settings,
    ) -> None:
        self._start, self._mark, self._in_pencil = start, mark, in_pencil
        self._layer = start.pencil if in_pencil else start.marks
        self._clears = self._layer[first] is mark
        self._puzzle, self._settings = puzzle, settings
        self._cells = [first]
        self._keeps_to_row: bool | None = None
        self.last = first

    def extend(self, cell: Cell) -> None:
        if self._settings.straight_drags:
            cell = self._on_first_line(cell)
        self.last = cell
        if cell not in self._cells:
            self._cells.append(cell)

    @property
    def position(self) -> Position:
        first, *cells = self._cells
        if self._clears:
            cells = [cell for cell in cells if self._layer[cell] is self._mark]
        elif self._settings.sparing_drags:
            cells = [cell for cell in cells if not self._layer[cell]]
        write = self._start.pencilled if self._in_pencil else self._start.inked
        return write([first, *cells], Mark.OPEN if self._clears else self._mark)

    def _on_first_line(self, cell: Cell) -> Cell:
        width = self._puzzle.width
        (first_row, first_col), (row, col) = divmod(self._cells[0], width), divmod(cell, width)
        if self._keeps_to_row is None and cell != self._cells[0]:
            self._keeps_to_row = abs(col - first_col) >= abs(row - first_row)
        return first_row * width + col if self._keeps_to_row else row * width + first_col
