"""This module says which lesson a puzzle should introduce to the player."""

from game.modes.lessons.drills import RULES
from game.modes.sources import collection_of
from game.play.slots import Slot
from game.progress.progress import Progress


def introduced_key(lesson_id: str) -> str:
    """Return the key under which it is remembered that a lesson was introduced, or skipped."""
    return f"introduced/{lesson_id}"


def lesson_due(slot: Slot, progress: Progress) -> str | None:
    """Return the first lesson that an unsolved slot brings in and the player has not yet met."""
    if progress.stats.is_solved(slot):
        return None
    lessons = collection_of(slot).lessons_at(slot)
    for lesson in (RULES,) if RULES in lessons else lessons:  # The rules cover those beside them.
        if not (progress.has_passed(lesson) or progress.recall(introduced_key(lesson), bool)):
            return lesson
    return None
