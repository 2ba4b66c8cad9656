"""Bringing a puzzle in: pasting, dropping, typing and pictures."""

import gzip
from threading import Event

import pygame
import pytest

from conftest import HARD, board
from engine.formats.notation import code_of
from engine.formats.text import read_puzzles
from engine.generation.kinds import Kind
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Mark, cells_with
from gallery_opening import screenshot_of
from game.scenes.common import routes
from game.scenes.opening import counting
from game.ui.tree.node import State

THINNED, MISTYPED = "r13.x.14.0.x.10-c3.6.8.15.8.14", "r6.10.10.8.5-c7.6.10.6.9"


def playing(game):
    return code_of(game.attempt.puzzle)


def message(game):
    return game.context.message.text


def type_sums(game, text):
    game.press(*("Space" if sign == " " else sign for sign in text))


def test_a_paste_is_previewed_played_and_kept_in_the_list(launch):
    game = launch()
    game.paste(f"try this: {THINNED}")
    assert game.text("card/title") == "One solution"
    game.press("Enter", "H", "H")
    marks = game.marks
    game.close()
    game = launch(routes.Open())
    (tile,) = (node.id for node in game.layout.nodes if node.on_press and THINNED in node.id)
    game.click(tile)
    assert any(marks) and game.marks == marks


def test_bare_lists_carry_a_notice_and_can_be_swapped(home):
    home.paste("7 6 10 6 8\n6 10 10 8 5")
    assert "first was read as the rows" in home.text("card/text")
    home.click("swap", "go")
    assert playing(home) == HARD


def test_a_dropped_file_of_many_gives_a_list(home, tmp_path):
    path = tmp_path / "é many.txt"
    path.write_text(f"{HARD}\r\n" * 19 + THINNED, encoding="utf-16")
    home.drop(path)
    home.click("pager/next", "puzzle/20", "go")
    assert playing(home) == THINNED


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "folder"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "picture is damaged"),
        (b"%PDF-1.4\n1 0 obj\n/F1 2 0 R", "This is a PDF"),
        (b"PK\x03\x04\x14\0", "document or an archive"),
        (gzip.compress(HARD.encode()), "document or an archive"),
        (b"RIFF\x10\0\0\0WEBP", "Save it as PNG or JPEG"),
        (b"\x7fELF\x02\x01\x01\0\0", "neither text nor"),
        (b"Rows: 6 1O 10\nColumns: 1 2 3", 'Line 1: "1O" is not a sum'),
        (b"1 " * 40 + b"\n" + b"1 " * 40, "40×40"),
        (b"#" * 11_000_000, "limit of 10 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_drop_names_its_cause_and_leaves_the_game_alone(game, tmp_path, content, cause):
    path = tmp_path / "dropped"
    path.mkdir() if content is None else path.write_bytes(content)
    game.tap(0)
    game.drop(path)
    assert cause in message(game) and board(game) == "#"


def test_a_backup_is_known_whatever_its_name(game, tmp_path):
    game.saves.back_up(path := tmp_path / "mine.kakurasu-backup (1)")
    game.drop(path)
    game.click("restore/0")
    assert game.has("outcome")


def test_an_empty_clipboard(game):
    game.paste("")
    assert "clipboard has no text or picture" in message(game) and playing(game) == HARD


def test_slow_reading_shows_progress_and_once_cancelled_never_comes_back(home, monkeypatch):
    is_halfway, may_go_on = Event(), Event()

    def slowly(text, watcher):
        watcher(0.5)
        is_halfway.set()
        may_go_on.wait(20)
        return read_puzzles(text)

    monkeypatch.setattr("game.scenes.opening.reading.readings_in", slowly)
    home.post(pygame.DROPTEXT, text=THINNED)
    assert is_halfway.wait(20)
    home.post(pygame.WINDOWEXPOSED)
    assert home.node("progress").share == 0.5
    home.drag(home.where("cancel"))
    home.scene.go(routes.Open())
    home.wait(0.1)
    may_go_on.set()
    home.finish_work()
    assert home.has("type_sums")


def test_typing_a_puzzle_in_with_a_live_verdict(launch):
    game = launch(routes.Edit())
    type_sums(game, "13  14 0  10 3 6 8 15 8 99")
    assert "Column 6 has the sum 99" in game.text("card/text") and not game.node("go").on_press
    game.press("Backspace", "Backspace")
    type_sums(game, "14")
    game.press("G")
    assert playing(game) == THINNED


@pytest.mark.parametrize(
    ("rows", "columns"), [("6 10 10 8 5", "7 6 10 6 8"), ("28 1 1 1 1 1 1 ", "28 1 1 1 1 1 1 ")]
)
def test_rows_done_fits_the_grid_to_what_was_typed_and_enter_plays_it(launch, rows, columns):
    game, side = launch(routes.Edit()), len(rows.split())
    assert not game.node("rows_done").on_press
    type_sums(game, rows)
    game.press("C")
    assert (game.text("size"), game.text("columns")) == (f"{side}×{side}", str(side))
    type_sums(game, columns)
    game.press("Enter")
    assert playing(game) == f"r{'.'.join(rows.split())}-c{'.'.join(columns.split())}"


def test_enter_moves_on_until_the_last_sum_and_space_never_plays(launch):
    game = launch(routes.Edit())
    game.press(*["Ctrl+Up"] * 4, "3", "Enter", "1", "Enter", "3", "Enter", "1", "Space")
    assert game.text("card/title") == "One solution"
    assert game.scene.draft.puzzle.cols == (3, 1)


def test_typing_a_rectangle_by_mouse(launch):
    game = launch(routes.Edit())
    game.click(*["smaller"] * 4, "wider", "digit/3", "next_sum", "digit/0", "next_sum")
    assert game.text("card/title") == "Several solutions"
    game.click("digit/1", "next_sum", "digit/1", "next_sum", "digit/1")
    assert "mistyped" in game.text("card/text")
    game.click("erase", "digit/0", "go")
    assert playing(game) == "r3.0-c1.1.0"


def test_azertys_shifted_digits_are_typed_and_not_taken_for_a_question_mark(launch):
    game = launch(routes.Edit())
    for sign, place in (("'", pygame.KSCAN_4), ("7", pygame.KSCAN_7)):
        game.post(pygame.KEYDOWN, key=ord(sign), scancode=place, mod=pygame.KMOD_LSHIFT, unicode="")
    assert game.scene.draft.puzzle.rows[0] == 47


def test_a_mistyped_sum_is_named(home):
    home.paste(MISTYPED)
    assert "column 5 as 8" in home.text("card/text")


def test_what_was_typed_survives_leaving_the_editor_until_it_is_cleared(home):
    home.press("O", "T", "1", "9", "Esc", "T")
    assert home.scene.draft.puzzle.rows[0] == 19
    home.click("clear")
    assert home.scene.draft.puzzle.missing == 12 and not home.node("go").on_press


def test_a_pictures_shaded_cells_are_carried_over_as_one_move(home, tmp_path):
    home.drop(screenshot_of(THINNED, [0, 1, 3], tmp_path / "a.png"))
    assert home.node("picture").rect.right <= home.node("board").rect.left
    home.press("Enter")
    assert (playing(home), board(home)) == (THINNED, "##.#")
    home.press("U")
    assert board(home) == ""


def test_the_offer_of_shaded_cells_can_be_turned_down(home, tmp_path):
    home.drop(screenshot_of(THINNED, [0, 1, 3], tmp_path / "a.png"))
    home.click("carry", "go")
    assert (playing(home), board(home)) == (THINNED, "")


def test_a_later_picture_adds_to_the_board_already_begun(home, tmp_path):
    home.paste(THINNED)
    home.click("go")
    home.tap(2, button=3)
    home.drop(screenshot_of(THINNED, [0, 1], tmp_path / "a.png"))
    home.click("go")
    assert board(home) == "##x"


def test_a_picture_cannot_shade_a_daily_or_win_a_puzzle(home, tmp_path):
    home.press("1")
    daily, shaded = playing(home), cells_with(home.attempt.solution, Mark.SHADED)
    home.drop(screenshot_of(daily, shaded[1:], tmp_path / "daily.png"))
    assert not home.has("carry")
    home.drop(screenshot_of("r1.2.3.4-c4.5.0.4", [0, 5, 8, 9, 15], tmp_path / "solved.png"))
    assert home.text("card/title") == "One solution" and not home.has("carry")


def test_a_doubtful_sum_is_marked_and_can_be_put_right(home, tmp_path):
    home.drop(screenshot_of(MISTYPED, [], tmp_path / "a.png"))
    assert State.DOUBTED in home.states("sum/c5") and State.DOUBTED not in home.states("sum/r2")
    assert "do not balance" in home.text("card/text") and not home.node("go").on_press
    home.click("sum/c5", "digit/8")
    assert not any(State.DOUBTED in node.states for node in home.layout.nodes)
    home.click("go")
    assert playing(home) == HARD


@pytest.mark.parametrize(
    ("theme", "size", "kind"),
    [
        ("dark", (1280, 800), Kind(6, Tier.EASY)),
        ("light", (800, 600), Kind(9, Tier.EASY)),
        ("contrast", (760, 1100), Kind(6, None, True)),
    ],
)
def test_our_own_screens_open(launch, tmp_path, theme, size, kind):
    game = launch(routes.Start(kind), size=size)
    game.change_setting("theme", theme)
    puzzle, solution = game.attempt.puzzle, game.attempt.solution
    game.mark(solution[:20])
    shaded = cells_with(game.marks, Mark.SHADED)
    pygame.image.save(game.still_picture(), tmp_path / "ours.png")
    game.drop(tmp_path / "ours.png")
    assert game.scene.draft.puzzle == puzzle and game.text("card/title") == "One solution"
    assert [c for c in range(len(solution)) if State.SHADED in game.states(f"cell/{c}")] == shaded


def test_a_swap_during_a_long_count_leaves_the_keys_working(home, monkeypatch):
    let_go, count = Event(), counting._count
    monkeypatch.setattr(counting, "_count", lambda *given: let_go.wait(60) and count(*given))
    home.scene.go(routes.showing(list(read_puzzles(HARD)), straight_in=True))
    home.wait(0.5)
    home.drag(home.where("swap"))
    let_go.set()
    home.finish_work()
    home.press("G")
    assert playing(home) == "r7.6.10.6.8-c6.10.10.8.5"


def test_sums_that_overrun_into_the_columns_are_told_that_the_size_may_be_wrong(launch):
    game = launch(routes.Edit())
    for total in ["6", "10", "10", "8", "5", "7", "6", "10", "6", "8"]:
        game.press(*total, "Space")
    assert game.text("card/title") == "No solution" and "wrong size" in game.text("card/text")
