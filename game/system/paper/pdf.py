"""This module draws pages of puzzles as a vector PDF, with no ink spent on decoration."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from typing import NamedTuple, TypeVar

from PIL import Image
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

import assets
from engine.formats.notation import code_of
from engine.rules.puzzle import Mark, Marks, Puzzle, cells_with
from game.system.contents import ImageData
from game.system.paper.title import Title
from game.text.breaking import lines_of_text
from game.text.formats import signed
from game.text.messages import language, say

T = TypeVar("T")

PAPER_SIZES = {"a4": A4, "letter": LETTER}
MARGIN, _GUTTER, _LARGEST_CELL = 42.0, 22.0, 54.0
_TITLE_TYPE, _CORNER_WIDTH = 18.0, 80.0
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
    marks: Marks = ()  # empty unless this is an answer


class Page(NamedTuple):
    title: Title
    rules: str
    puzzles: Sequence[PrintedPuzzle]


class Room(NamedTuple):
    """A room is a part of a page that is still empty. It reaches down to the bottom margin."""

    left: float
    top: float
    width: float

    @property
    def height(self) -> float:
        return self.top - MARGIN

    def lowered(self, points: float) -> "Room":
        return self._replace(top=self.top - points)


def new_canvas(paper: str, title: str) -> Canvas:
    canvas = Canvas(BytesIO(), pagesize=PAPER_SIZES[paper], lang=language())
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setCreator("Kakurasu")
    return canvas


def bytes_of(canvas: Canvas) -> bytes:
    return bytes(canvas.getpdfdata())  # type: ignore[no-untyped-call]


@contextmanager
def origin_at(canvas: Canvas, x: float, y: float, degrees: int = 0) -> Iterator[None]:
    """Draw from another origin, perhaps turned. The pen is as it was afterwards."""
    canvas.saveState()
    canvas.translate(x, y)
    if degrees:
        canvas.rotate(degrees)
    yield
    canvas.restoreState()


def in_pages(items: Sequence[T], per_page: int) -> list[Sequence[T]]:
    return [items[first : first + per_page] for first in range(0, len(items), per_page)]


def draw_page(canvas: Canvas, page: Page, paper: str, grid: tuple[int, int], swap: bool) -> None:
    """`grid` is how many puzzles fit across the page, and how many down it."""
    number = say("Page {number}", number=canvas.getPageNumber())
    room = write(canvas, page.rules, draw_title(canvas, page.title, number, paper))
    draw_puzzles(canvas, page.puzzles, room, grid, swap)
    canvas.showPage()


def draw_title(canvas: Canvas, title: Title, corner: str, paper: str) -> Room:
    """Head a page with its title and a few words in the corner, and return the room below."""
    size = PAPER_SIZES[paper]
    room = Room(MARGIN, size[1] - MARGIN - 14, size[0] - 2 * MARGIN)
    text, width = title.text or "Kakurasu", room.width - _CORNER_WIDTH
    if title.lettering and not has_letters_for(text):
        draw_lettering(canvas, title.lettering, (room.left, room.top - 6, width, 24), "w")
    else:
        canvas.setFont(BOLD, min(_TITLE_TYPE, width / max(stringWidth(text, BOLD, 1), 1)))
        canvas.drawString(room.left, room.top, text)
    canvas.setFont(PLAIN, 9)
    canvas.drawRightString(room.left + room.width, room.top, corner)
    return room.lowered(4)


def draw_lettering(
    canvas: Canvas, lettering: ImageData, box: tuple[float, float, float, float], anchor: str
) -> None:
    """Fit a picture of some words into a box, given by its left, bottom, width and height."""
    if lettering.size:
        image = ImageReader(Image.frombytes("RGBA", lettering.size, lettering.data).convert("L"))
        canvas.drawImage(image, *box, preserveAspectRatio=True, anchor=anchor)


def write(canvas: Canvas, text: str, room: Room, size: float = 9, font: str = PLAIN) -> Room:
    """Write a paragraph at the top of the room, and return the room below it."""
    canvas.setFillGray(0)
    canvas.setFont(font, size)
    lines = lines_of_text(text, lambda line: stringWidth(line, font, size) <= room.width)
    for line in filter(None, lines):
        room = room.lowered(size * 4 / 3)
        canvas.drawString(room.left, room.top, line)
    return room


def draw_puzzles(
    canvas: Canvas, puzzles: Sequence[PrintedPuzzle], room: Room, grid: tuple[int, int], swap: bool
) -> None:
    across, down = grid
    width, height = (room.width - _GUTTER * (across - 1)) / across, room.height / down - _GUTTER
    for place, printed in enumerate(puzzles):
        row, column = divmod(place, across)
        left, top = room.left + column * (width + _GUTTER), room.top - row * (height + _GUTTER)
        with origin_at(canvas, left, top - _GUTTER):
            draw_puzzle(canvas, printed, width, height, swap)


def draw_grid(canvas: Canvas, across: int, down: int, cell: float, grey: float, pen: float) -> None:
    """Rule the lines of some cells, downwards from the origin."""
    canvas.setLineWidth(pen)
    canvas.setStrokeGray(grey)
    canvas.grid([n * cell for n in range(across + 1)], [-n * cell for n in range(down + 1)])
    canvas.setStrokeGray(0)


def draw_shading(
    canvas: Canvas, marks: Marks, across: int, left: float, top: float, cell: float
) -> None:
    """Draw a bare grid, with its shaded cells filled to their edges."""
    down = len(marks) // across
    with origin_at(canvas, left, top):
        canvas.setFillGray(_GREY)
        for index in cells_with(marks, Mark.SHADED):
            row, column = divmod(index, across)
            canvas.rect(column * cell, -row * cell, cell, -cell, stroke=0, fill=1)
        draw_grid(canvas, across, down, cell, grey=0.6, pen=0.4)
        canvas.setLineWidth(0.9)
        canvas.rect(0, 0, across * cell, -down * cell)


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


def _fitted_edges(
    puzzle: Puzzle, width: float, height: float, largest: float
) -> tuple[float, list[_Edge]]:
    """Return the largest cell that fits, and the rows' sums and weights, then the columns'."""
    height -= 30 + _CODE_LEADING * (len(_code_lines(puzzle, width)) - 1)
    cell = min(width / (puzzle.width + 1.9), height / (puzzle.height + 1.7), largest)
    while True:
        edges = [_edge(puzzle, s, rows, cell) for rows in (True, False) for s in (_SUMS, _WEIGHTS)]
        across = cell * puzzle.width + edges[0].depth + edges[1].depth
        down = cell * puzzle.height + edges[2].depth + edges[3].depth
        if max(across - width, down - height) < 0.01:
            return cell, edges
        cell *= 0.99


def cell_for_all(puzzles: Sequence[Puzzle], width: float, height: float) -> float:
    """Return the largest cell with which each of the puzzles fits a box."""
    return min(_fitted_edges(puzzle, width, height, _LARGEST_CELL)[0] for puzzle in puzzles)


def draw_puzzle(
    canvas: Canvas,
    printed: PrintedPuzzle,
    width: float,
    height: float,
    swap: bool,
    largest_cell: float = _LARGEST_CELL,
) -> tuple[float, float]:
    """Draw downwards from the origin, which is the top left of the box. Return the grid's."""
    heading, puzzle, marks = printed
    code = _code_lines(puzzle, width)
    cell, edges = _fitted_edges(puzzle, width, height, largest_cell)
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
    with origin_at(canvas, left, top):
        draw_grid(canvas, puzzle.width, puzzle.height, cell, grey=0, pen=0.4)
    canvas.setLineWidth(1.3)
    canvas.rect(left, bottom, right - left, top - bottom)
    return left, top


def _draw_number(
    canvas: Canvas, edge: _Edge, number: int | None, x: float, y: float, cell: float
) -> None:
    """Draw a sum or a weight around a point. A twist's weight is ringed, or boxed if negative."""
    text, size = _written(number), edge.size
    if not (edge.is_beside_rows or edge.is_turned):
        size = min(size, cell * _COLUMN_SHARE / stringWidth(text, edge.style.font, 1))
    with origin_at(canvas, x, y, 90 if edge.is_turned else 0):
        if edge.has_keys:
            is_minus, height = number is not None and number < 0, size * _KEY_HEIGHT
            width, radius = max(edge.length, height), 0 if is_minus else height / 2
            canvas.setStrokeGray(_GREY)
            canvas.setLineWidth(0.8 if is_minus else 0.4)
            canvas.roundRect(-width / 2, -height / 2, width, height, radius)
        canvas.setFillGray(edge.style.grey)
        canvas.setFont(edge.style.font, size)
        canvas.drawCentredString(0, -size * 0.36, text)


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
