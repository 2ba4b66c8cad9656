"""Split lists of sums as people type them or spreadsheets save them, and pair two as a puzzle."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from engine.formats.fields import MISSING_SIGNS, Notice, Reading, puzzle_from, require_lengths
from engine.rules.puzzle import Puzzle
from engine.rules.solve import balances

_WORD = re.compile(r"(?![IlOo]{1,3}$)(?=.*?[^\W\d_])[^0-9]*+")  # "IO" is a slip for 10
_WRAPPING = str.maketrans(dict.fromkeys("\"'`*[](){}", " "))
_SMALL_NUMBER = re.compile(r"[0-9]{1,3}")


class SumList(NamedTuple):
    """A list of fields knows its line, and where in the text it starts and ends."""

    fields: Sequence[str]
    line: int
    start: int
    end: int

    def as_size(self) -> list[int]:
        """Return the list as a size, such as `5` or `4 6`, or nothing if it cannot be one."""
        filled = [field for field in self.fields if field]
        is_size = len(filled) <= 2 and all(map(_SMALL_NUMBER.fullmatch, filled))
        return [int(field) for field in filled] if is_size else []


def split_fields(text: str) -> list[str]:
    """Split a list into fields. Commas, semicolons and tabs keep empty ones, and spaces do not."""
    text = text.translate(_WRAPPING).rstrip(" ").removesuffix(".")
    parts = re.split("[,;]", text) if "," in text or ";" in text else text.split("\t")
    return [field for part in parts for field in part.split() or [""]]


def is_word(field: str) -> bool:
    """Say whether a field is a word, and not a number, a slip for one, or a missing sum."""
    return not (field.isdigit() or field in MISSING_SIGNS) and bool(_WORD.fullmatch(field))


def paired(
    rows: SumList, cols: SumList, notices: tuple[Notice, ...] = (), size: Sequence[int] = ()
) -> Reading:
    """Make a reading of two lists, with a notice for each guess about their dashes or margins."""
    of_rows, of_cols = list(rows.fields), list(cols.fields)
    if [len(of_rows), len(of_cols)] != list(size):
        if of_rows[:1] == of_cols[:1] == ["-"] and min(len(of_rows), len(of_cols)) > 2:
            # As sums, they would leave the first cell undecided.
            of_rows, of_cols, notices = of_rows[1:], of_cols[1:], (*notices, Notice.DASHES)
        if "" in of_rows or "" in of_cols:
            of_rows, of_cols, guesses = _without_margins(of_rows, of_cols, size)
            notices += guesses
    puzzle = puzzle_from(of_rows, of_cols, rows.line, cols.line)
    if size:
        require_lengths(puzzle, size, rows.line, cols.line)
    return Reading(puzzle, notices)


def _without_margins(
    of_rows: list[str], of_cols: list[str], size: Sequence[int]
) -> tuple[list[str], list[str], tuple[Notice, ...]]:
    """Drop the empty fields that both lists have at one end, which are a spreadsheet's margin."""
    before = min(_empty_run(of_rows), _empty_run(of_cols))
    after = min(_empty_run(of_rows[::-1]), _empty_run(of_cols[::-1]))
    of_rows, of_cols = (each[before : len(each) - after] for each in (of_rows, of_cols))
    bare = _stripped(of_rows), _stripped(of_cols)
    if bare != (of_rows, of_cols) and _make_a_puzzle(*bare, size):
        return *bare, (Notice.PADDING,)
    ends_blank = "" in of_rows[-1:] + of_cols[-1:]
    return of_rows, of_cols, (Notice.BLANKS,) if ends_blank and not size else ()


def _empty_run(fields: Sequence[str]) -> int:
    """Count the empty fields at the start of a list."""
    return sum(1 for _ in takewhile(lambda field: not field, fields))


def _stripped(fields: list[str]) -> list[str]:
    return fields[_empty_run(fields) : len(fields) - _empty_run(fields[::-1])]


def _make_a_puzzle(rows: list[str], cols: list[str], size: Sequence[int]) -> bool:
    """Say whether two lists are whole as they are: of the stated size, square, or in balance."""
    if size:
        return [len(rows), len(cols)] == list(size)
    if len(rows) == len(cols):
        return True
    if not all(map(_SMALL_NUMBER.fullmatch, rows + cols)):
        return False
    return balances(Puzzle(tuple(map(int, rows)), tuple(map(int, cols))))
