"""Puzzle sheets as vector PDF: black on white, with no ink spent on decoration."""

from collections.abc import Sequence
from io import BytesIO

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

import assets
from engine.formats.notation import code_of
from engine.rules.puzzle import Mark
from game.system.printing import GRIDS, Sheet, SheetOptions
from game.text.breaking import lines_of_text
from game.text.formats import dotted
from game.text.messages import language, later, say
from game.text.verdicts import verdict_label

_PAPER = {"a4": A4, "letter": LETTER}
_MARGIN, _GUTTER, _LARGEST_CELL = 42.0, 22.0, 54.0
_PLAIN, _BOLD = "Kakurasu-SemiBold", "Kakurasu-ExtraBold"
_GREY = 0.3
_SMALLEST_TYPE = 5.0
_RULES = later(
    "Shade cells so that each row and column makes its sum, printed in bold. A shaded cell adds "
    "its column number to its row, and its row number to its column: these are the small grey "
    "weights along the edges. A dash is a sum that is not given."
)


for _font in (_PLAIN, _BOLD):  # a PDF carries only the letters that it uses
    registerFont(TTFont(_font, str(assets.FOLDER / "fonts" / f"{_font}.ttf")))


def draw_sheets(sheets: Sequence[Sheet], options: SheetOptions) -> bytes:
    output = BytesIO()
    canvas = Canvas(output, pagesize=_PAPER[options.paper], lang=language())
    canvas.setTitle(say("Kakurasu puzzles"))
    canvas.setAuthor("")
    canvas.setCreator("Kakurasu")
    for answers in (False, True) if options.solutions else (False,):
        for first in range(0, len(sheets), options.per_page):
            _page(canvas, sheets[first : first + options.per_page], first, options, answers)
    canvas.save()
    return output.getvalue()


def _page(
    canvas: Canvas, sheets: Sequence[Sheet], first: int, options: SheetOptions, answers: bool
) -> None:
    page_width, page_height = _PAPER[options.paper]
    width, top = page_width - 2 * _MARGIN, page_height - _MARGIN - 14
    canvas.setFont(_BOLD, 18)
    canvas.drawString(_MARGIN, top, say("Kakurasu answers") if answers else "Kakurasu")
    canvas.setFont(_PLAIN, 9)
    page = say("Page {number}", number=canvas.getPageNumber())
    canvas.drawRightString(page_width - _MARGIN, top, page)
    top -= 4
    rules = lines_of_text(say(_RULES), lambda line: stringWidth(line, _PLAIN, 9) <= width)
    for line in [] if answers else rules:
        top -= 12
        canvas.drawString(_MARGIN, top, line)
    across, down = GRIDS[options.per_page]
    box_width = (width - _GUTTER * (across - 1)) / across
    box_height = (top - _MARGIN) / down - _GUTTER
    for place, sheet in enumerate(sheets):
        row, column = divmod(place, across)
        canvas.saveState()
        canvas.translate(
            _MARGIN + column * (box_width + _GUTTER), top - _GUTTER - row * (box_height + _GUTTER)
        )
        _puzzle(
            canvas, sheet, first + place + 1, box_width, box_height, options.swap_sides, answers
        )
        canvas.restoreState()
    canvas.showPage()


def _puzzle(
    canvas: Canvas,
    sheet: Sheet,
    number: int,
    width: float,
    height: float,
    swap: bool,
    answers: bool,
) -> None:
    """Draws downwards from the origin, which is the top left of the puzzle's box."""
    puzzle, solution = sheet.verdict.puzzle, sheet.verdict.found.solution
    title = dotted(sheet.title, verdict_label(sheet.verdict))
    cell = min(width / (puzzle.width + 1.9), (height - 30) / (puzzle.height + 1.7), _LARGEST_CELL)
    left = (width - cell * (puzzle.width + 1.9)) / 2 + cell * (0.75 if swap else 1.15)
    top = -16 - cell * (0.7 if swap else 1.0)
    right, bottom = left + cell * puzzle.width, top - cell * puzzle.height
    _fitted(canvas, f"{number}.  {title}", _BOLD, 11, width, -9)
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
    for index, mark in enumerate(solution if answers and solution else ()):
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
    """One centred line, made smaller if it must be. A code that wrapped would not paste whole."""
    canvas.setFont(font, min(size, width / canvas.stringWidth(text, font, 1)))
    canvas.drawCentredString(width / 2, y, text)
