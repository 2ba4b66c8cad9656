"""These stops on the gallery's tour show the twists."""

from collections.abc import Iterator

from driver import Driver
from game.modes.lessons.drills import MINUS_WEIGHTS
from game.modes.levels import packs
from game.play.slots import Slot
from game.scenes.common import routes


def twist_stops(game: Driver) -> Iterator[str]:
    game.go(routes.Start(Slot.level("twists-minus", 1)))
    yield "twist-first-sight"
    game.go(routes.Study(MINUS_WEIGHTS))
    yield "lesson-minus"
    game.go(routes.Print(collection=packs()["twists-primes"]))
    yield "print-twist-pack"
    game.go(routes.FreePlay())
    game.click("twist/primes")
    yield "free-play-twist"
    game.click("twist/classic")
    game.go(routes.Home())
