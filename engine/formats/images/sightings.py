"""Turn one diagram in an image into a reading: its sums, weights, shading and any doubt."""

from collections.abc import Iterator, Sequence
from itertools import product
from statistics import median
from typing import NamedTuple, TypeAlias

import numpy as np

from engine.formats.diagrams import Diagram, Grid, Numeral, numerals_beside
from engine.formats.fields import Doubt, Reading, Sight, require_size
from engine.formats.images.blobs import Array
from engine.formats.images.checking import Checked, SeenSum, checked
from engine.formats.images.colours import is_blank, shaded_cells
from engine.formats.images.extent import with_every_line
from engine.formats.images.numbers import Numbers
from engine.formats.images.rulers import (
    SeenRuler,
    aligned_beside,
    ruler_from,
    seen_ruler,
    share_filled,
)
from engine.rules.lines import sums_are_met
from engine.rules.puzzle import LARGEST_SIDE, Line, Mark, Puzzle, marked
from engine.rules.rulers import Ruler, classic_ruler, reach_of

_Sums: TypeAlias = tuple[list[Numeral | None], list[Numeral | None]]  # the rows', the columns'

_MOST_MISREAD_WEIGHTS = 2  # on a board whose sums prove it to be classic


class Sighting(NamedTuple):
    """A sighting is what one look at an image made of one diagram."""

    reading: Reading
    grid: Grid  # in the whole image's pixels
    shows_weights: bool
    departures: int  # how many weights plainly differ from 1, 2, 3…
    clear_sums: int

    @property
    def merit(self) -> tuple[bool, bool, bool, bool, int]:
        """Of two sightings of one diagram, the one with the greater merit is kept."""
        doubt, is_twist = self.reading.doubt, self.departures > 1
        balances = doubt is not Doubt.UNBALANCED
        return not doubt, self.shows_weights, is_twist, balances, self.clear_sums

    @property
    def is_proved(self) -> bool:
        """Every sum is printed, so the checksum vouches for the reading and for its size."""
        return not (self.reading.doubt or self.reading.puzzle.missing)

    def overlaps(self, other: "Sighting") -> bool:
        return self.grid.holds(other.grid.middle) or other.grid.holds(self.grid.middle)


class Look(NamedTuple):
    """A look is a part of an image, scaled and turned to grey, with the numbers found in it."""

    pixels: Array  # the whole image
    corner: complex  # where in the whole image the part starts
    zoom: float
    numbers: Numbers

    def in_image(self, point: complex) -> complex:
        """Return where a point of this look is in the whole image."""
        return self.corner + point / self.zoom


def box_around(grids: Sequence[Grid], pixels: Array, cells: float) -> tuple[int, int, int, int]:
    """Return the left, top, right and bottom of some grids, with a margin of so many cells."""
    points = [
        grid.point(row, col)
        for grid in grids
        for row in (-cells, grid.height - 1 + cells)
        for col in (-cells, grid.width - 1 + cells)
    ]
    xs = np.clip([point.real for point in points], 0, pixels.shape[1])
    ys = np.clip([point.imag for point in points], 0, pixels.shape[0])
    return int(xs.min()), int(ys.min()), int(xs.max()), int(ys.max())


def sighting_of(diagram: Diagram, look: Look) -> Sighting | None:
    """Read a diagram as well as this look allows, or return None if it is no puzzle."""
    sightings = []
    for arranged in _arrangements(diagram, look.numbers):
        if sighting := _at_full_size(arranged, look):
            if not sighting.reading.doubt:
                return sighting
            sightings.append(sighting)
    return max(sightings, key=lambda each: each.merit, default=None)


def _arrangements(diagram: Diagram, numbers: Numbers) -> Iterator[Diagram]:
    """Yield the diagram with its sums on each pair of sides where they may be."""

    def choices(of_rows: bool, is_after: bool) -> list[bool]:
        if diagram.rulers:
            return [is_after]
        given, opposite = (
            aligned_beside(diagram.grid, numbers.runs, of_rows, after)
            for after in (is_after, not is_after)
        )
        if share_filled(given) <= 0.5 or share_filled(opposite) <= 1 / 3:
            return [is_after]
        # A side that counts 1, 2, 3… holds the weights, and so may the fuller side.
        if share_filled(opposite) > 0.5 and ruler_from(opposite, numbers).departures <= 1:
            return [is_after]
        if ruler_from(given, numbers).departures <= 1:
            return [not is_after]
        is_fuller = share_filled(given) > share_filled(opposite)
        return [not is_after, is_after] if is_fuller else [is_after, not is_after]

    for right, below in product(
        choices(True, diagram.sums_are_right), choices(False, diagram.sums_are_below)
    ):
        yield diagram._replace(sums_are_right=right, sums_are_below=below)


def _at_full_size(diagram: Diagram, look: Look) -> Sighting | None:
    """Read a diagram, or a larger one if its lines seem to go on."""
    as_found = _past_running_totals(diagram, look)
    if not as_found:
        return None
    whole = with_every_line(diagram, list(look.numbers.runs), look.numbers.grey)
    if whole == diagram:
        return as_found
    larger = _past_running_totals(whole, look)
    if larger and (larger.is_proved or not as_found.is_proved):
        return larger
    return as_found if as_found.is_proved or as_found.reading.doubt else None


def _past_running_totals(diagram: Diagram, look: Look) -> Sighting | None:
    """Read a diagram's sums, and not the totals so far that some games show beside them."""
    runs = look.numbers.runs
    sums = _sums_among(diagram, list(runs))
    first = _sighting(diagram, sums, look)
    if not first or not _is_met(first.reading):
        return first
    used = {glyph for side in sums for numeral in side if numeral for glyph in runs[numeral]}
    others = [numeral for numeral in runs if used.isdisjoint(runs[numeral])]
    second = _sighting(diagram, _sums_among(diagram, others), look)
    if second and second.clear_sums > 0.7 * first.clear_sums and any(second.reading.puzzle.sums):
        return second
    return first if any(first.reading.puzzle.sums) else None


def _is_met(reading: Reading) -> bool:
    puzzle, shaded = reading.puzzle, reading.sight.shaded if reading.sight else ()
    return sums_are_met(puzzle, marked(puzzle.blank, shaded, Mark.SHADED))


def _sums_among(diagram: Diagram, numerals: Sequence[Numeral]) -> _Sums:
    return (
        numerals_beside(diagram.grid, numerals, True, diagram.sums_are_right),
        numerals_beside(diagram.grid, numerals, False, diagram.sums_are_below),
    )


def _sighting(diagram: Diagram, numerals: _Sums, look: Look) -> Sighting | None:
    """Read a diagram with those numerals as its sums."""
    grid, (rows, cols) = diagram.grid, numerals
    if not any(rows) or not any(cols) or 5 * sum(map(bool, rows + cols)) < 2 * len(rows + cols):
        return None
    if diagram.rulers:
        require_size(grid.height, grid.width, None)
    elif max(grid.height, grid.width) > LARGEST_SIDE:
        return None
    look.numbers.learn_from(diagram)
    across, down = (seen_ruler(diagram, of_rows, look.numbers) for of_rows in (False, True))
    sums, (puzzle, doubt, doubtful) = _weighed(diagram, numerals, across, down, look)
    clear_sums = sum(sums[n].is_clear for n, line in enumerate(puzzle.lines) if _fits(puzzle, line))
    departures = across.departures + down.departures
    if not _is_a_puzzle(diagram, puzzle, doubt, clear_sums):
        return None
    if doubt and departures and _is_a_table(grid, look.numbers):
        return None
    grid = grid._replace(
        first=look.in_image(grid.first), across=grid.across / look.zoom, down=grid.down / look.zoom
    )
    shaded = shaded_cells(look.pixels, grid, puzzle)
    left, top, right, bottom = box_around([grid], look.pixels, 1.85)
    part = look.pixels[top:bottom, left:right]
    sight = Sight(part.tobytes(), (right - left, bottom - top), shaded, doubt, doubtful)
    shows_weights = across.is_shown and down.is_shown
    return Sighting(Reading(puzzle, sight=sight), grid, shows_weights, departures, clear_sums)


def _weighed(
    diagram: Diagram, numerals: _Sums, across: SeenRuler, down: SeenRuler, look: Look
) -> tuple[list[SeenSum], Checked]:
    """Read the sums, and check them against the weights that were seen."""
    grid, (rows, cols) = diagram.grid, numerals
    departures = across.departures + down.departures
    shows_both = across.is_shown and down.is_shown

    def read(across: Ruler, down: Ruler) -> tuple[list[SeenSum], Checked]:
        sums = [
            *_seen(rows, grid.down, look, may_be_minus=min(across) < 0),
            *_seen(cols, grid.across, look, may_be_minus=min(down) < 0),
        ]
        return sums, checked(sums, across, down, shows_both and not departures)

    as_seen = None
    # Beside one ruler that is not classic, the other cannot be taken for granted.
    if across.weights and down.weights and (shows_both or not departures):
        as_seen = read(across.weights, down.weights)
    if as_seen and not (as_seen[1].doubt and departures):
        return as_seen
    # Classic weights may be misread or too faint, but only the checksum can show that.
    sums, classic = read(classic_ruler(grid.width), classic_ruler(grid.height))
    if departures <= _MOST_MISREAD_WEIGHTS and not (classic.doubt or classic.puzzle.missing):
        return sums, classic
    return as_seen or (sums, classic._replace(doubt=classic.doubt or Doubt.UNCLEAR))


def _fits(puzzle: Puzzle, line: Line) -> bool:
    """Say whether a line has a sum that is no more than its weights can make."""
    total = puzzle.sum_of(line)
    return total is not None and total <= reach_of(line.ruler).most


def _is_a_puzzle(diagram: Diagram, puzzle: Puzzle, doubt: Doubt | None, clear_sums: int) -> bool:
    """Tell a puzzle from the short runs of 1, 2, 3, and the squares, that any page has."""
    if sum(ruler.seen for ruler in diagram.rulers) >= 10:
        return True
    if min(puzzle.height, puzzle.width) < 4 or max(filter(None, puzzle.sums), default=0) < 3:
        return False
    sides = puzzle.rows, puzzle.cols
    like_weights = sum(total == n for sums in sides for n, total in enumerate(sums, 1))
    if not diagram.rulers and like_weights >= 0.75 * len(puzzle.sums):
        return False  # A digit misread in both rulers would still balance.
    return not (doubt or puzzle.missing) or clear_sums >= 0.55 * len(puzzle.sums)


def _is_a_table(grid: Grid, numbers: Numbers) -> bool:
    """Say whether most cells hold a number, as a calendar's do."""
    return 3 * grid.cells_holding(numbers.runs) > 2 * grid.height * grid.width


def _seen(
    side: list[Numeral | None], step: complex, look: Look, may_be_minus: bool
) -> list[SeenSum]:
    """Read the place of each sum along one side, whether a numeral was found there or not."""
    numbers = look.numbers
    found = {index: numeral for index, numeral in enumerate(side) if numeral}
    height = median(numeral.height for numeral in found.values())
    firsts = [numeral.at - index * step for index, numeral in found.items()]
    first = complex(median(at.real for at in firsts), median(at.imag for at in firsts))
    reach = abs(step) * (0.5 if abs(step.real) > abs(step.imag) else 1)
    sums = []
    for index, numeral in enumerate(side):
        at = first + index * step
        if numeral and numeral.height > 0.66 * height:
            has_stray_minus = not may_be_minus and numbers.is_minus(numeral)
            is_whole = not (has_stray_minus or numbers.has_ink_beside(numeral, reach))
            sums.append(SeenSum(numbers.values_of(numeral, may_be_minus), is_whole))
        else:
            others = [look.in_image(first + step * other) for other in (-1, *found)]
            is_empty = is_blank(look.pixels, look.in_image(at), height / look.zoom, others)
            sums.append(SeenSum([(None, 1)], is_empty or numbers.is_missing_sign(at, height)))
    return sums
