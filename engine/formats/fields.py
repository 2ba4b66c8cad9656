"""What every form shares: single sums, the limits on a board, and the reader's error."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from engine.rules.puzzle import LARGEST_SIDE, SMALLEST_SIDE, Puzzle, Sum

_WHOLE_NUMBER = re.compile(r"\+?0*([0-9]{1,6})(?:\.0+)?")
_COMMON: dict[str, Sum] = {str(total): total for total in range(137)}
_COMMON |= dict.fromkeys(("", "-", "?", "x", "X"))

ROWS_FIRST = "The lists have no labels, so the first was read as the rows."


class ReadError(Exception):
    """Text that is not a puzzle. The message is for the player."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(f"Line {line}: {cause}." if line else f"{cause[0].upper()}{cause[1:]}.")
        self.line = line


class Reading(NamedTuple):
    puzzle: Puzzle
    notice: str = ""  # a guess that the player should be told of


def quoted(text: str) -> str:
    """A piece of the player's text, short and safe to show."""
    shown = "".join(sign if sign.isprintable() else "?" for sign in text[:24])
    return f'"{shown}{"..." if len(text) > 24 else ""}"'


def sum_from(field: str, line: int) -> Sum:
    if field in _COMMON:
        return _COMMON[field]
    if number := _WHOLE_NUMBER.fullmatch(field):
        return int(number[1])
    if field.isascii() and field.isdigit():
        raise ReadError(f"{quoted(field)} is far too large to be a sum", line)
    raise ReadError(
        f"{quoted(field)} is not a sum; write a whole number, or x if it is missing", line
    )


def puzzle_from(rows: Sequence[str], cols: Sequence[str], row_line: int, col_line: int) -> Puzzle:
    for fields, line in ((rows, row_line), (cols, col_line)):
        if not SMALLEST_SIDE <= len(fields) <= LARGEST_SIDE:
            limits = f"a side must have {SMALLEST_SIDE} to {LARGEST_SIDE} cells"
            raise ReadError(f"this board is {len(rows)}×{len(cols)}, but {limits}", line)
    return Puzzle(
        tuple([sum_from(field, row_line) for field in rows]),
        tuple([sum_from(field, col_line) for field in cols]),
    )


def require_length(fields: Sequence[object], expected: int, what: str, line: int) -> None:
    if len(fields) != expected:
        raise ReadError(
            f"the size calls for {expected} {what} sums, but there are {len(fields)}", line
        )
