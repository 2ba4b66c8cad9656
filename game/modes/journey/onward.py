"""This module says where the Journey leads once its pictures are solved."""

from game.modes.journey.murals import Mural, murals
from game.progress.progress import Progress


def next_mural(progress: Progress) -> Mural | None:
    """Return the first mural that is open and unfinished."""
    waiting = (mural for mural in murals() if mural.is_open(progress))
    return next((mural for mural in waiting if not _is_solved(mural, progress)), None)


def _is_solved(mural: Mural, progress: Progress) -> bool:
    """Count the boards by their weights, since reading every artwork would hold up Home."""
    numbers = range(1, len(mural.read_rulers()) + 1)
    return all(progress.stats.is_solved(mural.slot._replace(item=str(n))) for n in numbers)
