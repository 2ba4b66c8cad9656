"""Read typed boards by their rows of cells, when no weights counting 1, 2, 3… mark them out."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import NamedTuple

from engine.formats.drawn import TextLine, lines_above, lines_below, tokens_of
from engine.formats.fields import MISSING_SIGNS, ReadError, Reading, is_plausible, puzzle_from
from engine.formats.scan import DIAGRAM_STEPS, Found, Scan
from engine.formats.weights import may_be_solved
from engine.rules.puzzle import LARGEST_SIDE

_NUMBER = r"[0-9]{1,4}+(?:\.0)?\b"
# A row is signs, noughts and ones, or a wide gap, with at most a number at each end.
_ROW = re.compile(
    rf"(?:[^\w\n]*+{_NUMBER})?(?:[^\w\n]|[xXoO01_]\b){{3,400}}+(?:{_NUMBER}[^\w\n]*+)?$", re.M
)
_ROW_WITH_A_NUMBER = re.compile(rf"^(?=[^\n2-9]{{0,400}}+[2-9]){_ROW.pattern}", re.M)
_RULE = re.compile(r"\W*(?:--|==)\W*")
_WHOLE_NUMBER = re.compile(r"-?[0-9]+")
_MOST_ROWS = LARGEST_SIDE + 4  # enough to tell that a board is too tall


class _Row(NamedTuple):
    """A row is a line of the text, split into its numbers and signs."""

    line: TextLine
    tokens: list[str]


def find_grids(scan: Scan, start: int, end: int) -> Iterator[Found]:
    """Find each block of cells that has a sum beside each row, and a line of sums along it."""
    text, place = scan.text, start
    while found := _ROW_WITH_A_NUMBER.search(text, place, end):
        upper, above = _run_of_rows(lines_above(text, start, found.start()))
        lower, below = _run_of_rows(lines_below(text, found.end(), end))
        rows = [*upper[::-1], _Row(TextLine(found[0], found.start()), tokens_of(found[0])), *lower]
        scan.step(found.start(), 1 + len(rows) // 2)
        place = rows[-1].line.end
        if puzzle := _puzzle_around(scan, above, rows, below):
            yield puzzle
            start = place = puzzle.end


def _run_of_rows(lines: Iterator[TextLine]) -> tuple[list[_Row], _Row | None]:
    """Return the lines that look like rows, and the one beyond them. Rules are passed over."""
    rows: list[_Row] = []
    passed = 0
    for line in islice(lines, 3 * _MOST_ROWS):
        tokens = [] if _RULE.fullmatch(line.text) else tokens_of(line.text)
        passed = 0 if tokens else passed + 1
        if passed > 2 or len(rows) > _MOST_ROWS:
            break
        if tokens and not _ROW.match(line.text):
            return rows, _Row(line, tokens)
        rows += [_Row(line, tokens)] if tokens else []
    return rows, None


def _puzzle_around(
    scan: Scan, above: _Row | None, rows: list[_Row], below: _Row | None
) -> Found | None:
    """Try the lines beyond the rows as the sums, and then the end rows, which sums may resemble."""
    for skips_first, skips_last in product((False, True), repeat=2):
        top, bottom = rows[0] if skips_first else above, rows[-1] if skips_last else below
        body = rows[skips_first : len(rows) - skips_last]
        edges = [edge for edge in (top, bottom) if edge and _are_sums(edge.tokens)]
        for edge in edges if len(body) > 1 else ():
            if found := _without_weights(scan, edge, body):
                return found
    return None


def _without_weights(scan: Scan, edge: _Row, body: list[_Row]) -> Found | None:
    """Read a board that shows only sums. It is classic only if it then has a solution."""
    if {len(row.tokens) for row in body} not in ({1}, {len(edge.tokens) + 1}):
        return None
    for side, cells in ((0, slice(1, None)), (-1, slice(-1))):
        sums = [row.tokens[side] for row in body]
        if not (_are_sums(sums) and all(_are_cells(row.tokens[cells]) for row in body)):
            continue
        try:
            puzzle = puzzle_from(sums, edge.tokens, None, None)
        except ReadError:
            continue
        is_blank_board = _holds_each_place(sums) and _holds_each_place(edge.tokens)
        if is_plausible(puzzle) and not is_blank_board:
            scan.step(edge.line.start, DIAGRAM_STEPS)
            if may_be_solved(puzzle):
                return Found(*_span([edge, *body]), Reading(puzzle), may_repeat=True)
    return None


def _span(rows: Sequence[_Row]) -> tuple[int, int]:
    return min(row.line.start for row in rows), max(row.line.end for row in rows)


def _are_sums(tokens: Sequence[str]) -> bool:
    """Say whether tokens are numbers or missing sums, and more than a line of cells."""
    are_numbers = all(each in MISSING_SIGNS or _WHOLE_NUMBER.fullmatch(each) for each in tokens)
    return len(tokens) > 1 and are_numbers and not _are_cells(tokens)


def _are_cells(tokens: Sequence[str]) -> bool:
    return all(each in ("0", "1") or not _WHOLE_NUMBER.fullmatch(each) for each in tokens)


def _holds_each_place(tokens: Sequence[str]) -> bool:
    """Say whether tokens are 1, 2, 3… in some order."""
    return set(tokens) == {str(place) for place in range(1, len(tokens) + 1)}
