"""A player who comes from an older release is shown what is new, once."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from conftest import ROOT
from game.scenes.common.routes import Calendar
from virtual_pad import VirtualPad


@pytest.fixture
def old_save(tmp_path):
    def put_in_place(number=2):
        (tmp_path / "data").mkdir()
        released = ROOT / "tests" / "storage" / "released" / f"format-{number}.sqlite3"
        shutil.copy(released, tmp_path / "data" / "kakurasu.sqlite3")

    return put_in_place


@pytest.mark.parametrize(("number", "way"), [(1, "Esc"), (2, "Enter"), (2, "G"), (2, "click")])
def test_an_older_save_is_shown_the_card_once(launch, old_save, number, way):
    old_save(number)
    game = launch()
    assert "Studio" in game.text("news")
    game.click("go") if way == "click" else game.press(way)
    assert game.has("doors")
    game.close()
    assert launch().has("doors")


@pytest.mark.parametrize("button", ["A", "B"])
def test_a_pad_puts_the_card_away(launch, old_save, sdl, button):
    old_save()
    game = launch()
    game.app.open_devices()
    pad = VirtualPad(sdl, game, 0)
    assert game.has("news")
    pad.press(button)
    pad.unplug()
    assert game.has("doors")


def test_the_card_outlasts_a_command_and_a_launch_to_somewhere_else(launch, old_save, run):
    old_save()
    assert run("stats")[0] == 0
    elsewhere = launch(Calendar())
    assert not elsewhere.has("news")
    elsewhere.close()
    assert launch().has("news")


def test_each_piece_of_news_leads_there_and_back(launch, old_save):
    old_save()
    game, seen = launch(), []
    for tile in ("journey", "free_play", "studio", "arcade", "calendar", "album"):
        game.click(tile)
        seen.append(type(game.scene).__name__.removesuffix("Scene"))
        game.press("Esc")
    assert seen == ["Chapter", "FreePlay", "Shelf", "Arcade", "Calendar", "Album"]
    assert game.has("news")


def test_a_newcomer_never_sees_the_card(launch):
    game = launch()
    assert game.has("doors")
    game.press("1")
    game.solve()
    game.close()
    assert launch().has("doors")


def test_an_older_save_in_which_nothing_was_won_is_a_newcomers(launch, old_save, tmp_path):
    old_save(1)
    with closing(sqlite3.connect(tmp_path / "data" / "kakurasu.sqlite3")) as db:
        db.executescript("DELETE FROM results; DELETE FROM attempts; DELETE FROM rush_scores")
    assert launch().has("doors")
