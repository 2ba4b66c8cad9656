"""Lists of sums as people type them or spreadsheets save them, and how two make a puzzle."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from engine.formats.fields import ROWS_FIRST, ReadError, Reading, puzzle_from, require_length
from engine.rules.puzzle import Puzzle
from engine.rules.solve import balance

_WORD = re.compile(r"[^\W\d_]{2}")
_LETTERS_FOR_DIGITS = re.compile(r"[IlOo]{2,3}")
_HAS_SUM = re.compile(r"[0-9]|^[-?xX]$")
_SMALL_NUMBER = re.compile(r"[0-9]{1,3}")
_PADDING = "The empty fields that end a list were read as padding, not as missing sums."
_BLANKS = "The empty fields that end a list were read as missing sums, not as padding."
_DASHES = "The dash that starts both lists was read as punctuation, not as a missing sum."


class SumList(NamedTuple):
    fields: Sequence[str]
    line: int

    def numbers(self) -> list[int]:
        """The list as a size, such as `5` or `4 6`. Empty if it cannot be one."""
        filled = [field for field in self.fields if field]
        is_size = len(filled) <= 2 and all(map(_SMALL_NUMBER.fullmatch, filled))
        return [int(field) for field in filled] if is_size else []


def split_fields(text: str) -> list[str]:
    """Commas, semicolons and tabs keep their empty fields. Spaces only separate."""
    text = text.rstrip(" ").removesuffix(".")
    parts = re.split("[,;]", text) if "," in text or ";" in text else text.split("\t")
    return [field for part in parts for field in part.split() or [""]]


def _is_word(field: str) -> bool:
    return bool(
        _WORD.search(field) and not (_HAS_SUM.search(field) or _LETTERS_FOR_DIGITS.fullmatch(field))
    )


def looks_like_sums(fields: Sequence[str]) -> bool:
    """True for a list with a slip in it too, so that the slip is reported. False for a title."""
    filled = [field for field in fields[:64] if field]
    words = [_is_word(field) for field in filled]
    return any(map(_HAS_SUM.search, filled)) and not words[0] and 3 * sum(words) < len(filled)


def paired(rows: SumList, cols: SumList, notice: str = "", size: Sequence[int] = ()) -> Reading:
    down, across = list(rows.fields), list(cols.fields)
    if [len(down), len(across)] != list(size):
        if down[:1] == across[:1] == ["-"] and min(len(down), len(across)) > 2:
            # As sums, they would leave the first cell undecided.
            down, across, notice = down[1:], across[1:], f"{notice} {_DASHES}"
        # Empty fields that both lists have at one end are a spreadsheet's margin.
        before = min(_empty_run(down), _empty_run(across))
        after = min(_empty_run(down[::-1]), _empty_run(across[::-1]))
        down, across = down[before : len(down) - after], across[before : len(across) - after]
        bare = _stripped(down), _stripped(across)
        if bare != (down, across) and _make_a_board(*bare, size):
            (down, across), notice = bare, f"{notice} {_PADDING}"
        elif "" in down[-1:] + across[-1:] and not size:
            notice = f"{notice} {_BLANKS}"
    puzzle = puzzle_from(down, across, rows.line, cols.line)
    if size:
        require_length(down, size[0], "row", rows.line)
        require_length(across, size[1], "column", cols.line)
    return Reading(puzzle, notice.strip())


def _empty_run(fields: Sequence[str]) -> int:
    return sum(1 for _ in takewhile(lambda field: not field, fields))


def _stripped(fields: list[str]) -> list[str]:
    return fields[_empty_run(fields) : len(fields) - _empty_run(fields[::-1])]


def _make_a_board(rows: list[str], cols: list[str], size: Sequence[int]) -> bool:
    """Whether two lists are whole as they are: of the stated size, square, or in balance."""
    if size:
        return [len(rows), len(cols)] == list(size)
    if len(rows) == len(cols):
        return True
    if not all(map(_SMALL_NUMBER.fullmatch, rows + cols)):
        return False
    down, across = balance(Puzzle(tuple(map(int, rows)), tuple(map(int, cols))))
    return down == across


class BareLists:
    """Unlabelled lists in the order read. Three are enough to tell what the first one is."""

    def __init__(self) -> None:
        self._waiting: list[SumList] = []

    @property
    def awaits_list(self) -> bool:
        """Whether a puzzle is half read: one list so far, or a size and one list."""
        return len(self._waiting) == 1 or bool(self._waiting and self._waiting[0].numbers())

    def add(self, *lists: SumList) -> Iterator[Reading]:
        self._waiting += lists
        while len(self._waiting) >= 3:
            yield from self._take()

    def finish(self) -> Iterator[Reading]:
        while self._waiting:
            yield from self._take()

    def _take(self) -> Iterator[Reading]:
        first, *rest = self._waiting[:3]
        size = first.numbers()
        is_lone = len(size) == 1 and sum(map(bool, first.fields)) == 1
        if is_lone and (len(rest) < 2 or len(rest[0].numbers()) == 1):
            del self._waiting[0]  # a puzzle's number, heading something else
        elif is_lone:
            del self._waiting[:3]
            yield paired(rest[0], rest[1], ROWS_FIRST, size * 2)
        elif len(size) == 2 and len(rest) == 2 and _heads(size, *rest):
            del self._waiting[:3]
            yield paired(rest[1], rest[0], size=size)
        elif rest and len(rest[0].numbers()) == 1:
            cause = (
                "this line has a single sum; put all of the row sums on one line, "
                "and the column sums on another"
            )
            raise ReadError(cause, rest[0].line)
        elif rest:
            del self._waiting[:2]
            yield paired(first, rest[0], ROWS_FIRST)
        else:
            raise ReadError(
                "this list of sums has no partner; a puzzle needs rows and columns", first.line
            )


def _heads(size: list[int], cols: SumList, rows: SumList) -> bool:
    """Whether two numbers are `H W`, and not the sums of a board with two rows."""
    return [len(rows.fields), len(cols.fields)] == size or len(rows.fields) != 2
