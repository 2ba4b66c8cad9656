"""Medals for a run's score. `build/rush_players.py` shows who earns which."""

from enum import IntEnum

from game.progress.runs import ArcadeMode


class Medal(IntEnum):
    BRONZE = 1
    SILVER = 2
    GOLD = 3
    PLATINUM = 4


_RUSH = (400, 2_000, 8_000, 25_000)
_SURVIVAL = (800, 3_000, 10_000, 30_000)


def score_for(medal: Medal, mode: ArcadeMode) -> int:
    return (_SURVIVAL if mode is ArcadeMode.SURVIVAL else _RUSH)[medal - 1]


def medal_for(score: int, mode: ArcadeMode) -> Medal | None:
    return max((medal for medal in Medal if score >= score_for(medal, mode)), default=None)


def next_medal(score: int, mode: ArcadeMode) -> Medal | None:
    return min((medal for medal in Medal if score < score_for(medal, mode)), default=None)
