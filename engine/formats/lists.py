"""Lists of sums as people type them or spreadsheets save them, and how two make a puzzle."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from engine.formats.fields import (
    MISSING_SIGNS,
    Notice,
    Reading,
    puzzle_from,
    require_lengths,
)
from engine.rules.puzzle import Puzzle
from engine.rules.solve import balance

_WORD = re.compile(r"(?![IlOo]{1,3}$)(?=.*?[^\W\d_])[^0-9]*+")  # "IO" is a slip for 10
_WRAPPING = str.maketrans(dict.fromkeys("\"'`*[](){}", " "))
_SMALL_NUMBER = re.compile(r"[0-9]{1,3}")


class SumList(NamedTuple):
    fields: Sequence[str]
    line: int
    start: int
    end: int

    def as_size(self) -> list[int]:
        """Such as `5` or `4 6`. Empty if it cannot be a size."""
        filled = [field for field in self.fields if field]
        is_size = len(filled) <= 2 and all(map(_SMALL_NUMBER.fullmatch, filled))
        return [int(field) for field in filled] if is_size else []


def split_fields(text: str) -> list[str]:
    """Commas, semicolons and tabs keep their empty fields. Spaces only separate."""
    text = text.translate(_WRAPPING).rstrip(" ").removesuffix(".")
    parts = re.split("[,;]", text) if "," in text or ";" in text else text.split("\t")
    return [field for part in parts for field in part.split() or [""]]


def is_word(field: str) -> bool:
    return not (field.isdigit() or field in MISSING_SIGNS) and bool(_WORD.fullmatch(field))


def paired(
    rows: SumList, cols: SumList, notices: tuple[Notice, ...] = (), size: Sequence[int] = ()
) -> Reading:
    down, across = list(rows.fields), list(cols.fields)
    if [len(down), len(across)] != list(size):
        if down[:1] == across[:1] == ["-"] and min(len(down), len(across)) > 2:
            # As sums, they would leave the first cell undecided.
            down, across, notices = down[1:], across[1:], (*notices, Notice.DASHES)
        if "" in down or "" in across:
            down, across, guesses = _without_margins(down, across, size)
            notices += guesses
    puzzle = puzzle_from(down, across, rows.line, cols.line)
    if size:
        require_lengths(puzzle, size, rows.line, cols.line)
    return Reading(puzzle, notices)


def _without_margins(
    down: list[str], across: list[str], size: Sequence[int]
) -> tuple[list[str], list[str], tuple[Notice, ...]]:
    """Empty fields that both lists have at one end are a spreadsheet's margin."""
    before = min(_empty_run(down), _empty_run(across))
    after = min(_empty_run(down[::-1]), _empty_run(across[::-1]))
    down, across = down[before : len(down) - after], across[before : len(across) - after]
    bare = _stripped(down), _stripped(across)
    if bare != (down, across) and _make_a_puzzle(*bare, size):
        return *bare, (Notice.PADDING,)
    return down, across, (Notice.BLANKS,) if "" in down[-1:] + across[-1:] and not size else ()


def _empty_run(fields: Sequence[str]) -> int:
    return sum(1 for _ in takewhile(lambda field: not field, fields))


def _stripped(fields: list[str]) -> list[str]:
    return fields[_empty_run(fields) : len(fields) - _empty_run(fields[::-1])]


def _make_a_puzzle(rows: list[str], cols: list[str], size: Sequence[int]) -> bool:
    """Whether two lists are whole as they are: of the stated size, square, or in balance."""
    if size:
        return [len(rows), len(cols)] == list(size)
    if len(rows) == len(cols):
        return True
    if not all(map(_SMALL_NUMBER.fullmatch, rows + cols)):
        return False
    down, across = balance(Puzzle(tuple(map(int, rows)), tuple(map(int, cols))))
    return down == across
