"""Find the puzzles in any text. Each form, surest first, is offered what the others left."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeAlias

from engine.formats.bare import find_bare, find_loose
from engine.formats.codes import find_codes, find_slashed
from engine.formats.drawn import find_drawn
from engine.formats.fields import (
    LARGEST_INPUT,
    MOST_PUZZLES,
    Cause,
    ReadError,
    Reading,
    require_no_stray_minus,
)
from engine.formats.grids import find_grids
from engine.formats.json_forms import find_json
from engine.formats.named import find_named
from engine.formats.named_weights import given_weights, set_weights_aside
from engine.formats.numbered import find_numbered
from engine.formats.scan import Found, Scan, Trust, Watcher, unwatched

_Form: TypeAlias = Callable[[Scan, int, int], Iterator[Found]]
_FORMS = (
    find_json,
    find_codes,
    find_grids,
    find_drawn,
    find_named,
    find_numbered,
    find_slashed,
    find_bare,
    find_loose,
)

# What word processors, chats and web pages put in place of plain signs.
_PLAIN = (
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f\u3000", " ")
    | dict.fromkeys("\u00ad\u200b\u200e\u200f\u2060\ufeff\x1a", "")
    | {"\r\n": "\n"}
    | dict.fromkeys("\r\x0b\x0c\x85\u2028\u2029", "\n")
    | dict.fromkeys("\u201c\u201d", '"')
    | {"×": "x"}
    | {chr(wide): chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)}
)
# Such a dash after a code goes on with the sentence, and does not start another part.
_DASH_IN_PROSE = re.compile(r"\u2014(?<=[0-9x]\u2014)(?=[^\W\d]{2})")
_ANY_TEXT = re.compile(r"\S")


def read_puzzles(text: str, watcher: Watcher = unwatched) -> Iterator[Reading]:
    """Yield every puzzle in order. Raise ReadError at the first fault, or if there is no puzzle."""
    if len(text) > LARGEST_INPUT:
        raise ReadError(Cause.TOO_LARGE, counts=(LARGEST_INPUT,))
    if "\0" in text:
        raise ReadError(Cause.NOT_TEXT)
    text = _DASH_IN_PROSE.sub(" - ", text)
    for fancy, plain in _PLAIN.items():
        text = text.replace(fancy, plain)
    if not _ANY_TEXT.search(text):
        raise ReadError(Cause.EMPTY)
    count = 0
    scan = Scan(text, watcher)
    weights = set_weights_aside(scan)
    finds = _trusted(_finds(scan, 0, len(text), _FORMS))
    if weights:
        finds = given_weights(scan, list(finds), weights)
    for count, (found, reading) in enumerate(_without_repeats(finds), 1):
        if count > MOST_PUZZLES:
            raise ReadError(Cause.TOO_MANY)
        if (least := min(filter(None, reading.puzzle.sums), default=0)) < 0:
            place = max(found.start, text.find(str(least), found.start, found.end))
            require_no_stray_minus(reading.puzzle, scan.line_at(place))
        yield reading
    if not count:
        raise ReadError(Cause.NO_PUZZLE)


def _finds(scan: Scan, start: int, end: int, forms: Sequence[_Form]) -> Iterator[Found]:
    """Yield what the first form finds, and what the later forms find in the text between."""
    if not forms or not _ANY_TEXT.search(scan.text, start, end):
        return
    for found in forms[0](scan, start, end):
        if found.end > found.start:
            if found.start > start + 1:
                yield from _finds(scan, start, found.start, forms[1:])
            start = found.end
        yield found
    yield from _finds(scan, start, end, forms[1:])


def _trusted(finds: Iterable[Found]) -> Iterator[Found]:
    """Keep the surest finds. Less sure ones are kept only if they prove to be a puzzle."""
    best, held = Trust.LAST, list[Found]()
    for found in finds:
        if found.trust < best:
            best = found.trust
            held = [each for each in held if each.is_proved]
        if found.trust is best or found.is_proved:
            held.append(found)
        if best is Trust.SURE:
            yield from held
            held.clear()
    yield from held


def _without_repeats(finds: Iterable[Found]) -> Iterator[tuple[Found, Reading]]:
    """Yield each find with its reading, except a drawing of the last. Raise any fault."""
    last: Found | None = None
    for found in finds:
        if isinstance(found.outcome, ReadError):
            raise found.outcome
        may_repeat = last and (found.may_repeat or last.may_repeat)
        if not (last and may_repeat and last.outcome == found.outcome):
            yield found, found.outcome
        last = found
