"""Home and the calendar, as the days turn."""

import re
from datetime import date, datetime, timedelta

from conftest import board
from engine.reasoning.techniques import Tier
from game.play.slots import Slot
from game.scenes.common.routes import Calendar, Pack, Start
from game.ui.tree.node import State

TODAY = date(2026, 12, 31)


def daily(days_ago=0, tier=Tier.EASY):
    return Slot.daily(TODAY - timedelta(days_ago), tier)


def test_home_opens_todays_three_dailies_and_continues_the_last(home):
    for key, size in zip("123", (6, 7, 8), strict=True):
        home.press(key)
        assert home.attempt.puzzle.width == size
        home.press("Esc")
    home.press("2", "S", "Esc")
    assert home.text(f"{daily(tier=Tier.MEDIUM).key}/status") == "Continue"
    home.press("C")
    assert (home.attempt.slot, board(home)) == (daily(tier=Tier.MEDIUM), "#")


def test_at_midnight_home_changes_and_a_puzzle_in_progress_keeps_its_date(launch):
    game = launch(when=datetime(2026, 12, 31, 23, 59, 58))
    game.press("1", "X", "Ctrl+R")
    game.wait(5)
    game.solve()
    assert game.attempt.slot == daily() and game.text("win/streak/text") == "1-day streak"
    game.press("Esc")
    assert game.has(daily(-1).key)


def test_home_and_the_calendar_turn_over_while_they_are_shown(launch):
    for route, tomorrow in ((None, daily(-1).key), (Calendar(), "next")):
        game = launch(route, when=datetime(2026, 12, 31, 23, 59, 58))
        assert not game.has(tomorrow) or State.DISABLED in game.states(tomorrow)
        game.wait(4)
        assert State.DISABLED not in game.states(tomorrow)


def test_the_hard_daily_is_ready_before_it_is_clicked_and_shows_its_steepness(launch):
    game = launch(when=datetime(2027, 2, 6, 9))
    game.wait(1)
    game.finish_work()
    assert "Steepness 4 of 4" in game.text("daily/2027-02-06/hard")
    game.key_down("3")
    assert game.has("board")


def test_the_day_with_the_ring_is_the_day_that_opens(home):
    home.press("D", "Left", "Up")
    assert home.focused == "day/2026-12-23" and State.SELECTED in home.states(home.focused)
    home.press("2")
    assert home.attempt.slot == daily(8, Tier.MEDIUM)
    home.press("Esc", "B", "Enter", "Enter")
    assert home.attempt.slot == daily(31)


def test_the_calendar_opens_any_past_day_and_no_future_one(launch):
    game = launch(Calendar(), when=datetime(2026, 12, 15, 9))
    assert not game.has("day/2026-12-16") and State.DISABLED in game.states("next")
    game.click("day/2026-12-02")
    game.press("W")
    assert game.attempt.slot == Slot.weekly(date(2026, 11, 30))


def test_the_archive_shows_what_is_solved_and_mends_no_streak(home):
    home.go(Start(daily(1)))
    home.solve()
    assert not home.has("win/streak")
    home.go(Start(daily(1, Tier.MEDIUM)))
    home.press("H")
    home.solve()
    home.go(Start(daily(1, Tier.HARD)))
    home.press("X")
    home.go(Calendar())
    assert home.text("day/2026-12-30").split("\n") == ["30", "No hints", "Solved", "In progress"]


def test_no_tile_shows_a_time_with_the_clock_hidden(home):
    home.change_setting("hide_clock", True)
    home.press("1")
    assert not home.has("clock")
    home.solve()
    home.press("Esc", "2", "X", "Esc")
    home.go(Start(Slot.level("easy-5", 1)))
    home.solve()
    home.press("Esc")
    assert not re.search(r"\d:\d", home.text("today"))
    home.go(Pack("easy-5"))
    assert ":" not in home.text("page")
