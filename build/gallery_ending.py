"""This module takes the gallery's tour through a chapter's results and the Journey's ending."""

from collections.abc import Iterator

from driver import Driver
from gallery_journey import add_pictures
from game.modes.journey.stations import stations
from game.scenes.common import routes


def ending_stops(game: Driver) -> Iterator[str]:
    game.go(routes.Journey(stations()[24].slot))
    game.press("R")
    yield "results-so-far"
    add_pictures(
        game, [each for each in stations() if not game.progress.stats.is_solved(each.slot)]
    )
    game.press("Esc", "6", "R")
    yield "results"
    was_reduced = game.context.settings.reduced_motion
    game.change_setting("reduced_motion", True)  # The flight then waits to be looked at.
    game.go(routes.Ending())
    game.press(*"NNNNN")
    yield "ending-flight"
    game.press(*"NNN")
    yield "ending-sky"
    for page in ("totals", "credits", "onward"):
        game.press("N")
        yield f"ending-{page}"
    game.change_setting("reduced_motion", was_reduced)
    game.go(routes.Journey())
    game.wait(4)
    yield "results-last"
    game.go(routes.Home())
