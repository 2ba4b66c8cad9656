"""Numbers, lists, times and dates, written as the player's language writes them."""

from collections.abc import Iterable
from datetime import date
from functools import reduce

from game.text.messages import later, say

_WEEKDAYS = (
    (later("Monday"), later("Mon")),
    (later("Tuesday"), later("Tue")),
    (later("Wednesday"), later("Wed")),
    (later("Thursday"), later("Thu")),
    (later("Friday"), later("Fri")),
    (later("Saturday"), later("Sat")),
    (later("Sunday"), later("Sun")),
)
_MONTHS = (
    later("January"),
    later("February"),
    later("March"),
    later("April"),
    later("May"),
    later("June"),
    later("July"),
    later("August"),
    later("September"),
    later("October"),
    later("November"),
    later("December"),
)


def number(value: int) -> str:
    return f"{value:,}"


def all_of(items: Iterable[object]) -> str:
    """Such as "2, 4 and 5"."""
    *most, last = map(format, items)
    return say("{others} and {last}", others=series(most), last=last) if most else last


def one_of(items: Iterable[object]) -> str:
    """Such as "2, 4 or 5"."""
    *most, last = map(format, items)
    return say("{others} or {last}", others=series(most), last=last) if most else last


def series(items: Iterable[str]) -> str:
    return reduce(lambda others, last: say("{others}, {last}", others=others, last=last), items)


def sentences(*whole: str) -> str:
    """One after another, passing over any that is empty. Not every language puts a space."""
    first, *others = [sentence for sentence in whole if sentence] or [""]
    return reduce(lambda one, two: say("{first} {second}", first=one, second=two), others, first)


def dotted(*labels: str) -> str:
    """Labels side by side, such as "Daily · 6×6 Easy", passing over any that is empty."""
    return " · ".join(filter(None, labels))


def stacked(labels: str) -> str:
    """What `dotted` made, with a line for each label."""
    return labels.replace(" · ", "\n")


def clock_time(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def weekday_name(weekday: int) -> str:
    """Monday is 0."""
    return say(_WEEKDAYS[weekday][0])


def short_weekday_name(weekday: int) -> str:
    return say(_WEEKDAYS[weekday][1])


def month_name(month: int) -> str:
    """January is 1."""
    return say(_MONTHS[month - 1])


def day_name(day: date) -> str:
    """Such as "Thursday 31 December"."""
    return say("{weekday} {date}", weekday=weekday_name(day.weekday()), date=short_date(day))


def short_date(day: date) -> str:
    return say("{day} {month}", day=day.day, month=month_name(day.month))


def month_and_year(day: date) -> str:
    return say("{month} {year}", month=month_name(day.month), year=day.year)
