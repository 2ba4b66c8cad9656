"""A slot says where a puzzle came from. It is the key that its save and results are kept under."""

from datetime import date, timedelta
from enum import StrEnum, auto
from typing import NamedTuple

from engine.formats.notation import code_of
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Puzzle


class Source(StrEnum):
    """A source is the first part of a slot's key. It says which sort of collection has the slot."""

    DAILY = auto()
    WEEKLY = auto()
    MONTHLY = auto()
    LEVEL = auto()
    JOURNEY = auto()
    FREE = auto()
    OPENED = auto()
    MURAL = auto()
    GIFT = auto()

    @property
    def is_dated(self) -> bool:
        return self in (Source.DAILY, Source.WEEKLY, Source.MONTHLY)


class Slot(NamedTuple):
    """A slot names one puzzle. Its key is in players' saves, so a released one never changes."""

    source: Source
    group: str  # This is a date, a pack's or a picture's id, or a code.
    item: str = ""  # This is a daily's tier, or a level's or a board's number.

    @classmethod
    def daily(cls, day: date, tier: Tier) -> "Slot":
        return cls(Source.DAILY, day.isoformat(), tier.id)

    @classmethod
    def weekly(cls, day: date) -> "Slot":
        return cls(Source.WEEKLY, (day - timedelta(day.weekday())).isoformat())

    @classmethod
    def monthly(cls, day: date) -> "Slot":
        return cls(Source.MONTHLY, day.replace(day=1).isoformat())

    @classmethod
    def level(cls, pack_id: str, number: int) -> "Slot":
        return cls(Source.LEVEL, pack_id, str(number))

    @classmethod
    def picture(cls, picture_id: str) -> "Slot":
        return cls(Source.JOURNEY, picture_id)

    @classmethod
    def free(cls, puzzle: Puzzle) -> "Slot":
        return cls(Source.FREE, code_of(puzzle))

    @classmethod
    def opened(cls, puzzle: Puzzle) -> "Slot":
        return cls(Source.OPENED, code_of(puzzle))

    @classmethod
    def from_key(cls, key: str) -> "Slot":
        """Return the slot that has this key, or raise ValueError if the key is malformed."""
        source, group, item = key.split("/")
        slot = cls(Source(source), group, item)
        if slot.source.is_dated:
            date.fromisoformat(group)
        return slot

    @property
    def key(self) -> str:
        return "/".join(self)

    @property
    def day(self) -> date:
        """This is the date of a dated slot. A week's or a month's is its first day."""
        return date.fromisoformat(self.group)
