"""Puzzles as JSON: an object, a list, or one a line."""

import json
import re
from collections.abc import Iterator

from engine.formats.codes import codes_in
from engine.formats.fields import ROWS_FIRST, ReadError, Reading, puzzle_from, require_length

JSON_START = re.compile(r"""[ \t]*(?=\{\s*+["'}]|\{\w+:|\[\s*+[\[{\]]|\[\s*+"r[0-9x])""")
_KEYS = (
    ("rows", "cols"),
    ("rows", "columns"),
    ("row_sums", "col_sums"),
    ("row_clues", "col_clues"),
)
# Numbers stay text, so that every form judges a sum in the same way.
_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)


def read_json(text: str, start: int, line: int) -> tuple[Iterator[Reading], int]:
    """The puzzles in the JSON value at `start`, and where that value ends."""
    try:
        value, end = _DECODER.raw_decode(text, start)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting").lower()
        raise ReadError(
            f"the JSON is broken at column {error.colno}: {cause}", error.lineno
        ) from None
    except RecursionError:
        raise ReadError("the JSON is nested too deeply to be a puzzle", line) from None
    return _readings(value, line), end


def _readings(value: object, line: int) -> Iterator[Reading]:
    if isinstance(value, dict) and isinstance(value.get("puzzles"), list):
        value = value["puzzles"]
    match value:
        case [[*rows], [*cols]]:
            yield Reading(puzzle_from(_fields(rows), _fields(cols), line, line), ROWS_FIRST)
        case [*items]:
            for number, item in enumerate(items, 1):
                try:
                    yield _reading(item, 0)
                except ReadError as error:
                    raise ReadError(f"item {number} of the list: {str(error)[:-1]}", line) from None
        case _:
            yield _reading(value, line)


def _reading(item: object, line: int) -> Reading:
    if isinstance(item, dict):
        keyed = {key.lower(): value for key, value in item.items()}
        for row_key, col_key in _KEYS:
            rows, cols = keyed.get(row_key), keyed.get(col_key)
            if isinstance(rows, list) and isinstance(cols, list):
                for sums, key, what in ((rows, "rows", "row"), (cols, "cols", "column")):
                    if isinstance(size := keyed.get(key), str) and re.fullmatch("[0-9]{1,6}", size):
                        require_length(sums, int(size), what, line)
                return Reading(puzzle_from(_fields(rows), _fields(cols), line, line))
        item = keyed.get("code")
    if isinstance(item, str) and len(puzzles := codes_in(item, line)) == 1:
        return Reading(puzzles[0])
    raise ReadError('a puzzle in JSON needs the lists "rows" and "cols"', line)


def _fields(values: list[object]) -> list[str]:
    return [_field(value) for value in values]


def _field(value: object) -> str:
    if isinstance(value, list | dict):
        return "[...]" if isinstance(value, list) else "{...}"
    return "x" if value is None else str(value).strip()
