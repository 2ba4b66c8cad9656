"""Arcade runs. These never change: make the next with `msgspec.structs.replace`."""

from datetime import date, datetime
from enum import StrEnum, auto

from engine.rules.puzzle import Marks
from game.progress.saved import Count, Order, Saved, Seconds


class ArcadeMode(StrEnum):
    RUSH = auto()
    DAILY = auto()
    SURVIVAL = auto()


class RunRecord(Saved, frozen=True, tag="run"):
    """Kept again and again under one id as the run goes."""

    id: str
    mode: ArcadeMode
    seed: str  # empty for a score from format 1, which also has no combo, counts or pace
    played_at: datetime
    day: date | None = None  # of a Daily Rush
    score: Count = 0
    boards: Count = 0
    seconds: Seconds = 0.0
    best_combo: Count = 0
    shades: Count = 0
    mistakes: Count = 0
    pace: tuple[tuple[Seconds, Count], ...] = ()  # the seconds and the score after each board
    is_practice: bool = False
    order: Order = 0  # of its start; the save fills it in

    @property
    def is_the_days(self) -> bool:
        """Whether it is the one Daily Rush that its day records."""
        return self.day is not None and not self.is_practice


class SurvivalSave(Saved, frozen=True, tag="survival"):
    """Where a Survival run stands. With no lives it is over, or was given up."""

    run: RunRecord
    lives: Count
    clean_boards: Count  # in a row
    marks: Marks  # of the board being played
    wrong_shades: tuple[Count, ...] = ()  # its cells that have already cost a life
    code: str = ""  # its puzzle, which may be dealt again from the seed if this is empty
    trial: Marks = ()
    combo: Count = 0
    rival: str = ""  # the challenge being raced
    order: Order = 0  # of its last move; the save fills it in
    supposed: tuple[Count, ...] = ()  # among its trial marks

    @property
    def id(self) -> str:
        return self.run.id
