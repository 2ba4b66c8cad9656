"""The month's picture: how it is cut, and how solved dailies turn it over."""

from datetime import date, datetime

import pygame
import pytest

from audit import faults, laid_out
from gallery_home import add_easy_dailies
from game.modes.dailies import dailies_of
from game.modes.month_pictures import MonthPicture
from game.progress.stats import Stats
from game.scenes.common.routes import Album, Calendar, Home, Start
from game.text.messages import using_language
from game.ui.widgets.month import TURNING
from messages import TRANSLATED


@pytest.mark.parametrize(("year", "month"), [(2028, 2), *((2027, n) for n in range(1, 13))])
def test_a_months_dates_cover_its_picture_exactly(year, month):
    shown = MonthPicture.holding(date(year, month, 9), Stats(()))
    cells = [cell for area in shown.areas().values() for cell in area.cells(42)]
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


def test_a_finished_month_makes_a_postcard_of_its_whole_picture(home):
    days = [date(2026, 2, day) for day in range(1, 29)]
    add_easy_dailies(home, days)
    home.go(Album())
    home.click("section/months", "month/2026-02", "save")
    home.finish_work()
    assert home.text("title") == "The library · February 2026"
    card = pygame.image.load(home.context.documents / "kakurasu-postcard-2026-02.png")
    shown = {card.get_at((x, y))[:3] for x in range(0, card.width, 9) for y in range(0, 1000, 9)}
    assert shown >= {*MonthPicture.holding(days[0], home.progress.stats).picture.colours}
    home.press("D")
    assert home.has("day/2026-02-01")


def test_a_win_with_a_piece_and_three_awards_fits_in_every_language(home):
    add_easy_dailies(home, [date(2026, 12, 30)])
    home.go(Start(dailies_of(home.context.today)[0]))
    home.solve()
    assert home.has("win/month") and home.has("win/streak") and home.has("win/par")
    for code in TRANSLATED:
        with using_language(code):
            for size in ((800, 600), (600, 1000)):
                assert [*faults(laid_out(home, size, 125))] == [], (code, size)
