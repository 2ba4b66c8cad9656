"""The nouns of Kakurasu: puzzle, line, cell and mark."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import cache
from typing import NamedTuple, TypeAlias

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
    is_row: bool
    number: int  # from 1, so also the weight that it gives to the lines crossing it
    cells: range  # in order of weight, from 1

    def weight(self, cell: Cell) -> int:
        return self.cells.index(cell) + 1

    def weights(self, marks: Sequence[Mark], mark: Mark) -> list[int]:
        """The weights of this line's cells that carry `mark`."""
        return [weight for weight, cell in enumerate(self.cells, 1) if marks[cell] is mark]


class Puzzle(NamedTuple):
    rows: tuple[Sum, ...]
    cols: tuple[Sum, ...]

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.cols)

    @property
    def lines(self) -> tuple[Line, ...]:
        """The rows, then the columns."""
        return lines_of(self.height, self.width)

    @property
    def sums(self) -> tuple[Sum, ...]:
        return self.rows + self.cols

    @property
    def printed(self) -> list[tuple[Line, int]]:
        """The lines that have a sum, each with its sum."""
        pairs = zip(self.lines, self.sums, strict=True)
        return [(line, total) for line, total in pairs if total is not None]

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
        return self.lines[row], self.lines[self.height + col]

    def transposed(self) -> "Puzzle":
        return Puzzle(self.cols, self.rows)

    def with_sum(self, line: Line, total: Sum) -> "Puzzle":
        rows, cols = list(self.rows), list(self.cols)
        (rows if line.is_row else cols)[line.number - 1] = total
        return Puzzle(tuple(rows), tuple(cols))

    def without(self, lines: Iterable[Line]) -> "Puzzle":
        """The same puzzle with those lines' sums missing."""
        thinned = self
        for line in lines:
            thinned = thinned.with_sum(line, None)
        return thinned

    @classmethod
    def from_shading(cls, marks: Sequence[Mark], width: int) -> "Puzzle":
        height = len(marks) // width
        sums = tuple(sum(line.weights(marks, Mark.SHADED)) for line in lines_of(height, width))
        return cls(sums[:height], sums[height:])


@cache
def lines_of(height: int, width: int) -> tuple[Line, ...]:
    rows = (Line(True, r + 1, range(r * width, (r + 1) * width)) for r in range(height))
    cols = (Line(False, c + 1, range(c, height * width, width)) for c in range(width))
    return (*rows, *cols)


def full_sum(length: int) -> int:
    """The sum of a line with every cell shaded."""
    return length * (length + 1) // 2


def marked(marks: Marks, cells: Iterable[Cell], mark: Mark) -> Marks:
    changed = list(marks)
    for cell in cells:
        changed[cell] = mark
    return tuple(changed)


def changed_cells(before: Marks, after: Marks) -> list[Cell]:
    return [cell for cell, mark in enumerate(after) if mark is not before[cell]]


def cells_with(marks: Marks, mark: Mark) -> list[Cell]:
    return [cell for cell, held in enumerate(marks) if held is mark]
