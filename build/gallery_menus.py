"""These stops show every page of Statistics, Settings and Keys, and a message over a board."""

from collections.abc import Iterator
from datetime import timedelta

from driver import Driver
from engine.generation.rng import Rng
from engine.reasoning.techniques import Tier
from game.modes.arcade.rules import RULES, SPEED_POINTS
from game.play.slots import Slot
from game.progress.items.results import Result
from game.progress.items.runs import ArcadeMode, RunRecord
from game.scenes.common import routes


def add_racing(game: Driver) -> None:
    """Give the player ten weeks of quick wins and of runs in every mode, in memory only."""
    rng = Rng("racing")
    for number in range(40):
        when, id = game.when - timedelta(days=(39 - number) * 1.8), f"racing-{number}"
        seconds = 62 - number + rng.below(1500) / 100
        hints = ("too_big",) * (number % 9 == 0)
        slot = Slot.level("easy-5", 1).key + id
        win = Result(id, slot, id, 4, 4, Tier.EASY, seconds, 40, hints, when, None, number)
        game.progress.take([win])
        for mode, rules in RULES.items():
            score = rules.medal_scores[2] * (10 + 2 * number + rng.below(40)) // 100
            time = SPEED_POINTS * 5 * rules.variant**2 / score
            day = when.date() if mode is ArcadeMode.DAILY else None
            pace = ((time, score),) * 5
            run = RunRecord(
                f"{id}-{mode}",
                mode,
                id,
                when,
                day,
                score,
                5,
                time,
                pace=pace,
                variant=rules.variant,
            )
            game.progress.take([run])


def _each_topic(game: Driver, name: str) -> Iterator[str]:
    for id in [id for id in game.layout.by_id if id.startswith("topic/") and "." not in id][1:]:
        game.click(id)
        yield f"{name}-{id.removeprefix('topic/')}"


def menu_stops(game: Driver) -> Iterator[str]:
    add_racing(game)
    game.go(routes.Home())
    game.go(routes.Statistics())
    yield "statistics-times"
    game.press("3")
    yield "statistics-hints"
    game.press("2")
    yield "statistics-rush"
    game.click("topic/sprint")
    yield "statistics-sprint"
    game.go(routes.Settings())
    yield from _each_topic(game, "settings")
    game.go(routes.Help())
    game.press("4")
    yield from _each_topic(game, "keys")
    game.go(routes.Home())
    game.go(routes.Start(Slot.level("hard-7", 9)))
    game.press("Ctrl+C")
    yield "message-at-a-board"
    game.wait(8)
    game.go(routes.Home())
