"""This module draws the top of a pupil's page: title, name and date, rules and a worked example."""

from collections.abc import Sequence
from itertools import compress

from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from engine.formats.notation import marks_from
from engine.rules.puzzle import Mark, Marks, Puzzle
from engine.rules.rulers import Ruler, Twist
from game.system.paper import pdf
from game.system.paper.sheets import SheetOptions, rules_for
from game.text.formats import added_up, signed
from game.text.messages import say, translatable_as

EXAMPLE_SHADING = marks_from("#.# .#. ###")
# With each of these rulers, there is only one way to make each of the example's rows.
EXAMPLE_RULERS = {
    Twist.CLASSIC: (1, 2, 3),
    Twist.SHUFFLED: (3, 1, 2),
    Twist.ODD: (1, 3, 5),
    Twist.HIGH: (3, 4, 5),
    Twist.PRIMES: (2, 3, 5),
    Twist.WILD: (2, 5, 6),
    Twist.MINUS: (1, -2, 3),
}
_EXAMPLE_WIDTH, _EXAMPLE_HEIGHT = 150.0, 112.0


def start_pupil_page(
    canvas: Canvas, corner: str, puzzles: Sequence[Puzzle], options: SheetOptions
) -> pdf.Room:
    """Draw all that comes above the puzzles, and return the room that is left for them."""
    room = pdf.draw_title(canvas, options.title, corner, options.paper).lowered(28)
    canvas.setFont(pdf.PLAIN, 11)
    canvas.setLineWidth(0.5)
    name, date = say(translatable_as("pupil", "Name")), say(translatable_as("pupil", "Date"))
    for label, start, end in ((name, 0, 0.62), (date, 0.66, 1)):
        left, right = room.left + start * room.width, room.left + end * room.width
        canvas.drawString(left, room.top, label)
        canvas.line(left + stringWidth(label, pdf.PLAIN, 11) + 6, room.top - 2, right, room.top - 2)
    room = pdf.write(canvas, rules_for(puzzles), room.lowered(10))
    if not options.has_example:
        return room
    _draw_example(canvas, puzzles[0].twist, room.lowered(10), options.swap_sides)
    return room.lowered(_EXAMPLE_HEIGHT + 18)


def _draw_example(canvas: Canvas, twist: Twist, room: pdf.Room, swap: bool) -> None:
    ruler = EXAMPLE_RULERS.get(twist, EXAMPLE_RULERS[Twist.WILD])
    puzzle = Puzzle.from_shading(EXAMPLE_SHADING, 3, ruler, ruler)
    example = pdf.PrintedPuzzle(say("An example"), puzzle, EXAMPLE_SHADING)
    with pdf.origin_at(canvas, room.left, room.top - 4):
        canvas.setLineWidth(0.4)
        canvas.roundRect(0, -_EXAMPLE_HEIGHT - 4, room.width, _EXAMPLE_HEIGHT + 8, 8)
        pdf.draw_puzzle(canvas, example, _EXAMPLE_WIDTH, _EXAMPLE_HEIGHT, swap)
    beside = pdf.Room(room.left + _EXAMPLE_WIDTH, room.top - 12, room.width - _EXAMPLE_WIDTH - 10)
    for step in _working(ruler):
        beside = pdf.write(canvas, step, beside, 10).lowered(4)


def _working(ruler: Ruler) -> list[str]:
    def adding(marks: Marks) -> dict[str, str]:
        weights = [*compress(ruler, (mark is Mark.SHADED for mark in marks))]
        return {"weights": added_up(weights), "total": signed(sum(weights))}

    rows = [
        say(
            "Row {number} needs {total}. The only way to make that is {weights}.",
            number=row + 1,
            **adding(EXAMPLE_SHADING[3 * row : 3 * row + 3]),
        )
        for row in range(3)
    ]
    check = say(
        "Shade those cells, and check the columns. The first has {weights} = {total}.",
        **adding(EXAMPLE_SHADING[::3]),
    )
    return [*rows, check]
