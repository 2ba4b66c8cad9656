"""The languages on offer, by the code that a setting, `--lang` and a catalogue's file all use."""

from collections.abc import Iterable
from typing import NamedTuple

ENGLISH = "en"
SYSTEM = "system"  # as a setting: whichever the player's system prefers


class Language(NamedTuple):
    own_name: str
    territory: str  # whose numbers, dates and week it follows


LANGUAGES = {
    ENGLISH: Language("English", "GB"),
    "de": Language("Deutsch", "DE"),
    "es": Language("Español", "ES"),
    "fr": Language("Français", "FR"),
    "ru": Language("Русский", "RU"),
    "ja": Language("日本語", "JP"),
}


def first_on_offer(preferred: Iterable[str]) -> str:
    return next((code for code in preferred if code in LANGUAGES), ENGLISH)
