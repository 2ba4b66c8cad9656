"""A board's geometry places its parts, in whole pixels so that every cell is alike."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil, dist, floor

from pygame import Rect

from engine.rules.puzzle import Cell, Line
from game.ui.input.inputs import Point

_LARGEST_PITCH = 118
_RING_PITCH = 52  # under this, a ring would leave too little room for its two numbers


class Geometry:
    def __init__(self, room: Rect, height: int, width: int, scale: float, swapped: bool) -> None:
        self.height, self.width, self._scale, self._swapped = height, width, scale, swapped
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

    def _fit(self, room: Rect, pitch: int) -> bool:
        self.pitch, self.gap = pitch, max(2, round(pitch * 0.085))
        self.radius = max(2, round(pitch * 0.15))
        self.rim = max(3, round(pitch * 0.13))
        self.has_rings = pitch >= _RING_PITCH * max(self._scale, 1)
        self._space = self.rim + max(2, round(pitch * 0.1))
        self.weight_size = round(min(max(pitch * 0.28, 17 * self._scale), pitch * 0.54))
        self._ruler = round(self.weight_size * 1.5)
        if self.has_rings:
            self._sum_width = self._sum_height = pitch - self.gap
        else:
            self._sum_width, self._sum_height = round(pitch * 1.75), round(pitch * 1.2)
        inner = (pitch * self.width - self.gap, pitch * self.height - self.gap)
        extra = 2 * self._space + self._ruler
        whole = Rect(0, 0, inner[0] + self._sum_width + extra, inner[1] + self._sum_height + extra)
        whole.center = room.center
        before = (self._ruler,) * 2 if self._swapped else (self._sum_width, self._sum_height)
        left, top = whole.left + before[0] + self._space, whole.top + before[1] + self._space
        self.grid = Rect(left, top, *inner)
        self.plate = self.grid.inflate(2 * self.rim, 2 * self.rim)
        return room.contains(whole)

    def sum(self, line: Line) -> Rect:
        depth = self._sum_width if line.is_row else self._sum_height
        return self._beside(line, depth, self._swapped)

    def weight(self, line: Line) -> Rect:
        return self._beside(line, self._ruler, not self._swapped)

    def _beside(self, line: Line, depth: int, at_end: bool) -> Rect:
        first, grid = self.cells[line.cells[0]], self.grid
        if line.is_row:
            left = grid.right + self._space if at_end else grid.left - self._space - depth
            return Rect(left, first.top, depth, first.height)
        top = grid.bottom + self._space if at_end else grid.top - self._space - depth
        return Rect(first.left, top, first.width, depth)

    def in_cells(self, at: Point) -> Point:
        """Return how many cells down and across a point is, as fractions."""
        left, top = self.grid.left - self.gap / 2, self.grid.top - self.gap / 2
        return (at[1] - top) / self.pitch, (at[0] - left) / self.pitch


@lru_cache(maxsize=4)
def geometry_for(
    room: tuple[int, int, int, int], height: int, width: int, scale: float, swapped: bool
) -> Geometry:
    return Geometry(Rect(room), height, width, scale, swapped)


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
