"""The arcade's stops on the gallery's tour."""

from collections.abc import Iterator
from datetime import timedelta

from msgspec.structs import replace

from driver import Driver
from engine.rules.puzzle import Mark, cells_with
from game.modes.arcade.challenges import Challenge
from game.modes.arcade.pacing import ARRIVING_SECONDS, CLEARED_SECONDS
from game.modes.arcade.run import Run
from game.modes.expedition.trail import BOARDS
from game.progress.items.runs import ArcadeMode, Carried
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


def reach_stall(game: Driver) -> None:
    """Solve an Expedition's board, and wait until its total has been counted."""
    shade_solution(game)
    while not (game.has("stall") or game.has("victory")):
        game.wait(0.5)
    game.wait(0.5)


def take_door(game: Driver, door: int = 1) -> None:
    game.click(f"door/{door}")
    game.wait(CLEARED_SECONDS + ARRIVING_SECONDS)


def carry(game: Driver, *charms: str, purse: int = 0) -> None:
    """Hand the player these charms, which a run would take long to come by."""
    run, carried = run_of(game), tuple(Carried(charm, paid=100) for charm in charms)
    run.kit = replace(run.kit, charms=carried, purse=run.kit.purse + purse)
    game.app.display.forget_layout()
    game.wait(0)


def _expedition_stops(game: Driver) -> Iterator[str]:
    game.go(routes.ArcadeRun(ArcadeMode.EXPEDITION))
    game.wait(COUNTDOWN_SECONDS)
    yield "expedition-first-board"
    reach_stall(game)
    yield "stall-first"
    carry(game, "anchor", "crossroads", "snail", "owl", purse=900)
    for _ in range(2):
        take_door(game)
        reach_stall(game)
    game.click("ware/1", "charm/snail")
    yield "stall-before-guardian"
    take_door(game)
    shade_solution(game, leaving=4)
    yield "guardian"
    reach_stall(game)
    take_door(game, 2)
    game.wait(48)
    shade_solution(game, leaving=3)
    yield "expedition"
    game.press("W")
    yield "expedition-ways"
    game.press("W", "Esc")
    yield "expedition-paused"
    game.press("Esc")
    reach_stall(game)
    yield "stall"
    while run_of(game).record.boards < BOARDS:
        take_door(game)
        reach_stall(game)
    yield "expedition-won"
    game.click("end")
    yield "expedition-tally"
    game.go(routes.Arcade())
    game.click("expedition")
    yield "arcade-expedition"


def _sprint_stops(game: Driver) -> Iterator[str]:
    pace = ((9.5, 0), (21.2, 0), (30.4, 0), (44.0, 0), (58.3, 257_289))
    friend = Challenge(ArcadeMode.SPRINT, "2027", pace, 5, "Wilhelmina Wolkowska")
    game.paste(friend.code)
    game.wait(COUNTDOWN_SECONDS)
    clear_boards(game, 3, 10)
    yield "sprint"
    clear_boards(game, 2, 10)
    game.wait(2)
    yield "sprint-tally"
    game.paste(friend.code)
    yield "race-reply"
    game.go(routes.Arcade())
    game.click("sprint")
    yield "arcade-sprint"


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
    game.press("W")
    yield "survival-ways"
    game.press("W")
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
    yield from _sprint_stops(game)
    yield from _expedition_stops(game)
    game.go(routes.Home())
