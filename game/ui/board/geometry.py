"""A board's geometry places its parts, in whole pixels so that every cell is alike."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil, dist, floor
from typing import NamedTuple

from pygame import Rect

from engine.rules.puzzle import Cell, Line, Puzzle
from engine.rules.rulers import Ruler, reach_of
from game.ui.input.inputs import Point

_LARGEST_PITCH = 118
_RING_PITCH = 52  # under this, a ring would leave too little room for its two numbers
_RING_DIGITS = 4  # a ring of that pitch holds this many
_DIGIT_WIDTH = 0.6  # as a share of the type's size
_LEGIBLE_TYPE = 11  # in units; a twist's number is turned on its side rather than made smaller


class Digits(NamedTuple):
    """A twist's numbers have at most this many digits, counting a minus sign as one."""

    in_a_sum: int
    in_a_weight: int

    @classmethod
    def of(cls, across: Ruler, down: Ruler) -> "Digits":
        """Go by the rulers alone, so that the board holds still while its sums are typed."""
        sums, weights = (*reach_of(across), *reach_of(down)), across + down
        return cls(max(len(str(n)) for n in sums), max(len(str(n)) for n in weights))


class Geometry:
    """A geometry fits the largest board that it can into a room. A twist gives its `digits`."""

    def __init__(
        self,
        room: Rect,
        height: int,
        width: int,
        scale: float,
        swapped: bool,
        digits: Digits | None = None,
    ) -> None:
        self.height, self.width, self._scale, self._swapped = height, width, scale, swapped
        self._digits, self.has_keys = digits, digits is not None
        pitch = int(min(_LARGEST_PITCH * scale, room.width / width, room.height / height))
        while not self._fit(room, max(pitch, 8)) and pitch > 8:
            pitch -= 1
        side, (left, top) = self.pitch - self.gap, self.grid.topleft
        self.cells = [
            Rect(left + column * self.pitch, top + row * self.pitch, side, side)
            for row in range(height)
            for column in range(width)
        ]
        half = -self.gap // 2  # to the pointer, a gap belongs half to each of its cells
        self.cell_areas = [Rect(c.x + half, c.y + half, self.pitch, self.pitch) for c in self.cells]
        firsts = ((True, self.cells[::width]), (False, self.cells[:width]))
        self._sums, self._weights = (
            {is_row: [place(cell, is_row) for cell in cells] for is_row, cells in firsts}
            for place in (self._sum_beside, self._weight_beside)
        )

    def _fit(self, room: Rect, pitch: int) -> bool:
        """Size every part for this pitch, and tell whether the whole board then fits."""
        self.pitch, self.gap = pitch, max(2, round(pitch * 0.085))
        self.radius = max(2, round(pitch * 0.15))
        self.rim = max(3, round(pitch * 0.13))
        self._space = self.rim + max(2, round(pitch * 0.1))
        sums, rulers = self._size_sums(), self._size_rulers()
        self._sum_depths, self._ruler_depths = sums, rulers
        inner = (pitch * self.width - self.gap, pitch * self.height - self.gap)
        whole = Rect((0, 0), inner).inflate(sums).inflate(rulers)
        whole.inflate_ip(2 * self._space, 2 * self._space)
        whole.center = room.center
        before = rulers if self._swapped else sums
        left, top = whole.left + before[0] + self._space, whole.top + before[1] + self._space
        self.grid = Rect(left, top, *inner)
        self.plate = self.grid.inflate(2 * self.rim, 2 * self.rim)
        return room.contains(whole)

    def _size_sums(self) -> tuple[int, int]:
        """Choose the gauges' shape and type. Return the width of a row's, and a column's height."""
        pitch, side, legible = self.pitch, self.pitch - self.gap, _LEGIBLE_TYPE * self._scale
        digits = self._digits.in_a_sum if self._digits else 0
        self.has_rings = pitch >= _RING_PITCH * max(self._scale, 1) * max(digits / _RING_DIGITS, 1)
        self.turns_sums = False
        if self.has_rings:
            self.sum_type, self.sum_room = round(side * 0.42), round(side * 0.7)
            return side, side
        self.sum_type = min(round(side * 0.62), max(round(21 * self._scale), side // 2))
        self.sum_room = round(side * 0.92)
        width, height = round(pitch * 1.75), round(pitch * 1.2)
        if digits:
            self.sum_type = max(self.sum_type, round(min(side * 0.75, legible)))
            level_type = self.sum_room / (digits * _DIGIT_WIDTH)
            self.turns_sums = level_type < min(self.sum_type, legible)
            self.sum_room = ceil(digits * _DIGIT_WIDTH * self.sum_type) + 1
            width = max(width, 2 * self.sum_room)
        return width, width if self.turns_sums else height

    def _size_rulers(self) -> tuple[int, int]:
        """Choose the weights' type and keys. Return the rulers' width and their height."""
        pitch, side = self.pitch, self.pitch - self.gap
        self.weight_size = round(min(max(pitch * 0.28, 17 * self._scale), pitch * 0.54))
        if not self._digits:
            return (round(self.weight_size * 1.5),) * 2
        length = self._digits.in_a_weight * _DIGIT_WIDTH + 0.3  # in type sizes, with its margins
        level_type = min(self.weight_size, int(side / length))
        self.turns_keys = level_type < min(self.weight_size, _LEGIBLE_TYPE * self._scale)
        self.key_type = self.weight_size if self.turns_keys else level_type
        height = min(round(self.weight_size * 1.65), side)
        width = max(round(self.key_type * (length + 0.45)), round(height * 1.15))
        self._key = (width, height)
        return width, width if self.turns_keys else height

    def sum(self, line: Line) -> Rect:
        return self._sums[line.is_row][line.number - 1]

    def weight(self, line: Line) -> Rect:
        """Return the place of a line's number on the ruler, which on a twist is its key."""
        return self._weights[line.is_row][line.number - 1]

    def _sum_beside(self, first: Rect, is_row: bool) -> Rect:
        return self._beside(first, is_row, self._sum_depths[not is_row], self._swapped)

    def _weight_beside(self, first: Rect, is_row: bool) -> Rect:
        place = self._beside(first, is_row, self._ruler_depths[not is_row], not self._swapped)
        if not self.has_keys:
            return place
        size = self._key[::-1] if self.turns_keys and not is_row else self._key
        return Rect((0, 0), size).move_to(center=place.center).clip(place)

    def _beside(self, first: Rect, is_row: bool, depth: int, at_end: bool) -> Rect:
        """Return a place at one end of the row or column that begins with the cell `first`."""
        grid = self.grid
        if is_row:
            left = grid.right + self._space if at_end else grid.left - self._space - depth
            return Rect(left, first.top, depth, first.height)
        top = grid.bottom + self._space if at_end else grid.top - self._space - depth
        return Rect(first.left, top, first.width, depth)

    def in_cells(self, at: Point) -> Point:
        """Return how many cells down and across a point is, as fractions."""
        left, top = self.grid.left - self.gap / 2, self.grid.top - self.gap / 2
        return (at[1] - top) / self.pitch, (at[0] - left) / self.pitch


def geometry_for(room: Rect, puzzle: Puzzle, scale: float, swapped: bool) -> Geometry:
    return _geometry((room.x, room.y, room.width, room.height), puzzle, scale, swapped)


@lru_cache(maxsize=4)
def _geometry(
    room: tuple[int, int, int, int], puzzle: Puzzle, scale: float, swapped: bool
) -> Geometry:
    digits = None if puzzle.is_classic else Digits.of(puzzle.across, puzzle.down)
    return Geometry(Rect(room), puzzle.height, puzzle.width, scale, swapped, digits)


class DragPath:
    """A drag's path holds each cell that it passes, however fast, but none that it grazes."""

    def __init__(self, geometry: Geometry, first: Cell, at: Point) -> None:
        self._geometry, self._at = geometry, geometry.in_cells(at)
        self._row, self._column = divmod(first, geometry.width)
        self._runs_across = self._runs_down = False

    def to(self, at: Point) -> Iterator[Cell]:
        start, self._at = self._at, self._geometry.in_cells(at)
        steps = min(ceil(dist(start, self._at) * 8) + 1, 4000)
        for step in range(1, steps + 1):
            down, across = (
                a + (b - a) * step / steps for a, b in zip(start, self._at, strict=True)
            )
            if self._passes(down, across):
                yield self._row * self._geometry.width + self._column

    def _passes(self, down: float, across: float) -> bool:
        height, width = self._geometry.height, self._geometry.width
        if not (-0.5 < down < height + 0.5 and -0.5 < across < width + 0.5):
            return False
        row = _entered(self._row, down, height, self._runs_down)
        column = _entered(self._column, across, width, self._runs_across)
        if (row, column) == (self._row, self._column):
            return False
        self._runs_across, self._runs_down = row == self._row, column == self._column
        self._row, self._column = row, column
        return True


def _entered(present: int, place: float, count: int, is_along_drag: bool) -> int:
    """Return the row or column that a drag is in now.

    To leave the line that it runs along, a drag must reach the middle half of another.
    """
    is_well_inside = 0.25 <= place % 1 <= 0.75
    return floor(place) if 0 <= place < count and (is_along_drag or is_well_inside) else present
