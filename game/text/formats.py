"""Write numbers, lists, times and dates as the player's language writes them."""

from collections.abc import Iterable
from datetime import date
from functools import reduce

from game.play.par import EXACT_BELOW, as_shown
from game.text.messages import conventions, say, translatable_as


def encodable(text: str) -> str:
    """Replace a file name's bytes that are not text, which SDL and AccessKit refuse."""
    return text.encode(errors="replace").decode()


def number(value: int) -> str:
    return conventions().number(value)


def out_of(done: int, total: int) -> str:
    return say("{solved} of {total}", solved=number(done), total=number(total))


def signed(value: int) -> str:
    """Write a weight, a sum or a need. A negative one gets a real minus sign, not a hyphen."""
    return str(value).replace("-", "−")


def added_up(weights: Iterable[int]) -> str:
    """Write weights as "1 + 4 − 2", with the minus ones last. No weights at all make "0"."""
    first, *others = sorted(weights, key=lambda weight: (weight < 0, abs(weight))) or [0]
    terms = (f"{'−' if weight < 0 else '+'} {abs(weight)}" for weight in others)
    return " ".join([signed(first), *terms])


def all_of(items: Iterable[object]) -> str:
    """Join items as in "2, 4 and 5"."""
    return conventions().listed(list(map(format, items)), "and")


def one_of(items: Iterable[object]) -> str:
    """Join items as in "2, 4 or 5"."""
    return conventions().listed(list(map(format, items)), "or")


def none_of(items: Iterable[str]) -> str:
    """Join items as `one_of` does, but after a negative, where some languages need a "nor"."""
    *most, last = items
    if not most:
        return last
    return say(
        translatable_as("after a negative", "{others} or {last}"), others=series(most), last=last
    )


def series(items: Iterable[str]) -> str:
    return reduce(lambda others, last: say("{others}, {last}", others=others, last=last), items)


def sentences(*whole: str) -> str:
    """Join sentences, passing over any that is empty. Not every language puts a space between."""
    first, *others = [sentence for sentence in whole if sentence] or [""]
    return reduce(lambda one, two: say("{first} {second}", first=one, second=two), others, first)


def dotted(*labels: str) -> str:
    """Join labels as in "Daily · 6×6 Easy", passing over any that is empty."""
    return " · ".join(filter(None, labels))


def stacked(labels: str) -> str:
    """Put each of the labels that `dotted` joined on a line of its own."""
    return labels.replace(" · ", "\n")


def clock_time(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def with_decimals(value: float, places: int) -> str:
    return f"{value:.{places}f}".replace(".", conventions().decimal_sign)


def result_time(seconds: float) -> str:
    """Write the time of a win, which has hundredths if it is under a minute."""
    shown = as_shown(seconds)
    return f"0:{with_decimals(shown, 2):0>5}" if shown < EXACT_BELOW else clock_time(shown)


def week() -> list[int]:
    """List the weekdays in the order of the player's calendar. Monday is 0."""
    return [(conventions().first_weekday + day) % 7 for day in range(7)]


def short_weekday_name(weekday: int) -> str:
    return conventions().short_weekday(weekday)


def day_name(day: date) -> str:
    """Write a date as in "Thursday 31 December"."""
    weekday = conventions().weekday(day.weekday())
    return say("{weekday} {date}", weekday=weekday, date=short_date(day))


def short_date(day: date) -> str:
    return conventions().day_and_month(day)


def month_and_year(day: date) -> str:
    return conventions().month_and_year(day)
