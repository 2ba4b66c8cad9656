"""The month's picture: how it is cut, and how solved dailies turn it over."""

from datetime import date, datetime

import pytest

from gallery_home import add_easy_dailies
from game.modes.dailies import dailies_of
from game.modes.month_pictures import MonthPicture
from game.progress.stats import Stats
from game.scenes.common.routes import Album, Calendar, Home, Start
from game.ui.widgets.month import TURNING


@pytest.mark.parametrize(("year", "month"), [(2028, 2), *((2027, n) for n in range(1, 13))])
def test_a_months_dates_cover_its_picture_exactly(year, month):
    shown = MonthPicture.holding(date(year, month, 9), Stats(()))
    cells = [
        y * 42 + x
        for left, top, width, height in shown.areas().values()
        for y in range(top, top + height)
        for x in range(left, left + width)
    ]
    assert sorted(cells) == [*range(len(shown.picture.colours))]
    assert shown.days[-1].month == month != (shown.days[-1] + date.resolution).month


def test_only_a_dates_first_daily_turns_its_piece_even_in_the_past(home):
    day = date(2026, 12, 3)
    easy, medium, _ = dailies_of(day)
    home.go(Start(medium))
    home.solve()
    assert home.text("win/month") == "Pieces: 1 of 31" and home.scene.motion.age((TURNING, day)) < 1
    home.press("A")
    home.solve()
    assert home.has("win") and not home.has("win/month")
    home.go(Start(easy))
    home.solve()
    assert home.has("win") and not home.has("win/month")
    home.go(Calendar())
    assert home.node("picture").month.turned == {day}


def test_the_last_piece_names_the_picture_and_puts_it_in_the_album(home):
    *earlier, last = (date(2026, 2, day) for day in range(1, 29))
    add_easy_dailies(home, earlier)
    home.go(Album())
    home.click("section/months")
    assert home.text("month/2026-02") == "February 2026 · Pieces: 27 of 28"
    home.click("month/2026-02")
    home.press("1")
    assert home.attempt.slot.day == last
    home.solve()
    assert "The library" in home.text("win/month")
    home.press("Esc")
    assert home.text("picture/caption") == "The library"
    home.press("Esc")
    assert home.text("month/2026-02") == "The library · February 2026"


def test_home_and_the_calendar_show_daily_rush(launch):
    game = launch(when=datetime(2026, 12, 15, 9))
    game.press("4")
    game.wait(5)
    game.finish_work()
    game.solve()
    game.go(Home())
    assert game.text("daily_rush/status") == "Continue"
    game.press("4", "P")
    game.wait(260)
    score = f"{game.progress.daily_rush(date(2026, 12, 15)).score:,}"
    game.go(Home())
    game.press("D")
    assert game.text("daily_rush/status") == score and "Daily Rush" in game.text("day/2026-12-15")
    game.press("Left")
    assert game.text("daily_rush/status") == "Not played" and not game.node("daily_rush").on_press
