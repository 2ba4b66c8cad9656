import json
import re
import time
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.core.network import Stopped
from engine.formats.fields import (
    LARGEST_INPUT,
    MOST_DIAGRAMS,
    MOST_PUZZLES,
    Cause,
    Notice,
    ReadError,
)
from engine.formats.notation import code_of
from engine.formats.text import read_puzzles
from engine.rules.puzzle import Puzzle
from engine.rules.solve import count_solutions
from game.cli.output import as_json, as_text
from game.modes.verdict import Verdict
from game.text.puzzles.reading import fault_text

FULL, THINNED = "r6.10.10.8.5-c7.6.10.6.8", "r13.x.14.0.x.10-c3.6.8.15.8.14"
WIDE = "r13.12.9.19-c7.1.9.6.10.5"
BOARD = """\
   1  2  3  4  5
1  .  .  .  .  .  6
2  .  .  .  .  . 10
3  .  .  .  .  . 10
4  .  .  .  .  .  8
5  .  .  .  .  .  5
   7  6 10  6  8"""

NO_WEIGHTS = re.sub(r"(?m)^[1-5]", " ", BOARD.partition("\n")[2])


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
        ("Columns 1-5: 7 6 10 6 8\nRows (1 to 5): 6 10 10 8 5", FULL),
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


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Rows: 1, 3\nColumns: 3,", "r1.3-c3.x"),
        ("Rows = 1;\nColumns = 0;0", "r1.x-c0.0"),
        ("7,0,,0 | 0,0,1,4", "r7.0.x.0-c0.0.1.4"),
        ("8 1 1 0 0\n6 ? 0 0 1", "r8.1.1.0.0-c6.x.0.0.1"),
        ("3 3\n3 4 5\n2 3 6", "r2.3.6-c3.4.5"),
        ("2\n0 2\n0 2", "r0.2-c0.2"),
        ("0 0 1\nx 0", "r0.0.1-cx.0"),
    ],
)
def test_small_and_sparse_puzzles_are_not_taken_for_grids_or_settings(text, expected):
    assert codes(text) == [expected]
    assert codes(f"{text}\n\n{text}\n\n{text}") == [expected] * 3


def test_a_code_after_a_hashtag_opens_when_there_is_nothing_else():
    assert codes(f"#puzzles {FULL}") == [FULL]


def test_empty_fields_that_might_be_padding_carry_a_notice():
    (reading,) = read_puzzles("Rows,13,,9,19,,\nColumns,7,1,9,6,10,5")
    assert reading.notices == (Notice.BLANKS,)


@pytest.mark.parametrize(
    ("text", "may_be_swapped"),
    [
        (FULL, False),
        ("Rows 1 2\nCols 1 2", False),
        ("1 2 | 1 2", True),
        ("4 6\n7 1 9 6 10 5\n13 12 9 19", False),
        ("4 6\n13 12 9 19\n7 1 9 6 10 5", True),
        ("5 5\n7 6 10 6 8\n6 10 10 8 5", True),
        (BOARD, False),
    ],
)
def test_an_order_that_was_guessed_carries_a_notice(text, may_be_swapped):
    (reading,) = read_puzzles(text)
    assert reading.may_be_swapped is may_be_swapped


@pytest.mark.parametrize(
    "text",
    [
        "Mine has 6, 10, 10, 8, 5 for the rows\n7, 6, 10, 6, 8 for the columns",
        "6 10 10 8 5 (rows) and 7 6 10 6 8 (columns), if you are stuck.",
        "The row sums are 6, 10, 10, 8 and 5. The column sums are 7, 6, 10, 6 and 8. Good luck!",
        "It has 5 rows and 5 columns, with rows 6 10 10 8 5 and columns 7 6 10 6 8 to meet",
        "Shade rows 2, 3 and columns 2, 3.\nRow sums [6, 10, 10, 8, 5], column sums [7,6,10,6,8]",
        "var targetRows = new[ ] {\n  6,10,10,8,5\n};\nvar targetCols = new[ ] {\n 7,6,10,6,8 };",
        "int rowsum[5] = {6,10,10,8,5}; int colsum[5] = {7,6,10,6,8}; int row_now[] = {0,0,0,0,0};",
        "row_weights = [1,2,3,4,5]\nB(rows=np.array([6,10,10,8,5]), cols=np.array([7,6,10,6,8]))",
        "p = P([6, 10, 10, 8, 5],  # rows\n      [7, 6, 10, 6, 8])  # columns",
        "# columns\n7 6 10 6 8\n# rows\n6 10 10 8 5",
        "rows:\n  - 6\n  - 10\n  - 10\n  - 8\n  - 5\ncols:\n  - 7\n  - 6\n  - 10\n  - 6\n  - 8\n",
        '{"level": {"clues": {"rowHints": [6,10,10,8,5], "columnHints": [7,6,10,6,8]}}}',
        '{"question": "The row sums are [6, 10, 10, 8, 5] and column sums [7, 6, 10, 6, 8]."}',
        '{"rows": (6, 10, 10, 8, 5), "cols": (7, 6, 10, 6, 8), "solved": False,}',
        "size 5\nclabels\n7 6 10 6 8\nrlabels\n6 10 10 8 5\nsolution\nx x x - -\nx x x x -",
        '{"1": {"problem": "5 5\\n7 6 10 6 8\\n6 10 10 8 5", "solution": "5 5\\nx x x - -"}}',
        "ROWS, COLS = 5, 5\nrow_now = [0] * n\nrows = [6, 10, 10, 8, 5]\ncols = [7, 6, 10, 6, 8]",
        "Rows: 6 10 10 8 5 (top first)\nColumns: 7 6 10 6 8 (left first)\nRow 1: 1 2 3",
        BOARD.replace("\n", "`\n"),
        "p = {\n  rows: 5,\n  cols: 5,\n  rowSums: [6,10,10,8,5],\n  colSums: [7,6,10,6,8],\n}",
        "R1=6, R2=10, R3=10, R4=8, R5=5\nC1=7, C2=6, C3=10, C4=6, C5=8.",
        "Column 1: 7\nColumn 2: 6\nColumn 3: 10\nColumn 4: 6\nColumn 5: 8\n\n"
        "- Row 1: 6\n- Row 2: 10\n- Row 3: 10\n- Row 4: 8\n- Row 5: 5",
        "var task = '7/6/10/6/8/6/10/10/8/5';",
        "side = np.array([6, 10, 10, 8, 5])\nbottom = np.array([7, 6, 10, 6, 8])",
        "[[6, 10, 10, 8, 5], [7, 6, 10, 6, 8]]",
        "1.\n5\n/6 10 10 8 5 \n/7 6 10 6 8 \n/1 1 1 0 0 1 1 1 1 0 0 1 1 0 1 1 0 1 1 0 0 0 0 0 1 /",
        "{'n_rows': 5, 'n_cols': 5, 'p': 0.4, 'start': [[0, 0], [0, 0]], "
        "'row_sums': [6, 10, 10, 8, 5], 'col_sums': [7, 6, 10, 6, 8]}",
        "Game(rows=5, cols=5, seed=12, lives=3, row_sums=[6,10,10,8,5], col_sums=[7,6,10,6,8])",
        f"daily-{FULL}",
        f"{FULL}\u2014try it",
        NO_WEIGHTS,
        f"{FULL}\nAnswer\n{NO_WEIGHTS.replace('.', 'X', 3)}",
        ",7,6,10,6,8\n6,,,,,\n10,,,,,\n10,,,,,\n8,,,,,\n5,,,,,",
        "7 6 10 6 8\n1 1 1 0 0 6\n1 1 1 1 0 10\n0 1 1 0 1 10\n1 0 1 1 0 8\n0 0 0 0 1 5",
        BOARD,
        re.sub("([0-9]+)", r"\1.0", re.sub(" +", ",", BOARD.replace(".", "0"))),
        f"{BOARD}\nAnswer:\n{BOARD.replace('.', '#')}",
        f"Rows: 6 10 10 8 5\nColumns: 7 6 10 6 8\n\n{BOARD}",
        re.sub(" +", " ", BOARD).replace("\n ", "\n").strip(),
        re.sub(" +", "\t", BOARD).replace(".", "").strip(),
        f"{FULL}\n1 2 3 4 5\n1 2 3 4 5\n\n1 2 3 0 0\n1 2 3 4 0\n0 2 3 0 5\n1 0 3 4 0\n0 0 0 0 5",
    ],
)
def test_a_puzzle_is_found_wherever_it_stands(text):
    assert codes(text) == [FULL]


def test_reading_tells_its_progress_and_can_be_stopped():
    shares = []

    def watcher(share):
        shares.append(share)
        if share > 0.5:
            raise Stopped

    with pytest.raises(Stopped):
        list(read_puzzles(f"{FULL}\n" * 5000, watcher))
    assert len(shares) > 3 and shares == sorted(shares) and shares[-1] < 0.7


def test_the_stated_number_of_puzzles_opens_and_one_more_is_refused():
    readings = read_puzzles("r1.2-c1.2\n" * (MOST_PUZZLES + 1))
    assert sum(1 for _ in islice(readings, MOST_PUZZLES)) == MOST_PUZZLES
    with pytest.raises(ReadError) as refusal:
        next(readings)
    assert refusal.value.cause is Cause.TOO_MANY


@pytest.mark.parametrize(
    ("start", "piece", "end"),
    [("rows ", "1 and ", ""), ("1 ", "a", "1"), ("1 2 ", "# ", ""), ("", "row#", "")],
)
def test_one_endless_line_is_refused_quickly(start, piece, end):
    began = time.process_time()
    with pytest.raises(ReadError):
        codes(start + piece * 150_000 + end)
    assert time.process_time() - began < 5


def test_too_many_drawn_boards_are_refused():
    with pytest.raises(ReadError) as refusal:
        codes("  1 2\n1 . . 3\n2 . . 0\n  1 1\n" * 2 * MOST_DIAGRAMS)
    assert refusal.value.cause is Cause.TOO_MANY


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "nothing to read"),
        ("Dear diary", "No puzzle was found"),
        ("\n\nRows: 6 1O 10 8 5\nColumns: 7 6 10 6 8", 'Line 3: "1O" is not a sum'),
        ("Rows: 6 10 10 8 5\nColumns: 7 six 10 6 8", 'Line 2: "six" is not a sum'),
        ("Rows,six,10,10,8,5\nColumns,7,6,10,6,8", 'Line 1: "six" is not a sum'),
        ("6 10 10 8 5\nIO 6 10 6 8", 'Line 2: "IO" is not a sum'),
        (",7,6,10\n6,,,\n10,,,\n10,,,", "Line 1: This grid of numbers is not a puzzle"),
        ("7 6 10\n6\n10\n10", "Line 2: This line has a single sum"),
        ("Rows: 6 -10 10\nColumns: 7 6 10", '"-10" is not a sum'),
        ("Rows: 6 10 10 8 5", "Line 1: These row sums have no column sums"),
        ("Rows: 1 2\nRows: 1 2\nCols: 1 2", "Line 1: These row sums have no column sums"),
        ("6 10 10 8 5", "Line 1: This list of sums has no partner"),
        ("5\n6 10 10 8\n7 6 10 6 8", "Line 2: The size calls for 5 row sums, but the list has 4"),
        ("5 5\n7 6 10 6 8\n6 10 10 8", "Line 3: The size calls for 5 row sums"),
        ("7/6/10/6/8/6/10/10/8", "9 sums cannot be split"),
        ("Rows,Columns\n6,7\n10,6", "Line 1: The sums run down the page"),
        ('{"rows": [1, 2], "co', "The JSON is broken at column 18"),
        ("Rows: 6 10 10 8 five\nColumns: 7 6 10 6 8", '"five" is not a sum'),
        (BOARD.replace(" 8\n", "1O\n"), '"1O" is not a sum'),
        (BOARD.replace("   7  6 10  6  8", "   7 6 10 6"), "do not line up"),
        ("6 5 7 3\n4 1\n6 2\n7 3\n3 4\n1 2 3 4", "This grid of numbers is not a puzzle"),
        ("12, 40, 7,\n" + "prose\n" * 9 + "3, 9, 27", "has no partner"),
        ("5 3 0 7\n6 0 1 9\n0 9 8 6\n\n8 0 6 3\n4 8 3 1\n7 0 2 6", "This grid of numbers"),
        ("0 0 0 0\n" * 4, "No puzzle was found"),
        ("5 3 4 6\n6 7 2 1\n1 9 8 3\n8 5 9 7", "This grid of numbers is not a puzzle"),
        ("  5 6 1 3\n3 ? ? ? ?\n7 ? X ? ?\n1 ? ? ? ?\n2 ? ? ? ?\n" * 2, "needs its weights"),
        (NO_WEIGHTS.replace("7", "9"), "Line 6: This grid of numbers"),
        (
            f"{FULL}-w5.4.3.2.1",
            'has a part, "-w5.4.3.2.1", that this release does not know. A newer',
        ),
        (f"Try {FULL}-t.", 'has a part, "-t"'),
        (f"{FULL}-c1.2.3.4.5", 'has a part, "-c1.2.3.4.5"'),
        (f"w5.4.3.2.1-{FULL}", 'has a part, "w5.4.3.2.1"'),
        (FULL.replace("-", "-k2-"), 'has a part, "-k2"'),
        (json.dumps({"code": f"{FULL}-t1", "rows": [1, 2], "cols": [1, 2]}), "A newer game"),
        ("R1=6, R2=10, R3=10, R4=8, R5=five\nC1=7, C2=6, C3=10, C4=6, C5=8", "No puzzle"),
        ("Row 1: 1\nRow 2: 3\nRow 3: 2\nColumn 1: 2\nColumn 2: 2\nColumn 3: 1", "No puzzle"),
        ("r6.1O.10-c7.6.10", '"1O" is not a sum'),
        ("r6..10-c7.6.10", "has a gap"),
        ("r6.10.10.8.5", "has no -c"),
        (f"r{'1.' * 39}1-c{'1.' * 39}1", "This board is 40×40"),
        (f"Rows: 1 {'9' * 5000}\nCols: 1 2", "far too large"),
        (
            '{"rows": [1, 2],\n "cols": [1, 2}',
            "Line 2: The bracket around these sums is not closed",
        ),
        ('{"rows": [1, true], "cols": [1, 2]}', '"true" is not a sum'),
        ('[{"rows": [1, 2], "cols": [1, 2]}, {"rows": [1, 2]}]', "row sums have no column sums"),
        ("[" * 100_000, "No puzzle was found"),
        ("\x89PNG\r\n\x1a\n\0\0", "neither text nor"),
        (" " * (LARGEST_INPUT + 1), "limit of 10 MB"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_bad_input_is_refused_with_its_line_and_cause(text, message):
    with pytest.raises(ReadError) as refusal:
        codes(text)
    assert message in fault_text(refusal.value)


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
        "\n1 . . 2\n2 . . 1\n",
        FULL,
    ]
)


@settings(max_examples=600)
@given(st.one_of(st.text(), st.lists(PIECES, max_size=40).map("".join)))
def test_any_text_opens_or_is_refused_with_our_own_error(text):
    try:
        puzzles = [reading.puzzle for reading in read_puzzles(text)]
    except ReadError as error:
        message = fault_text(error)
        assert "\n" not in message and len(message) < 200
    else:
        assert puzzles and all(2 <= side <= 16 for p in puzzles for side in (p.height, p.width))


SUMS = st.lists(st.none() | st.integers(0, 140), min_size=2, max_size=16).map(tuple)


@settings(max_examples=100)
@given(st.builds(lambda rows, cols: Puzzle(rows, cols), SUMS, SUMS))
def test_every_puzzle_round_trips_through_its_code_its_json_and_its_printed_text(puzzle):
    verdict = Verdict(puzzle, count_solutions(puzzle, lambda: True))
    for text in (
        code_of(puzzle),
        json.dumps(as_json(verdict, False)),
        as_text(verdict, "", True, False),
    ):
        assert [reading.puzzle for reading in read_puzzles(text)] == [puzzle]
