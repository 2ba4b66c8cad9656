"""These stops on the gallery's tour make a drawing and send it."""

from collections.abc import Iterator

from driver import Driver
from game.scenes.common import routes
from game.ui.input.text_entry import TextEntry


def studio_stops(game: Driver) -> Iterator[str]:
    game.go(routes.PadKeyboard("Fox", TextEntry("Fox", 60)))
    yield "pad-keyboard"
    game.go(routes.Home())
