"""Dailies, the calendar, streaks and statistics, under every kind of clock."""

import json
from datetime import date, datetime, timedelta

import pytest

from conftest import board
from engine.reasoning.techniques import Tier
from game.cli.main import status_of
from game.model.slots import Slot
from game.scenes.common.routes import Screen, ShowPack, Start


def win_daily(game, when, day=None):
    game.when = when
    game.go(Start(Slot.daily(day or when.date(), Tier.EASY)))
    game.solve()
    game.press("Esc")


def streak(game):
    return game.saves.stats().streak(game.when.date())


def test_home_opens_todays_three_dailies_and_continues_the_last(home):
    for key, kind in zip("123", ("6×6 Easy", "7×7 Medium", "8×8 Hard"), strict=True):
        home.press(key)
        assert home.scene.title == f"Daily · Thursday 31 December · {kind}"
        home.press("S", "Esc")
    home.click("Continue")
    assert "8×8 Hard" in home.scene.title and board(home) == "#"


def test_at_midnight_home_changes_and_a_puzzle_in_progress_keeps_its_date(launch):
    game = launch(when=datetime(2026, 12, 31, 23, 59, 50))
    game.press("1", "S", "Backspace")
    game.wait(20)
    assert "31 December" in game.scene.title
    game.solve()
    game.press("Esc")
    assert "Today, Friday 1 January" in game.words and "1-day streak" in game.words
    win_daily(game, game.when)
    assert "2-day streak" in game.words


def test_home_and_the_calendar_turn_over_while_they_are_shown(launch):
    game = launch(when=datetime(2026, 12, 30, 23, 59, 59))
    game.wait(2)
    assert "Today, Thursday 31 December" in game.words
    game.press("D")
    assert game.control("Next month").command is None
    game.when += timedelta(days=1)
    game.wait(1)
    game.press("N")
    assert "January 2027" in game.words


def test_the_archive_does_not_mend_a_streak(home):
    win_daily(home, datetime(2026, 12, 29, 12))
    win_daily(home, datetime(2026, 12, 31, 0, 5), date(2026, 12, 30))
    assert streak(home) == 0
    win_daily(home, datetime(2026, 12, 31, 12))
    assert (streak(home), home.saves.stats().solved) == (1, 3)


def test_a_daily_left_overnight_does_not_count_for_its_day(launch):
    game = launch(when=datetime(2026, 12, 30, 20))
    game.press("1", "S", "Backspace", "Esc")
    win_daily(game, datetime(2026, 12, 31, 9), date(2026, 12, 30))
    assert (streak(game), game.saves.stats().solved) == (0, 1)


@pytest.mark.parametrize(
    ("times", "expected"),
    [
        (["2028-02-28T12:00", "2028-02-29T12:00", "2028-03-01T12:00"], 3),
        (["2028-02-28T12:00", "2028-03-01T12:00"], 1),
        (["2027-02-28T12:00", "2027-03-01T12:00"], 2),
        (["2027-03-27T23:59", "2027-03-28T03:00", "2027-03-29T00:01"], 3),
        (["2027-10-30T00:01", "2027-10-31T23:59", "2027-11-01T00:01"], 3),
        (["2027-05-01T12:00", "2027-05-03T01:00", "2027-05-02T14:00"], 3),
        (["2027-05-01T12:00", "2027-05-02T12:00", "2020-01-01T12:00", "2027-05-03T12:00"], 3),
    ],
    ids=[
        "leap day",
        "leap day missed",
        "no leap day",
        "23-hour day",
        "25-hour day",
        "flying west",
        "clock set back",
    ],
)
def test_a_streak_counts_local_dates_and_no_clock_erases_a_result(home, times, expected):
    for time in times:
        win_daily(home, datetime.fromisoformat(time))
    assert (streak(home), home.saves.stats().solved) == (expected, len(times))


def test_a_streak_lapses_after_a_missed_day_and_the_best_stays(home):
    for day in (27, 28):
        win_daily(home, datetime(2026, 12, day, 12))
    stats = home.saves.stats()
    assert [stats.streak(date(2026, 12, day)) for day in (28, 29, 30)] == [2, 2, 0]
    assert stats.best_streak == 2


def test_the_calendar_opens_any_past_day_and_no_future_one(launch):
    game = launch(Screen.CALENDAR, when=datetime(2026, 12, 15, 9))
    days = [control.name for control in game.layout.controls if control.role == "list item"]
    assert (len(days), days[-1]) == (15, "Tuesday 15 December")
    game.press("B")
    game.click("Sunday 1 November", "Medium")
    assert game.scene.title == "Daily · Sunday 1 November · 7×7 Medium"
    game.press("Esc", "W")
    assert game.scene.title == "Weekly · Week of 26 October · 10×10 Hard"
    game.press("Esc", "M")
    assert game.scene.title == "Monthly · November 2026 · 12×12 Hard"


def test_the_calendar_shows_solved_starred_and_in_progress(home):
    def icons():
        labels = [widget.label for widget in home.layout.widgets]
        return [labels.count(icon) for icon in ("tick", "star", "half")]

    home.press("D")
    before = icons()
    home.press("1", "H", "Esc")
    home.solve()
    home.press("Esc", "2", "S", "Esc")
    assert icons() == [before[0] + 1, before[1], before[2] + 1]
    home.click("Tuesday 1 December", "Easy")
    home.solve()
    home.press("Esc")
    home.click("Wednesday 2 December")
    assert icons() == [count + 1 for count in before]


def test_a_pack_shows_solved_in_progress_and_best_time(home):
    home.press("L", "Enter", "Enter")
    home.wait(42)
    home.solve()
    home.press("N", "S", "Esc")
    assert "1 of 30 solved" in home.words and "1 0:42 2 In progress 3 4" in home.words
    home.go(ShowPack("9×9 Expert"))
    assert all(home.control(f"Level {number}").command for number in range(1, 31))


def test_the_screen_and_the_command_give_the_same_figures(launch, capsys):
    game = launch(when=datetime.now())
    for number, seconds in ((1, 30), (2, 90), (3, 40)):
        game.go(Start(Slot.level("5×5 Easy", number)))
        game.wait(seconds)
        game.press(*["H", "Esc"] * (number == 2))
        game.solve()
    game.press("A")
    game.wait(10)
    game.solve()
    game.go(Screen.STATISTICS)
    assert "3 Solved 2 Stars 0 Streak" in game.words and "5×5 Easy 3 2 0:30 0:40" in game.words
    assert status_of(["stats", "--json"]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert (figures["solved"], figures["stars"], figures["streak"], figures["best_streak"]) == (
        3,
        2,
        0,
        0,
    )
    assert (figures["kinds"][0]["best_seconds"], figures["kinds"][0]["median_seconds"]) == (30, 40)
    (technique,) = figures["hinted"]
    game.click(f"Practise {technique.replace('_', ' ').capitalize()}")
    assert "Practice · 0 done" in game.words
