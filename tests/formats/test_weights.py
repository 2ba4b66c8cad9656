"""Puzzles with other weights, in every form of text, are read rightly or refused."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conftest import HARD
from engine.formats.codes import puzzle_of
from engine.formats.fields import ReadError
from engine.formats.notation import code_of, drawn
from engine.formats.text import read_puzzles
from engine.rules.puzzle import Mark, Puzzle
from game.text.puzzles.reading import fault_text

MINUS = "h3.1.m6.m1.m1-v7.4.7.m5.4-a1.m2.3.4.m5-dm1.2.3.m4.5"
HIGH = "h18.10.7.16.10-v15.13.5.17.10-a2.3.4.5.6-d2.3.4.5.6"
HIGH_SUMS = {"rows": [18, 10, 7, 16, 10], "cols": [15, 13, 5, 17, 10]}
UNLIKE = "h6.3.12.10-v2.11.3.6-a1.3.5.7-d2.6.1.5"


def codes(text):
    return [code_of(reading.puzzle) for reading in read_puzzles(text)]


def test_a_twist_code_holds_the_sums_and_then_the_weights_across_and_down():
    assert puzzle_of(MINUS) == Puzzle(
        (3, 1, -6, -1, -1), (7, 4, 7, -5, 4), (1, -2, 3, 4, -5), (-1, 2, 3, -4, 5)
    )
    assert codes(f"Try {MINUS}. Or {MINUS.upper()}? Or `{HARD}`!") == [MINUS, MINUS, HARD]


def test_a_twist_code_with_classic_weights_is_the_classic_puzzle():
    assert codes("h6.10.10.8.5-v7.6.10.6.8-a1.2.3.4.5-d1.2.3.4.5") == [HARD]


def test_a_drawn_twist_shows_its_weights_and_minus_sums():
    assert drawn(puzzle_of("hm2.x-v5.m120-a1.m2-d5.m99")).splitlines() == [
        "      |    5 -120  |",
        "------+------------+---",
        "   -2 |    .    .  | 5",
        "    - |    .    .  | -99",
        "------+------------+---",
        "      |    1   -2  |",
    ]


@st.composite
def twists(draw):
    weights = st.integers(-99, 99).filter(bool)
    across, down = (draw(st.lists(weights, min_size=2, max_size=16, unique=True)) for _ in "ad")
    sums = st.none() | st.integers(-1400, 1400)
    rows, cols = (tuple(draw(sums) for _ in ruler) for ruler in (down, across))
    return Puzzle(rows, cols, tuple(across), tuple(down))


@settings(max_examples=60)
@given(twists().filter(lambda puzzle: not puzzle.is_classic))
def test_every_twist_round_trips_through_its_code_its_json_and_its_printed_text(puzzle):
    code = code_of(puzzle)
    assert puzzle_of(code) == puzzle and "r" not in code
    for text in (code, json.dumps(puzzle._asdict()), f"{code}\n{drawn(puzzle)}"):
        assert codes(text) == [code]


@pytest.mark.parametrize("options", [[], ["--json"], ["--steps"]])
def test_what_solve_prints_pipes_back_into_it(run, options):
    status, printed, _ = run("solve", MINUS, HARD, HIGH, *options)
    assert status == 0 and run("solve", "-", *options, stdin=printed)[:2] == (0, printed)
    assert codes(printed) == [MINUS, HARD, HIGH]


def test_swapping_a_twist_swaps_its_weights_too(run):
    printed = run("solve", MINUS, "--swap", "--json")[1]
    assert codes(printed) == ["h7.4.7.m5.4-v3.1.m6.m1.m1-am1.2.3.m4.5-d1.m2.3.4.m5"]


@pytest.mark.parametrize(
    "value",
    [
        HIGH,
        HIGH_SUMS | {"code": HIGH},
        HIGH_SUMS | {"weights": [2, 3, 4, 5, 6]},
        HIGH_SUMS | {"rowWeights": [2, 3, 4, 5, 6]},
        {"weights_of_rows": [2, 3, 4, 5, 6], "weights_of_cols": [2, 3, 4, 5, 6]} | HIGH_SUMS,
        {"sums": HIGH_SUMS, "weights": {"rows": [2, 3, 4, 5, 6], "cols": [2, 3, 4, 5, 6]}},
    ],
)
def test_json_may_name_the_weights(value):
    assert codes(json.dumps([value])) == [HIGH]


@pytest.mark.parametrize("order", [1, -1])
def test_the_sums_settle_what_row_weights_means(order):
    puzzle = puzzle_of(UNLIKE)
    named = dict(zip(["row_weights", "col_weights"][::order], puzzle[2:], strict=True))
    assert codes(json.dumps({"rows": puzzle.rows, "cols": puzzle.cols} | named)) == [UNLIKE]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("h1.2-v1.2-a1.0-d1.2", '"0" is not a weight. Write a whole number from −99 to 99'),
        ("h1.2-v1.2-a1.100-d1.2", '"100" is not a weight'),
        ("h1.2-v1.2-a1.x-d1.2", '"x" is not a weight'),
        (f"h1.2-v1.2-a1.2-d1.m{'9' * 5000}", "is not a weight"),
        ("h1.2-v1.2-a3.3-d1.2", 'The weight "3" stands twice'),
        ("h1.2-v1.2-a1.2.3-d1.3", "The weights do not fit this 2×2 board"),
        ("h1.2000-v1.2-a1.3-d1.2", '"2000" is far too large'),
        (f"h1.m{'9' * 5000}-v1.2-a1.3-d1.2", "is far too large"),
        ("h1.2-v1.2-a1.3", "is not whole"),
        ("h1.2-v1.2-d1.3-a1.3", "is not whole"),
        ("h1.m2-v1.2-a1.2-d1.2", '"-2" is not a sum here'),
        ("r1.m2-c1.2", '"m2" is not a sum'),
        (f"{MINUS}-t2", "A newer game may read it"),
        (f"{HARD}-a1.3.5.7.9-d1.3.5.7.9", "A newer game may read it"),
        ("Rows: 1 2\nColumns: 1 -2", 'Line 2: "-2" is not a sum here'),
        (json.dumps(HIGH_SUMS | {"across": [2, 3, 4, 5, 5.5]}), '"5.5" is not a weight'),
        (json.dumps(HIGH_SUMS | {"weights": [[2, 3], [4, 5]]}), "is not a weight"),
        (json.dumps(HIGH_SUMS | {"weights": "high"}), '"high" is not a weight'),
    ],
    ids=lambda value: repr(value[:24]),
)
def test_weights_that_cannot_be_are_refused(text, message):
    with pytest.raises(ReadError) as refusal:
        codes(text)
    assert message in fault_text(refusal.value)


LISTS = "Rows: 18 10 7 16 10\nColumns: 15 13 5 17 10"
UNLIKE_LISTS = "Rows: 6 3 12 10\nColumns: 2 11 3 6"
HARD_LISTS = "Rows: 6 10 10 8 5\nColumns: 7 6 10 6 8"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"Weights: 2 3 4 5 6\n{LISTS}", [HIGH]),
        (f"{LISTS}\nThe weights are 2, 3, 4, 5 and 6.", [HIGH]),
        (f"Weights\n2 3 4 5 6\n{LISTS}", [HIGH]),
        (f"{LISTS}\nweights:\n  - 2\n  - 3\n  - 4\n  - 5\n  - 6", [HIGH]),
        ("weights = np.array([2,3,4,5,6])\n18 10 7 16 10\n15 13 5 17 10", [HIGH]),
        (str(HIGH_SUMS | {"row_weights": [2, 3, 4, 5, 6], "colWeights": [2, 3, 4, 5, 6]}), [HIGH]),
        (str({"weights": {"rows": [2, 3, 4, 5, 6], "cols": [2, 3, 4, 5, 6]}} | HIGH_SUMS), [HIGH]),
        (str(puzzle_of(MINUS)._asdict()), [MINUS]),
        (f"{UNLIKE_LISTS}\nAcross: 1 3 5 7\nDown: 2 6 1 5", [UNLIKE]),
        (f"{UNLIKE_LISTS}\nUse the weights 1 3 5 7 across and 2 6 1 5 down.", [UNLIKE]),
        (
            f"Weights of the rows: 2 6 1 5\nWeights of the columns: 1 3 5 7\n{UNLIKE_LISTS}",
            [UNLIKE],
        ),
        ("Rows,6,3,12,10\nRow weights,1,3,5,7\nCols,2,11,3,6\nCol weights,2,6,1,5", [UNLIKE]),
        (f'{UNLIKE_LISTS}\n"Across","1","3","5","7"\n"Down","2","6","1","5"', [UNLIKE]),
        (f"{LISTS}\nweights = ['2', '3', '4', '5', '6']", [HIGH]),
        (f"Weights: 2 3 4 5 6\n{LISTS}\n\n{LISTS}\n\n{HARD_LISTS}", [HIGH, HIGH, HARD]),
        (f"{HARD_LISTS}\n\n{LISTS}\nWeights: 2 3 4 5 6\n{MINUS}", [HARD, HIGH, MINUS]),
        (f"{HARD_LISTS}\nIn row 5, try the weights 2 and 3 first.", [HARD]),
        (f"Weights of the rows: 1 2 3 4 5\n{HARD_LISTS}", [HARD]),
        (f"With the usual weights\n{HARD_LISTS}", [HARD]),
        ("Row sums, going across: 6 10 10 8 5\nColumns (down): 7 6 10 6 8", [HARD]),
        ("Across: 6 10 10 8 5\nDown: 7 6 10 6 8", [HARD]),
    ],
)
def test_lists_may_name_the_weights(text, expected):
    assert codes(text) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{LISTS}\nWeights: 2 3 4 5", "Line 3: The weights do not fit this 5×5 board"),
        (f"Its weights run 2, 3, 4 and so on.\n{LISTS}", "The weights do not fit"),
        (f"{HARD_LISTS}\nWeights: 1 1 2 3 5", "stands twice"),
        (f"Weights: 2 3 4 5 7\n{LISTS}\n{LISTS}", "not clear which puzzle these weights belong"),
        ("  2 3 3\n1 . . . 5\n2 . . . 13\n3 . . . 12\n  14 15 16", 'weight "3" stands twice'),
        ("  1 2 3\n3 . . . 5\n2 . . .\n1 . . . 2\n  4 5 3", "its numbers do not line up"),
    ],
)
def test_weights_that_do_not_suit_the_sums_are_refused(text, message):
    with pytest.raises(ReadError) as refusal:
        codes(text)
    assert message in fault_text(refusal.value)


def a_ruler(rng, length):
    counting = list(range(1, length + 1))
    return rng.choice(
        [
            counting,
            counting[::-1],
            rng.sample(counting, length),
            [*counting[:-1], length + 3],
            [*counting[:-1], -length],
            [weight + 1 for weight in counting],
            [2 * weight - 1 for weight in counting],
            [weight * rng.choice([1, 1, -1]) for weight in counting],
        ]
    )


def a_typed_board(rng):
    height, width = rng.randint(4, 9), rng.randint(4, 9)
    marks = rng.choices([Mark.SHADED, Mark.CROSSED], k=height * width)
    puzzle = Puzzle.from_shading(marks, width, *[tuple(a_ruler(rng, n)) for n in (width, height)])
    puzzle = puzzle.without(rng.sample(puzzle.lines, rng.choice([0, 0, 2])))
    signs = rng.choice(["..", "00", "  ", "--", "#.", "10", "X "])
    rows, cols = (["?" if n is None else n for n in sums] for sums in (puzzle.rows, puzzle.cols))
    lefts, rights = rng.sample([rows, puzzle.down], 2)
    top, bottom = (["", *edge, ""] for edge in rng.sample([cols, puzzle.across], 2))
    cells = [[signs[mark - 1] for mark in marks[n * width :][:width]] for n in range(height)]
    body = [[left, *row, right] for left, row, right in zip(lefts, cells, rights, strict=True)]
    between, room = rng.choice([("", 4), (",", 0), ("\t", 0), ("|", 3), (" | ", 0)])
    lines = [between.join(f"{field:>{room}}" for field in row) for row in (top, *body, bottom)]
    return puzzle, rng.choice(["\n", "\n+-------+\n"]).join(lines)


def test_a_typed_board_with_any_weights_is_read_rightly_or_refused():
    refused = 0
    for seed in range(400):
        puzzle, text = a_typed_board(Random(seed))
        try:
            assert codes(f"Puzzle 7\n{text}") == [code_of(puzzle)], text
        except ReadError:
            refused += 1
    assert refused <= 20


@pytest.mark.parametrize("code", [MINUS, HIGH, UNLIKE])
def test_our_own_drawing_of_a_twist_opens_without_its_code(code):
    assert codes(drawn(puzzle_of(code))) == [code]
