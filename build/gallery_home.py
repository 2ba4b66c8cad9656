"""This module takes the gallery's tour through Puzzles and the month's picture."""

from collections.abc import Iterator
from datetime import date

from driver import Driver
from gallery_album import add_wins
from game.modes.dailies import Day
from game.modes.month_pictures import MonthPicture
from game.scenes.common import routes


def add_easy_dailies(game: Driver, days: list[date]) -> None:
    for day in map(Day, days):
        add_wins(game, day, day.slots[:1])


def home_stops(game: Driver) -> Iterator[str]:
    game.go(routes.Home())
    game.wait(0.5)
    yield "home-scene"
    game.go(routes.News())
    yield "news"
    game.press("Esc", "Z")
    yield "puzzles"
    *earlier, last = (date(2026, 2, day) for day in range(1, 29))
    add_easy_dailies(game, earlier)
    game.go(routes.Start(Day(last).slots[0]))
    game.solve()
    yield "month-finished"
    game.go(routes.Calendar(last))
    yield "calendar-finished"
    game.go(routes.Album())
    game.click("section/months")
    yield "album-months"
    game.go(routes.Postcard(MonthPicture.holding(last, game.progress.stats)))
    yield "postcard-month"
    game.go(routes.Home())
