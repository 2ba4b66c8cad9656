"""How any other language writes numbers, lists and dates, as Babel knows it."""

from collections.abc import Sequence
from datetime import date

from babel import Locale
from babel.dates import format_skeleton
from babel.lists import format_list
from babel.numbers import format_decimal, get_decimal_symbol

from game.progress.languages import LANGUAGES
from game.text.conventions import Conventions, Joining


class LocalConventions(Conventions):
    def __init__(self, code: str) -> None:
        self._locale = Locale(code, LANGUAGES[code].territory)
        self.first_weekday = self._locale.first_week_day
        self.decimal_sign = get_decimal_symbol(self._locale)

    def number(self, value: int) -> str:
        return format_decimal(value, locale=self._locale)

    def listed(self, items: Sequence[str], joining: Joining) -> str:
        return format_list(items, "or" if joining == "or" else "standard", self._locale)

    def weekday(self, weekday: int) -> str:
        return _as_heading(self._locale.days["stand-alone"]["wide"][weekday])

    def short_weekday(self, weekday: int) -> str:
        return _as_heading(self._locale.days["stand-alone"]["abbreviated"][weekday])

    def day_and_month(self, day: date) -> str:
        return format_skeleton("MMMMd", day, locale=self._locale)

    def month_and_year(self, day: date) -> str:
        return _as_heading(format_skeleton("yMMMM", day, locale=self._locale))


def _as_heading(name: str) -> str:
    """Babel gives a name as it is inside a sentence, and these always begin a label."""
    return name[0].upper() + name[1:]
