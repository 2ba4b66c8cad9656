"""Boards with no weights and no cells to go by: a line of sums across, and another down."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from engine.formats.diagrams import Diagram, Grid, Numeral, is_beside
from engine.formats.fields import is_plausible
from engine.rules.puzzle import LARGEST_SIDE, Puzzle

_SHORTEST = 4


def find_by_corners(runs: Mapping[Numeral, tuple[int, ...]]) -> Iterator[Diagram]:
    """With so little to go by, the sums must all be there, and balance as they are first read."""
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
                down, across = (tuple(int(each.text) for each in line) for line in (rows, cols))
                if is_plausible(Puzzle(down, across)):
                    yield Diagram(grid, (), col > 0, row > 0)


def _step(line: Sequence[Numeral]) -> complex:
    return (line[-1].at - line[0].at) / (len(line) - 1)


def _lines(numerals: Sequence[Numeral], way: complex) -> Iterator[list[Numeral]]:
    """Numbers of one height, evenly spaced."""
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
        are_weights = len({int(numerals[index].text) - n for n, index in enumerate(line)}) == 1
        if _SHORTEST <= len(line) <= LARGEST_SIDE and not are_weights:
            yield [numerals[index] for index in line]
