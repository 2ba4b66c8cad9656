"""Puzzles with other weights, in every form of text, are read rightly or refused."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conftest import HARD
from engine.formats.codes import puzzle_of
from engine.formats.fields import ReadError
from engine.formats.notation import code_of, drawn
from engine.formats.text import read_puzzles
from engine.rules.puzzle import Puzzle
from game.text.reading import fault_text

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
