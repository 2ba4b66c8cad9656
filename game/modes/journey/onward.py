"""This module says where the Journey leads once its pictures are solved."""

from game.modes.journey.murals import Mural, murals
from game.modes.journey.stations import stations
from game.progress.progress import Progress

ENDING_SEEN = "journey/ending_seen"


def is_finished(progress: Progress) -> bool:
    return all(progress.stats.is_solved(station.slot) for station in stations())


def is_ending_due(progress: Progress) -> bool:
    """Tell whether every picture is solved, in any release, and the ending is still unseen."""
    return is_finished(progress) and not progress.recall(ENDING_SEEN, bool)


def next_mural(progress: Progress) -> Mural | None:
    """Return the first mural that is open and unfinished."""
    waiting = (mural for mural in murals() if mural.is_open(progress))
    return next((mural for mural in waiting if not mural.is_complete(progress.stats)), None)
