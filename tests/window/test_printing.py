"""Printing from the window, and Statistics."""

import json
import os

from pypdf import PdfReader

from conftest import HARD
from gallery import add_history
from game.cli.main import main
from game.scenes.common.routes import Pack


def pdfs(game):
    return [PdfReader(path) for path in sorted((game.folder / "documents").glob("*.pdf"))]


def test_printing_the_current_puzzle_twice_overwrites_nothing(game):
    game.press("Ctrl+P")
    game.click("go", "go")
    assert [HARD in pdf.pages[0].extract_text() for pdf in pdfs(game)] == [True, True]


def test_with_no_viewer_the_game_says_so(game, monkeypatch):
    game.press("Ctrl+P")
    game.click("go")
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(os, "startfile", lambda path: os.stat("no viewer"), raising=False)
    game.click("file/open")
    assert "No program could open" in game.text("message")


def test_printing_a_pack_and_a_fresh_set(home):
    home.go(Pack("easy-5"))
    home.click("print", "per_page/6", "answers", "go", "what/fresh", "count/12", "answers", "go")
    assert [len(pdf.pages) for pdf in pdfs(home)] == [10, 2]


def test_the_screen_and_the_command_give_the_same_figures(home, capsys):
    add_history(home)
    home.press("T")
    main(["stats", "--json"])
    figures = json.loads(capsys.readouterr().out)
    for name in ("solved", "stars", "best_streak"):
        assert home.text(f"total/{name}") == str(figures[name]) != "0"
    home.click("kind/easy-6x6")
    assert len([week for week in range(12) if home.text(f"week/{week}")]) > 3
