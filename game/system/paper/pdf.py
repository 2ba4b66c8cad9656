"""This module draws pages of puzzles as a vector PDF, with no ink spent on decoration."""

import re
from collections.abc import Sequence
from io import BytesIO
from typing import NamedTuple

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

import assets
from engine.formats.notation import code_of
from engine.rules.puzzle import Mark, Marks, Puzzle, cells_with
from game.text.breaking import lines_of_text
from game.text.formats import signed
from game.text.messages import language, say

PAPER_SIZES = {"a4": A4, "letter": LETTER}
_MARGIN, _GUTTER, _LARGEST_CELL = 42.0, 22.0, 54.0
PLAIN, BOLD = "Kakurasu-SemiBold", "Kakurasu-ExtraBold"
_GREY = 0.3
_SMALLEST_TYPE, _LEGIBLE_TYPE, _WRAPPED_CODE_TYPE, _CODE_LEADING = 5.0, 6.0, 7.0, 8.5
_COLUMN_SHARE = 0.84  # how much of a column's width its number may take
_KEY_HEIGHT = 1.4  # of the outline around a twist's weight, in type sizes


_FONTS = [TTFont(name, str(assets.FOLDER / "fonts" / f"{name}.ttf")) for name in (PLAIN, BOLD)]
for _font in _FONTS:  # A PDF carries only the letters that it uses.
    registerFont(_font)


def has_letters_for(text: str) -> bool:
    return all(ord(letter) in font.face.charToGlyph for letter in text for font in _FONTS)


class _Style(NamedTuple):
    """A style says how sums or weights are printed. Its lengths are in cells."""

    font: str
    grey: float
    size: float
    row_depth: float  # the least room beside the rows
    column_depth: float


_SUMS, _WEIGHTS = _Style(BOLD, 0, 0.46, 1.15, 1), _Style(PLAIN, _GREY, 0.33, 0.75, 0.7)


class PrintedPuzzle(NamedTuple):
    heading: str
    puzzle: Puzzle
    marks: Marks  # empty unless this is an answer


class Page(NamedTuple):
    title: str
    rules: str
    puzzles: Sequence[PrintedPuzzle]


def new_canvas(output: BytesIO, paper: str, title: str) -> Canvas:
    canvas = Canvas(output, pagesize=PAPER_SIZES[paper], lang=language())
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setCreator("Kakurasu")
    return canvas


def draw_pages(pages: Sequence[Page], paper: str, grid: tuple[int, int], swap_sides: bool) -> bytes:
    """Return the PDF. `grid` is how many puzzles fit across a page, and how many down it."""
    output = BytesIO()
    canvas = new_canvas(output, paper, say("Kakurasu puzzles"))
    for page in pages:
        draw_page(canvas, page, PAPER_SIZES[paper], grid, swap_sides)
    canvas.save()
    return output.getvalue()


def draw_page(
    canvas: Canvas, page: Page, size: tuple[float, float], grid: tuple[int, int], swap: bool
) -> None:
    (page_width, page_height), (across, down) = size, grid
    width, top = page_width - 2 * _MARGIN, page_height - _MARGIN - 14
    canvas.setFont(BOLD, 18)
    canvas.drawString(_MARGIN, top, page.title)
    canvas.setFont(PLAIN, 9)
    number = say("Page {number}", number=canvas.getPageNumber())
    canvas.drawRightString(page_width - _MARGIN, top, number)
    top -= 4
    rules = lines_of_text(page.rules, lambda line: stringWidth(line, PLAIN, 9) <= width)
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
        draw_puzzle(canvas, printed, box_width, box_height, swap)
        canvas.restoreState()
    canvas.showPage()


class _Edge(NamedTuple):
    """An edge is the sums or the weights along one side of a grid. Its lengths are in points."""

    numbers: Sequence[int | None]
    style: _Style
    is_beside_rows: bool
    has_keys: bool
    size: float  # of its type
    length: float  # of its longest number
    is_turned: bool  # its numbers read upwards, because a column is too narrow for them
    depth: float  # how far it reaches from the grid
    offset: float  # how far the middle of each number is from the grid


def _edge(puzzle: Puzzle, style: _Style, is_beside_rows: bool, cell: float) -> _Edge:
    sums, weights = (puzzle.rows, puzzle.down) if is_beside_rows else (puzzle.cols, puzzle.across)
    numbers = sums if style is _SUMS else weights
    size = max(cell * style.size, _SMALLEST_TYPE + style.size * 4)
    depth = cell * (style.row_depth if is_beside_rows else style.column_depth)
    offset = size * 1.1 * (1 if is_beside_rows else 0.9)
    if puzzle.is_classic:
        return _Edge(numbers, style, is_beside_rows, False, size, 0, False, depth, offset)
    has_keys = style is _WEIGHTS
    ems = max(stringWidth(_written(n), style.font, 1) for n in numbers) + 0.6 * has_keys
    level_size = min(size, cell * _COLUMN_SHARE / ems)
    is_turned = not is_beside_rows and level_size < min(size, _LEGIBLE_TYPE)
    if is_beside_rows or is_turned:
        size = min(size, cell * 0.62)
        reach = max(ems, _KEY_HEIGHT) * size
    else:
        size, reach = level_size, _KEY_HEIGHT * level_size
    gap = 1.5 + size * 0.3
    depth, offset = max(depth, gap + reach), gap + reach / 2
    return _Edge(
        numbers, style, is_beside_rows, has_keys, size, ems * size, is_turned, depth, offset
    )


def _written(number: int | None) -> str:
    return "–" if number is None else signed(number)


def _fitted_edges(puzzle: Puzzle, width: float, height: float) -> tuple[float, list[_Edge]]:
    """Return the largest cell that fits, and the rows' sums and weights, then the columns'."""
    cell = min(width / (puzzle.width + 1.9), height / (puzzle.height + 1.7), _LARGEST_CELL)
    while True:
        edges = [_edge(puzzle, s, rows, cell) for rows in (True, False) for s in (_SUMS, _WEIGHTS)]
        across = cell * puzzle.width + edges[0].depth + edges[1].depth
        down = cell * puzzle.height + edges[2].depth + edges[3].depth
        if max(across - width, down - height) < 0.01:
            return cell, edges
        cell *= 0.99


def draw_puzzle(
    canvas: Canvas, printed: PrintedPuzzle, width: float, height: float, swap: bool
) -> None:
    """Draw downwards from the origin, which is the top left of the puzzle's box."""
    heading, puzzle, marks = printed
    code = _code_lines(puzzle, width)
    cell, edges = _fitted_edges(puzzle, width, height - 30 - _CODE_LEADING * (len(code) - 1))
    (west, east), (north, south) = (pair[::-1] if swap else pair for pair in (edges[:2], edges[2:]))
    left = (width - cell * puzzle.width + west.depth - east.depth) / 2
    top = -16 - north.depth
    right, bottom = left + cell * puzzle.width, top - cell * puzzle.height
    canvas.setFont(BOLD, min(11, width / stringWidth(heading, BOLD, 1)))
    canvas.drawCentredString(width / 2, -9, heading)
    _draw_code(canvas, code, width, bottom - south.depth - 10)

    for edge, x in ((west, left - west.offset), (east, right + east.offset)):
        for place, number in enumerate(edge.numbers):
            _draw_number(canvas, edge, number, x, top - (place + 0.5) * cell, cell)
    for edge, y in ((north, top + north.offset), (south, bottom - south.offset)):
        for place, number in enumerate(edge.numbers):
            _draw_number(canvas, edge, number, left + (place + 0.5) * cell, y, cell)

    canvas.setFillGray(_GREY)
    for index in cells_with(marks, Mark.SHADED):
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


def _draw_number(
    canvas: Canvas, edge: _Edge, number: int | None, x: float, y: float, cell: float
) -> None:
    """Draw a sum or a weight around a point. A twist's weight is ringed, or boxed if negative."""
    text, size = _written(number), edge.size
    if not (edge.is_beside_rows or edge.is_turned):
        size = min(size, cell * _COLUMN_SHARE / stringWidth(text, edge.style.font, 1))
    canvas.saveState()
    canvas.translate(x, y)
    if edge.is_turned:
        canvas.rotate(90)
    if edge.has_keys:
        is_minus, height = number is not None and number < 0, size * _KEY_HEIGHT
        width, radius = max(edge.length, height), 0 if is_minus else height / 2
        canvas.setStrokeGray(_GREY)
        canvas.setLineWidth(0.8 if is_minus else 0.4)
        canvas.roundRect(-width / 2, -height / 2, width, height, radius)
    canvas.setFillGray(edge.style.grey)
    canvas.setFont(edge.style.font, size)
    canvas.drawCentredString(0, -size * 0.36, text)
    canvas.restoreState()


def _code_lines(puzzle: Puzzle, width: float) -> list[str]:
    """Return the code in one line or, if a twist's would be too small to read, in several."""
    code = code_of(puzzle)
    if puzzle.is_classic or stringWidth(code, PLAIN, _LEGIBLE_TYPE) <= width:
        return [code]
    lines = [""]
    for piece in re.split(r"(?=[-.])", code):
        if stringWidth(lines[-1] + piece, PLAIN, _WRAPPED_CODE_TYPE) > width:
            lines.append("")
        lines[-1] += piece
    return lines


def _draw_code(canvas: Canvas, lines: Sequence[str], width: float, top: float) -> None:
    """Draw a code. The PDF says that its lines are one word, so that a viewer copies it whole."""
    largest = 8 if len(lines) == 1 else _WRAPPED_CODE_TYPE
    canvas.setFont(PLAIN, min(largest, width / stringWidth(lines[0], PLAIN, 1)))
    canvas.addLiteral(f"/Span <</ActualText ({''.join(lines)})>> BDC")
    for place, line in enumerate(lines):
        canvas.drawCentredString(width / 2, top - place * _CODE_LEADING, line)
    canvas.addLiteral("EMC")
