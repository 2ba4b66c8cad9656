"""Write the translators' template, assets/locales/kakurasu.pot: `python build/messages.py`.

It is made from the source whenever it is wanted, so that it cannot go stale.
"""

from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

import assets
import game
from game.modes.journey.chapters import pictures

TEMPLATE = assets.FOLDER / "locales" / "kakurasu.pot"
_GUIDE = """\
# The messages of Kakurasu. Keep each {name} as it is, and put it where the sentence needs it.
# A row or column takes the form that suits: {line} is "row 4", {line:start} is "Row 4", and
# {line:in} is "in row 4"."""


def catalogue() -> Catalog:
    found = Catalog(project="Kakurasu", version=game.VERSION, header_comment=_GUIDE, fuzzy=False)
    found.msgid_bugs_address = found.last_translator = found.language_team = ""
    for file, line, message, _, _ in extract_from_dir(
        Path(game.__file__).parent, keywords={"say": None, "later": None, "say_count": (1, 2)}
    ):
        found.add(message, locations=[(f"game/{file}", line)])
    for picture in pictures():
        found.add(picture.drawing.name, auto_comments=[f"A picture in {picture.chapter.id}"])
    return found


def template() -> bytes:
    written = BytesIO()
    write_po(written, catalogue(), width=100, sort_by_file=True, include_lineno=False)
    return written.getvalue()


if __name__ == "__main__":
    TEMPLATE.parent.mkdir(exist_ok=True)
    TEMPLATE.write_bytes(template())
    print(f"Wrote {TEMPLATE}")
