"""This module has the month's picture. Each date with a solved daily turns over one piece of it."""

from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

import assets
from game.modes.dailies import dailies_of
from game.modes.journey.artwork import fields_and_rows, picture_from
from game.modes.picture import Area, Picture
from game.play.slots import Source
from game.progress.progress import Progress
from game.progress.stats import Stats

FOLDER = assets.FOLDER / "months"
_BANDS = 5  # The picture is cut into this many rows of pieces.
_STRIDE = 17  # Each date's piece is this far on from the last. It divides no month's length.


@cache
def picture_of_month(number: int) -> Picture:
    """Read the picture of a month, from 1 to 12. It is the same in every year."""
    text = (FOLDER / f"{number:02}.txt").read_text(encoding="utf-8")
    fields, rows = fields_and_rows(text, ("name",))
    return picture_from(fields["name"], rows)


class MonthPicture(NamedTuple):
    """This is the picture of one month of one year, as far as the player has turned it over."""

    days: tuple[date, ...]
    turned: frozenset[date]

    @classmethod
    def holding(cls, day: date, stats: Stats) -> "MonthPicture":
        first = day.replace(day=1)
        length = ((first + timedelta(31)).replace(day=1) - first).days
        days = tuple(first + timedelta(n) for n in range(length))
        return cls(days, frozenset(d for d in days if any(map(stats.is_solved, dailies_of(d)))))

    @property
    def picture(self) -> Picture:
        return picture_of_month(self.days[0].month)

    @property
    def file_name(self) -> str:
        return f"{self.days[0]:%Y-%m}"

    @property
    def is_complete(self) -> bool:
        return len(self.turned) == len(self.days)

    def areas(self) -> dict[date, Area]:
        """Cut the picture into a piece for each date, scattered so that a week is not all sky."""
        count, picture = len(self.days), self.picture
        pieces = Area(range(picture.height), range(picture.width)).bricks(_BANDS, count)
        return {day: pieces[(day.day * _STRIDE - 1) % count] for day in self.days}


def months_begun(progress: Progress, today: date) -> list[MonthPicture]:
    """List this month's picture and every earlier one that has a piece, the latest first."""
    days = {today, *map(date.fromisoformat, progress.stats.solved_groups(Source.DAILY))}
    firsts = {day.replace(day=1) for day in days if day <= today}
    return [MonthPicture.holding(first, progress.stats) for first in sorted(firsts, reverse=True)]
