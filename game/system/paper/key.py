"""This module prints a key: many small answers to a page, numbered as their puzzles are."""

from collections.abc import Mapping

from reportlab.pdfgen.canvas import Canvas

from game.modes.verdict import Verdict
from game.system.paper import pdf
from game.system.paper.sheets import SheetOptions
from game.text.formats import dotted
from game.text.messages import say
from game.text.puzzles.verdicts import verdict_label

_ROWS, _GAP = 7, 12.0


def key_canvas(options: SheetOptions) -> Canvas:
    return pdf.new_canvas(options.paper, dotted(options.title.text, say("Kakurasu answers")))


def start_key_page(canvas: Canvas, options: SheetOptions) -> pdf.Room:
    number = say("Page {number}", number=canvas.getPageNumber())
    room = pdf.draw_title(canvas, options.title, number, options.paper)
    return pdf.write(canvas, say("Kakurasu answers"), room, 11, pdf.BOLD).lowered(6)


def key_pdf(answers: Mapping[str, Verdict], options: SheetOptions) -> bytes:
    """Return a PDF of the answers under their numbers. One page's answers stay in one row."""
    canvas, across = key_canvas(options), 8 if options.per_page == 4 else 6
    for page in pdf.in_pages(list(answers.items()), across * _ROWS):
        room = start_key_page(canvas, options)
        width, height = (room.width + _GAP) / across, room.height / _ROWS
        for place, (number, verdict) in enumerate(page):
            row, column = divmod(place, across)
            box = pdf.Room(room.left + column * width, room.top - row * height, width - _GAP)
            box, puzzle = pdf.write(canvas, number, box, 9, pdf.BOLD).lowered(4), verdict.puzzle
            if solution := verdict.found.solution:
                cell = min(box.width / puzzle.width, (height - 20) / puzzle.height)
                pdf.draw_shading(canvas, solution, puzzle.width, box.left, box.top, cell)
            else:
                pdf.write(canvas, verdict_label(verdict), box, 7)
        canvas.showPage()
    return pdf.bytes_of(canvas)
