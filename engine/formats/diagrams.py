"""Find diagrams among numbers that have positions, whether they were typed or seen in an image.

A diagram is a puzzle as someone drew it: a grid, with weights on two sides and sums opposite.
A position is a complex number, x + yj, so that a diagram may lie a little askew.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

_DRIFT = 0.22  # how far a weight may be from its place, in cells
_REACH = 2.6  # how far the weights and sums may be from the middle of the outer cells


class Numeral(NamedTuple):
    """A numeral is a number as it is written, with its position and size."""

    text: str
    at: complex  # its centre
    width: float
    height: float


class RulerPlace(NamedTuple):
    """This says where a line of weights counting 1, 2, 3… stands."""

    first: complex  # where the 1 is, or would be
    step: complex  # from one weight to the next
    length: int
    seen: int  # how many of its weights were read


class Grid(NamedTuple):
    """A grid says where a diagram's cells are."""

    first: complex  # the middle of the top left cell
    across: complex  # from one column to the next
    down: complex
    height: int
    width: int

    def point(self, row: float, col: float) -> complex:
        """Return the middle of the cell in a row and a column, which are counted from 0."""
        return self.first + row * self.down + col * self.across

    def place(self, point: complex) -> tuple[float, float]:
        """Return the row and the column at a point. This is the inverse of `point`."""
        offset, area = point - self.first, _cross(self.across, self.down)
        return _cross(self.across, offset) / area, _cross(offset, self.down) / area

    @property
    def middle(self) -> complex:
        return self.point((self.height - 1) / 2, (self.width - 1) / 2)

    def transposed(self) -> "Grid":
        """Return the same cells, with the columns taken for rows."""
        return Grid(self.first, self.down, self.across, self.width, self.height)

    def grown(self, of_rows: bool, is_after: bool, by: int = 1) -> "Grid":
        """Return a grid with more rows, or columns, after the last or before the first."""
        rows, cols = (by, 0) if of_rows else (0, by)
        first = self.first if is_after else self.point(-rows, -cols)
        return self._replace(first=first, height=self.height + rows, width=self.width + cols)

    def cells_holding(self, numerals: Iterable[Numeral]) -> int:
        """Count the cells that have any of those numerals in them."""
        return len({tuple(map(round, self.place(n.at))) for n in numerals if self.holds(n.at)})

    def holds(self, point: complex) -> bool:
        """Say whether a point is within the grid's cells."""
        row, col = self.place(point)
        return -0.5 < row < self.height - 0.5 and -0.5 < col < self.width - 0.5


class Diagram(NamedTuple):
    """A diagram is a grid, with the sides on which its weights and its sums stand."""

    grid: Grid
    rulers: tuple[RulerPlace, ...]  # across and down, if it was found by weights that count
    sums_are_right: bool
    sums_are_below: bool


def _cross(one: complex, other: complex) -> float:
    return one.real * other.imag - one.imag * other.real


def find_diagrams(numerals: Sequence[Numeral], shortest: int, gaps: int = 0) -> list[Diagram]:
    """Find where two rulers counting 1, 2, 3… meet. The largest come first, and may overlap.

    A ruler may lack up to `gaps` weights in a row.
    """
    by_text = defaultdict(list)
    for numeral in numerals:
        by_text[numeral.text].append(numeral)
    across, down = (
        [r for r in _rulers(by_text, way, gaps) if r.length >= shortest and r.seen > 0.7 * r.length]
        for way in (1, 1j)
    )
    diagrams = [diagram for pair in product(across, down) if (diagram := _diagram(*pair))]
    return sorted(diagrams, key=lambda diagram: -sum(ruler.seen for ruler in diagram.rulers))


def _rulers(by_text: dict[str, list[Numeral]], way: complex, gaps: int) -> Iterator[RulerPlace]:
    """Yield each ruler that starts with two of 1, 2 and 3 and runs that way."""
    followed: set[complex] = set()
    for low, high in ((1, 2), (1, 3), (2, 3))[: 3 if gaps else 1]:
        for one, other in product(by_text[str(low)], by_text[str(high)]):
            step = (other.at - one.at) / (high - low)
            along = step / way
            if (
                0.9 * one.height < along.real < 8 * one.height
                and abs(along.imag) < 0.1 * along.real + 0.15 * one.height
                and 0.6 < one.height / other.height < 1.7
                and not {one.at, other.at} <= followed
            ):
                seen = _followed(by_text, {low: one.at, high: other.at}, one.height, gaps)
                if len(seen) > 3:
                    followed.update(seen.values())
                yield _ruler_through(seen)


def _followed(
    by_text: dict[str, list[Numeral]], seen: dict[int, complex], height: float, gaps: int
) -> dict[int, complex]:
    """Follow a ruler on from the weights seen so far, and return where each weight is."""
    low, last = min(seen), max(seen)
    weight = last + 1
    while weight <= last + 1 + gaps:
        step = (seen[last] - seen[low]) / (last - low)
        due = seen[last] + step * (weight - last)
        for numeral in by_text[str(weight)]:
            if abs(numeral.at - due) < _DRIFT * abs(step) and 0.6 < numeral.height / height < 1.7:
                seen[weight], last = numeral.at, weight
                break
        weight += 1
    return seen


def _ruler_through(seen: dict[int, complex]) -> RulerPlace:
    """Fit a straight, even ruler to the weights' positions, by least squares."""
    middle, centre = sum(seen) / len(seen), sum(seen.values()) / len(seen)
    step = sum((n - middle) * at for n, at in seen.items()) / sum((n - middle) ** 2 for n in seen)
    return RulerPlace(centre - step * (middle - 1), step, max(seen), len(seen))


def _diagram(across: RulerPlace, down: RulerPlace) -> Diagram | None:
    """Return the diagram that two rulers mark out, if they stand on two sides of one grid."""
    if not 0.4 < abs(across.step) / abs(down.step) < 2.5:
        return None
    grid = Grid(across.first, across.step, down.step, down.length, across.length)
    grid = grid._replace(first=grid.point(grid.place(down.first)[0], 0))
    row, col = grid.place(across.first)[0], grid.place(down.first)[1]
    if is_beside(row, grid.height) and is_beside(col, grid.width):
        return Diagram(grid, (across, down), col < 0, row < 0)
    return None


def is_beside(place: float, cells: int) -> bool:
    """Say whether a place is just outside a line of so many cells, where a sum or weight may be."""
    return 0.55 < max(-place, place - (cells - 1)) < _REACH


def numerals_beside(
    grid: Grid, numerals: Iterable[Numeral], of_rows: bool, is_after: bool
) -> list[Numeral | None]:
    """Return each line's numeral on one side, from the fullest, boldest, nearest run of them."""
    lines, cells = (grid.height, grid.width) if of_rows else (grid.width, grid.height)
    beside: list[tuple[int, float, float, Numeral]] = []
    step, along = (grid.across, grid.down) if of_rows else (grid.down, grid.across)
    edge = grid.middle + step * (cells / 2 + 1) * (1 if is_after else -1)
    # A page may have thousands of numerals, so first keep only those in a strip along that side.
    turn = along.conjugate() / _cross(along, step)
    for numeral in [each for each in numerals if abs(((each.at - edge) * turn).imag) < _REACH / 2]:
        row, col = grid.place(numeral.at)
        line, place = (row, col) if of_rows else (col, row)
        distance, index = place - (cells - 1) if is_after else -place, round(line)
        if 0.5 < distance < _REACH and 0 <= index < lines:
            tall, wide = numeral.height / abs(grid.down), numeral.width / abs(grid.across)
            breadth, depth = (tall, wide) if of_rows else (wide, tall)
            if abs(line - index) + breadth / 2 < 0.56 and tall < 0.78:
                beside.append((index, distance, depth, numeral))
    longer = [entry for entry in beside if len(entry[3].text) > 1]
    wholes = [[entry[3] for entry in longer if entry[0] == index] for index in range(lines)]
    beside = [one for one in beside if not any(_is_part(one[3], w) for w in wholes[one[0]])]
    best: list[Numeral | None] = [None] * lines
    best_score = 0.0
    largest_first = sorted(beside, key=lambda entry: -_size(entry[3]))
    for middle, thickness in {(round(entry[1], 1), round(entry[2], 1)) for entry in beside}:
        sums: list[Numeral | None] = [None] * lines
        for index, distance, depth, numeral in largest_first:
            if not sums[index] and abs(distance - middle) < max(0.45, (depth + thickness) / 2):
                sums[index] = numeral
        score = sum(numeral.height**2 for numeral in sums if numeral) / (3 + middle)
        if score > best_score:
            best, best_score = sums, score
    return best


def _size(numeral: Numeral) -> float:
    """Rank a numeral by its size, so that a sum beats the small print beside it."""
    return numeral.height * (1 + 0.05 * min(3, len(numeral.text)))


def _is_part(part: Numeral, whole: Numeral) -> bool:
    """Say whether one numeral is only some of the digits of another."""
    return (
        len(part.text) < len(whole.text)
        and abs(part.at - whole.at) < whole.width / 2
        and part.height < 1.25 * whole.height
    )
