"""What goes on a printed sheet, and how the page is laid out."""

from typing import NamedTuple

from game.model.verdict import Verdict

GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}  # puzzles on a page: across and down
PAPERS = {"a4": "A4", "letter": "Letter"}


class Sheet(NamedTuple):
    verdict: Verdict
    title: str = ""


class SheetOptions(NamedTuple):
    per_page: int = 4
    paper: str = "a4"
    solutions: bool = False
    swap_sides: bool = False
