"""Every word that a player reads goes through here, as a whole message with named values."""

import gettext

_catalogue = gettext.NullTranslations()


def say(message: str, /, **values: object) -> str:
    return _catalogue.gettext(message).format(**values)


def say_count(one: str, many: str, count: int, /, **values: object) -> str:
    """The form that suits `count`, which the message names as `{count}`."""
    return _catalogue.ngettext(one, many, count).format(count=f"{count:,}", **values)


def later(message: str) -> str:
    """Marks a message in a table for the catalogue. It goes through `say` when it is shown."""
    return message
