"""Judge by colour which cells are shaded, where cells end, and whether a sum's place is blank."""

from collections.abc import Sequence

import numpy as np

from engine.formats.diagrams import Grid
from engine.formats.images.blobs import Array
from engine.rules.puzzle import Cell, Mark, Puzzle, marked
from engine.rules.rulers import reach_of

# Each of these is a difference in red, green or blue.
_LEAST_SHADING, _STRONGEST_TINT, _LEAST_INK, _FAINTEST_LINE = 60, 150, 12, 6


def _rings(*distances: float) -> Array:
    """Return points along the four sides of a cell, at those distances from its middle."""
    side = np.array(distances)[:, None] + 1j * np.linspace(-0.24, 0.24, 13)
    return np.concatenate([side.ravel() * 1j**turn for turn in range(4)])


# These are points within a cell, measured in cells from its middle.
_CORE = (np.linspace(-0.27, 0.27, 6)[:, None] * 1j + np.linspace(-0.27, 0.27, 6)).ravel()
_AROUND_CORE, _OUTLINE = _rings(0.35, 0.375), _rings(0.41, 0.425, 0.44, 0.455)


def shaded_cells(pixels: Array, grid: Grid, puzzle: Puzzle) -> tuple[Cell, ...]:
    """Return the cells that the player shaded, without those that a hint or the pointer colours."""
    cells = _cell_colours(pixels, grid)
    corners = np.array([-1, grid.width] * 2) + 1j * np.repeat([-1, grid.height], 2)
    page = np.median(_sampled(pixels, grid, corners, _CORE), axis=(0, 1))
    palest = cells[_apart(cells, page).argmin()]
    boldest = cells[_apart(cells, palest).argmax()]
    palest = cells[_apart(cells, boldest).argmax()]
    contrast = _apart(boldest, palest)
    if contrast < _LEAST_SHADING:
        return ()
    choices = [
        tuple(np.flatnonzero(_apart(cells, shade) < 0.35 * contrast).tolist())
        for shade in (boldest, palest)
    ]
    if contrast < _STRONGEST_TINT and any(_are_lit_lines(puzzle, each) for each in choices):
        return ()
    # Open cells are most often the more like the page, but the sums know better.
    return min(choices, key=lambda shaded: _lines_over(puzzle, shaded))


def _cell_colours(pixels: Array, grid: Grid) -> Array:
    """Return each cell's main colour, whatever is written in it.

    A hint or a trial suggests a mark as a small square inside an outline. That is not shading, so
    such a cell takes the colour around the square.
    """
    rows, cols = np.divmod(np.arange(grid.height * grid.width), grid.width)
    places = cols + 1j * rows
    cores = np.median(_sampled(pixels, grid, places, _CORE), axis=1)
    arounds = np.median(_sampled(pixels, grid, places, _AROUND_CORE), axis=1)
    inks = _apart(_sampled(pixels, grid, places, _OUTLINE), arounds[:, None]).mean(1)
    is_inset = _apart(cores, arounds) > _LEAST_SHADING
    usual_ink = inks.min() if is_inset.all() else np.percentile(inks[~is_inset], 25)
    is_suggestion = is_inset & (inks > usual_ink + _LEAST_INK / 2)
    return np.where(is_suggestion[:, None], arounds, cores)


def _are_lit_lines(puzzle: Puzzle, cells: Sequence[Cell]) -> bool:
    """Say whether cells are whole lines, as a hint tints them, or lie in a pointer's two lines."""
    chosen = set(cells)
    whole = {cell for line in puzzle.lines if chosen.issuperset(line.cells) for cell in line.cells}
    crosses = (puzzle.lines_through(cell) for cell in cells)
    return whole == chosen or any(
        len(chosen) > 2 and chosen <= {*row.cells, *col.cells} for row, col in crosses
    )


def _lines_over(puzzle: Puzzle, shaded: Sequence[Cell]) -> int:
    """Count the lines in which that shading is over the sum, whatever else is shaded."""
    marks = marked(puzzle.blank, shaded, Mark.SHADED)
    return sum(
        sum(line.weights(marks, Mark.SHADED)) + reach_of(line.weights(marks, Mark.OPEN)).least
        > total
        for line, total in puzzle.printed
    )


def has_cells(pixels: Array, grid: Grid, row: int) -> bool:
    """Say whether a row outside a grid is parted into cells, as the grid's own rows are."""
    walls = np.arange(grid.width - 1) + 0.5
    crossing = np.linspace(-0.2, 0.2, 21)

    def contrast(row: int) -> float:
        ranges = [
            np.ptp(_sampled(pixels, grid, walls + 1j * (row + down), crossing), axis=1).max(1)
            for down in (-0.22, 0, 0.22)
        ]
        return float(np.median(np.min(ranges, axis=0)))

    return contrast(row) > max(_FAINTEST_LINE, 0.5 * min(map(contrast, range(grid.height))))


def has_marks_beside(pixels: Array, grid: Grid, is_after: bool) -> bool:
    """Say whether most rows have a mark at one end, such as a weight that is too small to read."""
    depths = np.linspace(0.76, 1.3, 19) * (1 if is_after else -1) + (grid.width - 1) * is_after
    spots = (depths + 1j * np.linspace(-0.08, 0.08, 5)[:, None]).ravel()
    on_rows, between = (
        np.median(np.ptp(_sampled(pixels, grid, 1j * rows, spots), axis=1).max(1))
        for rows in (np.arange(grid.height), np.arange(grid.height - 1) + 0.5)
    )
    return bool(on_rows > 1.5 * between + 2 * _LEAST_INK)


def is_blank(pixels: Array, at: complex, height: float, others: Sequence[complex]) -> bool:
    """Say whether a sum's place holds no more than a dash, on a ground like that of `others`."""
    patch = _patch(pixels, at, 0.42 * height)
    if not patch.size:
        return False  # The image was cut short of it.
    contrast = np.ptp(patch.sum(2, dtype=int), axis=1) / 3
    is_inked = contrast > max(_LEAST_INK, 0.4 * contrast.max())
    patches = [_patch(pixels, other, 0.8 * height) for other in others]
    ground = np.median(patch, (0, 1))
    return bool(is_inked.mean() < 0.45 and not is_inked[0]) and any(
        _apart(np.median(other, (0, 1)), ground) < _LEAST_SHADING for other in patches if other.size
    )


def _patch(pixels: Array, at: complex, reach: float) -> Array:
    top, bottom, left, right = (
        max(0, round(middle + way * reach)) for middle in (at.imag, at.real) for way in (-1, 1)
    )
    return pixels[top:bottom, left:right]


def _sampled(pixels: Array, grid: Grid, places: Array, spots: Array) -> Array:
    """Return the colour at each spot around each place. Both are given as column + row·j."""
    within = places[:, None] + spots
    points = grid.first + within.imag * grid.down + within.real * grid.across
    ys = np.clip(points.imag.astype(int), 0, pixels.shape[0] - 1)
    xs = np.clip(points.real.astype(int), 0, pixels.shape[1] - 1)
    return np.asarray(pixels[ys, xs], int)


def _apart(colours: Array, colour: Array) -> Array:
    return np.asarray(abs(colours - colour).max(-1))
