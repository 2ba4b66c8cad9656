"""This module defines the nouns of Kakurasu: puzzle, line, cell and mark."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import compress
from typing import NamedTuple, TypeAlias

from engine.rules.rulers import Ruler, Twist, classic_ruler, twist_of

SMALLEST_SIDE = 2
LARGEST_SIDE = 16


class Mark(IntEnum):
    """The values are a cell's two bits in the core: "cannot be empty", "cannot be shaded"."""

    OPEN = 0
    SHADED = 1
    CROSSED = 2


Cell: TypeAlias = int  # counted along the rows, from 0 at the top left
Marks: TypeAlias = tuple[Mark, ...]  # one for each cell
Sum: TypeAlias = int | None  # None is a missing sum, which is never the same as 0


class Line(NamedTuple):
    """A line is a row or a column."""

    is_row: bool
    number: int  # its place, counted from 1 at the top or the left, and never a weight
    cells: range  # from the left, or from the top
    ruler: Ruler  # the weight of each of those cells
    crossing_weight: int  # what its shaded cells add to the lines that cross it

    def weight(self, cell: Cell) -> int:
        return self.ruler[self.cells.index(cell)]

    def cell(self, weight: int) -> Cell:
        return self.cells[self.ruler.index(weight)]

    def weights(self, marks: Sequence[Mark], mark: Mark) -> list[int]:
        """Return the weights of this line's cells that carry `mark`, least first."""
        cells = self.cells
        held = marks[cells.start : cells.stop : cells.step]
        return sorted([weight for weight, has in zip(self.ruler, held, strict=True) if has is mark])


class _PuzzleFields(NamedTuple):
    rows: tuple[Sum, ...]
    cols: tuple[Sum, ...]
    across: Ruler  # gives each column the weight that rows add up
    down: Ruler  # gives each row the weight that columns add up


class Puzzle(_PuzzleFields):
    """A puzzle is its sums and its two rulers. A ruler that is left out is classic."""

    __slots__ = ()

    def __new__(
        cls, rows: tuple[Sum, ...], cols: tuple[Sum, ...], across: Ruler = (), down: Ruler = ()
    ) -> "Puzzle":
        across, down = across or classic_ruler(len(cols)), down or classic_ruler(len(rows))
        return tuple.__new__(cls, (rows, cols, across, down))

    @property
    def is_classic(self) -> bool:
        return self.across == classic_ruler(self.width) and self.down == classic_ruler(self.height)

    @property
    def twist(self) -> Twist:
        return twist_of(self.across, self.down)

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.cols)

    @property
    def lines(self) -> tuple[Line, ...]:
        """The rows come first, and then the columns."""
        return lines_of(len(self.rows), len(self.cols), self.across, self.down)

    @property
    def sums(self) -> tuple[Sum, ...]:
        return self.rows + self.cols

    @property
    def printed(self) -> list[tuple[Line, int]]:
        """These are the lines that have a sum, each with its sum."""
        pairs = zip(self.lines, self.sums, strict=True)
        return [(line, total) for line, total in pairs if total is not None]

    @property
    def unprinted(self) -> tuple[Line, ...]:
        return tuple(line for line in self.lines if self.sum_of(line) is None)

    @property
    def missing(self) -> int:
        return self.sums.count(None)

    @property
    def blank(self) -> Marks:
        return (Mark.OPEN,) * (self.height * self.width)

    def sum_of(self, line: Line) -> Sum:
        return (self.rows if line.is_row else self.cols)[line.number - 1]

    def lines_through(self, cell: Cell) -> tuple[Line, Line]:
        row, col = divmod(cell, self.width)
        lines = self.lines
        return lines[row], lines[self.height + col]

    def transposed(self) -> "Puzzle":
        return Puzzle(self.cols, self.rows, self.down, self.across)

    def with_sum(self, line: Line, total: Sum) -> "Puzzle":
        rows, cols = list(self.rows), list(self.cols)
        (rows if line.is_row else cols)[line.number - 1] = total
        return Puzzle(tuple(rows), tuple(cols), self.across, self.down)

    def without(self, lines: Iterable[Line]) -> "Puzzle":
        """Return the same puzzle with those lines' sums missing."""
        thinned = self
        for line in lines:
            thinned = thinned.with_sum(line, None)
        return thinned

    @classmethod
    def from_shading(
        cls, marks: Sequence[Mark], width: int, across: Ruler = (), down: Ruler = ()
    ) -> "Puzzle":
        """Return the puzzle whose sums the shaded cells make on those rulers."""
        height = len(marks) // width
        across, down = across or classic_ruler(width), down or classic_ruler(height)
        shaded = [mark is Mark.SHADED for mark in marks]
        rows = [sum(compress(across, shaded[r * width : (r + 1) * width])) for r in range(height)]
        cols = [sum(compress(down, shaded[c::width])) for c in range(width)]
        return cls(tuple(rows), tuple(cols), across, down)


@lru_cache(maxsize=64)
def lines_of(height: int, width: int, across: Ruler = (), down: Ruler = ()) -> tuple[Line, ...]:
    """Return the rows and then the columns. A ruler that is left out is classic."""
    across, down = across or classic_ruler(width), down or classic_ruler(height)
    rows = (
        Line(True, r + 1, range(r * width, (r + 1) * width), across, down[r]) for r in range(height)
    )
    cols = (
        Line(False, c + 1, range(c, height * width, width), down, across[c]) for c in range(width)
    )
    return (*rows, *cols)


def full_sum(length: int) -> int:
    """Return the sum of a classic line with every cell shaded."""
    return length * (length + 1) // 2


def marked(marks: Marks, cells: Iterable[Cell], mark: Mark) -> Marks:
    changed = list(marks)
    for cell in cells:
        changed[cell] = mark
    return tuple(changed)


def flipped(shading: Marks, cells: Iterable[Cell]) -> Marks:
    """Return the shading with each of those cells changed to the other mark."""
    changed = list(shading)
    for cell in cells:
        changed[cell] = Mark.CROSSED if changed[cell] is Mark.SHADED else Mark.SHADED
    return tuple(changed)


def changed_cells(before: Marks, after: Marks) -> list[Cell]:
    return [cell for cell, mark in enumerate(after) if mark is not before[cell]]


def cells_with(marks: Marks, mark: Mark) -> list[Cell]:
    return [cell for cell, held in enumerate(marks) if held is mark]
