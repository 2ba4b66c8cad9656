"""Find puzzles at any depth of JSON. What is not JSON, or has none, is left to the other forms."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias

from engine.formats.bare import find_bare
from engine.formats.codes import puzzle_of
from engine.formats.fields import Cause, ReadError, Reading, puzzle_from, require_lengths
from engine.formats.named import Axis, axis_of
from engine.formats.scan import SEARCH_STEPS, Found, Scan, Trust, unwatched
from engine.formats.weights import Side, side_named, with_named_weights
from engine.rules.puzzle import Puzzle
from engine.rules.rulers import TWISTS

_Weights: TypeAlias = Mapping[Side, list[str]]

_START = re.compile(r"""(?=\{\s*+"|\[\s*+[{"])""")
_LINE_START = re.compile(rf"^[ \t]*+{_START.pattern}", re.M)
_NEXT = re.compile(rf"[\s,]*+{_START.pattern}")
_UNDER_A_SIZE = re.compile(r"[0-9]+ [0-9]+\n")  # as puzzlekit's files hold them
# Numbers stay text, so that every form judges a sum in the same way.
_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)


def find_json(scan: Scan, start: int, end: int) -> Iterator[Found]:
    """Find the puzzles in each JSON value that starts a line or follows another."""
    text = scan.whole_text
    while opening := _NEXT.match(text, start, end) or _LINE_START.search(text, start, end):
        place = opening.end()
        scan.step(place)
        try:
            value, start = _DECODER.raw_decode(text, place)
            for reading in _readings_within(scan, value, place, {}):
                yield Found(place, start, reading, has_weights=True)
        except json.JSONDecodeError as error:
            broken = ReadError(Cause.BROKEN_JSON, error.lineno, counts=(error.colno,))
            yield Found(place, place, broken, Trust.LAST)
            return  # Each failure costs a count of all the lines before it.
        except RecursionError:
            return


def _readings_within(scan: Scan, value: object, place: int, weights: _Weights) -> Iterator[Reading]:
    """Yield the puzzles in a value. The weights that an object names hold for all within it."""
    if isinstance(value, dict):
        scan.step(place, 1 + len(value) // 16)
        weights = _weights_in(value) or weights
        if puzzle := _puzzle_in(scan, value, place, weights):
            yield Reading(puzzle)
            return
        value = [each for key, each in value.items() if not side_named(key)]
    if isinstance(value, list):
        scan.step(place, 1 + len(value) // 16)
        for item in value:
            yield from _readings_within(scan, item, place, weights)
    elif isinstance(value, str) and _UNDER_A_SIZE.match(value):
        scan.step(place, len(value) // 4)
        for found in find_bare(Scan(value, unwatched), 0, len(value)):
            if found.is_proved and isinstance(found.outcome, Reading):
                puzzle = _weighed(scan, found.outcome.puzzle, place, weights)
                yield found.outcome._replace(puzzle=puzzle)
    elif puzzle := _coded(scan, value, place):
        yield Reading(puzzle)


def _coded(scan: Scan, value: object, place: int) -> Puzzle | None:
    """Return the puzzle of a value that is a code."""
    if not (isinstance(value, str) and ("-c" in value or "-v" in value)):
        return None
    scan.step(place)
    try:
        return puzzle_of(value)
    except ReadError as error:
        if error.cause is Cause.NOT_A_CODE:
            return None
        error.line = scan.line_at(place)
        raise


def _puzzle_in(scan: Scan, item: dict[str, Any], place: int, weights: _Weights) -> Puzzle | None:
    """Return the puzzle of an object that has a list of row sums and a list of column sums."""
    lists: dict[Axis, list[str]] = {}
    for key, value in item.items():
        if _is_flat(value) and (axis := axis_of(key)) and axis not in lists and not side_named(key):
            lists[axis] = _fields(value)
    line = scan.line_at(place)
    if len(lists) < 2:
        for axis, fields in lists.items():
            if any(map(str.isdigit, fields)) and "code" not in item:
                raise ReadError(axis.alone, line)
        return None
    puzzle = puzzle_from(lists[Axis.ROWS], lists[Axis.COLUMNS], line, line)
    if _is_length(item.get("rows")) and _is_length(item.get("cols")):
        require_lengths(puzzle, [int(item["rows"]), int(item["cols"])], line, line)
    # The code may say more than the fields that we know, such as that the puzzle is too new.
    coded = _coded(scan, item.get("code"), place)
    if coded and not weights and (coded.rows, coded.cols) == (puzzle.rows, puzzle.cols):
        return coded
    return _weighed(scan, puzzle, place, weights)


def _weighed(scan: Scan, puzzle: Puzzle, place: int, weights: _Weights) -> Puzzle:
    if not weights:
        return puzzle
    if Side.ROWS in weights or Side.COLUMNS in weights:
        scan.step(place, SEARCH_STEPS)
    return with_named_weights(puzzle, weights, scan.line_at(place))


def _weights_in(item: dict[str, Any]) -> _Weights:
    """Return the lists of weights that an object names, directly or in an object of their own."""
    lists: dict[Side, list[str]] = {}
    unreadable: list[object] = []
    for key, value in item.items():
        if not side_named(key):
            continue
        for name, each in value.items() if isinstance(value, dict) else [("", value)]:
            if _is_flat(each):
                lists[side_named(f"{key} {name}".strip()) or Side.BOTH] = _fields(each)
            elif (isinstance(each, list) and each) or each in TWISTS:
                unreadable.append(each)
    # Weights in some other shape are kept as one field, so that the puzzle is refused for it.
    return lists or ({Side.BOTH: _fields(unreadable[:1])} if unreadable else {})


def _is_flat(value: object) -> bool:
    return isinstance(value, list) and bool(value) and not isinstance(value[0], (list, dict))


def _is_length(value: object) -> bool:
    return isinstance(value, str) and value.isdecimal() and len(value) < 5


def _fields(values: list[object]) -> list[str]:
    return [each.strip() if isinstance(each, str) else json.dumps(each) for each in values]
