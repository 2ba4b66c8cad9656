"""Puzzles written as one word: our codes, and Puzzle Team's strings."""

import re
from collections.abc import Iterator

from engine.formats.fields import Cause, ReadError, Reading, is_plausible, is_trivial, puzzle_from
from engine.formats.scan import Found, Scan, Trust
from engine.rules.puzzle import Puzzle

# Loose on purpose, so that a mistyped code is reported and not passed over as prose.
_SUMS = r"(?:[0-9a-z.?]++|(?<=[.c])-(?=\.|-[a-z]|\s|$)){0,200}+"
_PART = re.compile(rf"-([a-z0-9])({_SUMS})", re.I)
_CODE = re.compile(
    rf"r(?<![a-z0-9]r)(?P<rows>(?:[0-9a-z?]{{1,7}}|-)\.{_SUMS})"
    rf"(?P<parts>(?:-[a-z0-9]{_SUMS}){{0,12}}+)",
    re.I,
)
_PART_BEFORE = re.compile(r"(?<![\w.])[a-z]m?[0-9]++(?:\.m?[0-9]++)++(?=-$)", re.I)
_STARTS_LIKE_SUMS = re.compile(r"(?:[0-9]+|x)\.(?:[0-9]+|x)\.[0-9x]", re.I)
_ANY_DIGIT = re.compile(r"[0-9]")
# A hashtag or a puzzle's number does not start a comment.
_COMMENT = re.compile(r"\s*(?://|#(?!(?:kakurasu|[0-9]+)\b))", re.I)
_ITS_DIAGRAM = re.compile(r"(?:\n[ 0-9-]{5}[|+][ 0-9#.-]++[|+][ 0-9-]*+)*+")  # as `drawn` draws it

_SLASHED = re.compile(r"(?<![\w/?.-])[\w?-]{1,3}+(?: *+/ *+[\w?-]{0,3}+){3,}+(?![\w/])")
_MARGIN = " \t,;\"'`*[]()"
_LINE_END = re.compile(rf"[{re.escape(_MARGIN)}]*+(?:$|#|//)", re.M)


def puzzle_of(code: str) -> Puzzle:
    """The puzzle of one code that the game itself wrote."""
    found = _CODE.fullmatch(code)
    if found and (puzzle := _coded(found, None)):
        return puzzle
    raise ReadError(Cause.NOT_A_CODE, quoted=code)


def find_codes(scan: Scan, start: int, end: int) -> Iterator[Found]:
    for code in _CODE.finditer(scan.text, start, end):
        place = code.start()
        scan.step(place)
        is_commented = _COMMENT.match(scan.before(place))
        try:
            puzzle = _coded(code, scan.line_at(place))
        except ReadError as error:
            yield Found(*code.span(), error, Trust.LAST if is_commented else Trust.SURE)
            continue
        if puzzle:
            board = _ITS_DIAGRAM.match(scan.text, code.end(), end) or code
            trust = Trust.FAINT if is_commented else Trust.SURE
            yield Found(place, board.end(), Reading(puzzle), trust)


def _coded(code: re.Match[str], line: int | None) -> Puzzle | None:
    rows, parts = code["rows"], _PART.findall(code["parts"])
    letters = "".join(letter for letter, _ in parts).lower()
    if "c" not in letters:
        if _STARTS_LIKE_SUMS.match(rows):
            raise ReadError(Cause.HALF_A_CODE, line, code[0])
        return None
    if not _ANY_DIGIT.search(code[0]) and rows[:2].lower() not in ("x.", "-."):
        return None
    if before := _PART_BEFORE.search(code.string[max(0, code.start() - 80) : code.start()]):
        raise ReadError(Cause.NEWER_CODE, line, before[0])
    cols = parts.pop(letters.index("c"))[1]
    if parts:
        raise ReadError(Cause.NEWER_CODE, line, "-" + "".join(parts[0]))
    # A sentence may end on the code, but a question mark after a dot is a missing sum.
    cols = cols if cols.endswith(".?") else cols.rstrip(".?")
    row_fields, col_fields = rows.split("."), cols.split(".")
    if "" in row_fields or "" in col_fields:
        raise ReadError(Cause.GAP_IN_CODE, line, code[0])
    return puzzle_from(row_fields, col_fields, line, line)


def find_slashed(scan: Scan, start: int, end: int) -> Iterator[Found]:
    """Column sums, then row sums. Within other text, a string has to prove itself."""
    if scan.text.find("/", start, end) < 0:
        return
    for string in _SLASHED.finditer(scan.text, start, end):
        place = string.start()
        scan.step(place)
        if scan.is_commented(place):
            continue
        is_alone = not scan.before(place).strip(_MARGIN) and _LINE_END.match(
            scan.text, string.end()
        )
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
    fields = string.replace(" ", "").removesuffix("/").split("/")
    side, odd = divmod(len(fields), 2)
    if odd:
        raise ReadError(Cause.ODD_COUNT, line, counts=(len(fields),))
    return puzzle_from(fields[side:], fields[:side], line, line)
