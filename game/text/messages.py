"""Every word that a player reads goes through here, as a whole message with named values."""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple

import assets
from game.progress.languages import ENGLISH
from game.text.conventions import Conventions

CATALOGUES = assets.FOLDER / "locales"
_AFTER_CONTEXT = "\x04"  # as gettext joins the two


class _Spoken(NamedTuple):
    code: str
    catalogue: gettext.NullTranslations
    conventions: Conventions


@cache
def _loaded(code: str) -> _Spoken:
    if code == ENGLISH:
        return _Spoken(code, gettext.NullTranslations(), Conventions())
    from game.text.local_conventions import LocalConventions  # Babel is slow to import

    with (CATALOGUES / f"{code}.mo").open("rb") as compiled:
        return _Spoken(code, gettext.GNUTranslations(compiled), LocalConventions(code))


_spoken = _loaded(ENGLISH)


def set_language(code: str) -> None:
    global _spoken
    _spoken = _loaded(code)


@contextmanager
def using_language(code: str) -> Iterator[None]:
    before = language()
    set_language(code)
    try:
        yield
    finally:
        set_language(before)


def language() -> str:
    return _spoken.code


def conventions() -> Conventions:
    return _spoken.conventions


def say(message: str, /, **values: object) -> str:
    return _spoken.catalogue.gettext(message).rpartition(_AFTER_CONTEXT)[2].format(**values)


def say_count(one: str, many: str, count: int, /, **values: object) -> str:
    """The form that suits `count`, which the message names as `{count}`."""
    form = _spoken.catalogue.ngettext(one, many, count)
    return form.format(count=conventions().number(count), **values)


def translatable(message: str) -> str:
    """Marks a message in a table for the catalogue. It goes through `say` when it is shown."""
    return message


def translatable_as(context: str, message: str) -> str:
    """As `translatable`, for English with another meaning elsewhere. Translators read `context`."""
    return f"{context}{_AFTER_CONTEXT}{message}"
