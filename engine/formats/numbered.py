"""Read sums that are named one by one: `Row 1: 6`, `Row 2: 10` and so on, or `R1=6, R2=10`."""

import re
from collections.abc import Iterator
from itertools import groupby, islice, pairwise

from engine.formats.fields import Reading, is_plausible, puzzle_from
from engine.formats.scan import Found, Scan
from engine.rules.puzzle import LARGEST_SIDE, SMALLEST_SIDE

_SUM = re.compile(
    r"(?=[rc])\b(r|row|c|col|column) ?([0-9]{1,2})(?: sum)? ?[:=] *+([0-9]{1,3}|[x?-])"
    r"(?=[,; ]*+(?:[\nrc]|\.?$))",
    re.I | re.M,
)


def find_numbered(scan: Scan, start: int, end: int) -> Iterator[Found]:
    """Find such sums if they add up as a puzzle's do, since notes on an answer look the same."""
    for one, other in pairwise(_lists(scan, start, end)):
        rows, cols = (one, other) if _is_row(one[0]) else (other, one)
        if one[0].start() >= start and _is_row(rows[0]) and not _is_row(cols[0]):
            puzzle = puzzle_from([row[3] for row in rows], [col[3] for col in cols], None, None)
            if is_plausible(puzzle) and (not puzzle.missing or puzzle.height == puzzle.width):
                start = other[-1].end()
                yield Found(one[0].start(), start, Reading(puzzle), may_repeat=True)


def _is_row(found: re.Match[str]) -> bool:
    return found[1][0] in "rR"


def _lists(scan: Scan, start: int, end: int) -> Iterator[list[re.Match[str]]]:
    """Yield each run of rows, or of columns, whose numbers count up from 1 with none left out."""
    for _, group in groupby(_SUM.finditer(scan.text, start, end), _is_row):
        sums = list(islice(group, LARGEST_SIDE + 1))
        scan.step(sums[0].start(), 2 + len(sums))
        is_counted = all(int(each[2]) == number for number, each in enumerate(sums, 1))
        if is_counted and SMALLEST_SIDE <= len(sums) <= LARGEST_SIDE:
            yield sums
