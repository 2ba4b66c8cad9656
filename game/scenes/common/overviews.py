"""This module names the screens that show a collection between one puzzle and the next."""

from game.modes.collection import Collection
from game.modes.journey.chapters import Chapter
from game.modes.mosaic import Mosaic
from game.play.slots import Slot
from game.scenes.common.routes import Journey, Route, Uncover


def overview_of(collection: Collection, slot: Slot, goes_on: bool = False) -> Route | None:
    """Return the route that shows the slot in its collection, if that has such a screen.

    With `goes_on` the screen is only glimpsed, on the way to the next puzzle.
    """
    match collection:
        case Chapter():
            return Journey(slot, goes_on)
        case Mosaic(is_one_board=False):
            return Uncover(collection, slot, goes_on)
    return None
