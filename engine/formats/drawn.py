"""Read classic boards that were typed or saved from a spreadsheet, by where their numbers stand."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from engine.formats.diagrams import Numeral, find_diagrams, numerals_beside
from engine.formats.fields import (
    MISSING_SIGNS,
    Cause,
    ReadError,
    Reading,
    puzzle_from,
    require_size,
)
from engine.formats.lists import is_word
from engine.formats.scan import DIAGRAM_STEPS, Found, Scan, Trust

_RULER = re.compile(
    r"^[^\d\n]{0,80}+(?:0[^\d\n]++)?1(?:\.0)?([^\w\n]{1,12}+)2\b(?:[^\w\n]++\d++)*+", re.M
)
TOKEN = re.compile(r"""\[.\]|[^\s|+:=,;"`*()\[\]<>←-↓─-╿]+""")
_DIGITS = re.compile(r"(?!(?<=[0-9]\.)0)[0-9]+")  # the 0 of 4.0 is not a number
_MOST_LINES = 40
_WIDEST_LINE = 400


class TextLine(NamedTuple):
    """A line of the text knows where in the text it starts."""

    text: str
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def find_drawn(scan: Scan, start: int, end: int) -> Iterator[Found]:
    """Find each line that counts 1, 2, 3…, and read the board above it or below it."""
    text, place = scan.text, start
    while found := _RULER.search(text, place, end):
        scan.step(found.start(), 4)
        place = found.end()
        ruler = TextLine(found[0], found.start())
        weights = [int(digits[:3]) for digits in _DIGITS.findall(found[0]) if digits != "0"]
        if weights != list(range(1, len(weights) + 1)):
            continue
        delimiter = next((sign for sign in ",;\t|│" if sign in found[1]), "")
        below, above = lines_below(text, place, end), lines_above(text, start, ruler.start)
        for body in map(_body, (below, above), (1, -1)):
            if body and (diagram := _diagram(scan, ruler, body, delimiter, len(weights))):
                yield diagram
                start = place = diagram.end
                break


def lines_below(text: str, place: int, end: int) -> Iterator[TextLine]:
    """Yield the lines after the one that holds a place, as far as `end`."""
    while 0 < (start := text.find("\n", place, min(end, place + _WIDEST_LINE)) + 1) < end:
        yield TextLine(text[start : min(end, start + _WIDEST_LINE)].partition("\n")[0], start)
        place = start


def lines_above(text: str, start: int, place: int) -> Iterator[TextLine]:
    """Yield the lines before the one that starts at a place, going up as far as `start`."""
    while place > start:
        line = text[max(start, place - _WIDEST_LINE) : place - 1].rpartition("\n")[2]
        place -= len(line) + 1
        yield TextLine(line, place)


def _body(lines: Iterator[TextLine], way: int) -> list[TextLine]:
    """Return the lines whose ends count on by `way`, with the one beyond them, and no rules."""
    body: list[TextLine] = []
    due: set[tuple[int, int]] = set()  # which end of the line, and its weight
    passed = 0
    for line in islice(lines, 4 * _MOST_LINES):
        numbers = _DIGITS.findall(line.text)
        passed = 0 if numbers else passed + 1
        if passed > 3:
            break
        if numbers:
            ends = {(side, int(numbers[side][:3])) for side in (0, -1)}
            ends = ends & due if body else ends
            body.append(line)
            if not ends:
                break
            due = {(side, weight + way) for side, weight in ends if weight + way > 0}
    return body if len(body) > 2 else []


def _diagram(
    scan: Scan, ruler: TextLine, body: list[TextLine], delimiter: str, width: int
) -> Found | None:
    """Read the sums opposite a ruler and beside its rows. Return None if there are none."""
    scan.step(ruler.start, DIAGRAM_STEPS)
    lines = sorted([ruler, *body], key=lambda line: line.start)
    places = (
        _by_fields(lines, ruler, delimiter, width) if delimiter else _by_eye(lines, ruler, width)
    )
    numerals = [
        Numeral(token.removesuffix(".0"), complex(x, y), 0.1, 0.5)
        for y, tokens in enumerate(places)
        for token, x in tokens
        if token in MISSING_SIGNS or _DIGITS.search(token) or is_word(token)
    ]
    diagram = next(iter(find_diagrams(numerals, shortest=2)), None)
    if not diagram:
        return None
    grid = diagram.grid
    if grid.width < width:
        return None  # Only the first of its weights count 1, 2, 3…
    numerals = [each for each in numerals if -1.5 < grid.place(each.at)[0] < grid.height + 0.5]
    rows = numerals_beside(grid, numerals, True, diagram.sums_are_right)
    cols = numerals_beside(grid, numerals, False, diagram.sums_are_below)
    printed = [numeral for numeral in cols if numeral]
    if not printed or not any(rows):
        return None  # a blank board or an answer
    sums_at = round(printed[0].at.imag)
    first, last = (lines[y] for y in sorted((sums_at, lines.index(ruler))))
    span, line = (first.start, last.end), scan.line_at(lines[sums_at].start)
    try:
        require_size(grid.height, grid.width, line)
        if len(printed) < sum(f.at.imag == sums_at and not is_word(f.text) for f in numerals):
            raise ReadError(Cause.SUMS_ASKEW, line)
        of_rows, of_cols = ([each.text if each else "" for each in sums] for sums in (rows, cols))
        puzzle = puzzle_from(of_rows, of_cols, scan.line_at(first.start), line)
    except ReadError as error:
        return Found(*span, error, Trust.FAIR)
    return Found(*span, Reading(puzzle), may_repeat=True, has_weights=True)


def _by_fields(
    lines: list[TextLine], ruler: TextLine, delimiter: str, width: int
) -> list[list[tuple[str, float]]]:
    """Give each field of a table its column. A line with no corners is moved in by the margin."""
    table = [
        ["".join(TOKEN.findall(field)) for field in line.text.split(delimiter)] for line in lines
    ]
    margin = max(1, table[lines.index(ruler)].index("1") if "1" in table[lines.index(ruler)] else 0)
    return [
        [
            (field, x + margin if len(fields) == width and fields[0] and fields[-1] else x)
            for x, field in enumerate(fields)
            if field
        ]
        for fields in table
    ]


def _by_eye(lines: list[TextLine], ruler: TextLine, width: int) -> list[list[tuple[str, float]]]:
    """Give each token of typed text its column: by counting if its line is full, else by eye."""
    table = [
        [(t[0], t.end()) for t in TOKEN.finditer(line.text) if not is_word(t[0])] for line in lines
    ]
    ends = [found.end() for found in _DIGITS.finditer(ruler.text)][-width:]
    step = (ends[-1] - ends[0]) / (width - 1)
    cells_are_drawn = 2 * sum(len(tokens) == width + 2 for tokens in table) >= len(table) - 2
    placed = []
    for tokens in table:
        places = [1 + (end - ends[0]) / step for _, end in tokens]
        if len(tokens) == width + 2:
            places = list(range(width + 2))
        elif len(tokens) == width and (cells_are_drawn or places[0] > 0.5):
            places = list(range(1, width + 1))
        # However wide the margins are, what stands outside the cells is next to them.
        places = [0 if x < 0.45 else width + 1 if x > width + 0.55 else round(x) for x in places]
        placed.append([(token, x) for (token, _), x in zip(tokens, places, strict=True)])
    return placed
