"""The window's side of never losing a move."""

import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import pygame
import pytest

from conftest import HARD, attempt_at, board
from driver import Driver
from engine.formats.notation import code_of
from game.app import loop
from game.play.slots import Slot
from game.scenes.common.routes import BackUp, Edit, Open, Play, Start
from game.scenes.home.home import HomeScene
from game.storage.saves import Saves
from game.ui.window import fitted_size

LEVEL = Slot.level("easy-5", 1)


@contextmanager
def locked(game):
    game.saves._file._db.sql.execute("PRAGMA busy_timeout = 50")  # A driver would wait 5 seconds.
    with closing(sqlite3.connect(game.folder / "data" / "kakurasu.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


def test_a_drag_under_way_is_already_saved_with_the_clock(game, launch):
    game.wait(12)
    game.mouse_down(game.at(0))
    game.move(game.at(2))
    again = launch(Start(game.attempt.slot))
    assert (board(again), again.text("clock")) == ("###", "0:12")
    again.press("U")
    assert board(again) == ""


def test_glances_at_a_board_add_up_but_do_not_begin_it(home):
    for _ in range(3):
        home.press("1")
        home.wait(4)
        home.press("Esc")
    assert not home.progress.in_progress()
    home.press("1")
    assert home.text("clock") == "0:12"


def test_an_idle_copy_catches_up_when_it_is_focused(launch):
    idle = launch(Start(LEVEL))
    idle.press("X")
    idle.post(pygame.WINDOWFOCUSLOST)
    busy = launch(Start(LEVEL))
    busy.press("Right", "S")
    idle.post(pygame.WINDOWFOCUSGAINED)
    assert board(idle) == "x#"


@pytest.mark.parametrize("answer", ["back", "quit"])
def test_closing_while_moves_cannot_be_saved_asks_first(game, answer):
    with locked(game):
        game.press("S")
        assert game.has("warning")
        game.post(pygame.QUIT)
        assert game.context.is_running
        game.click(answer)
    assert game.context.is_running == (answer == "back")
    if answer == "back":
        game.post(pygame.QUIT)
        assert not game.context.is_running and not game.saves.is_behind


def test_closing_while_typed_sums_cannot_be_saved_asks_first(launch):
    game = launch(Edit())
    with locked(game):
        game.press("7")
        game.post(pygame.QUIT)
        assert game.context.is_running
        assert game.text("card/title") == "Your last changes are not saved"
    game.click("back")
    game.post(pygame.QUIT)
    assert not game.context.is_running and launch(Edit()).scene.draft.puzzle.rows[0] == 7


def test_a_damaged_save_is_told_of_until_that_is_dismissed(launch):
    game = launch(Start(LEVEL))
    game.solve()
    game.close()
    (game.folder / "data" / "kakurasu.sqlite3").write_bytes(b"?")
    again = launch()
    again.wait(60)
    assert "damaged" in again.text("message") and again.progress.stats.solved == 1
    again.press("Esc")
    assert not again.has("message")


def test_typed_sums_survive_closing_and_clear_can_be_undone(launch):
    game = launch(Edit())
    game.press(*"7,12,")
    typed = game.scene.draft.puzzle
    again = launch(Edit())
    assert again.scene.draft.puzzle == typed and code_of(typed).startswith("r7.12.x")
    again.click("clear")
    assert not again.scene.draft.puzzle.printed
    again.click("undo")
    assert again.scene.draft.puzzle == typed


def test_a_backup_made_in_settings_restores_on_another_computer(home, tmp_path):
    home.go(Start(LEVEL))
    home.solve()
    home.press("Esc", "S", "B")
    home.click("go")
    (backup,) = (tmp_path / "documents").iterdir()
    other = Driver(tmp_path / "other", BackUp(backup))
    other.click("restore/0")
    assert other.progress.stats.solved == 1 and other.text("outcome")
    other.close()


def test_a_format_1_save_opens_at_the_board_with_its_theme_and_a_par(launch, tmp_path):
    (tmp_path / "data").mkdir()
    released = Path(__file__).parents[1] / "storage" / "released" / "format-1.sqlite3"
    shutil.copy(released, tmp_path / "data" / "kakurasu.sqlite3")
    game = launch()
    for slot in game.progress.in_progress():
        game.go(Start(slot))
        assert game.attempt.has_moves and bool(game.attempt.par) == bool(game.attempt.solution)
    assert game.progress.in_progress()


def test_the_windows_size_is_remembered_and_fitted_to_the_screen(game):
    game.resize((900, 700))
    game.close()
    assert game.progress.recall("window/size", tuple[int, int]) == (900, 700)
    assert fitted_size((3000, 100), (1366, 768)) == (1350, 480)


def test_an_unexpected_error_saves_logs_and_says_where(game, monkeypatch, capsys, tmp_path):
    monkeypatch.setattr(loop, "Window", lambda *_: game.window)
    monkeypatch.setattr(game.window, "alert", print)
    monkeypatch.setattr(HomeScene, "view", lambda *_: 1 / 0)
    for key in (pygame.K_s, pygame.K_ESCAPE):
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=key, mod=0, scancode=0, unicode=""))
    assert loop.run_game(Play(attempt := attempt_at(HARD))) == 2
    log = tmp_path / "data" / "kakurasu-errors.log"
    assert str(log) in capsys.readouterr().err and "ZeroDivisionError" in log.read_text()
    with closing(Saves(tmp_path / "data")) as saves:
        assert saves.attempt(attempt.slot).has_moves


def test_editing_an_opened_puzzle_leaves_the_typed_sums_and_is_kept_too(launch):
    launch(Edit()).press(*"7,12,")
    game = launch()
    game.paste(HARD)
    game.press("E", "9")
    again = launch(Edit())
    assert code_of(again.scene.draft.puzzle).startswith("r7.12.x")
    again = launch(Open())
    assert "9 10 10" in again.text("draft/1") and "7 12 –" in again.text("draft/2")
    again.click("draft/1", "clear", "back")
    assert "7 12 –" in again.text("draft/1") and not again.has("draft/2")


def test_two_windows_that_type_on_one_draft_keep_both_versions(launch):
    launch(Edit()).press("7")
    one, other = launch(Edit()), launch(Edit())
    one.press("1")
    other.press("2")
    assert [sums.code[:3] for _, sums in launch().progress.drafts()] == ["r2.", "r1."]
