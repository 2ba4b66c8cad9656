"""This module draws pages of puzzles as a vector PDF, with no ink spent on decoration."""

from collections.abc import Sequence
from io import BytesIO
from typing import NamedTuple

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

import assets
from engine.formats.notation import code_of
from engine.rules.puzzle import Mark, Marks, Puzzle
from game.text.breaking import lines_of_text
from game.text.messages import language, say

_PAPER = {"a4": A4, "letter": LETTER}
_MARGIN, _GUTTER, _LARGEST_CELL = 42.0, 22.0, 54.0
_PLAIN, _BOLD = "Kakurasu-SemiBold", "Kakurasu-ExtraBold"
_GREY = 0.3
_SMALLEST_TYPE = 5.0


for _font in (_PLAIN, _BOLD):  # a PDF carries only the letters that it uses
    registerFont(TTFont(_font, str(assets.FOLDER / "fonts" / f"{_font}.ttf")))


class PrintedPuzzle(NamedTuple):
    heading: str
    puzzle: Puzzle
    marks: Marks  # empty unless this is an answer


class Page(NamedTuple):
    title: str
    rules: str
    puzzles: Sequence[PrintedPuzzle]


def draw_pages(pages: Sequence[Page], paper: str, grid: tuple[int, int], swap_sides: bool) -> bytes:
    """Return the PDF. `grid` is how many puzzles fit across a page, and how many down it."""
    output = BytesIO()
    canvas = Canvas(output, pagesize=_PAPER[paper], lang=language())
    canvas.setTitle(say("Kakurasu puzzles"))
    canvas.setAuthor("")
    canvas.setCreator("Kakurasu")
    for page in pages:
        _draw_page(canvas, page, _PAPER[paper], grid, swap_sides)
    canvas.save()
    return output.getvalue()


def _draw_page(
    canvas: Canvas, page: Page, size: tuple[float, float], grid: tuple[int, int], swap: bool
) -> None:
    (page_width, page_height), (across, down) = size, grid
    width, top = page_width - 2 * _MARGIN, page_height - _MARGIN - 14
    canvas.setFont(_BOLD, 18)
    canvas.drawString(_MARGIN, top, page.title)
    canvas.setFont(_PLAIN, 9)
    number = say("Page {number}", number=canvas.getPageNumber())
    canvas.drawRightString(page_width - _MARGIN, top, number)
    top -= 4
    rules = lines_of_text(page.rules, lambda line: stringWidth(line, _PLAIN, 9) <= width)
    for line in filter(None, rules):
        top -= 12
        canvas.drawString(_MARGIN, top, line)
    box_width = (width - _GUTTER * (across - 1)) / across
    box_height = (top - _MARGIN) / down - _GUTTER
    for place, printed in enumerate(page.puzzles):
        row, column = divmod(place, across)
        canvas.saveState()
        canvas.translate(
            _MARGIN + column * (box_width + _GUTTER), top - _GUTTER - row * (box_height + _GUTTER)
        )
        _draw_puzzle(canvas, printed, box_width, box_height, swap)
        canvas.restoreState()
    canvas.showPage()


def _draw_puzzle(
    canvas: Canvas, printed: PrintedPuzzle, width: float, height: float, swap: bool
) -> None:
    """Draw downwards from the origin, which is the top left of the puzzle's box."""
    heading, puzzle, marks = printed
    cell = min(width / (puzzle.width + 1.9), (height - 30) / (puzzle.height + 1.7), _LARGEST_CELL)
    left = (width - cell * (puzzle.width + 1.9)) / 2 + cell * (0.75 if swap else 1.15)
    top = -16 - cell * (0.7 if swap else 1.0)
    right, bottom = left + cell * puzzle.width, top - cell * puzzle.height
    _fitted(canvas, heading, _BOLD, 11, width, -9)
    _fitted(canvas, code_of(puzzle), _PLAIN, 8, width, -26 - cell * (puzzle.height + 1.7))

    for line, total in zip(puzzle.lines, puzzle.sums, strict=True):
        along = (line.number - 0.5) * cell
        labels = (
            ("–" if total is None else str(total), _BOLD, 0.46, 0.0, swap),
            (str(line.number), _PLAIN, 0.33, _GREY, not swap),
        )
        for text, font, size, grey, at_end in labels:
            points = max(cell * size, _SMALLEST_TYPE + size * 4)
            gap = points * 1.1
            if line.is_row:
                x, y = (right + gap if at_end else left - gap), top - along
            else:
                points = min(points, cell * 0.84 / canvas.stringWidth(text, font, 1))
                x, y = left + along, (bottom - gap * 0.9 if at_end else top + gap * 0.9)
            canvas.setFillGray(grey)
            canvas.setFont(font, points)
            canvas.drawCentredString(x, y - points * 0.36, text)

    canvas.setFillGray(_GREY)
    for index, mark in enumerate(marks):
        if mark is Mark.SHADED:
            row, column = divmod(index, puzzle.width)
            x, y = left + (column + 0.22) * cell, top - (row + 0.78) * cell
            canvas.roundRect(x, y, cell * 0.56, cell * 0.56, cell * 0.1, stroke=0, fill=1)
    canvas.setLineWidth(0.4)
    canvas.grid(
        [left + n * cell for n in range(puzzle.width + 1)],
        [top - n * cell for n in range(puzzle.height + 1)],
    )
    canvas.setLineWidth(1.3)
    canvas.rect(left, bottom, right - left, top - bottom)


def _fitted(canvas: Canvas, text: str, font: str, size: float, width: float, y: float) -> None:
    """Draw one centred line, made smaller if it must be."""
    canvas.setFont(font, min(size, width / canvas.stringWidth(text, font, 1)))
    canvas.drawCentredString(width / 2, y, text)
