"""Find diagrams by their square cells, when no weights mark them out."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product

import numpy as np

from engine.formats.diagrams import Diagram, Grid, Numeral, numerals_beside
from engine.formats.images.blobs import Array, centres, find_blobs, heights, widths

_SMALLEST_CELL = 11
_MOST_CELLS = 1200


def find_by_cells(grey: Array, numerals: Sequence[Numeral]) -> Iterator[Diagram]:
    """Yield a diagram for each lattice of squares, fitted to the sums around it."""
    blobs = find_blobs(grey, [0.78])  # so strict that the faintest line parts two cells
    tall, wide = heights(blobs), widths(blobs)
    squares = blobs[(tall >= _SMALLEST_CELL) & (abs(tall - wide) <= 1 + 0.12 * tall)]
    squares = squares[np.argsort(-heights(squares), kind="stable")[:_MOST_CELLS]]
    for grid in _lattices(centres(squares), (heights(squares) + widths(squares)) / 2):
        reach = (max(grid.height, grid.width) / 2 + 4) * abs(grid.down) * 1.3
        near = [numeral for numeral in numerals if abs(numeral.at - grid.middle) < reach]
        diagram = _grown(grid, [numeral for numeral in near if numeral.height < abs(grid.down)])
        if min(diagram.grid.height, diagram.grid.width) >= 3:
            yield diagram


def _lattices(middles: Array, sizes: Array) -> Iterator[Grid]:
    """Yield each grid of squares of one size at one distance from each other, the fullest first."""
    offsets = middles - middles[:, None]
    along, aside = (
        np.maximum(abs(offsets.real), abs(offsets.imag)),
        np.minimum(abs(offsets.real), abs(offsets.imag)),
    )
    are_alike = abs(sizes - sizes[:, None]) < 2 + 0.12 * sizes
    are_in_line = are_alike & (aside < 0.12 * sizes) & (along > 0.9 * sizes)
    are_next = are_in_line & (along < 1.6 * sizes)
    is_left = np.ones(len(sizes), bool)
    for _ in range(8):
        neighbours = (are_next & is_left).sum(1) * is_left
        if not neighbours.any():
            return
        seed = int((np.minimum(neighbours, 2) * (are_alike & is_left).sum(1) * sizes).argmax())
        pitch = np.median(along[seed, are_next[seed]])
        # Shaded cells leave gaps, so a link may pass over one or two.
        steps = np.rint(offsets / pitch)
        links = are_alike & (abs(offsets / pitch - steps) < 0.16) & (abs(steps) < 3.1)
        places = _spread(seed, links, steps)
        is_left[list(places)] = False
        if len(set(places.values())) >= 5 and (grid := _fitted(middles, places)):
            yield grid


def _spread(seed: int, links: Array, steps: Array) -> dict[int, complex]:
    """Give each square that is linked to the seed its place in the lattice, as column + row·j."""
    places, reached = {seed: 0j}, [seed]
    for square in reached:
        for other in np.flatnonzero(links[square]).tolist():
            if other not in places:
                places[other] = places[square] + complex(steps[square, other])
                reached.append(other)
    return places


def _fitted(middles: Array, places: dict[int, complex]) -> Grid | None:
    """Return the grid that passes through squares at those places, if its cells are square."""
    spots = np.array(list(places.values()))
    # A square that is alone in its row or its column is there by chance.
    is_kept = np.minimum(*[(axis == axis[:, None]).sum(1) for axis in (spots.real, spots.imag)]) > 1
    spots, middles = spots[is_kept], middles[list(places)][is_kept]
    if len(spots) < 4:
        return None
    cols, rows = spots.real - spots.real.min(), spots.imag - spots.imag.min()
    if not (1 <= rows.max() < 24 and 1 <= cols.max() < 24):
        return None
    # Medians, since sums in rings of a cell's size lie a little off the lattice.
    across, down = _pitch(middles, cols, rows), _pitch(middles, rows, cols)
    first = _median(middles - cols * across - rows * down)
    is_square = abs(across * 1j - down) < 0.2 * abs(down)
    return (
        Grid(first, across, down, int(rows.max()) + 1, int(cols.max()) + 1) if is_square else None
    )


def _pitch(middles: Array, places: Array, lines: Array) -> complex:
    """Return the usual step from one place to the next, among squares in the same line."""
    ones, others = np.nonzero((lines == lines[:, None]) & (places > places[:, None]))
    steps = (middles[others] - middles[ones]) / (places[others] - places[ones])
    return _median(steps) if len(steps) else 0


def _median(points: Array) -> complex:
    return complex(np.median(points.real), np.median(points.imag))


def _grown(grid: Grid, numerals: Sequence[Numeral]) -> Diagram:
    """Move a grid's edges to suit its sums. A shaded edge shows no cells, and sums may."""
    score, diagram = _with_sums(grid, numerals)
    for by, is_after, of_rows in product((-1, 1, 1), (False, True), (True, False)):
        moved = diagram.grid.grown(of_rows, is_after, by)
        if min(moved.height, moved.width) > 1 and (tried := _with_sums(moved, numerals))[0] > score:
            score, diagram = tried
    return diagram


def _with_sums(grid: Grid, numerals: Sequence[Numeral]) -> tuple[int, Diagram]:
    """Choose the two sides that have the most sums. Return a score for them, and the diagram."""

    def count(of_rows: bool, is_after: bool) -> tuple[int, bool]:
        sums = numerals_beside(grid, numerals, of_rows, is_after)
        found = sum(map(bool, sums))
        rises = sum(int(b.text) == int(a.text) + 1 for a, b in pairwise(sums) if a and b)
        are_weights = rises > max(2, 0.6 * found)
        return (0 if are_weights else found), is_after

    (rows, right), (cols, below) = (
        max(count(way, True), count(way, False)) for way in (True, False)
    )
    inside = grid.cells_holding(numerals)
    return rows + cols + min(rows, cols) - inside // 2, Diagram(grid, (), right, below)
