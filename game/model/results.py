"""What is recorded when a puzzle is won or a Rush ends. Every figure is derived from these."""

from datetime import datetime, timedelta
from typing import NamedTuple

from engine.formats.notation import code_of
from game.model.attempt import Attempt
from game.model.phrases import size_name
from game.model.slots import DAILY

# How long after midnight a daily that was begun on its own day still counts for that day.
GRACE = timedelta(hours=2)


class Result(NamedTuple):
    id: str
    slot: str
    code: str
    size: str
    difficulty: str
    seconds: float
    hinted: str  # separated by spaces
    won_at: str  # local time, in ISO form
    streak_day: str  # the date that it counts for in a streak, if any

    @classmethod
    def of(cls, attempt: Attempt, now: datetime, result_id: str) -> "Result":
        slot, streak_day = attempt.slot, ""
        if slot.source == DAILY:
            allowed = GRACE if attempt.begun_on <= slot.group else timedelta()
            if (now - allowed).date() <= slot.day:
                streak_day = slot.group
        return cls(
            result_id,
            slot.key,
            code_of(attempt.puzzle),
            size_name(attempt.puzzle),
            attempt.difficulty.id,
            round(attempt.seconds, 2),
            " ".join(attempt.hinted),
            now.isoformat(timespec="seconds"),
            streak_day,
        )


class RushScore(NamedTuple):
    id: str
    score: int
    boards: int
    seconds: float
    played_at: str
