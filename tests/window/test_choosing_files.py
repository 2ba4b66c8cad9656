"""The system's file chooser, played by a script that stands in for zenity."""

import os
import shutil
import sys
from types import SimpleNamespace

import pytest
from pypdf import PdfReader

from conftest import HARD
from game.scenes.common import routes
from game.storage.formats.backups import is_backup
from game.system import chooser

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="zenity is Linux's chooser")


def install(program, script):
    program.write_text(f"#!/bin/sh\n{script}")
    program.chmod(0o755)


@pytest.fixture
def answer(tmp_path, monkeypatch):
    """The file that holds what the player will choose. The chooser waits for it to be written."""
    answer = tmp_path / "answer"
    install(
        tmp_path / "zenity",
        f"for n in $(seq 500); do [ -s '{answer}' ] && break; sleep 0.02; done\n"
        f"echo \"$@\" > '{tmp_path}/asked'; cat '{answer}'\n",
    )
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    monkeypatch.delenv("XDG_CURRENT_DESKTOP", raising=False)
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


@pytest.mark.parametrize(
    ("system", "program", "complaint", "status", "is_failure"),
    [
        ("linux", "zenity", "Gtk-WARNING: a theme is missing", 1, False),
        ("linux", "zenity", "This option is not available.", 255, True),
        ("linux", "kdialog", "", 1, False),
        ("darwin", "osascript", "15:60: execution error: User canceled. (-128)", 1, False),
        ("darwin", "osascript", "No user interaction allowed. (-1713)", 1, True),
    ],
)
def test_cancel_changes_nothing_but_a_failure_is_told(
    launch, monkeypatch, tmp_path, system, program, complaint, status, is_failure
):
    install(tmp_path / program, f"echo '{complaint}' >&2; exit {status}")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(chooser, "sys", SimpleNamespace(platform=system))
    game = launch(routes.Open())
    game.click("choose_file")
    assert game.node("choose_file").on_press and game.has("message") == is_failure
    assert not is_failure or complaint[1:] in game.text("message")


def test_a_file_in_place_of_a_folder_on_the_path_does_no_harm(
    answer, launch, monkeypatch, tmp_path
):
    (puzzle := tmp_path / "puzzle").write_text(HARD)
    monkeypatch.setenv("PATH", str(puzzle), prepend=":")
    answer.write_text(str(puzzle))
    game = launch(routes.Open())
    game.click("choose_file")
    assert game.text("card/title") == "One solution"


def test_the_chooser_starts_in_the_last_folder_or_near_it_once_it_has_gone(answer, home, tmp_path):
    def choose(folder):
        folder.mkdir(exist_ok=True)
        (puzzle := folder / os.fsdecode(b"caf\xe9 ")).write_text(HARD)
        answer.write_bytes(bytes(puzzle) + b"\n")
        home.go(routes.Open())
        home.press("Ctrl+O")
        assert home.text("card/title") == "One solution"
        return (tmp_path / "asked").read_text().split("--filename=")[1].strip()

    choose(stick := tmp_path / "stick")
    assert choose(stick) == f"{stick}/"
    shutil.rmtree(stick)
    assert choose(tmp_path) == f"{tmp_path}/"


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
