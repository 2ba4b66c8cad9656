import re

import pytest

from engine.reasoning.hints import Reveal, WrongMark
from engine.reasoning.ladder import climb
from engine.reasoning.techniques import Technique, easiest_on_line
from engine.rules.lines import LineState
from engine.rules.puzzle import Mark, Puzzle, lines_of, marked
from engine.rules.rulers import classic_ruler
from game.modes.lessons.course import example_of
from game.modes.levels import all_levels, level_puzzle
from game.text.hints.deduction import Deduction
from game.text.hints.one_line import LINE_SENTENCES
from game.text.hints.slides import GhostMark, hint_title, slides_of
from game.text.puzzles.broken import broken_arithmetic, broken_headline, why_broken
from game.text.puzzles.names import LineName

ROW_4 = lines_of(6, 6)[3]


@pytest.mark.parametrize(
    ("state", "sentence"),
    [
        (
            LineState(classic_ruler(6), 9, 5, (2, 4, 5, 6)),
            "Row 4 needs 5 more. Of 2, 4, 5 and 6, only the 5 can make that: "
            "shade it and cross the others.",
        ),
        (
            LineState(classic_ruler(6), 3, 3, (1, 2, 3, 4)),
            "Row 4 needs only 3, so the 4 is too big. Cross it.",
        ),
        (
            LineState(classic_ruler(8), 3, 3, (1, 2, 3, 4, 5, 6, 7, 8)),
            "Row 4 needs only 3, so the weights 4 to 8 are too big. Cross them.",
        ),
        (
            LineState(classic_ruler(6), 11, 11, (1, 2, 3, 4, 5)),
            "Row 4 needs 11. Its open weights total 15, so it can skip 4. "
            "The 5 is too big to skip, so shade it.",
        ),
        (
            LineState(classic_ruler(6), 10, 10, (1, 2, 4, 5, 6)),
            "Row 4 needs 10, and can make it only as 4+6 or 1+4+5. "
            "Both use the 4 and neither uses the 2, so shade the 4 and cross the 2.",
        ),
        (
            LineState(classic_ruler(6), 6, 5, (2, 3, 4, 5)),
            "Row 4 needs 5 more, and can make it only as 5 or 2+3. "
            "Neither uses the 4, so cross it.",
        ),
    ],
)
def test_a_sentence_uses_the_boards_numbers(state, sentence):
    technique, shade, cross = easiest_on_line(state)
    assert LINE_SENTENCES[technique](Deduction(LineName(ROW_4), state, shade, cross)) == sentence


@pytest.mark.parametrize(
    ("row", "total", "headline", "arithmetic", "cause"),
    [
        ("##.#.#", 7, "is 6 over", "1 + 2 + 4 + 6 = 13, not 7", "is shaded to 13, which is 6 more"),
        (
            ".....#",
            4,
            "is 2 over",
            "It is shaded to 6, not 4",
            "is shaded to 6, which is 2 more than its sum of 4",
        ),
        ("##xxxx", 7, "falls 4 short", "1 + 2 = 3, not 7", "needs 4 more, but it has no open cell"),
        ("xxxxxx", 7, "falls 7 short", "Every cell is crossed", "needs 7, but it has no open cell"),
        (
            "..x#xx",
            9,
            "falls 2 short",
            "At most 1 + 2 + 4 = 7, not 9",
            "needs 5 more, but its open",
        ),
        (
            "xxx.xx",
            3,
            "cannot make 3",
            "The nearest it can get is 0 or 4",
            "needs 3, but its only open",
        ),
        (
            "x..x#x",
            9,
            "cannot make 9",
            "The nearest it can get is 8 or 10",
            "needs 4 more, but no",
        ),
    ],
)
def test_a_broken_line_says_why_in_numbers(row, total, headline, arithmetic, cause):
    marks = tuple(Mark(".#x".index(sign)) for sign in "." * 18 + row + "." * 12)
    state = LineState.of(ROW_4, total, marks)
    assert broken_headline(ROW_4, state) == f"Row 4 {headline}"
    assert broken_arithmetic(ROW_4, state, marks) == arithmetic
    assert why_broken(ROW_4, state).startswith(f"Row 4 {cause}")


def test_every_slide_is_whole_and_short_and_its_marks_agree_with_its_numbers():
    seen, needs_checked = set(), 0
    for puzzle in map(level_puzzle, all_levels()[::6]):
        marks = puzzle.blank
        for step, after in climb(puzzle):
            seen.add(step.technique)
            slides = slides_of(puzzle, marks, step)
            assert len(slides) == 1 or len(slides) > step.length + 1
            assert slides[0].marks == slides[-1].marks == marks
            for text, lines, _, broken, _, standing in slides:
                assert re.fullmatch(r"[A-Z].{15,175}\.", text), text
                assert not re.search(r"None\b(?! uses)|  | [,.]|\b1 (ways|cells)|[][(){}]", text)
                if need := re.search(r"needs (?:only )?(\d+)", text):
                    (line,) = lines or broken
                    assert LineState.of(line, puzzle.sum_of(line), standing).need == int(need[1])
                    needs_checked += 1
            marks = after
    assert seen == set(Technique) and needs_checked > 1000


def test_a_trial_is_walked_link_by_link_in_numbered_ghosts():
    puzzle, _, marks, step = example_of("try_line")
    summary, supposition, *links, broken, conclusion = slides_of(puzzle, marks, step)
    assert summary.text == (
        "Row 1 has 2 ways to make 5 more. Using 1+4 would break column 3. That leaves 2+3. "
        "So shade the 2 and 3 and cross the others."
    )
    assert supposition.ghosts[0] == GhostMark(Mark.SHADED, 1) and supposition.marks == marks
    assert links[0].marks == step.cases[0].applied_to(marks)
    assert {ghost.number for ghost in broken.ghosts.values()} == set(range(1, len(links) + 2))
    assert broken.broken == (puzzle.lines[5 + 2],) and conclusion.ghosts == summary.ghosts


def test_a_wrong_mark_and_a_reveal_say_what_they_are():
    puzzle = Puzzle((1, 2), (1, 2))
    marks = marked(puzzle.blank, [1], Mark.SHADED)
    (wrong,) = slides_of(puzzle, marks, WrongMark(1, Mark.SHADED, others=1))
    assert wrong.wrong == (1,) and wrong.text == (
        "The cell at row 1, column 2 should not be shaded. Clear it first. "
        "1 other mark will have to go too."
    )
    (reveal,) = slides_of(puzzle, marks, Reveal((3,), ()))
    assert reveal.ghosts == {3: GhostMark(Mark.OPEN)} and "not a deduction" in reveal.text
    assert hint_title(Reveal((3,), ())) == "Reveal"
