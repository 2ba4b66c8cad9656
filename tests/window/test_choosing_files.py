"""The system's file chooser, played by a script that stands in for zenity."""

import sys

import pytest
from pypdf import PdfReader

from conftest import HARD
from game.scenes.common import routes
from game.storage.backups import is_backup

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="zenity is Linux's chooser")


@pytest.fixture
def answer(tmp_path, monkeypatch):
    """The file that holds what the player will choose. The chooser waits for it to be written."""
    chooser, answer = tmp_path / "zenity", tmp_path / "answer"
    chooser.write_text(
        f"#!/bin/sh\nfor n in $(seq 500); do [ -s '{answer}' ] && break; sleep 0.02; done\n"
        f"cat '{answer}'\n"
    )
    chooser.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    monkeypatch.delenv("XDG_CURRENT_DESKTOP", raising=False)
    monkeypatch.setenv("FILEDIALOG_CWD", str(tmp_path))
    return answer


def test_the_window_carries_on_while_a_puzzle_is_chosen(answer, launch, tmp_path):
    game = launch(routes.Open())
    game.drag(game.where("choose_file"))
    game.wait(1)
    assert game.has("type_sums") and not game.node("choose_file").on_press
    (tmp_path / "é puzzle").write_text(HARD)
    answer.write_text(f"{tmp_path / 'é puzzle'}\n")
    game.finish_work()
    assert game.text("card/title") == "One solution"


def test_cancelling_the_chooser_changes_nothing(answer, launch):
    game = launch(routes.Open())
    answer.write_text("\n")
    game.click("choose_file")
    assert game.node("choose_file").on_press and not game.context.message


def test_backing_up_to_a_chosen_file_and_restoring_from_it(answer, game, tmp_path):
    (path := tmp_path / "mine.kakurasu-backup").write_text("the chooser asked about replacing this")
    answer.write_text(str(path))
    game.go(routes.BackUp())
    game.click("save_as", "choose_file")
    assert is_backup(path) and game.has("outcome")


def test_a_name_that_we_complete_never_replaces_a_file(answer, game, tmp_path):
    (tmp_path / "sheet.pdf").write_text("mine")
    answer.write_text(str(tmp_path / "sheet"))
    game.press("Ctrl+P")
    game.click("save_as")
    assert (tmp_path / "sheet.pdf").read_text() == "mine"
    assert HARD in PdfReader(tmp_path / "sheet-2.pdf").pages[0].extract_text()


@pytest.mark.parametrize("route", [routes.Open(), routes.BackUp(), routes.Print()])
def test_with_no_chooser_there_is_no_button(launch, monkeypatch, tmp_path, route):
    monkeypatch.setenv("PATH", str(tmp_path))
    game = launch(route)
    assert not game.has("choose_file") and not game.has("save_as")
