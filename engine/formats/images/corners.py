"""Find diagrams by a corner: an even line of numbers across that meets another going down."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from engine.formats.diagrams import Diagram, Grid, Numeral, is_beside
from engine.formats.fields import is_plausible
from engine.formats.images.rulers import aligned_beside, share_filled
from engine.rules.puzzle import LARGEST_SIDE, Puzzle

_SHORTEST = 4


class Corner(NamedTuple):
    """A corner is two lines of numbers, and the diagram that would have them as its sums."""

    diagram: Diagram
    rows: tuple[int, ...]
    cols: tuple[int, ...]


def find_corners(runs: Mapping[Numeral, tuple[int, ...]]) -> Iterator[Corner]:
    """Find each pair of lines that could stand on two sides of one grid."""
    parts = {part for run in runs.values() if len(run) > 1 for part in (run[1:], run[:-1])}
    numerals = [numeral for numeral, run in runs.items() if run not in parts]
    if len(numerals) < 2 * _SHORTEST:
        return
    downs = list(_lines(numerals, 1j))
    for cols in _lines(numerals, 1):
        for rows in downs:
            first = complex(cols[0].at.real, rows[0].at.imag)
            grid = Grid(first, _step(cols), _step(rows), len(rows), len(cols))
            row, col = grid.place(cols[0].at)[0], grid.place(rows[0].at)[1]
            if is_beside(row, grid.height) and is_beside(col, grid.width):
                sums = [tuple(int(each.text) for each in line) for line in (rows, cols)]
                yield Corner(Diagram(grid, (), col > 0, row > 0), sums[0], sums[1])


def find_by_four_sides(corners: Iterable[Corner], numerals: Sequence[Numeral]) -> Iterator[Diagram]:
    """Find the diagrams that have numbers on the other two sides too, whatever their weights."""
    for corner in sorted(corners, key=lambda corner: -len(corner.rows + corner.cols)):
        grid, _, is_right, is_below = corner.diagram
        others = (True, not is_right), (False, not is_below)
        if all(share_filled(aligned_beside(grid, numerals, *side)) > 1 / 3 for side in others):
            yield corner.diagram


def find_by_sums(corners: Iterable[Corner]) -> Iterator[Diagram]:
    """Find the diagrams that show only their sums, which must all be there and must balance."""
    for diagram, rows, cols in corners:
        counts_up = any(line == tuple(range(line[0], line[0] + len(line))) for line in (rows, cols))
        if not counts_up and is_plausible(Puzzle(rows, cols)):
            yield diagram


def _step(line: Sequence[Numeral]) -> complex:
    return (line[-1].at - line[0].at) / (len(line) - 1)


def _lines(numerals: Sequence[Numeral], way: complex) -> Iterator[list[Numeral]]:
    """Yield each line of numerals that are of one height and evenly spaced, going that way."""
    places = np.array([numeral.at / way for numeral in numerals], np.complex64)
    tall = np.array([numeral.height for numeral in numerals], np.float32)[:, None]
    offsets = places - places[:, None]
    is_ahead = (offsets.real > tall) & (offsets.real < 8 * tall) & (abs(offsets.imag) < 0.6 * tall)
    is_ahead &= abs(tall - tall.T) < 0.25 * tall
    nearest = np.where(is_ahead, offsets.real, np.inf).argmin(1).tolist()
    following = {index: nearest[index] for index in np.flatnonzero(is_ahead.any(1)).tolist()}
    passed: set[int] = set()
    for start in sorted(following, key=lambda index: places[index].real):
        line, step = [start], offsets[start, following[start]].real
        while (last := line[-1]) in following and last not in passed:
            if abs(offsets[last, following[last]].real - step) > 0.3 * step:
                break
            passed.add(last)
            line.append(following[last])
        if _SHORTEST <= len(line) <= LARGEST_SIDE:
            yield [numerals[index] for index in line]
