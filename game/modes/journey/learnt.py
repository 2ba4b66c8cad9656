"""This module says what the Journey has taught a player, and what it has proved of them."""

from engine.reasoning.techniques import Tier
from game.modes.journey.chapters import chapter_of
from game.modes.journey.stations import stations
from game.modes.lessons.course import LESSONS
from game.play.par import UNTIMED
from game.progress.progress import Progress
from game.progress.stats import Stats


def lessons_passed(progress: Progress) -> set[str]:
    """Return the ids of the lessons that were passed in Learn, or brought in by solved pictures."""
    stats = progress.stats
    solved = (each for each in stations() if each.slot in UNTIMED and stats.is_solved(each.slot))
    taught = {lesson for each in solved for lesson in chapter_of(each).lessons_at(each.slot)}
    return {lesson for lesson in LESSONS if lesson in taught or progress.has_passed(lesson)}


def tier_proved(stats: Stats) -> Tier:
    """Return the hardest tier of any solved picture, or Easy if there is none."""
    tiers = (each.piece.tier for each in stations() if stats.is_solved(each.slot))
    return max(tiers, default=Tier.EASY)
