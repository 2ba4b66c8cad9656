"""Opening, typing, sharing, printing and backing up from the window."""

import sys

import pygame
import pytest
from pypdf import PdfReader

from conftest import HARD, board
from driver import Driver
from engine.formats.notation import code_of
from game.model.slots import Slot
from game.scenes.common.routes import Edit, Screen, ShowPack, Start

THINNED = "r13.x.14.0.x.10-c3.6.8.15.8.14"


def playing(game):
    return code_of(game.board.pen.attempt.puzzle)


def drop(game, path):
    game.post(pygame.DROPFILE, file=str(path))
    game.finish_work()


def type_sums(game, text):
    game.press(*("Space" if sign == " " else sign for sign in text))


def printed(game):
    paths = sorted((game.folder / "documents").glob("*.pdf"), key=lambda path: len(path.name))
    return [[page.extract_text() for page in PdfReader(path).pages] for path in paths]


def test_a_paste_is_previewed_played_and_kept_in_the_list(launch):
    game = launch()
    game.paste(f"try this: {THINNED}")
    assert "One solution" in game.words and "Rated Medium" in game.words
    game.press("Enter", "H", "H")
    marks = game.marks
    game.close()
    game = launch(Screen.OPEN)
    game.click(f"opened/{THINNED}/")
    assert any(marks) and game.marks == marks


def test_bare_lists_carry_a_notice_and_can_be_swapped(home):
    home.paste("7 6 10 6 8\n6 10 10 8 5")
    assert "first was read as the rows" in home.words
    home.click("Swap rows and columns", "Play")
    assert playing(home) == HARD


def test_a_dropped_file_of_many_gives_a_list(home, tmp_path):
    path = tmp_path / "é many.txt"
    path.write_text(f"{HARD}\r\n" * 29 + THINNED, encoding="utf-16")
    drop(home, path)
    assert "30 puzzles" in home.words
    home.click("More", "Puzzle 30", "Play")
    assert playing(home) == THINNED


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "folder"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "picture"),
        (b"Rows: 6 1O 10\nColumns: 1 2 3", 'Line 1: "1O" is not a sum'),
        (b"3\n1 2\n1 2 3", "Line 2: The size calls for 3 row sums"),
        (b"1 " * 40 + b"\n" + b"1 " * 40, "40×40"),
        (b"[" * 50_000, "No puzzle was found"),
        (b"#" * 11_000_000, "limit of 10 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_drop_names_its_cause_and_leaves_the_game_alone(game, tmp_path, content, message):
    path = tmp_path / "dropped"
    path.mkdir() if content is None else path.write_bytes(content)
    game.tap(0)
    drop(game, path)
    assert message in game.words and board(game) == "#"


def test_an_empty_clipboard(game):
    game.paste("")
    assert "clipboard has no text" in game.words and playing(game) == HARD


def test_typing_a_puzzle_in_with_a_live_verdict(launch):
    game = launch(Edit())
    type_sums(game, "13  14 0  10 3 6 8 15 8 99")
    assert "Column 6 has the sum 99" in game.words and game.control("Play").command is None
    game.press("Backspace", "Backspace")
    type_sums(game, "14")
    assert "One solution" in game.words
    game.press("G")
    assert playing(game) == THINNED


def test_typing_a_rectangle_by_mouse(launch):
    game = launch(Edit())
    game.click(*["Size minus"] * 4, "Columns plus", "3", "Next sum", "0", "Next sum")
    assert "Several solutions" in game.words and "3 cells" in game.words
    game.click("1", "Next sum", "1", "Next sum", "1")
    assert "mistyped" in game.words
    game.click("0", "Erase", "Erase", "0", "Play")
    assert playing(game) == "r3.0-c1.1.0"


def test_azertys_shifted_digits_are_typed_and_not_taken_for_a_question_mark(launch):
    game = launch(Edit())
    for sign, place in (("'", pygame.KSCAN_4), ("7", pygame.KSCAN_7)):
        game.post(pygame.KEYDOWN, key=ord(sign), scancode=place, mod=pygame.KMOD_LSHIFT)
    assert game.scene.puzzle.rows[0] == 47


def test_a_mistyped_sum_is_named(home):
    home.paste("r6.10.10.8.5-c7.6.10.6.9")
    assert "column 5 as 8" in home.words


def test_what_was_typed_survives_leaving_the_editor_until_it_is_cleared(home):
    home.press("O", "T", "1", "9", "Esc", "T")
    assert home.scene.puzzle.rows[0] == 19
    home.click("Clear")
    assert home.scene.puzzle.missing == 12 and home.control("Play").command is None


def test_copying_the_code(game):
    game.press("Ctrl+C")
    assert pygame.scrap.get_text() == HARD


def test_a_shared_result_has_no_spoiler_and_opens_for_a_friend(home, tmp_path):
    home.press("1")
    home.wait(61)
    home.press("H")
    home.solve()
    home.click("Share")
    code, text = playing(home), pygame.scrap.get_text()
    assert (
        text
        == f"Kakurasu · Daily · Thursday 31 December · 6×6 Easy\nSolved in 1:01 with 1 hint\n{code}"
    )
    friend = Driver(tmp_path / "friend")
    friend.paste(text)
    friend.press("Enter")
    assert playing(friend) == code and not any(friend.marks)
    friend.solve()
    assert friend.saves.stats().streak(friend.when.date()) == 1
    friend.close()


def test_printing_the_current_puzzle_twice_overwrites_nothing(game, monkeypatch):
    opened = []
    monkeypatch.setattr("game.scenes.common.saved_file.open_on_desktop", opened.append)
    game.press("Ctrl+P", "G")
    game.click("Add answer pages", "Make the PDF", "Open it")
    first, second = printed(game)
    assert HARD in first[0] and (len(first), len(second)) == (1, 2)
    assert opened[0].name == "kakurasu-opened-puzzle-2.pdf"
    assert f"{opened[0].name}in{opened[0].parent}".replace(" ", "") in game.words.replace(" ", "")


@pytest.mark.skipif(sys.platform == "win32", reason="it has no opener on the path")
def test_with_no_viewer_the_game_says_so(game, monkeypatch):
    monkeypatch.setenv("PATH", "/nowhere")
    game.press("Ctrl+P", "G", "O")
    assert "No program could open" in game.words


def test_printing_a_pack_and_a_fresh_set(launch):
    game = launch(ShowPack("6×6 Hard"))
    game.press("P")
    game.click("Puzzles on a page: 6", "Make the PDF")
    game.click("What to print: A fresh set", "Size: 10×10", "How many: 12", "Make the PDF")
    pack, fresh = printed(game)
    assert len(pack) == 5 and "Level 30 · 6×6 Hard" in pack[-1]
    assert "".join(fresh).count("10×10 Easy") == 12


def test_a_backup_made_in_settings_restores_on_another_computer(home, tmp_path):
    level = Start(Slot.level("5×5 Easy", 1))
    home.go(level)
    home.press("S", "P", "S")
    home.click("Theme: Dark", "Back up or restore", "Make a backup")
    (backup,) = (tmp_path / "documents").iterdir()
    other = Driver(tmp_path / "other")
    drop(other, backup)
    other.press("Enter")
    assert "Merged in 0 results and 1 saved puzzle" in other.words
    other.go(level)
    assert (board(other), other.saves.settings.theme) == ("#", "dark")
    other.close()
