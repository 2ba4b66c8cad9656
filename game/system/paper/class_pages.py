"""This module prints a class's sheets or its mural, and gives the teacher's key as a second PDF."""

from collections.abc import Sequence

from reportlab.pdfgen.canvas import Canvas

from engine.generation.generate import RatedPuzzle
from game.modes.picture import Picture, Piece
from game.modes.studio.fitting import pieces_to_solve
from game.modes.verdict import Verdict
from game.system.paper import pdf
from game.system.paper.key import key_canvas, key_pdf, start_key_page
from game.system.paper.pupil_page import start_pupil_page
from game.system.paper.sheets import SheetOptions, grid_for
from game.text.formats import dotted
from game.text.messages import say
from game.text.modes.mosaics import piece_name
from game.text.puzzles.verdicts import verdict_label

_MAP_WIDTH, _MAP_HEIGHT = 140.0, 84.0
_BOARD_HEIGHT, _BOARD_HEIGHT_UNDER_EXAMPLE = 470.0, 340.0  # These fit either paper in any language.


def class_sheets_pdfs(
    sheets: Sequence[Sequence[RatedPuzzle]], options: SheetOptions
) -> tuple[bytes, bytes]:
    """Return a page for each pupil, and the key. Puzzle 7.2 is the second on sheet 7."""
    answers: dict[str, Verdict] = {}
    canvas = pdf.new_canvas(options.paper, options.title.text or say("Class sheets"))
    grid = grid_for(options.per_page)
    for number, sheet in enumerate(sheets, 1):
        numbered = {f"{number}.{n}": Verdict.of(made) for n, made in enumerate(sheet, 1)}
        printed = [
            pdf.PrintedPuzzle(f"{label}   {verdict_label(verdict)}", verdict.puzzle)
            for label, verdict in numbered.items()
        ]
        corner = say("Sheet {number}", number=number)
        room = start_pupil_page(canvas, corner, [made.puzzle for made in sheet], options)
        pdf.draw_puzzles(canvas, printed, room, grid, options.swap_sides)
        canvas.showPage()
        answers |= numbered
    return pdf.bytes_of(canvas), key_pdf(answers, options)


def class_mural_pdfs(picture: Picture, options: SheetOptions) -> tuple[bytes, bytes]:
    """Return a page for each board, and the teacher's page. Boards with no puzzle come last."""
    canvas = pdf.new_canvas(options.paper, options.title.text or say("A class mural"))
    to_solve = pieces_to_solve(picture)
    pieces = to_solve + [piece for piece in picture.pieces if piece not in to_solve]
    width = pdf.PAPER_SIZES[options.paper][0] - 2 * pdf.MARGIN
    height = _BOARD_HEIGHT_UNDER_EXAMPLE if options.has_example else _BOARD_HEIGHT
    cell = pdf.cell_for_all([piece.puzzle for piece in pieces], width, height)
    for number, piece in enumerate(pieces, 1):
        corner = say("Board {number}", number=number)
        if piece in to_solve:
            room = start_pupil_page(canvas, corner, [piece.puzzle], options)
            task = say("Solve the board, and fill each shaded cell to its edges.")
            room = _draw_place(canvas, picture, pieces, piece, task, room)
            canvas.translate(room.left, room.top)
            board = pdf.PrintedPuzzle(piece_name(piece), piece.puzzle)
            left, top = pdf.draw_puzzle(canvas, board, width, height, options.swap_sides, cell)
        else:
            room = pdf.draw_title(canvas, options.title, corner, options.paper)
            task = say("This board has nothing to solve.")
            left, top, _ = _draw_place(canvas, picture, pieces, piece, task, room)
            pdf.draw_shading(canvas, picture.shading_of(piece), piece.puzzle.width, left, top, cell)
        _draw_label(canvas, number, left + 8, top - 8, 6)  # It stays on the board once that is cut.
        canvas.showPage()
    return pdf.bytes_of(canvas), _teachers_page(picture, pieces, cell, options)


def _draw_place(
    canvas: Canvas, picture: Picture, pieces: list[Piece], piece: Piece, task: str, room: pdf.Room
) -> pdf.Room:
    """Say where a board goes, beside a map that keeps the picture secret. Return the room below."""
    room = room.lowered(10)
    cell = min(_MAP_WIDTH / picture.width, _MAP_HEIGHT / picture.height)
    left = room.left + room.width - cell * picture.width
    _draw_cuts(canvas, pieces, left, room.top, cell, piece)
    in_row = [other for other in picture.pieces if other.top == piece.top]
    place = say(
        "It goes in row {row} from the top, in place {place} from the left.",
        row=len({other.top for other in picture.pieces if other.top <= piece.top}),
        place=in_row.index(piece) + 1,
    )
    cutting = say("Cut it out along the thick line. Its small number marks the top left corner.")
    beside = room._replace(width=room.width - _MAP_WIDTH - 14)
    beside = pdf.write(canvas, cutting, pdf.write(canvas, task, beside, 10), 10)
    pdf.write(canvas, place, beside.lowered(5), 11, pdf.BOLD)
    return room.lowered(_MAP_HEIGHT + 8)


def _draw_cuts(
    canvas: Canvas, pieces: list[Piece], left: float, top: float, cell: float, own: Piece | None
) -> None:
    """Outline every board. Fill a pupil's own or, for the teacher, number them all."""
    canvas.setLineWidth(0.5 if own else 2.4)
    canvas.setFillGray(0.3)
    for number, piece in enumerate(pieces, 1):
        x, y = left + piece.left * cell, top - piece.top * cell
        canvas.rect(x, y, piece.puzzle.width * cell, -piece.puzzle.height * cell, fill=piece == own)
        if not own:
            _draw_label(canvas, number, x + 8, y - 8, 7)


def _draw_label(canvas: Canvas, number: int, x: float, y: float, size: float) -> None:
    with pdf.origin_at(canvas, x, y):
        canvas.setLineWidth(0.3)
        canvas.setFillGray(1)
        canvas.circle(0, 0, size * 0.9, fill=1)
        canvas.setFillGray(0)
        canvas.setFont(pdf.BOLD, size)
        canvas.drawCentredString(0, -size * 0.36, str(number))


def _teachers_page(
    picture: Picture, pieces: list[Piece], printed_cell: float, options: SheetOptions
) -> bytes:
    canvas, centimetres = key_canvas(options), printed_cell * 2.54 / 72
    about = dotted(
        say("Boards to solve: {count}", count=len(pieces_to_solve(picture))),
        say(
            "Put together, it is {width} cm wide and {height} cm tall.",
            width=round(picture.width * centimetres),
            height=round(picture.height * centimetres),
        ),
    )
    room = pdf.write(canvas, about, start_key_page(canvas, options), 10).lowered(14)
    cell = min(room.width / picture.width, room.height / picture.height)
    pdf.draw_shading(canvas, picture.shading, picture.width, room.left, room.top, cell)
    _draw_cuts(canvas, pieces, room.left, room.top, cell, None)
    return pdf.bytes_of(canvas)
