"""This module names the screens that show a collection between one puzzle and the next."""

from collections.abc import Callable

from game.modes.collection import Collection
from game.modes.journey.chapters import Chapter
from game.modes.sources import collection_of
from game.play.slots import Slot
from game.scenes.common.routes import Journey, Route

_OVERVIEWS: dict[type[Collection], Callable[[Slot, bool], Route]] = {Chapter: Journey}


def overview_of(slot: Slot, goes_on: bool = False) -> Route | None:
    """Return the route that shows the slot in its collection, if that has such a screen.

    With `goes_on` the screen is only glimpsed, on the way to the next puzzle.
    """
    route = _OVERVIEWS.get(type(collection_of(slot)))
    return route(slot, goes_on) if route else None
