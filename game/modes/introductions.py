"""This module says which lesson or twist a puzzle should introduce to the player."""

from engine.rules.puzzle import Puzzle
from engine.rules.rulers import Twist
from game.modes.lessons.drills import MINUS_WEIGHTS, RULES
from game.modes.sources import collection_of
from game.play.slots import Slot
from game.progress.progress import Progress


def introduced_key(lesson_or_twist: str) -> str:
    """Return the key under which it is remembered that this was introduced, or skipped."""
    return f"introduced/{lesson_or_twist}"


def lesson_due(slot: Slot, progress: Progress) -> str | None:
    """Return the first lesson that an unsolved slot brings in and the player has not yet met."""
    if progress.stats.is_solved(slot):
        return None
    lessons = collection_of(slot).lessons_at(slot)
    for lesson in (RULES,) if RULES in lessons else lessons:  # The rules cover those beside them.
        if not (progress.has_passed(lesson) or progress.recall(introduced_key(lesson), bool)):
            return lesson
    return None


def twist_due(puzzle: Puzzle, progress: Progress) -> Twist | None:
    """Return the puzzle's twist, unless the player has solved one or dismissed its explanation.

    Any rulers with a minus weight count as Minus here, since they need the same warning.
    """
    twist = Twist.MINUS if min(puzzle.across + puzzle.down) < 0 else puzzle.twist
    is_known = (
        twist is Twist.CLASSIC
        or progress.recall(introduced_key(twist), bool)
        or (twist is Twist.MINUS and progress.has_passed(MINUS_WEIGHTS))
        or any(figures.kind.twist is twist for figures in progress.stats.kinds)
    )
    return None if is_known else twist
