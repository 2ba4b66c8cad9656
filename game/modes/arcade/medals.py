"""The medals that a run's score earns."""

from enum import IntEnum

from game.modes.arcade.rules import RULES, SPEED_POINTS, Rules
from game.progress.items.runs import ArcadeMode


class Medal(IntEnum):
    BRONZE = 1
    SILVER = 2
    GOLD = 3
    PLATINUM = 4
    CROWN = 5


def medals_of(mode: ArcadeMode) -> list[Medal]:
    return list(Medal)[: len(RULES[mode].medal_scores)]


def score_for(medal: Medal, mode: ArcadeMode) -> int:
    return RULES[mode].medal_scores[medal - 1]


def seconds_for(medal: Medal, rules: Rules) -> float:
    """Give the time within which a Sprint earns the medal."""
    assert rules.stopwatch
    return SPEED_POINTS * rules.stopwatch.boards * rules.variant**2 / score_for(medal, rules.mode)


def medal_for(score: int, mode: ArcadeMode) -> Medal | None:
    return max((each for each in medals_of(mode) if score >= score_for(each, mode)), default=None)


def next_medal(score: int, mode: ArcadeMode) -> Medal | None:
    return min((each for each in medals_of(mode) if score < score_for(each, mode)), default=None)
