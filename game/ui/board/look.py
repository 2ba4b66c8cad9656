"""Everything that decides how a board is drawn, as plain data."""

from typing import NamedTuple

from engine.puzzle import Cell, Line, Puzzle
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
