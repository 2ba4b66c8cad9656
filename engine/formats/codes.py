"""Puzzle codes, alone or inside a message."""

import re

from engine.formats.fields import ReadError, puzzle_from, quoted
from engine.rules.puzzle import Puzzle

# Loose on purpose, so that a mistyped code is reported and not passed over as prose.
_CODE_LIKE = re.compile(r"(?<![a-z0-9])r([0-9a-z?]{1,7}\.[0-9a-z.?]*)(?:-c([0-9a-z.?]*))?", re.I)
_STARTS_LIKE_SUMS = re.compile(r"(?:[0-9]+|x)\.(?:[0-9]+|x)\.[0-9x]", re.I)
_DASH_FOR_A_SUM = re.compile(r"(?<=[.rc])-(?=\.)|(?<=\.)-(?=-c|\s|$)", re.I)
_ANY_DIGIT = re.compile(r"[0-9]")


def codes_in(text: str, line: int) -> list[Puzzle]:
    puzzles = []
    if ".-" in text or "-." in text:
        text = _DASH_FOR_A_SUM.sub("x", text)
    for found in _CODE_LIKE.finditer(text):
        rows, cols = found.groups()
        if cols is None:
            if _STARTS_LIKE_SUMS.match(rows):
                raise ReadError(f"the code {quoted(found[0])} has no -c and column sums", line)
        elif _ANY_DIGIT.search(found[0]) or rows[:2].lower() == "x.":
            # A sentence may end on the code, but a question mark after a dot is a missing sum.
            cols = cols if cols.endswith(".?") else cols.rstrip(".?")
            row_fields, col_fields = rows.split("."), cols.split(".")
            if "" in row_fields or "" in col_fields:
                raise ReadError(
                    f"the code {quoted(found[0])} has a gap where a sum should be", line
                )
            puzzles.append(puzzle_from(row_fields, col_fields, line, line))
    return puzzles


def puzzle_of(code: str) -> Puzzle:
    """The puzzle of one code that the game itself wrote."""
    puzzles = codes_in(code, 0)
    if len(puzzles) != 1:
        raise ReadError(f"{quoted(code)} is not a puzzle code")
    return puzzles[0]
