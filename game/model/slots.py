"""A slot says where a puzzle came from. It is the key that its save and results are kept under."""

from datetime import date, timedelta
from typing import NamedTuple

from engine.formats.notation import code_of
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Puzzle
from game.model.phrases import day_name

DAILY, WEEKLY, MONTHLY = "daily", "weekly", "monthly"
LEVEL, FREE, OPENED = "level", "free", "opened"


class Slot(NamedTuple):
    source: str
    group: str  # a date, a pack's name or a code
    item: str = ""  # a daily's tier or a level's number

    @classmethod
    def daily(cls, day: date, tier: Tier) -> "Slot":
        return cls(DAILY, day.isoformat(), tier.id)

    @classmethod
    def weekly(cls, day: date) -> "Slot":
        return cls(WEEKLY, (day - timedelta(day.weekday())).isoformat())

    @classmethod
    def monthly(cls, day: date) -> "Slot":
        return cls(MONTHLY, day.replace(day=1).isoformat())

    @classmethod
    def level(cls, pack: str, number: int) -> "Slot":
        return cls(LEVEL, pack, str(number))

    @classmethod
    def free(cls, puzzle: Puzzle) -> "Slot":
        return cls(FREE, code_of(puzzle))

    @classmethod
    def opened(cls, puzzle: Puzzle) -> "Slot":
        return cls(OPENED, code_of(puzzle))

    @classmethod
    def from_key(cls, key: str) -> "Slot":
        source, group, item = key.split("/")
        if source in (DAILY, WEEKLY, MONTHLY):
            date.fromisoformat(group)
        elif source not in (LEVEL, FREE, OPENED):
            raise ValueError(f"no puzzle comes from {source!r}")
        return cls(source, group, item)

    @property
    def key(self) -> str:
        return "/".join(self)

    @property
    def day(self) -> date:
        return date.fromisoformat(self.group)

    @property
    def title(self) -> str:
        if self.source == LEVEL:
            return f"Level {self.item}"
        return {FREE: "Free play", OPENED: "Opened puzzle"}.get(self.source, self.source.title())

    @property
    def when(self) -> str:
        """The day, week or month that the puzzle belongs to, if it has one."""
        if self.source == DAILY:
            return day_name(self.day)
        if self.source == WEEKLY:
            return f"Week of {self.day.day} {self.day:%B}"
        return f"{self.day:%B %Y}" if self.source == MONTHLY else ""
