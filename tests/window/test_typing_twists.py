"""A twist can be typed in, corrected and saved half done."""

import random

import pytest

from engine.formats.codes import puzzle_of
from engine.formats.notation import code_of, from_code
from game.modes.draft import Draft
from game.scenes.common.routes import Edit, Open
from game.ui.board.state import weight_id
from twists import MINUS


def typed(game):
    return code_of(game.scene.draft.puzzle)


def test_a_minus_twist_is_typed_sums_first_and_played(launch):
    game = launch(Edit())
    game.press("Ctrl+Left", "Ctrl+Left", *"0,4,-3C1,-3,1,2")
    assert "below 0 only if a weight is" in game.text("card/text") and not game.has("go")
    game.press(*"W1,-3,2,4,1,2,-4", "Enter")
    assert typed(game) == MINUS
    game.press("Enter")
    assert code_of(game.attempt.puzzle) == MINUS


def test_a_weight_is_corrected_by_mouse_and_a_bad_one_is_named(launch):
    game = launch(Edit(puzzle := puzzle_of(MINUS)))
    game.click(weight_id(puzzle.lines[3]), "minus")
    assert game.text("card/text") == "Column 1 needs a weight other than 0."
    game.click("digit/3")
    assert game.text("card/text").startswith("The weight −3 stands twice") and not game.has("go")
    game.click("undo", "undo")
    assert typed(game) == MINUS and game.text("card/title") == "One solution"


def test_a_draft_with_a_bad_ruler_is_there_after_a_restart(launch):
    game = launch(Edit())
    game.press(*"-7W3")
    half_done = typed(game)
    game.close()
    again = launch(Open())
    again.click("draft/1")
    assert typed(again) == half_done and "3.2.3" in half_done and "m7" in half_done


def test_a_dash_alone_is_still_a_missing_sum(launch):
    game = launch(Edit(puzzle_of("r1.2-c1.2")))
    game.press(*"-,3")
    assert typed(game) == "rx.3-c1.2"


def test_swap_and_edit_keep_the_rulers(home):
    home.paste("h0.4.m3-vx.x.x.2-a1.m3.2.4-d1.2.m4")
    home.click("swap", "edit")
    assert typed(home) == "hx.x.x.2-v0.4.m3-a1.2.m4-d1.m3.2.4"


def test_resizing_keeps_the_weights_and_carries_a_twist_on():
    draft = Draft(puzzle_of("h1.2.3-v1.2.3-a1.3.5-d4.m9.1"))
    for change in (-1, 1, 1):
        draft.resize(change, change)
    assert (draft.puzzle.across, draft.puzzle.down) == ((1, 3, 5, 7), (4, -9, 1, 5))


def test_whatever_is_typed_can_be_saved_and_read_back():
    rng, draft = random.Random(0), Draft()
    for _ in range(3000):
        side, step = rng.choice((-1, 0, 1)), rng.choice((-1, 1))
        change, *given = rng.choice(
            [
                *[(draft.type_digit, rng.choice("0123456789"))] * 4,
                *[(draft.advance, step), (draft.raise_number, step)] * 2,
                *[(each,) for each in (draft.type_minus, draft.erase, draft.toggle_weights)],
                (draft.resize, side, step) if draft.can_resize(side, step) else (draft.undo,),
                (draft.end_rows if draft.can_end_rows else draft.undo,),
            ]
        )
        change(*given)
        assert from_code(code_of(draft.puzzle)) == draft.puzzle and draft.line in draft.puzzle.lines


@pytest.mark.parametrize("code", ["r1", "r1-c1", "h1.2-v1.2-a1.2.3-d1.2", "h1.2-v1.2-a1.100-d1.2"])
def test_a_damaged_draft_is_refused(code):
    with pytest.raises(ValueError, match=code):
        from_code(code)
