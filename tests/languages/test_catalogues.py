"""Each catalogue is whole, current, compiled and drawable. `python build/messages.py` helps."""

from datetime import date
from functools import cache
from gettext import GNUTranslations
from io import BytesIO

import pytest
from babel.messages.catalog import Catalog
from reportlab.pdfbase.ttfonts import TTFontFile

import assets
import messages
from game.progress.languages import LANGUAGES
from game.text.formats import all_of, day_name, month_and_year, number, one_of, short_weekday_name
from game.text.messages import CATALOGUES, set_language
from game.ui.paint.fonts import Boldness

template, catalogue = cache(messages.template), cache(messages.catalogue)
each_language = pytest.mark.parametrize("code", messages.TRANSLATED)


@each_language
def test_every_message_is_translated_with_the_same_placeholders(code):
    found = list(messages.faults(catalogue(code), template()))
    assert not found, "\n".join(["Run `python build/messages.py`, then mend:", *found])


@each_language
def test_the_game_reads_what_the_catalogue_says(code):
    def contents(compiled):
        read = GNUTranslations(BytesIO(compiled))
        return read._catalog | {"": [read.plural(count) for count in range(200)]}

    is_current = contents((CATALOGUES / f"{code}.mo").read_bytes()) == contents(
        messages.as_mo(catalogue(code))
    )
    assert is_current, "Run `python build/messages.py`"


@cache
def drawable():
    fonts = (TTFontFile(str(assets.FOLDER / "fonts" / f"Kakurasu-{w}.ttf")) for w in Boldness)
    return set.intersection(*(set(map(chr, font.charToGlyph)) for font in fonts))


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_typeface_has_every_character(code):
    set_language(code)
    days = [date(2026, month, day) for month in range(1, 13) for day in range(1, 8)]
    texts = [LANGUAGES[code].own_name, number(-12345), all_of("123"), one_of("123")]
    texts += [*map(day_name, days), *map(month_and_year, days), *map(short_weekday_name, range(7))]
    for message in catalogue(code) if code in messages.TRANSLATED else template():
        if message.id:
            texts += messages.forms_of(message.string) + messages.forms_of(message.id)
    assert set("".join(texts)) - drawable() <= {"\n"}


@pytest.mark.parametrize(
    ("english", "russian", "flags", "fault"),
    [
        ("Level {number}", "", [], "missing"),
        ("Level {number}", "Уровень {number}", ["fuzzy"], "stale"),
        ("Level {number}", "Уровень {номер}", [], "its placeholders differ"),
        ("Level {number}", "Уровень", [], "its placeholders differ"),
        ("Level {number}", "Уровень {number", [], "a placeholder is malformed"),
        ("Level {number}", "Уровень {number:in}", [], "a placeholder is malformed"),
        ("Look at {line}.", "{line:about}", [], "a placeholder is malformed"),
        (("{count} life", "{count} lives"), ("{count}", "{count}"), [], "missing"),
        (
            ("{count} life", "{count} lives"),
            ("{count}", "{count}", "{n}"),
            [],
            "its placeholders differ",
        ),
    ],
)
def test_the_check_finds_a_bad_translation(english, russian, flags, fault):
    wanted, translated = Catalog(), Catalog("ru")
    wanted.add(english)
    translated.add(english, russian, flags=flags)
    assert list(messages.faults(translated, wanted)) == [f"{fault}: {english!r}"]


def test_the_check_finds_a_reworded_message():
    wanted, translated = Catalog(), Catalog("de")
    wanted.add("New")
    translated.add("Old", "Alt")
    assert list(messages.faults(translated, wanted)) == ["no longer used: 'Old'", "missing: 'New'"]
