"""Read puzzles that are written as one word: our own codes, and Puzzle Team's strings."""

import re
from collections.abc import Iterator

from engine.formats.fields import (
    Cause,
    ReadError,
    Reading,
    is_plausible,
    is_trivial,
    puzzle_from,
    require_no_stray_minus,
)
from engine.formats.scan import Found, Scan, Trust
from engine.formats.weights import with_weights
from engine.rules.puzzle import Puzzle

# A code is parts joined by dashes. Each part is a letter and then numbers joined by dots.
_CLASSIC_PARTS, _TWIST_PARTS = "rc", "hvad"
# The patterns are loose, so that a mistyped code is reported and not passed over as prose.
_NUMBERS = r"(?:[0-9a-z.?]++|(?<=[.cv])-(?=\.|-[a-z]|\s|$)){0,200}+"
_PART = re.compile(rf"(?:^|-)([a-z0-9])((?:-(?=\.))?{_NUMBERS})", re.I)
_CODE = re.compile(
    rf"[rh](?<![a-z0-9].)(?:[0-9a-z?]{{1,7}}|-)\.{_NUMBERS}(?:-[a-z0-9]{_NUMBERS}){{0,12}}+", re.I
)
_PART_BEFORE = re.compile(r"(?<![\w.])[a-z]m?[0-9]++(?:\.m?[0-9]++)++(?=-$)", re.I)
_STARTS_LIKE_SUMS = re.compile(r"(?:m?[0-9]+|x)\.(?:m?[0-9]+|x)\.m?[0-9x]", re.I)
_MINUS = re.compile(r"\bm(?=[0-9]+\b)", re.I)
_ANY_DIGIT = re.compile(r"[0-9]")
# A hashtag or a puzzle's number does not start a comment.
_COMMENT = re.compile(r"\s*(?://|#(?!(?:kakurasu|[0-9]+)\b))", re.I)
# This is what `notation.drawn` writes under a code.
_ITS_DIAGRAM = re.compile(r"(?:\n[ 0-9-]{5,7}+[|+][ 0-9#.-]++[|+][ 0-9-]*+)*+")

_SLASHED = re.compile(r"(?<![\w/?.-])[\w?-]{1,3}+(?: *+/ *+[\w?-]{0,3}+){3,}+(?![\w/])")
_MARGIN = " \t,;\"'`*[]()"
_LINE_END = re.compile(rf"[{re.escape(_MARGIN)}]*+(?:$|#|//)", re.M)


def puzzle_of(code: str) -> Puzzle:
    """Return the puzzle of a string that is one code and nothing else, or raise ReadError."""
    found = _CODE.fullmatch(code)
    if found and (puzzle := _decoded(found, None)):
        return puzzle
    raise ReadError(Cause.NOT_A_CODE, quoted=code)


def find_codes(scan: Scan, start: int, end: int) -> Iterator[Found]:
    """Find each code. One in a comment counts only if the text has nothing better."""
    for code in _CODE.finditer(scan.text, start, end):
        place = code.start()
        scan.step(place)
        is_commented = _COMMENT.match(scan.before(place))
        try:
            puzzle = _decoded(code, scan.line_at(place))
        except ReadError as error:
            yield Found(*code.span(), error, Trust.LAST if is_commented else Trust.SURE)
            continue
        if puzzle:
            diagram = _ITS_DIAGRAM.match(scan.text, code.end(), end) or code
            trust = Trust.FAINT if is_commented else Trust.SURE
            yield Found(place, diagram.end(), Reading(puzzle), trust, has_weights=True)


def _decoded(code: re.Match[str], line: int | None) -> Puzzle | None:
    """Return a code's puzzle, or None if the match is only prose that resembles a code."""
    # A sentence may end on the code, but a question mark after a dot is a missing sum.
    parts = _PART.findall(code[0] if code[0].endswith(".?") else code[0].rstrip(".?"))
    letters, rows = "".join([letter for letter, _ in parts]).lower(), parts[0][1]
    is_twist = letters[0] == "h"
    known = _TWIST_PARTS if is_twist else _CLASSIC_PARTS
    if known[1] not in letters:
        if not _STARTS_LIKE_SUMS.match(rows):
            return None
        # A lone "h1.2.3" may be a heading's number, so a twist code needs a second part.
        if is_twist and len(parts) == 1:
            return None
        raise ReadError(Cause.HALF_A_TWIST_CODE if is_twist else Cause.HALF_A_CODE, line, code[0])
    if not _ANY_DIGIT.search(code[0]) and rows[:2].lower() not in ("x.", "-."):
        return None
    _require_known_parts(code, parts, known, line)
    if letters != known:
        raise ReadError(Cause.HALF_A_TWIST_CODE, line, code[0])
    lists = [(_MINUS.sub("-", numbers) if is_twist else numbers).split(".") for _, numbers in parts]
    if "" in lists[0] or "" in lists[1]:
        raise ReadError(Cause.GAP_IN_CODE, line, code[0])
    puzzle = puzzle_from(lists[0], lists[1], line, line)
    if is_twist:
        puzzle = with_weights(puzzle, lists[2], lists[3], line)
        require_no_stray_minus(puzzle, line)
    return puzzle


def _require_known_parts(
    code: re.Match[str], parts: list[tuple[str, str]], known: str, line: int | None
) -> None:
    """Refuse a code with a part that may change the rules, rather than solve another puzzle."""
    if code.string[code.start() - 1] == "-":
        before = code.string[max(0, code.start() - 80) : code.start()]
        if part := _PART_BEFORE.search(before):
            raise ReadError(Cause.NEWER_CODE, line, part[0])
    for place, (letter, numbers) in enumerate(parts):
        if letter.lower() not in known or place >= len(known):
            raise ReadError(Cause.NEWER_CODE, line, f"-{letter}{numbers}")


def find_slashed(scan: Scan, start: int, end: int) -> Iterator[Found]:
    """Find Puzzle Team's strings. One amid other text counts only if its sums balance."""
    if scan.text.find("/", start, end) < 0:
        return
    for string in _SLASHED.finditer(scan.text, start, end):
        place = string.start()
        scan.step(place)
        if scan.is_commented(place):
            continue
        starts_line = not scan.before(place).strip(_MARGIN)
        is_alone = starts_line and _LINE_END.match(scan.text, string.end())
        try:
            puzzle = _slashed(string[0], scan.line_at(place))
        except ReadError as error:
            if is_alone:
                holds_sums = re.search("[2-9]", string[0])
                yield Found(*string.span(), error, Trust.SURE if holds_sums else Trust.LAST)
            continue
        if is_alone or (puzzle.height > 2 and is_plausible(puzzle)):
            trust = Trust.FAIR if is_trivial(puzzle) else Trust.SURE
            yield Found(*string.span(), Reading(puzzle), trust)


def _slashed(string: str, line: int) -> Puzzle:
    """Return the square puzzle whose column sums, and then row sums, are joined by slashes."""
    fields = string.replace(" ", "").removesuffix("/").split("/")
    side, odd = divmod(len(fields), 2)
    if odd:
        raise ReadError(Cause.ODD_COUNT, line, counts=(len(fields),))
    return puzzle_from(fields[side:], fields[:side], line, line)
