"""This module says whose tiles the player has earned, and whose are chosen for every board."""

from game.modes.collection import Collection
from game.progress.progress import Progress
from game.progress.stats import Stats

CHOSEN_TILES = "album/tiles"  # The save keeps a chapter's id under this, or else empty text.
STARS_FOR_TILES = 9


def count_stars(collection: Collection, stats: Stats) -> int:
    return sum(record.has_star for record in map(stats.record, collection.slots) if record)


def has_earned_tiles(chapter: Collection, stats: Stats) -> bool:
    return count_stars(chapter, stats) >= STARS_FOR_TILES


def chosen_tiles(progress: Progress) -> str | None:
    """Return the id of the chapter whose tiles are chosen, or None for the usual tiles."""
    return progress.recall(CHOSEN_TILES, str) or None
