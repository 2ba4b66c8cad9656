"""Everything that decides how a board is drawn, as plain data."""

from typing import NamedTuple

from engine.rules.puzzle import Cell, Line, Puzzle
from game.model.explain import Page
from game.model.position import Position
from game.model.settings import Settings

NO_PAGE = Page("", (), {})


class Look(NamedTuple):
    puzzle: Puzzle
    position: Position
    settings: Settings
    page: Page = NO_PAGE  # what a hint, Check or a lesson is pointing at
    is_won: bool = False
    cursor: Cell | None = None
    pointed_cell: Cell | None = None
    pointed_sum: Line | None = None
    typing: Line | None = None  # the sum that the editor is filling in

    @property
    def pointed_lines(self) -> tuple[Line, ...]:
        is_lit = self.settings.light_weights and not self.is_won
        return self._through(self.pointed_cell) if is_lit else ()

    @property
    def lit_lines(self) -> tuple[Line, ...]:
        """The pointer's row and column while it is on the board, and otherwise the cursor's."""
        return self.pointed_lines or self._through(self.cursor)

    def _through(self, cell: Cell | None) -> tuple[Line, ...]:
        return () if cell is None else self.puzzle.lines_through(cell)
