"""Bring the catalogues in assets/locales up to date: `python build/messages.py`.

It adds new messages to each language's .po file, drops those that have gone, compiles the .mo
file that the game reads, and lists what is left to do. It also writes the template, kakurasu.pot.
"""

import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

import game
from game.modes.journey.murals import murals
from game.modes.journey.stations import stations
from game.modes.month_pictures import picture_of_month
from game.progress.languages import ENGLISH, LANGUAGES
from game.text.messages import CATALOGUES
from game.text.puzzles.names import LINE_FORMS

TRANSLATED = [code for code in LANGUAGES if code != ENGLISH]
_GUIDE = """\
# The messages of Kakurasu. docs/translating.md gives the terms, and the forms of {line}.
# Keep each {name} as it is, and put it where the sentence needs it."""


def template() -> Catalog:
    found = _empty()
    for file, line, message, _, context in extract_from_dir(
        Path(game.__file__).parent,
        keywords={
            "say": None,
            "translatable": None,
            "say_count": (1, 2),
            "translatable_as": ((1, "c"), 2),
        },
    ):
        found.add(message, locations=[(f"game/{file}", line)], context=context)
    for station in stations():
        found.add(station.picture.name, auto_comments=[f"A picture in {station.chapter_id}"])
    for mural in murals():
        found.add(mural.artwork.name, auto_comments=[f"The mural of {mural.id}"])
    for month in range(1, 13):
        found.add(picture_of_month(month).name, auto_comments=[f"The picture of month {month}"])
    return found


def _empty(code: str | None = None) -> Catalog:
    empty = Catalog(code, project="Kakurasu", header_comment=_GUIDE, fuzzy=False)
    empty.version, empty.revision_date = game.VERSION, empty.creation_date
    empty.msgid_bugs_address = empty.last_translator = empty.language_team = ""
    return empty


def catalogue(code: str) -> Catalog:
    """Read a language's catalogue. A new language starts with an empty one."""
    path = CATALOGUES / f"{code}.po"
    return read_po(BytesIO(path.read_bytes())) if path.exists() else _empty(code)


def as_po(messages: Catalog) -> bytes:
    for message in messages:  # gettext's own check of braces would refuse {line:in}
        message.flags -= {"python-format", "python-brace-format"}
    written = BytesIO()
    write_po(written, messages, 100, ignore_obsolete=True, include_lineno=False)
    return written.getvalue().rstrip() + b"\n"


def as_mo(messages: Catalog) -> bytes:
    written = BytesIO()
    write_mo(written, messages)
    return written.getvalue()


def forms_of(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """Return a message's one text, or its text for each plural form."""
    return [text] if isinstance(text, str) else list(text or [""])


def faults(translated: Catalog, wanted: Catalog) -> Iterator[str]:
    have, want = ({(m.context, m.id): m for m in each if m.id} for each in (translated, wanted))
    yield from (f"no longer used: {id!r}" for context, id in have if (context, id) not in want)
    for key, english in want.items():
        if fault := _fault(have.get(key, english), translated.num_plurals):
            yield f"{fault}: {english.id!r}"


def _fault(message: Message, plurals: int) -> str:
    forms = forms_of(message.string)
    if not all(forms) or (message.pluralizable and len(forms) != plurals):
        return "missing"
    if message.fuzzy:
        return "stale"
    try:
        named = [_names_in(form) for form in forms]
    except ValueError:
        return "a placeholder is malformed"
    allowed = [_names_in(form) for form in forms_of(message.id)]
    return "" if all(names in allowed for names in named) else "its placeholders differ"


def _names_in(text: str) -> set[str]:
    names = set()
    for _, name, form, conversion in Formatter().parse(text):
        if conversion or (form and not (name == "line" and form in LINE_FORMS)):
            raise ValueError(text)
        if name is not None:
            names.add(name)
    return names


def main() -> int:
    wanted, status = template(), 0
    CATALOGUES.mkdir(exist_ok=True)
    (CATALOGUES / "kakurasu.pot").write_bytes(as_po(wanted))
    for code in TRANSLATED:
        translated = catalogue(code)
        # A reworded message keeps its old translation, marked fuzzy until somebody has read it.
        translated.update(wanted, update_creation_date=False)
        (CATALOGUES / f"{code}.po").write_bytes(as_po(translated))
        (CATALOGUES / f"{code}.mo").write_bytes(as_mo(catalogue(code)))
        for fault in faults(translated, wanted):
            print(f"{code}.po: {fault}")
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
