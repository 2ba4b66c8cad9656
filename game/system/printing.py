"""What goes on a printed sheet, and how the page is laid out."""

from collections.abc import Sequence
from typing import NamedTuple

from game.modes.verdict import Verdict
from game.text.messages import later, meaning

GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}  # puzzles on a page: across and down
PAPERS = {"a4": later("A4"), "letter": meaning("paper", "Letter")}


class Sheet(NamedTuple):
    verdict: Verdict
    title: str = ""


class SheetOptions(NamedTuple):
    per_page: int = 4
    paper: str = "a4"
    solutions: bool = False
    swap_sides: bool = False


def sheets_pdf(sheets: Sequence[Sheet], options: SheetOptions) -> bytes:
    from game.system.pdf import draw_sheets  # reportlab is slow to import

    return draw_sheets(sheets, options)
