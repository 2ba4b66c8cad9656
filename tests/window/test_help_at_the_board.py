"""Hint, Check, trial marks, Ways and the side panel."""

import pytest

from conftest import HARD, SEVERAL, attempt_at, board
from engine.formats.notation import marks_from
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Mark
from gallery import play_until
from game.play.slots import Slot
from game.scenes.common.routes import Play, Start
from game.ui.tree.node import State


def cells_that_are(game, state):
    return [cell for cell in range(len(game.marks)) if state in game.states(f"cell/{cell}")]


def ways(game, kind):
    return [
        node.label
        for node in game.node(f"ways/{kind}").walk()
        if node.id.count("/") == 2 and node.id.startswith("way/") and "." not in node.id
    ]


@pytest.fixture
def stalled(game):
    play_until(game, lambda technique: technique.tier is Tier.HARD)
    return game


def test_a_hint_is_shown_then_applied_as_one_move(game):
    game.press("H")
    hinted = cells_that_are(game, State.HINTED)
    assert hinted and board(game) == "" and game.text("card/text")
    game.press("H")
    assert [cell for cell, mark in enumerate(game.marks) if mark] == hinted
    game.press("U")
    assert board(game) == ""


def test_any_edit_dismisses_a_hint_and_so_does_esc(game):
    game.press("H")
    game.tap(0)
    assert not game.has("apply")
    game.press("H", "Esc")
    assert game.has("board") and not game.has("apply")


def test_looking_at_the_same_hint_again_counts_once(game):
    game.press("H", "Esc", "H", "Esc")
    assert len(game.attempt.hints) == 1


def test_a_hint_never_moves_the_board(stalled):
    for size in ((1280, 800), (600, 480), (600, 1000)):
        stalled.resize(size)
        before = stalled.at(0), stalled.at(24)
        stalled.press("H", "N", "W")
        assert (stalled.at(0), stalled.at(24)) == before
        stalled.press("Esc", "W")


def test_a_wrong_mark_is_pointed_out_first_and_cleared(game):
    game.tap(0, 4)
    game.press("H")
    assert cells_that_are(game, State.WRONG) == [4]
    game.press("H")
    assert board(game) == "#"


def test_a_trial_is_walked_forwards_and_back_without_marking(stalled):
    before, texts = stalled.marks, []
    stalled.press("H")
    for _ in range(12):
        texts.append(stalled.text("card/text"))
        stalled.press("N")
    assert len(set(texts)) > 3 and State.DISABLED in stalled.states("next")
    stalled.press(*["B"] * 12)
    assert (stalled.text("card/text"), stalled.marks) == (texts[0], before)


def test_ways_follows_a_walked_trial(stalled):
    stalled.press("W", "H")
    for _ in range(8):
        stalled.press("N")
        slide = stalled.scene.adviser.slide
        if slide.broken:
            assert (
                stalled.text(f"ways/{'row' if slide.broken[0].is_row else 'column'}/count")
                == "no way"
            )
            return
    pytest.fail("no case broke")


def test_a_hint_opens_its_lesson_and_back_finds_the_board_untouched(game):
    game.tap(0)
    game.press("H")
    title = game.text("card/title")
    game.press("L")
    assert game.text("title") == title
    game.press("Esc")
    assert board(game) == "#"


def test_hints_can_begin_with_a_nudge(game):
    game.change_setting("nudge_first", True)
    game.press("H")
    assert not cells_that_are(game, State.HINTED)
    game.press("H")
    assert cells_that_are(game, State.HINTED) and board(game) == ""


def test_hints_finish_a_puzzle_with_several_solutions(launch):
    game = launch(Play(attempt_at(SEVERAL)))
    game.press(*["H"] * 12)
    assert game.has("win")


def test_check_never_calls_the_marks_correct(game):
    game.tap(4)
    game.press("C")
    assert game.text("card/title") == "No sum is broken" and "24 cells" in game.text("card/text")
    assert not game.attempt.hints


def test_check_names_each_broken_line_even_with_red_switched_off(game):
    game.change_setting("live_red", False)
    game.tap(3, 4)
    assert State.BROKEN not in game.states("sum/r1") and not game.has("fault")
    game.press("C")
    assert "Row 1 is shaded to 9" in game.text("card/text")
    assert State.BROKEN in game.states("sum/r1")


def test_comparing_is_a_hint_and_rewind_goes_to_before_the_first_mistake(game):
    game.tap(0, 4, 5, 9)
    game.click("check", "compare")
    assert game.attempt.hints == ("compare",) and not cells_that_are(game, State.WRONG)
    game.click("show_wrong")
    assert cells_that_are(game, State.WRONG) == [4, 9]
    game.click("rewind")
    assert board(game) == "#"


def test_the_side_panel_says_something_useful_or_nothing(game):
    game.go(Start(Slot.level("easy-5", 1)))
    assert game.text("about/title").startswith("Par ")
    game.tap(game.attempt.solution.index(Mark.SHADED))
    assert not any(map(game.has, ("about", "fault", "card", "stalled")))
    game.go(Play(attempt_at(HARD)))
    game.tap(3, 4)
    assert (
        game.text("fault") == "Row 1 is 3 over 4 + 5 = 9, not 6. Undo, or clear one of its marks."
    )


def test_no_medal_is_promised_once_a_hint_is_used(launch):
    game = launch(Start(Slot.level("easy-5", 1)))
    game.press("H", "Esc")
    assert not game.has("about")


def test_a_stalled_board_counts_each_lines_ways_on_request(stalled):
    assert "way" not in stalled.text("sum/r1")
    stalled.click("count_ways")
    assert stalled.text("sum/r1") == "Row 1: 3 ways" and not stalled.attempt.hints


def test_trial_marks_show_their_supposition_and_are_kept_or_discarded_in_one_move(game):
    game.press("T")
    game.tap(0, 1)
    assert (cells_that_are(game, State.TRIAL), cells_that_are(game, State.SUPPOSED)) == (
        [0, 1],
        [0],
    )
    game.press("D")
    assert not cells_that_are(game, State.TRIAL)
    game.press("U", "K")
    assert board(game) == "##"
    game.tap(2)
    assert board(game) == "###"


def test_trial_marks_never_win_or_mislead_hint(game):
    game.press("T")
    game.tap(4)
    game.press("H")
    assert not cells_that_are(game, State.WRONG)
    game.press("Esc", "D", "T")
    game.solve()
    assert not game.has("win")
    game.press("K")
    assert game.has("win")


def test_trial_marks_can_be_switched_off(game):
    game.change_setting("trial_marks", False)
    game.press("T", "S")
    assert board(game) == "#" and not game.has("trial")


def test_the_ways_shrink_as_marks_go_down(game):
    game.press("W")
    assert ways(game, "row") == ["1+5", "2+4", "1+2+3"]
    game.press("S")
    assert ways(game, "row") == ["5", "2+3"]


def test_pointing_at_a_way_previews_it_and_choosing_it_tries_it(game):
    game.press("W")
    game.move(game.where("way/r1/2+4"))
    assert cells_that_are(game, State.HINTED) == [0, 1, 2, 3, 4] and not game.attempt.has_moves
    game.click("way/r1/2+4", "way/r1/1+5")
    assert game.attempt.position.trial[:5] == marks_from("#xxx#") and board(game) == ""
    assert cells_that_are(game, State.SUPPOSED) == [0, 1, 2, 3, 4]
    game.click("way/c1/1+2+4")
    assert cells_that_are(game, State.SUPPOSED) == [0, 1, 2, 3, 4]
    assert len(cells_that_are(game, State.TRIAL)) == 9


def test_a_way_is_struck_out_by_mouse_or_keyboard_with_undo_and_saving(launch):
    game = launch(Play(attempt_at(HARD)))
    game.press("Q", "X", "Esc")
    game.click("way/r1/2+4/strike", "way/r1/1+2+3/strike", "undo")
    assert game.focused == "board" and board(game) == ""
    game.close()
    again = launch(Start(game.attempt.slot))
    struck = [State.STRUCK in again.states(f"way/r1/{way}") for way in ways(again, "row")]
    assert struck == [True, True, False]


def test_ways_holds_its_line_while_the_pointer_travels_to_it(game):
    game.press("W")
    game.move(game.at(18))
    for _ in range(5):
        game.wait(0.1)
    assert game.text("ways/row/line") == "Row 4"
    for cell in (12, 6, 0):
        game.move(game.at(cell))
        game.wait(0.05)
    game.move(game.node("ways/row/line").rect.center)
    game.wait(1)
    assert (game.text("ways/row/line"), game.text("ways/column/line")) == ("Row 4", "Column 4")
    assert game.node("cell/15").weight == 1 and not game.node("cell/1").weight


def test_a_way_that_breaks_a_line_is_struck_out_with_its_trial_in_one_move(game):
    game.press("W")
    game.click("way/r1/1+5")
    game.tap(9, 8, 7)
    game.click("strike")
    assert game.text("ways/row/count") and not game.attempt.position.has_trial
    game.press("Up", "S")
    assert board(game) == "..#" and len(game.attempt.position.struck) == 1


def test_the_most_ways_that_a_level_can_have_scroll(launch):
    game = launch(Play(attempt_at(f"r39{'.x' * 11}-c{'x.' * 11}x")))
    game.press("W")
    assert len(ways(game, "row")) == 124
    game.click(f"way/r1/{ways(game, 'row')[-1]}")
    assert game.attempt.position.has_trial


def test_weights_show_in_the_pointed_row_and_column(launch):
    game = launch(Start(Slot.level("easy-5", 1)))
    game.move(game.at(7))
    weights = [game.node(f"cell/{cell}").weight for cell in range(25)]
    assert weights[5:10] == [1, 2, 0, 4, 5] and weights[2::5] == [1, 0, 3, 4, 5]
    assert sum(map(bool, weights)) == 8


def test_the_lesson_can_be_opened_from_any_link_of_a_trial(stalled):
    stalled.press("H", "N", "L")
    assert stalled.text("title") == "Try a line"


def test_the_keyboard_finds_the_ways_in_the_smallest_window(game):
    game.resize((600, 480))
    game.change_setting("text_size", 125)
    game.press("T", "Q", "Space")
    assert game.focused.startswith("way/") and len(cells_that_are(game, State.TRIAL)) == 5


def test_the_card_comes_back_when_the_ways_are_hidden_in_a_small_window(game):
    game.resize((600, 480))
    game.press("Q", "W", "H")
    assert game.has("card")
