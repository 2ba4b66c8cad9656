"""Puzzles at any depth of JSON. What is not JSON, or has none, is left to the other forms."""

import json
import re
from collections.abc import Iterator
from typing import Any

from engine.formats.bare import find_bare
from engine.formats.codes import puzzle_of
from engine.formats.fields import Cause, ReadError, Reading, puzzle_from, require_lengths
from engine.formats.named import Axis, axis_of
from engine.formats.scan import Found, Scan, Trust, unwatched

_START = re.compile(r"""(?=\{\s*+"|\[\s*+[{"])""")
_LINE_START = re.compile(rf"^[ \t]*+{_START.pattern}", re.M)
_NEXT = re.compile(rf"[\s,]*+{_START.pattern}")
_UNDER_A_SIZE = re.compile(r"[0-9]+ [0-9]+\n")  # as puzzlekit's files hold them
# Numbers stay text, so that every form judges a sum in the same way.
_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)


def find_json(scan: Scan, start: int, end: int) -> Iterator[Found]:
    text = scan.text
    while opening := _NEXT.match(text, start, end) or _LINE_START.search(text, start, end):
        place = opening.end()
        scan.step(place)
        try:
            value, start = _DECODER.raw_decode(text, place)
            for reading in _within(scan, value, place):
                yield Found(place, start, reading)
        except json.JSONDecodeError as error:
            broken = ReadError(Cause.BROKEN_JSON, error.lineno, counts=(error.colno,))
            yield Found(place, place, broken, Trust.LAST)
            return  # each failure costs a count of all the lines before it
        except RecursionError:
            return


def _within(scan: Scan, value: object, place: int) -> Iterator[Reading]:
    if isinstance(value, dict):
        scan.step(place)
        if reading := _named(value, scan.line_at(place)):
            yield reading
            return
        value = list(value.values())
    if isinstance(value, list):
        scan.step(place, 1 + len(value) // 16)
        for item in value:
            yield from _within(scan, item, place)
    elif isinstance(value, str) and _UNDER_A_SIZE.match(value):
        scan.step(place, len(value) // 4)
        for found in find_bare(Scan(value, unwatched), 0, len(value)):
            if found.is_proved and isinstance(found.outcome, Reading):
                yield found.outcome
    elif isinstance(value, str) and "-c" in value:
        scan.step(place)
        try:
            yield Reading(puzzle_of(value))
        except ReadError as error:
            if error.fault.cause is not Cause.NOT_A_CODE:
                raise ReadError(*error.fault._replace(line=scan.line_at(place))) from None


def _named(item: dict[str, Any], line: int) -> Reading | None:
    lists: dict[Axis, list[str]] = {}
    for key, value in item.items():
        is_flat = isinstance(value, list) and value and not isinstance(value[0], (list, dict))
        if is_flat and (axis := axis_of(key)) and axis not in lists:
            lists[axis] = _fields(value)
    if len(lists) == 2:
        puzzle = puzzle_from(lists[Axis.ROWS], lists[Axis.COLUMNS], line, line)
        if _is_side(item.get("rows")) and _is_side(item.get("cols")):
            require_lengths(puzzle, [int(item["rows"]), int(item["cols"])], line, line)
        return Reading(puzzle)
    for axis, fields in lists.items():
        if any(map(str.isdigit, fields)) and "code" not in item:
            raise ReadError(axis.alone, line)
    return None


def _is_side(value: object) -> bool:
    return isinstance(value, str) and value.isdecimal() and len(value) < 5


def _fields(values: list[object]) -> list[str]:
    return [each.strip() if isinstance(each, str) else json.dumps(each) for each in values]
