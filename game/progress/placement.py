"""This module says how the window was left, so that the next launch can open it the same way."""

from typing import NamedTuple

from game.progress.progress import Progress


class Placement(NamedTuple):
    """The size is that of the plain window, to which leaving either larger state returns it."""

    size: tuple[int, int] = (1280, 800)
    is_maximised: bool = False
    is_full_screen: bool = False


# The save keeps each field under its own key, in this order.
PLACEMENT_KEYS = ("window/size", "window/maximised", "window/full_screen")


def saved_placement(progress: Progress) -> Placement:
    size, maximised, full_screen = PLACEMENT_KEYS
    return Placement(
        progress.recall(size, tuple[int, int]) or Placement().size,
        bool(progress.recall(maximised, bool)),
        bool(progress.recall(full_screen, bool)),
    )
