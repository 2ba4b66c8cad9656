"""One diagram, from the numbers around it to a reading."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple, TypeAlias

import numpy as np

from engine.formats.diagrams import Diagram, Grid, Numeral, numerals_beside
from engine.formats.fields import Doubt, Reading, Sight, require_size
from engine.formats.images.blobs import Array
from engine.formats.images.checking import Seen, checked
from engine.formats.images.colours import is_blank, shaded_cells
from engine.formats.images.extent import with_every_line
from engine.formats.images.numbers import Numbers
from engine.rules.lines import sums_are_met
from engine.rules.puzzle import LARGEST_SIDE, Line, Mark, Puzzle, full_sum, marked

_Sides: TypeAlias = tuple[list[Numeral | None], list[Numeral | None]]


class Sighting(NamedTuple):
    reading: Reading
    grid: Grid
    has_weights: bool
    clear_sums: int

    @property
    def merit(self) -> tuple[bool, bool, bool, int]:
        doubt = self.reading.doubt
        return not doubt, self.has_weights, doubt is not Doubt.UNBALANCED, self.clear_sums

    @property
    def is_proved(self) -> bool:
        """Every sum is printed, so the checksum vouches for the reading and for its size."""
        return not (self.reading.doubt or self.reading.puzzle.missing)

    def overlaps(self, other: "Sighting") -> bool:
        return self.grid.holds(other.grid.middle) or other.grid.holds(self.grid.middle)


def box_around(grids: Sequence[Grid], pixels: Array, cells: float) -> tuple[int, int, int, int]:
    points = [
        grid.point(row, col)
        for grid in grids
        for row in (-cells, grid.height - 1 + cells)
        for col in (-cells, grid.width - 1 + cells)
    ]
    xs = np.clip([point.real for point in points], 0, pixels.shape[1])
    ys = np.clip([point.imag for point in points], 0, pixels.shape[0])
    return int(xs.min()), int(ys.min()), int(xs.max()), int(ys.max())


class View(NamedTuple):
    """The image, and where in it one look's points are."""

    pixels: Array
    grey: Array
    corner: complex
    zoom: float

    def point(self, point: complex) -> complex:
        return self.corner + point / self.zoom


def sighting_of(diagram: Diagram, numbers: Numbers, view: View) -> Sighting | None:
    """Read a diagram, or a larger one if it seems to go on. Return None if it is no puzzle."""
    as_found = _past_running_totals(diagram, numbers, view)
    whole = with_every_line(diagram, list(numbers.runs), view.grey) if as_found else diagram
    if not as_found or whole == diagram:
        return as_found
    larger = _past_running_totals(whole, numbers, view)
    if larger and (larger.is_proved or not as_found.is_proved):
        return larger
    return as_found if as_found.is_proved or as_found.reading.doubt else None


def _past_running_totals(diagram: Diagram, numbers: Numbers, view: View) -> Sighting | None:
    """Some games show what each line makes so far. Those totals are a puzzle too, but not it."""
    numerals = list(numbers.runs)
    sides = _sides(diagram, numerals)
    first = _sighting(diagram, sides, numbers, view)
    if not first or not _is_met(first.reading):
        return first
    used = {
        glyph for side in sides for numeral in side if numeral for glyph in numbers.runs[numeral]
    }
    others = [numeral for numeral in numerals if used.isdisjoint(numbers.runs[numeral])]
    second = _sighting(diagram, _sides(diagram, others), numbers, view)
    if second and second.clear_sums > 0.7 * first.clear_sums and any(second.reading.puzzle.sums):
        return second
    return first if any(first.reading.puzzle.sums) else None


def _is_met(reading: Reading) -> bool:
    puzzle, shaded = reading.puzzle, reading.sight.shaded if reading.sight else ()
    return sums_are_met(puzzle, marked(puzzle.blank, shaded, Mark.SHADED))


def _sides(diagram: Diagram, numerals: Sequence[Numeral]) -> _Sides:
    return (
        numerals_beside(diagram.grid, numerals, True, diagram.sums_are_right),
        numerals_beside(diagram.grid, numerals, False, diagram.sums_are_below),
    )


def _sighting(diagram: Diagram, sides: _Sides, numbers: Numbers, view: View) -> Sighting | None:
    grid, (rows, cols) = diagram.grid, sides
    if not any(rows) or not any(cols) or 5 * sum(map(bool, rows + cols)) < 2 * len(rows + cols):
        return None
    if diagram.rulers:
        require_size(grid.height, grid.width, None)
    elif max(grid.height, grid.width) > LARGEST_SIDE:
        return None
    numbers.learn_from(diagram)
    sums = [*_seen(rows, grid.down, numbers, view), *_seen(cols, grid.across, numbers, view)]
    puzzle, doubt, doubtful = checked(sums, grid.height, is_size_sure=bool(diagram.rulers))
    clear_sums = sum(sums[n].is_clear for n, line in enumerate(puzzle.lines) if _fits(puzzle, line))
    if not _is_a_diagram(diagram, puzzle, doubt, clear_sums):
        return None
    grid = grid._replace(
        first=view.point(grid.first), across=grid.across / view.zoom, down=grid.down / view.zoom
    )
    shaded = shaded_cells(view.pixels, grid, puzzle)
    left, top, right, bottom = box_around([grid], view.pixels, 1.85)
    part = view.pixels[top:bottom, left:right]
    sight = Sight(part.tobytes(), (right - left, bottom - top), shaded, doubt, doubtful)
    return Sighting(Reading(puzzle, sight=sight), grid, bool(diagram.rulers), clear_sums)


def _fits(puzzle: Puzzle, line: Line) -> bool:
    total = puzzle.sum_of(line)
    return total is not None and total <= full_sum(len(line.cells))


def _is_a_diagram(diagram: Diagram, puzzle: Puzzle, doubt: Doubt | None, clear_sums: int) -> bool:
    """A page of text has short runs of 1, 2, 3, and squares, by chance."""
    if sum(ruler.seen for ruler in diagram.rulers) >= 10:
        return True
    if min(puzzle.height, puzzle.width) < 4 or max(filter(None, puzzle.sums), default=0) < 3:
        return False
    sides = puzzle.rows, puzzle.cols
    like_weights = sum(total == n for sums in sides for n, total in enumerate(sums, 1))
    if not diagram.rulers and like_weights >= 0.75 * len(puzzle.sums):
        return False  # a digit misread in both rulers would still balance
    return not (doubt or puzzle.missing) or clear_sums >= 0.55 * len(puzzle.sums)


def _seen(side: list[Numeral | None], step: complex, numbers: Numbers, view: View) -> list[Seen]:
    found = {index: numeral for index, numeral in enumerate(side) if numeral}
    height = median(numeral.height for numeral in found.values())
    firsts = [numeral.at - index * step for index, numeral in found.items()]
    first = complex(median(at.real for at in firsts), median(at.imag for at in firsts))
    reach = abs(step) * (0.5 if abs(step.real) > abs(step.imag) else 1)
    sums = []
    for index, numeral in enumerate(side):
        at = first + index * step
        if numeral and numeral.height > 0.66 * height:
            sums.append(
                Seen(numbers.values_of(numeral), not numbers.has_ink_beside(numeral, reach))
            )
        else:
            others = [view.point(first + step * other) for other in (-1, *found)]
            is_empty = is_blank(view.pixels, view.point(at), height / view.zoom, others)
            sums.append(Seen([(None, 1)], is_empty or numbers.is_missing_sign(at, height)))
    return sums
