"""The arcade's stops on the gallery's tour."""

from collections.abc import Iterator
from datetime import timedelta

from driver import Driver
from engine.rules.puzzle import Mark, cells_with
from game.modes.arcade.challenges import Challenge
from game.modes.arcade.pacing import ARRIVING_SECONDS, CLEARED_SECONDS
from game.modes.arcade.run import Run
from game.progress.items.runs import ArcadeMode
from game.scenes.common import routes

FRIEND = Challenge(
    ArcadeMode.RUSH,
    "2027",
    ((11, 160), (20, 480), (31, 960), (55, 1960), (80, 3210), (101, 4460), (260, 11960)),
)
COUNTDOWN_SECONDS = 2


def run_of(game: Driver) -> Run:
    run = game.control.mode
    assert isinstance(run, Run)
    return run


def shade_solution(game: Driver, leaving: int = 0) -> None:
    cells = [c for c in cells_with(run_of(game).solution, Mark.SHADED) if not game.marks[c]]
    game.tap(*cells[: len(cells) - leaving])


def clear_boards(game: Driver, count: int, seconds: float = 1) -> None:
    for _ in range(count):
        game.wait(seconds)
        shade_solution(game)
        game.finish_work()
        game.wait(CLEARED_SECONDS + ARRIVING_SECONDS + 0.01)


def slip(game: Driver) -> None:
    game.tap(next(c for c in cells_with(run_of(game).solution, Mark.CROSSED) if not game.marks[c]))


def run_down_to(game: Driver, seconds: float) -> None:
    game.wait(run_of(game).seconds_left - seconds)


def arcade_stops(game: Driver) -> Iterator[str]:
    game.go(routes.Arcade())
    yield "arcade-new"
    game.paste(FRIEND.code)
    yield "rush-countdown"
    game.wait(COUNTDOWN_SECONDS)
    yield "rush-start"
    clear_boards(game, 3, 9)
    yield "rush-banner"
    clear_boards(game, 3, 17)
    game.wait(14)
    shade_solution(game, leaving=5)
    yield "rush"
    slip(game)
    yield "rush-mistake"
    game.press("Esc")
    yield "rush-paused"
    game.press("Esc")
    run_down_to(game, 9.5)
    yield "rush-last-seconds"
    run_down_to(game, -0.01)
    yield "rush-time-up"
    game.wait(2)
    yield "tally"
    game.go(routes.ArcadeRun(ArcadeMode.SURVIVAL))
    game.wait(COUNTDOWN_SECONDS)
    clear_boards(game, 3)
    slip(game)
    clear_boards(game, 3)
    game.wait(3)
    shade_solution(game, leaving=7)
    yield "survival"
    game.press("Esc")
    yield "survival-paused"
    game.go(routes.ArcadeRun(ArcadeMode.DAILY))
    game.wait(COUNTDOWN_SECONDS)
    clear_boards(game, 1)
    game.press("Esc", "Q")
    yield "daily-rush-ending"
    game.press("Q")
    yield "tally-no-medal"
    game.go(routes.Arcade())
    yield "arcade"
    game.paste(Challenge(ArcadeMode.DAILY, str(game.context.today + timedelta(1)), ()).code)
    yield "daily-rush-early"
    game.click("race/anyway")
    game.wait(COUNTDOWN_SECONDS + 9)
    game.go(routes.Arcade())
    yield "arcade-under-way"
    game.go(routes.Home())
