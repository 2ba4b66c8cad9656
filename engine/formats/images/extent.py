"""Find the lines at a grid's edges that were overlooked, as when a ruler's end is covered."""

from collections.abc import Sequence
from statistics import median

from engine.formats.diagrams import Diagram, Grid, Numeral, numerals_beside
from engine.formats.images.blobs import Array
from engine.formats.images.colours import has_cells
from engine.rules.puzzle import LARGEST_SIDE


def with_every_line(diagram: Diagram, numerals: Sequence[Numeral], grey: Array) -> Diagram:
    """Grow a diagram at each edge for as long as its numbers or its cells go on."""
    grid = diagram.grid
    for of_rows in (True, False):
        for is_after in (True, False):
            while _goes_on(grid, numerals, grey, of_rows, is_after):
                grid = grid.grown(of_rows, is_after)
    return diagram._replace(grid=grid)


def _goes_on(
    grid: Grid, numerals: Sequence[Numeral], grey: Array, of_rows: bool, is_after: bool
) -> bool:
    """Say whether there is one more row, or column, at one end of a grid."""
    grown = grid.grown(of_rows, is_after)
    if max(grown.height, grown.width) > LARGEST_SIDE:
        return False
    # The numbers along this edge must still be outside the grid.
    along_edge = [each for each in numerals_beside(grid, numerals, not of_rows, is_after) if each]
    is_hemmed_in = 2 * len(along_edge) > (grid.width if of_rows else grid.height)
    if is_hemmed_in and 2 * sum(grown.holds(each.at) for each in along_edge) > len(along_edge):
        return False
    for side in (True, False):
        found = numerals_beside(grown, numerals, of_rows, side)
        new = found.pop(-1 if is_after else 0)
        heights = [each.height for each in found if each]
        if new and 2 * len(heights) >= len(found) and 0.8 < new.height / median(heights) < 1.25:
            return True
    rows = grid if of_rows else grid.transposed()
    return is_hemmed_in and has_cells(grey[..., None], rows, rows.height if is_after else -1)
