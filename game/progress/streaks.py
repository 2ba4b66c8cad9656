"""Runs of days on which a daily was solved in time."""

from collections.abc import Set
from datetime import date
from functools import cached_property


class Streaks:
    def __init__(self, days: Set[date]) -> None:
        self._days = days
        self._ordinals = {day.toordinal() for day in days}

    def counts(self, day: date) -> bool:
        return day in self._days

    def including(self, day: date | None) -> "Streaks":
        return Streaks({*self._days, day}) if day else self

    def current(self, today: date) -> int:
        """The run of days that includes today or, until today is over, yesterday."""
        return self._run_through(today.toordinal()) or self._run_through(today.toordinal() - 1)

    @cached_property
    def best(self) -> int:
        starts = (day for day in self._ordinals if day - 1 not in self._ordinals)
        return max(map(self._run_through, starts), default=0)

    def _run_through(self, day: int) -> int:
        if day not in self._ordinals:
            return 0
        first = last = day
        while first - 1 in self._ordinals:
            first -= 1
        while last + 1 in self._ordinals:  # the clock was set back, or the player flew west
            last += 1
        return last - first + 1
