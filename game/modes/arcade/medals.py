"""The medals that a run's score earns."""

from enum import IntEnum

from game.modes.arcade.rules import RULES
from game.progress.items.runs import ArcadeMode


class Medal(IntEnum):
    BRONZE = 1
    SILVER = 2
    GOLD = 3
    PLATINUM = 4


def score_for(medal: Medal, mode: ArcadeMode) -> int:
    return RULES[mode].medal_scores[medal - 1]


def medal_for(score: int, mode: ArcadeMode) -> Medal | None:
    return max((medal for medal in Medal if score >= score_for(medal, mode)), default=None)


def next_medal(score: int, mode: ArcadeMode) -> Medal | None:
    return min((medal for medal in Medal if score < score_for(medal, mode)), default=None)
