"""This module has the words for a month's picture, whose name is a secret until it is finished."""

from game.modes.month_pictures import MonthPicture
from game.text.formats import month_and_year
from game.text.messages import say


def month_title(month: MonthPicture) -> str:
    """Return a finished picture's name, which `build/messages.py` collects, or else its month."""
    return say(month.picture.name) if month.is_complete else month_and_year(month.days[0])


def month_details(month: MonthPicture) -> str:
    if month.is_complete:
        return month_and_year(month.days[0])
    return say("Pieces: {turned} of {total}", turned=len(month.turned), total=len(month.days))
