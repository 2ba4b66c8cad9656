"""Every control of the board, through real pygame events."""

import ctypes

import pygame
import pytest

from conftest import HARD, attempt_at, board
from engine.rules.puzzle import Mark
from game.modes.journey.stations import stations
from game.modes.studio.gift import Gift
from game.scenes.common.routes import Edit, Play, Study, TryGift
from game.text.messages import say
from game.ui.input.actions import Action, key_label
from game.ui.paint.theme import THEMES, Face
from game.ui.tree.node import State


def moves(game):
    return game.attempt.history.current.place


def key(game, code, scancode=0, mod=0, unicode=""):
    game.post(pygame.KEYDOWN, key=code, scancode=scancode, mod=mod, unicode=unicode)
    game.post(pygame.KEYUP, key=code, scancode=scancode, mod=mod)


def part_way(game, cell, down):
    """A point in a cell, a share of the way down it."""
    rect = game.node(f"cell/{cell}").rect
    return rect.centerx, round(rect.top + rect.height * down)


def test_a_tap_places_the_selected_mark_or_clears_it(game):
    game.tap(0, 1, 2)
    game.click("mark/crossed")
    game.tap(1, 3, 3)
    game.press("M")
    game.tap(2)
    assert board(game) == "#x"
    game.click("mark/crossed", "mark/shaded")
    game.tap(1)
    assert board(game) == "##"


def test_a_right_click_crosses_whichever_mark_is_selected(game):
    game.tap(0)
    game.tap(0, 1, 2, 1, button=3)
    game.drag(game.at(5), game.at(7), button=3)
    assert board(game) == "x.x.. xxx"
    assert State.SELECTED in game.states("mark/shaded")


def test_a_fast_drag_skips_no_cell_and_is_one_move(game):
    game.drag(game.at(0), game.at(4), game.at(24))
    assert (board(game), moves(game)) == ("##### ....# ....# ....# ....#", 1)


def test_a_graze_into_the_next_row_marks_nothing_there(game):
    game.drag(part_way(game, 0, 0.9), part_way(game, 5, 0.2), part_way(game, 8, 0.2), game.at(4))
    assert board(game) == "#####"


def test_a_drag_turns_once_it_is_in_the_middle_half_of_another_row(game):
    game.drag(game.at(0), game.at(2), part_way(game, 7, 0.3), part_way(game, 8, 0.3))
    assert board(game) == "###.. ..##"


def test_a_diagonal_drag_marks_only_the_diagonal(game):
    game.drag(game.at(0), game.at(12))
    assert board(game) == "#.... .#... ..#"


def test_a_drag_from_a_marked_cell_clears_only_that_mark(game):
    game.tap(0, 2, 4)
    game.tap(1, button=3)
    game.drag(game.at(0), game.at(3))
    assert board(game) == ".x..#"


def test_a_drag_that_doubles_back_does_not_toggle(game):
    game.drag(game.at(0), game.at(2), game.at(0))
    assert board(game) == "###"


def test_esc_cancels_a_drag_and_leaves_redo_as_it_was(game):
    game.tap(9)
    game.press("U")
    game.mouse_down(game.at(0))
    game.move(game.at(2))
    assert State.MET in game.states("sum/r1")
    game.press("Esc")
    game.move(game.at(4))
    game.mouse_up(game.at(4))
    assert (board(game), moves(game)) == ("", 0)
    game.press("R")
    assert board(game) == "..... ....#"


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
    space = game.key_down("Space")
    for _ in range(11):
        game.wait(0.1)
    game.key_up(space)
    assert moves(game) == 1
    held = game.key_down("Right")
    game.wait(0.2)
    assert game.control.hand.cursor == 1
    game.wait(0.11)
    game.wait(0.07)
    game.key_up(held)
    game.wait(1)
    assert game.control.hand.cursor == 3


@pytest.mark.parametrize(("name", "painted"), [("S", "###"), ("X", "xxx"), ("Space", "###")])
def test_a_held_mark_key_paints_along_the_arrows_as_one_move(game, name, painted):
    held = game.key_down(name)
    game.press("Right", "Right")
    game.key_up(held)
    game.press("Right")
    assert (board(game), moves(game)) == (painted, 1)


def test_shift_paints_the_selected_mark_and_never_erases(game):
    game.press("S", "Shift+Right", "Shift+Right", "Shift+Down")
    game.key_up(pygame.K_LSHIFT)
    assert (board(game), moves(game)) == ("###.. ..#", 2)
    game.press("Shift+Up", "Shift+Left", "Down")
    assert (board(game), moves(game)) == ("###.. ..#", 2)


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
    game.click("mark/crossed", "check")
    game.press(name)
    assert board(game) == "x"
    game.click("undo")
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
    game.click("undo", "undo", "redo")
    assert board(game) == "##"


def test_reset_is_one_move_and_keeps_the_time_and_the_hint_count(game):
    game.tap(0, 1)
    game.wait(7)
    game.press("H", "Ctrl+R", "Ctrl+R")
    assert (board(game), moves(game), game.attempt.seconds, len(game.attempt.hints)) == (
        "",
        3,
        7,
        1,
    )
    game.press("U")
    assert board(game) == "##"
    game.click("reset")
    assert board(game) == ""


def test_clicking_a_sum_crosses_the_rest_of_its_line_only_when_it_is_teal(game):
    row = game.attempt.puzzle.lines[0]
    game.tap(0, 1, row)
    assert board(game) == "##"
    game.tap(game.attempt.puzzle.lines[3])
    assert game.control.hand.cursor == 16
    game.tap(2, row)
    assert (board(game), moves(game)) == ("###xx", 4)


def test_z_crosses_the_rest_of_the_met_lines_through_the_cursor(game):
    game.tap(0, 1, 5, 15)
    game.press("Z")
    assert board(game) == "##... #.... x.... #.... x"
    game.tap(2)
    game.press("Z")
    assert board(game).startswith("###xx #.... x")


def test_meeting_the_last_sum_wins_and_the_next_half_second_is_ignored(game):
    game.mark([mark if mark is Mark.SHADED else Mark.OPEN for mark in game.attempt.solution])
    assert game.scene.title.endswith("Solved") and Mark.OPEN not in game.marks
    game.press("Space", "Esc")
    game.click("start_over")
    assert game.has("win")
    game.wait(0.5)
    game.press("Space")
    assert not game.has("win")


@pytest.mark.parametrize("by_key", [True, False])
def test_with_that_switched_off_finishing_is_offered(game, by_key):
    game.change_setting("auto_finish", False)
    game.press("F")
    assert moves(game) == 0
    game.solve()
    assert not game.scene.title.endswith("Solved")
    game.press("F") if by_key else game.click("finish")
    assert game.scene.title.endswith("Solved")


def test_pause_hides_the_board_and_takes_no_marks(game):
    first = game.at(0)
    game.press("P", "X")
    game.drag(first)
    assert not game.has("board")
    game.press("P", "S")
    assert (board(game), moves(game)) == ("#", 1)


@pytest.mark.parametrize("name", ["F1", "?"])
def test_help_lists_the_key_table_and_esc_goes_back_a_screen_at_a_time(game, name):
    game.press("S", name)
    listed = []
    for topic in [n.id for n in game.layout.nodes if n.id.startswith("topic/") and n.on_press]:
        game.click(topic)
        listed += [game.text(row.id) for row in game.node("keys/list").children]
    for action in (action for action in Action if action.purpose):
        assert " ".join([say(action.purpose), *map(key_label, action.keys)]) in listed
    game.press("Esc")
    assert board(game) == "#"
    game.press("Esc", "Esc")
    assert game.has("continue") and game.context.is_running


@pytest.mark.parametrize("sign", "/,7", ids=["QWERTY", "AZERTY", "Cyrillic"])
def test_the_question_mark_opens_help_with_text_input_off(game, sign):
    key(game, ord(sign), mod=pygame.KMOD_LSHIFT)
    assert game.has("tab/keys")


def test_full_screen(game):
    game.press("F11")
    assert game.window.is_full_screen
    game.press("F11")
    assert not game.window.is_full_screen


def test_the_keypad(game):
    keys = {pygame.K_KP1: "#", pygame.K_KP2: "x", pygame.K_KP0: "", pygame.K_KP_ENTER: "#"}
    for code, expected in keys.items():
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
    game.press("S")
    with monkeypatch.context() as patch:  # The saves must close on the real platform.
        patch.setattr("sys.platform", platform)
        game.press("Cmd+Z")
    assert board(game) == expected


def test_a_mark_is_on_screen_in_the_next_frame_even_during_motion(game):
    game.still_picture()
    for cell in (6, 7, 8):
        corner = game.node(f"cell/{cell}").rect.scale_by(0.6).topleft
        game.mouse_down(game.at(cell))
        assert game.picture().get_at(corner).r == THEMES["dark"].faces[Face.SHADED].top[0]
        game.mouse_up(game.at(cell))
        game.wait(0.02)


@pytest.mark.parametrize("size", [(640, 480), (600, 1000), (3840, 2160)])
def test_clicks_land_on_their_cells_after_a_resize(launch, size):
    game = launch(Play(attempt_at(HARD)))
    game.resize(size)
    game.solve()
    assert game.scene.title.endswith("Solved")


def test_a_list_scrolls_by_wheel_by_dragging_and_by_keys(launch):
    game = launch(size=(640, 480))
    game.press("L")
    tops = [game.node("pack/easy-5").rect.top]
    game.post(pygame.MOUSEWHEEL, y=-1, precise_y=-0.03)
    tops.append(game.node("pack/easy-5").rect.top)
    x, y = game.node("pack/medium-6").rect.center
    game.drag((x, y), (x, y - 60))
    tops.append(game.node("pack/easy-5").rect.top)
    game.press("PageDown")
    assert tops[0] - 50 > tops[1] == tops[2] + 60 > game.node("pack/easy-5").rect.top + 200


class _Drop(ctypes.Structure):
    _fields_ = (
        ("type", ctypes.c_uint32),
        ("time", ctypes.c_uint32),
        ("file", ctypes.c_void_p),
        ("rest", ctypes.c_char * 64),
    )


def test_dropping_a_file_whose_name_is_not_text_says_so_and_loses_no_key(game, sdl):
    sdl.SDL_strdup.restype = ctypes.c_void_p
    sdl.SDL_PushEvent(ctypes.byref(_Drop(pygame.DROPFILE, 0, sdl.SDL_strdup(b"/caf\xe9.txt"))))
    game.press("S")
    assert board(game) == "#" and "Rename" in game.text("message")


def test_a_double_click_on_a_tile_marks_nothing_on_the_board_that_it_opens(home):
    at = home.where("daily/2026-12-31/medium")
    home.click("daily/2026-12-31/medium")
    home.drag(at)
    assert board(home) == ""
    home.wait(0.4)
    home.drag(at)
    assert "#" in board(home)


def test_help_takes_away_no_screen_that_is_under_it(home):
    home.click("how_to_play", "tab/techniques", "lesson/too_big")
    home.press("F1", "F1", "Esc")
    assert home.has("board")


@pytest.mark.parametrize("interruption", ["help", "lost focus"])
def test_a_key_held_in_a_lesson_paints_no_more_after_an_interruption(launch, interruption):
    game = launch(Study("rules"))
    game.key_down("S")
    game.press("F1", "Esc") if interruption == "help" else game.post(pygame.WINDOWFOCUSLOST)
    game.press("Down")
    assert board(game) == "#" and game.has("card") and not game.control.hand.is_down


def test_a_key_held_on_a_gift_being_tried_paints_no_more_once_the_focus_has_gone(launch):
    game = launch(TryGift(Gift(stations()[0].picture)))
    game.key_down("S")
    game.post(pygame.WINDOWFOCUSLOST)
    game.post(pygame.WINDOWFOCUSGAINED)
    game.press("Down")
    assert game.marks.count(Mark.SHADED) == 1


def test_the_editor_can_be_resized_in_the_smallest_window(launch):
    game = launch(Edit(), size=(600, 480))
    game.change_setting("text_size", 125)
    game.press("Ctrl+Down")
    game.click("wider")
    assert (game.scene.draft.puzzle.height, game.scene.draft.puzzle.width) == (7, 8)
