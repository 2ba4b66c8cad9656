"""This module prints a gift as a card: one sheet, printed on one side and folded twice.

The sheet's lower half is the back and the front. Its upper half is the inside, upside down.
"""

from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from engine.rules.puzzle import Mark, Puzzle
from game.modes.picture import Picture, Piece
from game.modes.studio.fitting import pieces_to_solve
from game.modes.studio.gift import Gift
from game.system.contents import ImageData
from game.system.paper import pdf
from game.system.paper.sheets import GRIDS, rules_for
from game.system.paper.title import Title
from game.text.breaking import lines_of_text
from game.text.formats import dotted, sentences
from game.text.messages import say
from game.text.modes.mosaics import piece_name

_MARGIN, _PER_PAGE = 28.0, 6
_PAPER_COLOUR, _RIBBON_COLOUR = (0.62, 0.27, 0.7), (1, 0.79, 0.3)
_PARCEL = (
    "..rr...rr..",
    ".r..r.r..r.",
    "..rrrrrrr..",
    "pppppRppppp",
    "pppppRppppp",
    ".ppppRpppp.",
    ".RRRRRRRRR.",
    ".ppppRpppp.",
    ".ppppRpppp.",
    ".ppppRpppp.",
)
_EXAMPLE = (Mark.SHADED, Mark.CROSSED, Mark.SHADED, Mark.CROSSED, Mark.SHADED, Mark.SHADED)


def card_pdf(gift: Gift, paper: str, swap_sides: bool, lettering: ImageData) -> bytes:
    """Return the PDF. `lettering` shows the gift's words, if they have letters that we lack."""
    size, picture = pdf.PAPER_SIZES[paper], gift.picture
    canvas, pieces = pdf.new_canvas(paper, say("A gift for you")), pieces_to_solve(picture)
    is_one_board = len(picture.pieces) == 1
    width, height = size[0] / 2 - 2 * _MARGIN, size[1] / 2 - 2 * _MARGIN
    # Each origin is the corner that is a panel's top left as it is read.
    with pdf.origin_at(canvas, size[0] / 2 + _MARGIN, size[1] / 2 - _MARGIN):
        _draw_front(canvas, width, height)
    with pdf.origin_at(canvas, _MARGIN, size[1] / 2 - _MARGIN):
        if gift.title or gift.message:
            _write(canvas, say("Solve it first. Then turn this round and read."), width, 0, 10)
    with pdf.origin_at(canvas, size[0] / 2 - _MARGIN, _MARGIN, degrees=180):
        _draw_words(canvas, gift, lettering, width, height - 50)
    with pdf.origin_at(canvas, size[0] - _MARGIN, size[1] / 2 + _MARGIN, degrees=180):
        _draw_rules(canvas, picture, width, height, swap_sides)
    with pdf.origin_at(canvas, size[0] / 2 - _MARGIN, size[1] / 2 + _MARGIN, degrees=180):
        if is_one_board:
            board = pdf.PrintedPuzzle(piece_name(picture.pieces[0]), picture.pieces[0].puzzle)
            canvas.translate(
                0, -max(height - width * board.puzzle.height / board.puzzle.width - 40, 0) / 2
            )
            pdf.draw_puzzle(canvas, board, width, height, swap_sides)
        else:
            _draw_grid(canvas, picture, pieces, width, height)
    _draw_folds(canvas, *size)
    canvas.showPage()
    if not is_one_board:
        _draw_further_sheets(canvas, picture, pieces, paper, swap_sides)
    return pdf.bytes_of(canvas)


def _write(
    canvas: Canvas, text: str, width: float, top: float, size: float, font: str = pdf.PLAIN
) -> float:
    """Write centred lines downwards from `top`, and return where they end."""
    canvas.setFillGray(0)
    canvas.setFont(font, size)
    for line in lines_of_text(text, lambda line: stringWidth(line, font, size) <= width):
        top -= size * 1.35
        canvas.drawCentredString(width / 2, top, line)
    return top - size * 0.8


def _draw_folds(canvas: Canvas, width: float, height: float) -> None:
    canvas.setStrokeGray(0.7)
    canvas.setLineWidth(0.3)
    canvas.setDash(2, 5)
    canvas.lines([(0, height / 2, width, height / 2), (width / 2, 0, width / 2, height)])


def _draw_front(canvas: Canvas, width: float, height: float) -> None:
    cell, top = width / 15, -height * 0.13
    for row, letters in enumerate(_PARCEL):
        for column, letter in enumerate(letters):
            if letter != ".":
                canvas.setFillColorRGB(*(_PAPER_COLOUR if letter == "p" else _RIBBON_COLOUR))
                x, y, side = (column + 2) * cell, top - (row + 1) * cell, cell * 0.92
                canvas.roundRect(x, y, side, side, cell / 5, stroke=0, fill=1)
    top = _write(canvas, say("A gift for you"), width, top - 11 * cell, 22, pdf.BOLD)
    _write(canvas, say("A picture is hidden in the puzzle inside."), width, top, 11)


def _draw_words(
    canvas: Canvas, gift: Gift, lettering: ImageData, width: float, height: float
) -> None:
    if pdf.has_letters_for(gift.title + gift.message):
        _write(
            canvas, gift.message, width, _write(canvas, gift.title, width, -20, 15, pdf.BOLD), 10
        )
    else:
        pdf.draw_lettering(canvas, lettering, (0, -height, width, height - 20), "n")


def _draw_rules(canvas: Canvas, picture: Picture, width: float, height: float, swap: bool) -> None:
    top = _write(canvas, say("How to play"), width, 0, 15, pdf.BOLD)
    many = say("Solve the boards on the other sheets, and copy each into its place in the picture.")
    rules = rules_for([piece.puzzle for piece in picture.pieces])
    top = _write(canvas, sentences(rules, many if len(picture.pieces) > 1 else ""), width, top, 9.5)
    example = pdf.PrintedPuzzle(say("An example"), Puzzle.from_shading(_EXAMPLE, 3), _EXAMPLE)
    canvas.translate(width / 4, top - 12)
    pdf.draw_puzzle(canvas, example, width / 2, height + top - 12, swap)


def _draw_grid(
    canvas: Canvas, picture: Picture, to_solve: list[Piece] | None, width: float, height: float
) -> None:
    """Draw the whole picture's cells, with its boards numbered or, given none, in its colours."""
    cell = min(width / picture.width, height / picture.height)
    canvas.translate((width - cell * picture.width) / 2, (cell * picture.height - height) / 2)
    secret = {place for piece in to_solve or () for place in picture.cells_of(piece)}
    for place, (colour, mark) in enumerate(zip(picture.colours, picture.shading, strict=True)):
        if to_solve is not None:
            colour = (90, 90, 90) if mark is Mark.SHADED and place not in secret else None
        if colour:
            row, column = divmod(place, picture.width)
            canvas.setFillColorRGB(*(part / 255 for part in colour))
            # Each overlaps the next a little, or viewers would show a hairline between them.
            canvas.rect(column * cell, -row * cell, cell + 0.4, -cell - 0.4, stroke=0, fill=1)
    if to_solve is None:
        return
    pdf.draw_grid(canvas, picture.width, picture.height, cell, grey=0.65, pen=0.3)
    canvas.setLineWidth(1.1)
    canvas.setFillGray(0.55)
    canvas.setFont(pdf.BOLD, 2 * cell)
    for number, (puzzle, top, left, _) in enumerate(to_solve, 1):
        canvas.rect(left * cell, -top * cell, puzzle.width * cell, -puzzle.height * cell)
        x, y = left + puzzle.width / 2, top + puzzle.height / 2 + 0.7
        canvas.drawCentredString(x * cell, -y * cell, str(number))


def _draw_further_sheets(
    canvas: Canvas, picture: Picture, pieces: list[Piece], paper: str, swap: bool
) -> None:
    """Draw the boards, a grid large enough to copy them into, and last the picture in colour."""
    boards = [
        pdf.PrintedPuzzle(dotted(say("Board {number}", number=n), piece_name(p)), p.puzzle)
        for n, p in enumerate(pieces, 1)
    ]
    for some in pdf.in_pages(boards, _PER_PAGE):
        page = pdf.Page(Title(), rules_for([board.puzzle for board in some]), some)
        pdf.draw_page(canvas, page, paper, GRIDS[_PER_PAGE], swap)
    size = pdf.PAPER_SIZES[paper]
    width, height = size[0] - 3 * _MARGIN, size[1] - 3 * _MARGIN
    sheets: dict[str, list[Piece] | None] = {say("Copy each solved board into its place."): pieces}
    if any(picture.colours):
        sheets[say("This is the finished picture. Keep it back until the end.")] = None
    for heading, to_solve in sheets.items():
        with pdf.origin_at(canvas, 1.5 * _MARGIN, size[1] - 1.5 * _MARGIN):
            top = _write(canvas, heading, width, 0, 14, pdf.BOLD)
            canvas.translate(0, top)
            _draw_grid(canvas, picture, to_solve, width, height + top)
        canvas.showPage()
