"""Every control of the board, through real pygame events."""

import pygame
import pytest

from conftest import HARD, attempt_at, board
from engine.rules.puzzle import Mark
from game.scenes.common.routes import Play


def moves(game):
    return game.board.pen.attempt.history.place


def key(game, code, scancode=0, mod=0, unicode=""):
    game.post(pygame.KEYDOWN, key=code, scancode=scancode, mod=mod, unicode=unicode)
    game.post(pygame.KEYUP, key=code, scancode=scancode, mod=mod)


def test_a_tap_places_the_selected_mark_or_clears_it(game):
    game.tap(0, 1, 2)
    game.click("Cross")
    game.tap(1, 3, 3)
    game.press("M")
    game.tap(2)
    assert board(game) == "#x"
    game.click("Cross", "Shade")
    game.tap(1)
    assert board(game) == "##"


def test_a_right_click_crosses_whichever_mark_is_selected(game):
    game.tap(0)
    game.tap(0, 1, 2, 1, button=3)
    game.drag(game.at(5), game.at(7), button=3)
    assert board(game) == "x.x.. xxx"
    assert game.board.pen.mark is Mark.SHADED


def test_a_fast_drag_skips_no_cell_and_is_one_move(game):
    game.drag(game.at(0), game.at(4), game.at(24))
    assert (board(game), moves(game)) == ("##### ....# ....# ....# ....#", 1)


def test_a_drag_from_a_marked_cell_clears_only_that_mark(game):
    game.tap(0, 2, 4)
    game.tap(1, button=3)
    game.drag(game.at(0), game.at(3))
    assert board(game) == ".x..#"


def test_a_drag_that_doubles_back_does_not_toggle(game):
    game.drag(game.at(0), game.at(2), game.at(0))
    assert board(game) == "###"


def test_esc_cancels_a_drag_and_stays_on_the_board(game):
    game.mouse_down(game.at(0))
    game.move(game.at(2))
    assert game.board.pen.position.marks[2] is Mark.SHADED
    game.press("Esc")
    game.move(game.at(4))
    game.mouse_up(game.at(4))
    assert (board(game), moves(game)) == ("", 0)


@pytest.mark.parametrize("ending", ["release outside", "unseen release", "lost focus"])
def test_a_drag_is_kept_however_it_ends(game, ending):
    game.mouse_down(game.at(0))
    game.move(game.at(1))
    if ending == "release outside":
        game.move((game.at(1)[0], -50))
        game.mouse_up((game.at(1)[0], -50))
    elif ending == "unseen release":
        game.post(pygame.MOUSEMOTION, pos=game.at(24), rel=(0, 0), buttons=(0, 0, 0))
    else:
        game.post(pygame.WINDOWFOCUSLOST)
    game.move(game.at(12))
    assert (board(game), moves(game)) == ("##", 1)


def test_the_wheel_and_the_middle_button_mark_nothing(game):
    for button in (2, 4, 5):
        game.tap(0, button=button)
    assert moves(game) == 0


def test_arrows_move_the_cursor_and_stop_at_the_edges(game):
    game.press("Up", "Left", "S", *["Right"] * 6, "S", *["Down"] * 6, "X")
    assert board(game) == "#...# ..... ..... ..... ....x"


def test_a_held_arrow_repeats_but_a_held_space_does_not(game):
    game.key_down("Space")
    for _ in range(11):
        game.wait(0.1)
    assert moves(game) == 1
    held = game.key_down("Right")
    game.wait(0.2)
    assert game.board.pen.cursor == 1
    game.wait(0.11)
    game.wait(0.07)
    game.post(pygame.KEYUP, key=held, mod=0)
    game.wait(1)
    assert game.board.pen.cursor == 3


def test_shift_with_arrows_is_a_drag(game):
    game.press("Shift+Right", "Shift+Right", "Shift+Down")
    game.post(pygame.KEYUP, key=pygame.K_LSHIFT, mod=0)
    assert (board(game), moves(game)) == ("###.. ..#", 1)
    game.press("Shift+Up", "Shift+Left", "Right")
    assert (board(game), moves(game)) == ("#", 2)


@pytest.mark.parametrize(
    ("name", "sign"), [("S", "#"), ("1", "#"), ("E", "x"), ("X", "x"), ("2", "x")]
)
def test_a_mark_key_never_toggles_and_a_second_press_adds_no_move(game, name, sign):
    game.press(name, name)
    assert (board(game), moves(game)) == (sign, 1)


@pytest.mark.parametrize("name", ["Backspace", "Delete", "0"])
def test_clearing(game, name):
    game.press("S", name, name)
    assert (board(game), moves(game)) == ("", 2)


@pytest.mark.parametrize("name", ["Space", "Enter"])
def test_a_tap_key_stays_with_the_board_after_a_button_is_clicked(game, name):
    game.click("Cross", "Check")
    game.press(name)
    assert board(game) == "x"
    game.click("Undo")
    game.press(name, name)
    assert (board(game), moves(game)) == ("", 2)


def test_tab_takes_space_to_a_button_and_an_arrow_brings_it_back(game):
    game.press("Tab", "Tab", "Space", "Right", "Space")
    assert board(game) == ".x"


@pytest.mark.parametrize(
    ("undo", "redo"), [("U", "R"), ("Ctrl+Z", "Ctrl+Y"), ("Ctrl+Z", "Ctrl+Shift+Z")]
)
def test_undo_and_redo(game, undo, redo):
    game.tap(0, 1, 2)
    game.press(*[undo] * 4)
    assert board(game) == ""
    game.press(redo, redo)
    assert board(game) == "##"
    game.tap(4)
    game.press(redo)
    assert board(game) == "##..#"
    game.click("Undo", "Undo", "Redo")
    assert board(game) == "##"


def test_reset_is_one_move_and_keeps_the_time_and_the_hint_count(game):
    game.tap(0, 1)
    game.wait(7)
    game.press("H", "Ctrl+R", "Ctrl+R")
    attempt = game.board.pen.attempt
    assert (board(game), moves(game), attempt.seconds, len(attempt.hinted)) == ("", 3, 7, 1)
    game.press("U")
    assert board(game) == "##"
    game.click("Reset")
    assert board(game) == ""


def test_clicking_a_sum_crosses_the_rest_of_its_line_only_when_it_is_teal(game):
    row = game.board.pen.attempt.puzzle.lines[0]
    game.tap(0, 1, row)
    assert board(game) == "##"
    game.tap(game.board.pen.attempt.puzzle.lines[3])
    assert game.board.pen.cursor == 16
    game.tap(2, row)
    assert (board(game), moves(game)) == ("###xx", 4)


@pytest.mark.parametrize("by_key", [True, False])
def test_finishing_is_offered_once_every_sum_is_met(game, by_key):
    game.press("F")
    assert moves(game) == 0
    game.mark(
        [mark if mark is Mark.SHADED else Mark.OPEN for mark in game.board.pen.attempt.solution]
    )
    assert not game.scene.title.endswith("Solved")
    game.press("F") if by_key else game.click("Cross the rest")
    assert game.scene.title.endswith("Solved")


def test_pause_hides_the_board_and_takes_no_marks(game):
    first = game.at(0)
    game.press("P", "X")
    game.drag(first)
    assert "5×5 board" not in [widget.label for widget in game.layout.widgets]
    game.press("P", "S")
    assert (board(game), moves(game)) == ("#", 1)


@pytest.mark.parametrize("name", ["F1", "?"])
def test_help_opens_and_esc_goes_back_a_screen_at_a_time(game, name):
    game.press("S", name)
    assert "Ctrl+Shift+Z" in game.words.replace("Cmd", "Ctrl")
    game.press("Esc")
    assert board(game) == "#"
    game.press("Esc", "Esc")
    assert "Continue" in game.words and game.app.is_running


@pytest.mark.parametrize("sign", "/,7", ids=["QWERTY", "AZERTY", "Cyrillic"])
def test_the_question_mark_opens_help_with_text_input_off(game, sign):
    key(game, ord(sign), mod=pygame.KMOD_LSHIFT)
    assert game.scene.title == "How to play"


def test_full_screen(game):
    game.press("F11")
    assert game.window.is_full_screen
    game.press("F11")
    assert not game.window.is_full_screen


def test_the_keypad(game):
    for code, expected in (
        (pygame.K_KP1, "#"),
        (pygame.K_KP2, "x"),
        (pygame.K_KP0, ""),
        (pygame.K_KP_ENTER, "#"),
    ):
        key(game, code)
        assert board(game) == expected


def test_azerty_has_its_digits_unshifted_and_its_z_where_it_is_printed(game):
    key(game, ord("&"), pygame.KSCAN_1)
    key(game, ord("é"), pygame.KSCAN_2)
    assert board(game) == "x"
    key(game, pygame.K_z, pygame.KSCAN_W, pygame.KMOD_LCTRL)
    assert board(game) == "#"
    key(game, ord("à"), pygame.KSCAN_0)
    assert board(game) == ""


def test_a_cyrillic_layout_goes_by_position(game):
    key(game, ord("ы"), pygame.KSCAN_S)
    assert board(game) == "#"
    key(game, ord("я"), pygame.KSCAN_Z, pygame.KMOD_LCTRL)
    assert board(game) == ""


def test_caps_lock_and_num_lock_change_nothing(game):
    key(game, pygame.K_s, mod=pygame.KMOD_CAPS | pygame.KMOD_NUM, unicode="S")
    assert board(game) == "#"


@pytest.mark.parametrize(("platform", "expected"), [("darwin", ""), ("linux", "#")])
def test_cmd_stands_for_ctrl_on_macos_only(game, monkeypatch, platform, expected):
    monkeypatch.setattr("sys.platform", platform)
    game.press("S", "Cmd+Z")
    assert board(game) == expected


def test_a_mark_is_on_screen_in_the_next_frame_even_during_motion(game):
    for cell in range(3):
        game.picture()
        game.tap(cell)
        game.wait(0.2 if cell == 0 else 0)  # only for the change of screen to fade
        assert game.picture().get_at(game.at(cell))[:3] == game.layout.theme.shaded


@pytest.mark.parametrize("size", [(640, 480), (600, 1000), (3840, 2160)])
def test_clicks_land_on_their_cells_after_a_resize(launch, size):
    game = launch(Play(attempt_at(HARD)))
    game.resize(size)
    game.solve()
    assert game.scene.title.endswith("Solved")
