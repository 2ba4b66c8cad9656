"""This module says where the Journey leads once its pictures are solved."""

from game.modes.journey.murals import Mural, murals
from game.progress.progress import Progress


def next_mural(progress: Progress) -> Mural | None:
    """Return the first mural that is open and unfinished."""
    waiting = (mural for mural in murals() if mural.is_open(progress))
    return next((mural for mural in waiting if not mural.is_complete(progress.stats)), None)
