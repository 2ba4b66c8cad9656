import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.formats.fields import ReadError
from engine.formats.notation import code_of
from engine.formats.text import LARGEST_INPUT, read_puzzles
from engine.rules.puzzle import Puzzle
from engine.rules.solve import count_solutions
from game.cli.output import as_json, as_text
from game.model.verdict import Verdict

FULL, THINNED = "r6.10.10.8.5-c7.6.10.6.8", "r13.x.14.0.x.10-c3.6.8.15.8.14"
WIDE = "r13.12.9.19-c7.1.9.6.10.5"


def codes(text):
    return [code_of(reading.puzzle) for reading in read_puzzles(text)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"Took me 4:12 on 31 Dec 😅 try it: {THINNED}.", THINNED),
        (f"#kakurasu did you get `{FULL}`?", FULL),
        (f"see example.org/?p={FULL}&x=1", FULL),
        ("r13.-.14.0.?.10-c3.6.8.15.8.14", THINNED),
        ("r6.10.10.8.5-c-.6.10.-.?", "r6.10.10.8.5-cx.6.10.x.x"),
        (f"#1: {FULL}\n#was {WIDE}", FULL),
        ("Rows - 6 10 10 8 5\nColumns – 7 6 10 6 8", FULL),
        ("Rows (top to bottom): 6 10 10 8 5\nColumns (left to right): 7 6 10 6 8", FULL),
        ("?/6/10/6/8/6/10/10/8/5", "r6.10.10.8.5-cx.6.10.6.8"),
        (FULL.upper().replace("-", "–"), FULL),
        ("Rows: 6 10 10 8 5\nColumns: 7 6 10 6 8", FULL),
        (
            "Sunday no. 12\r\r31/12/2026\rCOLS  3, 6, 8, 15, 8, 14\rROWS  13, ?, 14, 0, -, 10\r",
            THINNED,
        ),
        ("Rows: 6 10 10 8 5; columns: 7 6 10 6 8.", FULL),
        ("Row sums:\n6 10 10 8 5\n\nColumn sums:\n7 6 10 6 8", FULL),
        (
            (
                "Rows and columns for Monday\nrows = [6, 10, 10, 8, "
                "5]  # top first\ncols = [7, 6, 10, 6, 8]"
            ),
            FULL,
        ),
        ("| Rows | 6 | 10 | 10 | 8 | 5 |\n|---|---|\n| Cols | 7 | 6 | 10 | 6 | 8 |", FULL),
        ("Rows:\t\t6\t10\t10\t8\t5\nColumns:\t7\t6\t10\t6\t8", FULL),
        ("Rows:\u00a06\u00a010 10 8 5\nColumns: \uff17 6 10 6 8", FULL),
        ("\ufeffRows;13;;14;0;;10\nColumns;3;6;8;15;8;14", THINNED),
        ('Title,,,,,,,\n,,,,,,,\n,"Rows","6.0",10,10,8,5,\n,"Columns",7,6,10,6,8,', FULL),
        ("Rows,,10,10,8,\nColumns,7,6,10,6,8", "rx.10.10.8.x-c7.6.10.6.8"),
        ("Rows,6,10,10,8,\nColumns,7,6,10,6,8", "r6.10.10.8.x-c7.6.10.6.8"),
        ("Rows,13,12,9,19,,\nColumns,7,1,9,6,10,5", WIDE),
        ('{"rows": [13, null, 14, 0, "x", 10], "cols": [3, 6, 8, 15, 8, 14]}', THINNED),
        ('// mine\n[{"row_sums": [6,10,10,8,5],\n "col_sums": [7,6,10,6,8]}]', FULL),
        ('{"rows": 5, "cols": 5, "row_clues": [6,10,10,8,5], "col_clues": [7,6,10,6,8]}', FULL),
        (f'["{FULL}"]', FULL),
        ("6 6\n3 6 8 15 8 14\n13 - 14 0 - 10", THINNED),
        ("4 6\n7 1 9 6 10 5\n13 12 9 19", WIDE),
        ("7/6/10/6/8/6/10/10/8/5", FULL),
        ("# from my notebook\n6,10,10,8,5 | 7,6,10,6,8", FULL),
        ("5\n6,10,10,8,5\n7,6,10,6,8", FULL),
        ("Puzzle 12 - 5 x 5\n5x5\n2026-12-31\n6 10 10 8 5\n7 6 10 6 8\n", FULL),
    ],
)
def test_a_form_opens_alone_and_among_others(text, expected):
    assert codes(text) == [expected]
    assert codes(f"{text}\n{text}\n{WIDE}\n{text}") == [expected, expected, WIDE, expected]


@pytest.mark.parametrize(
    "heading",
    [
        "2026-12-31 09:00",
        "31.12.2026 9",
        "#12 5x5",
        "4 x 6",
        "- - - - -",
        "#old Rows: 1 2 3",
        "Rows: 5, Columns: 5",
        "Rows and columns",
    ],
)
@pytest.mark.parametrize(
    "puzzle", ["Rows: 6 10 10 8 5\nColumns: 7 6 10 6 8", "6 10 10 8 5\n7 6 10 6 8"]
)
def test_a_heading_changes_nothing(heading, puzzle):
    assert codes(f"{heading}\n{puzzle}") == [FULL]


def test_what_looks_like_a_heading_is_a_list_only_where_a_list_is_due():
    assert codes("3 3\n3 x 5\n1 2 3") == codes("1 2 3\n3 x 5") == ["r1.2.3-c3.x.5"]
    assert codes("3 3\n1 2 3\n- - -") == ["rx.x.x-c1.2.3"]
    assert codes("1 2 3\n1 2 3\n- - -\n3 2 1\n3 2 1") == ["r1.2.3-c1.2.3", "r3.2.1-c3.2.1"]


def test_a_code_after_a_hashtag_opens_when_there_is_nothing_else():
    assert codes(f"#puzzles {FULL}") == [FULL]


def test_empty_fields_that_might_be_padding_carry_a_notice():
    (reading,) = read_puzzles("Rows,13,,9,19,,\nColumns,7,1,9,6,10,5")
    assert "read as missing sums" in reading.notice


def test_only_unlabelled_lists_carry_a_notice():
    assert [bool(r.notice) for r in read_puzzles(f"{FULL}\n1 2 | 1 2\nRows 1 2\nCols 1 2")] == [
        False,
        True,
        False,
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "nothing to read"),
        ("Dear diary", "No puzzle was found"),
        ("\n\nRows: 6 1O 10 8 5\nColumns: 7 6 10 6 8", 'Line 3: "1O" is not a sum'),
        ("Rows: 6 10 10 8 5\nColumns: 7 six 10 6 8", 'Line 2: "six" is not a sum'),
        ("Rows,six,10,10,8,5\nColumns,7,6,10,6,8", 'Line 1: "six" is not a sum'),
        ("6 10 10 8 5\nIO 6 10 6 8", 'Line 2: "IO" is not a sum'),
        (",7,6,10\n6,,,\n10,,,\n10,,,", "Line 2: this line has a single sum"),
        ("Rows: 6 -10 10\nColumns: 7 6 10", '"-10" is not a sum'),
        ("Rows: 6 10 10 8 5", "Line 1: these row sums have no column sums"),
        ("Rows: 1 2\nRows: 1 2\nCols: 1 2", "Line 1: these row sums have no column sums"),
        ("6 10 10 8 5", "Line 1: this list of sums has no partner"),
        ("5\n6 10 10 8\n7 6 10 6 8", "Line 2: the size calls for 5 row sums, but there are 4"),
        ("5 5\n7 6 10 6 8\n6 10 10 8", "Line 3: the size calls for 5 row sums"),
        ("7/6/10/6/8/6/10/10/8", "9 sums cannot be split"),
        ("Rows,Columns\n6,7\n10,6", "Line 1: the sums run down the page"),
        ("r6.1O.10-c7.6.10", '"1O" is not a sum'),
        ("r6..10-c7.6.10", "has a gap"),
        ("r6.10.10.8.5", "has no -c"),
        (f"r{'1.' * 39}1-c{'1.' * 39}1", "this board is 40×40"),
        (f"Rows: 1 {'9' * 5000}\nCols: 1 2", "far too large"),
        ('{"rows": [1, 2],\n "cols": [1, 2}', "Line 2: the JSON is broken"),
        ('{"rows": [1, true], "cols": [1, 2]}', '"True" is not a sum'),
        ('[{"rows": [1, 2], "cols": [1, 2]}, {"rows": [1, 2]}]', "item 2 of the list"),
        ("[" * 100_000, "nested too deeply"),
        ("\x89PNG\r\n\x1a\n\0\0", "not text"),
        (" " * (LARGEST_INPUT + 1), "limit of 10 MB"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_bad_input_is_refused_with_its_line_and_cause(text, message):
    with pytest.raises(ReadError, match=message):
        codes(text)


PIECES = st.sampled_from(
    [
        *'0123456789 \n\t,;|/.-?x#:[]{}"',
        "Rows",
        "cols",
        '"rows"',
        '"cols"',
        "null",
        "r1.2",
        "-c",
        "1 2 3",
        FULL,
    ]
)


@settings(max_examples=1500)
@given(st.one_of(st.text(), st.lists(PIECES, max_size=40).map("".join)))
def test_any_text_opens_or_is_refused_with_our_own_error(text):
    try:
        puzzles = [reading.puzzle for reading in read_puzzles(text)]
    except ReadError as error:
        assert "\n" not in str(error) and len(str(error)) < 200  # noqa: PT017  (it need not raise)
    else:
        assert puzzles and all(2 <= len(side) <= 16 for puzzle in puzzles for side in puzzle)


SUMS = st.lists(st.none() | st.integers(0, 140), min_size=2, max_size=16).map(tuple)


@settings(max_examples=300)
@given(st.builds(Puzzle, SUMS, SUMS))
def test_every_puzzle_round_trips_through_its_code_its_json_and_its_printed_text(puzzle):
    verdict = Verdict(puzzle, count_solutions(puzzle, lambda: True))
    for text in (
        code_of(puzzle),
        json.dumps(as_json(verdict, False)),
        as_text(verdict, "", True, False),
    ):
        assert [reading.puzzle for reading in read_puzzles(text)] == [puzzle]
