"""Random puzzles are read back from random forms, among titles, blank boards and answers."""

import json
from random import Random

import pytest

from engine.formats.fields import ReadError
from engine.formats.notation import code_of
from engine.formats.text import read_puzzles
from engine.rules.puzzle import Mark, Puzzle

TITLES = [
    "",
    "Kakurasu no. 12",
    "3.",
    "2026-12-31",
    "Puzzle 7 of 30, 6x6, by A. N. Other",
    "# took 4:12, with 2 hints",
    "Shade cells so that the rows and columns add up. Weights run 1, 2, 3, 4 and so on.",
    "Start with rows 1, 2 and 4, then columns 2, 3 and 5.",
    "-----",
]
NAMES = [
    ("Rows", "Columns"),
    ("row sums", "col sums"),
    ("rowTargets", "colTargets"),
    ("ROW_CLUES", "COLUMN_CLUES"),
]


def listed(sums, between=" ", missing="x"):
    return between.join(missing if total is None else str(total) for total in sums)


def labelled(rng, puzzle, cells):
    shape, between = rng.choice(
        [
            ("{name}: {sums}", " "),
            ("{name};{sums}", ";"),
            ("[{name}]\n{sums}", " "),
            ("{name} = [{sums}]", ", "),
            ("const {name} = [\n  {sums}\n];", ",\n  "),
            ("Then the {name} are {sums}.", ", "),
            ("I have {sums} for the {name}", ", "),
        ]
    )
    missing = rng.choice("x?-")
    lines = [
        shape.format(name=name, sums=listed(sums, between, missing))
        for name, sums in zip(rng.choice(NAMES), (puzzle.rows, puzzle.cols), strict=True)
    ]
    return "\n".join(lines[:: rng.choice((1, -1))])


def drawn(rng, puzzle, cells):
    missing, signs = rng.choice("x?- "), rng.choice(["..", "00", "  ", "--", ".#", "01"])
    weights = ["", *map(str, range(1, puzzle.width + 1)), ""]
    sums = ["", *listed(puzzle.cols, ",", missing).split(","), ""]
    body = [
        [str(number), *[signs[cell] for cell in row], listed([total], missing=missing)]
        for number, (row, total) in enumerate(zip(cells, puzzle.rows, strict=True), 1)
    ]
    if rng.random() < 0.5:
        body = [[row[-1], *row[1:-1], row[0]] for row in body]
    top, bottom = rng.sample([weights, sums], 2)
    between, width = rng.choice([("", 4), (",", 0), ("\t", 0), ("|", 3), ("|", 0), (" | ", 0)])
    lines = [between.join(f"{field:>{width}}" for field in row) for row in (top, *body, bottom)]
    return rng.choice(["\n", "\n+-------+\n"]).join(lines)


def as_json(rng, puzzle, cells):
    rows, cols = rng.choice(NAMES)
    fields = {"size": puzzle.width, rows: puzzle.rows, cols: puzzle.cols, "answer": cells}
    return json.dumps(fields, indent=rng.choice((None, 1)))


def in_a_message(rng, puzzle, cells):
    return f"Try {code_of(puzzle)}, in 3 or 4 minutes."


def slashed(rng, puzzle, cells):
    square = puzzle.height == puzzle.width
    return listed(puzzle.cols + puzzle.rows, "/", "?") if square else code_of(puzzle)


def under_a_size(rng, puzzle, cells):
    return f"{puzzle.height} {puzzle.width}\n{listed(puzzle.cols)}\n{listed(puzzle.rows)}"


def bare(rng, puzzle, cells):
    between = rng.choice([" ", ",", "\t"])
    return rng.choice(["\n", " | "]).join(
        listed(sums, between) for sums in (puzzle.rows, puzzle.cols)
    )


FORMS = [labelled, labelled, drawn, drawn, as_json, in_a_message, slashed, under_a_size, bare]


def a_grid(rng, cells):
    signs, between = rng.choice(["00", "01", "-x", ".#"]), rng.choice([" ", ","])
    rows = [between.join(signs[cell] for cell in row) for row in cells]
    return "\n".join([*rng.choice([[], [""], ["Answer:"]]), *rows])


def a_document(rng):
    puzzles, parts, forms = [], [], rng.sample(FORMS, rng.randint(1, 2))
    for _ in range(rng.randint(1, 3)):
        height = rng.randint(4, 16)
        width = rng.choice([height, height, rng.randint(4, 16)])
        cells = [[rng.randint(0, 1) for _ in range(width)] for _ in range(height)]
        marks = [Mark.SHADED if cell else Mark.CROSSED for row in cells for cell in row]
        puzzle = Puzzle.from_shading(marks, width)
        puzzles.append(puzzle.without(rng.sample(puzzle.lines[1:], rng.choice([0, 0, 1, 2]))))
        parts += [rng.choice(TITLES), rng.choice(forms)(rng, puzzles[-1], cells)]
        parts += [a_grid(rng, cells) for _ in range(rng.randint(0, 2))]
    return puzzles, "\n".join(parts).replace("\n", rng.choice(["\n", "\r\n"]))


@pytest.mark.parametrize("batch", range(3))
def test_the_reader_gives_exactly_those_puzzles_or_refuses(batch):
    refused = 0
    for seed in range(300 * batch, 300 * (batch + 1)):
        puzzles, text = a_document(Random(seed))
        try:
            assert [reading.puzzle for reading in read_puzzles(text)] == puzzles, text
        except ReadError:
            refused += 1
    assert refused <= 3
