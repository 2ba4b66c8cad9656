"""How English writes numbers, lists and dates. It is spelt out so that launch needs no Babel."""

from collections.abc import Sequence
from datetime import date
from typing import Literal

Joining = Literal["and", "or"]

_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)


class Conventions:
    """Weekdays are counted from Monday, which is 0."""

    first_weekday = 0
    decimal_sign = "."

    def number(self, value: int) -> str:
        return f"{value:,}"

    def listed(self, items: Sequence[str], joining: Joining) -> str:
        *most, last = items
        return f"{', '.join(most)} {joining} {last}" if most else last

    def weekday(self, weekday: int) -> str:
        return _WEEKDAYS[weekday]

    def short_weekday(self, weekday: int) -> str:
        return _WEEKDAYS[weekday][:3]

    def day_and_month(self, day: date) -> str:
        return f"{day.day} {_MONTHS[day.month - 1]}"

    def month_and_year(self, day: date) -> str:
        return f"{_MONTHS[day.month - 1]} {day.year}"
