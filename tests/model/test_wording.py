import re

import pytest

from engine.reasoning.techniques import Technique, easiest_on_line
from engine.rules.lines import LineState
from engine.rules.puzzle import lines_of
from game.model.explain import pages_of
from game.model.wording import LINE_SENTENCES, Move, why_broken
from game.services.packs import make_level, packs

ROW_4 = lines_of(6, 6)[3]


@pytest.mark.parametrize(
    ("total", "need", "still_open", "sentence"),
    [
        (
            9,
            5,
            (2, 4, 5, 6),
            (
                "Row 4 needs 5 more. Of 2, 4, 5 and 6, only the 5 can make that: "
                "shade it and cross the others."
            ),
        ),
        (3, 3, (1, 2, 3, 4), "Row 4 needs only 3, so the 4 is too big. Cross it."),
        (
            11,
            11,
            (1, 2, 3, 4, 5),
            "Row 4 needs 11. Without the 5, the other open weights make only 10, so shade the 5.",
        ),
        (
            10,
            10,
            (1, 2, 4, 5, 6),
            (
                "Row 4 needs 10, and can make it only as 4+6 or 1+4+5. "
                "Both use the 4 and neither uses the 2, so shade the 4 and cross the 2."
            ),
        ),
    ],
)
def test_a_sentence_uses_the_boards_numbers(total, need, still_open, sentence):
    state = LineState(6, total, need, still_open)
    technique, shade, cross = easiest_on_line(state)
    assert LINE_SENTENCES[technique](Move(ROW_4, state, shade, cross)) == sentence


def test_a_broken_line_says_why_in_numbers():
    assert (
        why_broken(ROW_4, LineState(6, 9, -1, (2,)))
        == "Row 4 is shaded to 10, which is 1 more than its sum of 9."
    )
    assert (
        why_broken(ROW_4, LineState(6, 9, 4, (2, 3)))
        == "Row 4 needs 4 more, but no choice from 2 and 3 makes that."
    )


def test_every_sentence_is_whole_and_short():
    seen = set()
    for pack in packs().values():
        for puzzle, _, rating in map(make_level, pack.slots[::6]):
            for step in rating.steps:
                seen.add(step.technique)
                pages = pages_of(puzzle, step)
                assert len(pages) == 1 or len(pages) > step.length + 1
                for page in pages:
                    assert re.fullmatch(r"[A-Z].{15,175}\.", page.text), page.text
                    assert not re.search(
                        r"None\b(?! uses)|  | [,.]|\b1 (ways|cells)|[()\[\]]", page.text
                    ), page.text
    assert seen == set(Technique)
