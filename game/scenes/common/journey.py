"""The player's way through the Journey, for the screens that show it."""

from game.modes.journey.chapters import pictures
from game.modes.journey.progress import JourneyProgress
from game.progress.progress import Progress

OPENED_ALL = "journey/opened_all"


def journey_so_far(progress: Progress) -> JourneyProgress:
    solved = {picture.id for picture in pictures() if progress.stats.is_solved(picture.slot)}
    return JourneyProgress(solved, bool(progress.recall(OPENED_ALL, bool)))
