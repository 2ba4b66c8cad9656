"""Read typed boards that have other weights than 1, 2, 3…, or none, by their rows of cells."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise, permutations, product
from math import inf
from typing import NamedTuple

from engine.formats.drawn import TOKEN, TextLine, lines_above, lines_below
from engine.formats.fields import (
    MISSING_SIGNS,
    Cause,
    ReadError,
    Reading,
    is_plausible,
    puzzle_from,
)
from engine.formats.scan import DIAGRAM_STEPS, Found, Scan, Trust
from engine.formats.weights import (
    impossible_sums,
    is_counting,
    likeliest,
    may_be_solved,
    with_weights,
)
from engine.rules.puzzle import LARGEST_SIDE

_NUMBER = r"[0-9]{1,4}+(?:\.0)?\b"
# A row is signs, noughts and ones, or a wide gap, with at most a number at each end.
_ROW = re.compile(
    rf"(?:[^\w\n]*+{_NUMBER})?(?:[^\w\n]|[xXoO01_]\b){{3,200}}+(?:{_NUMBER}[^\w\n]*+)?$", re.M
)
_ROW_WITH_A_NUMBER = re.compile(rf"^(?=[^\n2-9]{{0,400}}+[2-9]){_ROW.pattern}", re.M)
_RULE = re.compile(r"\W*(?:--|==)\W*")
_DELIMITER = re.compile(r"[,;\t|│]")
_WHOLE_NUMBER = re.compile(r"-?[0-9]+")
_MOST_ROWS = LARGEST_SIDE + 4  # enough to tell that a board is too tall


class _Row(NamedTuple):
    """A row is a line of the text, split into its numbers and signs."""

    line: TextLine
    tokens: list[str]  # An empty field between two others is an empty token.
    reach: tuple[int, int] | None  # where its tokens start and end, if only spaces part them

    @classmethod
    def of(cls, line: TextLine) -> "_Row":
        found = [] if _RULE.fullmatch(line.text) else list(TOKEN.finditer(line.text))
        tokens = [token[0].removesuffix(".0") for token in found[:1]]
        is_spaced = True
        for previous, token in pairwise(found):
            delimiters = len(_DELIMITER.findall(line.text, previous.end(), token.start()))
            tokens += [*[""] * (delimiters - 1), token[0].removesuffix(".0")]
            is_spaced = is_spaced and not delimiters
        return cls(
            line, tokens, (found[0].start(), found[-1].end()) if found and is_spaced else None
        )

    def overhangs(self, edge: "_Row") -> bool:
        """Say whether this row has a token beyond each end of a line of weights or sums."""
        if len(self.tokens) == len(edge.tokens) + 2:
            return True
        if not (self.reach and edge.reach) or not 2 <= len(self.tokens) < len(edge.tokens) + 2:
            return False
        return self.reach[0] < edge.reach[0] - 1 and self.reach[1] > edge.reach[1] + 1


def find_grids(scan: Scan, start: int, end: int) -> Iterator[Found]:
    """Find each block of cells that has a sum beside each row, and a line of sums along it."""
    text, place = scan.text, start
    while found := _ROW_WITH_A_NUMBER.search(text, place, end):
        upper, above = _run_of_rows(lines_above(text, start, found.start()))
        lower, below = _run_of_rows(lines_below(text, found.end(), end))
        rows = [*upper[::-1], _Row.of(TextLine(found[0], found.start())), *lower]
        scan.step(found.start(), 1 + sum(1 + len(row.tokens) // 20 for row in rows))
        place = rows[-1].line.end
        if puzzle := _puzzle_around(scan, above, rows, below):
            yield puzzle
            start = place = puzzle.end


def _run_of_rows(lines: Iterator[TextLine]) -> tuple[list[_Row], _Row | None]:
    """Return the lines that look like rows, and the one beyond them. Rules are passed over."""
    rows: list[_Row] = []
    passed = 0
    for line in islice(lines, 3 * _MOST_ROWS):
        row = _Row.of(line)
        passed = 0 if row.tokens else passed + 1
        if passed > 2 or len(rows) > _MOST_ROWS:
            break
        if row.tokens and not _ROW.match(line.text):
            return rows, row
        rows += [row] if row.tokens else []
    return rows, None


def _puzzle_around(
    scan: Scan, above: _Row | None, rows: list[_Row], below: _Row | None
) -> Found | None:
    """Try the lines beyond the rows as the edges, and then the end rows, which may be edges."""
    blocks = []
    for skips_first, skips_last in product(_trims(rows[0], above), _trims(rows[-1], below)):
        ends = rows[0] if skips_first else above, rows[-1] if skips_last else below
        if len(body := rows[skips_first : len(rows) - skips_last]) > 1:
            blocks.append(([end for end in ends if end and _are_sums(end.tokens)], body))
    if any(_is_classic(edges, body) for edges, body in blocks):
        return None  # `drawn` reads these, however loosely they are typed.
    fault = None
    for edges, body in blocks:
        for edge in edges:
            if found := _without_weights(scan, edge, body):
                return found
        if len(edges) == 2 and (found := _with_four_sides(scan, edges[0], body, edges[1])):
            if isinstance(found.outcome, Reading):
                return found
            fault = fault or found
    return fault


def _trims(end_row: _Row, beyond: _Row | None) -> tuple[int, ...]:
    """Return how many lines may be taken off one end of the rows, to serve as that edge."""
    return (0,) if beyond and _are_sums(beyond.tokens) and end_row.overhangs(beyond) else (0, 1)


def _is_classic(edges: list[_Row], body: list[_Row]) -> bool:
    """Say whether 1, 2, 3… runs along an edge and down a side."""
    sides = ([row.tokens[side] for row in body] for side in (0, -1))
    return any(is_counting(edge.tokens) for edge in edges) and any(map(is_counting, sides))


def _with_four_sides(scan: Scan, top: _Row, body: list[_Row], bottom: _Row) -> Found | None:
    """Read a board with weights on two sides and sums on the others. The sums tell which."""
    longer = max(top, bottom, key=lambda edge: len(edge.tokens))
    width = len(longer.tokens)
    lefts, rights = ([row.tokens[side] for row in body] for side in (0, -1))
    others = [row for row in body if not row.overhangs(longer) and not len(row.tokens) == 2 < width]
    if 2 * len(others) > len(body) or not (_are_sums(lefts) or _are_sums(rights)):
        return None
    if any(
        len(row.tokens) == width and _are_sums(row.tokens) and row.reach == longer.reach
        for row in others
    ):
        return None  # It is the edge of another board.
    span, line = _span([top, bottom]), scan.line_at(top.line.start)
    if others or len(top.tokens) != len(bottom.tokens):
        return Found(*span, ReadError(Cause.WEIGHTS_ASKEW, line), Trust.FAIR)
    scan.step(top.line.start, DIAGRAM_STEPS)
    # The side with the smaller numbers is likelier to hold the weights, so it is tried first.
    sides, edges = (
        sorted(pair, key=_bulk) for pair in ((lefts, rights), (top.tokens, bottom.tokens))
    )
    try:
        choices = [
            (puzzle_from(rows, cols, line, line), across, down)
            for (down, rows), (across, cols) in product(permutations(sides), permutations(edges))
        ]
        puzzle = likeliest(choices, line)
        if impossible_sums(puzzle) > 1:  # One may be a slip, but more mean the wrong sides.
            puzzle = with_weights(*choices[0], line)
    except ReadError as error:
        return Found(*span, error, Trust.FAIR)
    return Found(*span, Reading(puzzle), may_repeat=True, has_weights=True)


def _bulk(tokens: Sequence[str]) -> float:
    """Total the sizes of some numbers. A missing sum, which no weight can be, outweighs them."""
    return sum(abs(float(each)) if _WHOLE_NUMBER.fullmatch(each) else inf for each in tokens)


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
