"""This module decides what goes on each printed page, and has `pdf` draw it."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from engine.rules.puzzle import Marks, Puzzle
from game.modes.verdict import Verdict
from game.system.paper.title import Title
from game.text.formats import dotted, sentences
from game.text.messages import say, translatable, translatable_as
from game.text.puzzles.verdicts import verdict_label

Answers: TypeAlias = list[tuple[Puzzle, Marks]]

GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}  # puzzles on a page: across and down
PAPERS = {"a4": translatable("A4"), "letter": translatable_as("paper", "Letter")}
_RULES = translatable(
    "Shade cells so that each row and column makes its sum, printed in bold. A shaded cell adds "
    "its column number to its row, and its row number to its column: these are the small grey "
    "weights along the edges. A dash is a sum that is not given."
)
_TWIST_RULES = translatable(
    "Shade cells so that each row and column makes its sum, printed in bold. A shaded cell adds "
    "its column's weight to its row, and its row's weight to its column. The weights are the small "
    "grey numbers along the edges. A dash alone is a sum that is not given."
)
_MINUS_RULE = translatable("A weight in a square is negative, so it takes away.")


class Sheet(NamedTuple):
    """A sheet is one puzzle to print, with what is known of its solutions and its rating."""

    verdict: Verdict
    title: str = ""


class SheetOptions(NamedTuple):
    per_page: int = 4
    paper: str = "a4"
    solutions: bool = False
    swap_sides: bool = False
    title: Title = Title()
    has_example: bool = False  # Only a pupil's page has room for one.


def grid_for(puzzles: int) -> tuple[int, int]:
    return GRIDS[min(boxes for boxes in GRIDS if boxes >= puzzles)]


def sheets_pdf(sheets: Sequence[Sheet], options: SheetOptions) -> bytes:
    """Return a PDF of the puzzles, followed by pages of answers if those are asked for."""
    from game.system.paper import pdf  # reportlab is slow to import

    answered = [
        pdf.PrintedPuzzle(
            f"{number}.  {dotted(title, verdict_label(verdict))}",
            verdict.puzzle,
            verdict.found.solution or (),
        )
        for number, (verdict, title) in enumerate(sheets, 1)
    ]
    blank = [printed._replace(marks=()) for printed in answered]
    pages = [
        pdf.Page(options.title, rules_for([each.puzzle for each in page]), page)
        for page in pdf.in_pages(blank, options.per_page)
    ]
    if options.solutions:
        heading = Title(say("Kakurasu answers"))
        pages += [pdf.Page(heading, "", page) for page in pdf.in_pages(answered, options.per_page)]
    canvas = pdf.new_canvas(options.paper, options.title.text or say("Kakurasu puzzles"))
    for page in pages:
        pdf.draw_page(canvas, page, options.paper, GRIDS[options.per_page], options.swap_sides)
    return pdf.bytes_of(canvas)


def answers_on(sheets: Sequence[Sheet]) -> Answers:
    """List the answers that printing them would give away, since each counts as a hint."""
    solved = ((sheet.verdict.puzzle, sheet.verdict.found.solution) for sheet in sheets)
    return [(puzzle, solution) for puzzle, solution in solved if solution]


def answers_warning() -> str:
    return say("Answers count as a hint on each puzzle that you have yet to solve.")


def rules_for(puzzles: Sequence[Puzzle]) -> str:
    """Return rules that are true of every puzzle on a page."""
    if all(puzzle.is_classic for puzzle in puzzles):
        return say(_RULES)
    has_minus = any(min(puzzle.across + puzzle.down) < 0 for puzzle in puzzles)
    return sentences(say(_TWIST_RULES), say(_MINUS_RULE) if has_minus else "")
