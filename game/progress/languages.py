"""This module lists the languages, by the code that settings, `--lang` and catalogues all use."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

ENGLISH = "en"
SYSTEM = "system"  # As a setting, it stands for whichever the player's system prefers.


class Language(NamedTuple):
    own_name: str
    territory: str  # The language follows this country's numbers, dates and week.


LANGUAGES = {
    ENGLISH: Language("English", "GB"),
    "de": Language("Deutsch", "DE"),
    "es": Language("Español", "ES"),
    "fr": Language("Français", "FR"),
    "ru": Language("Русский", "RU"),
    "ja": Language("日本語", "JP"),
}


def first_on_offer(preferred: Iterable[str]) -> str:
    """Return the first of these codes that the game speaks, or else English."""
    return next((code for code in preferred if code in LANGUAGES), ENGLISH)


def preferred_on_linux(environment: Mapping[str, str]) -> list[str]:
    """List the codes in LANGUAGE, and then that of the first set of LC_ALL, LC_MESSAGES, LANG."""
    locales = filter(None, map(environment.get, ("LC_ALL", "LC_MESSAGES", "LANG")))
    names = [*environment.get("LANGUAGE", "").split(":"), next(locales, "")]
    return [re.split("[-_.@]", name)[0] for name in names if name]
