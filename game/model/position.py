"""Everything that Undo restores: the marks, and the trial marks pencilled over them."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.rules.puzzle import Cell, Mark, Marks, marked


class Position(NamedTuple):
    marks: Marks
    pencil: Marks  # only ever on cells that `marks` leaves open

    @classmethod
    def of(cls, marks: Marks) -> "Position":
        return cls(marks, (Mark.OPEN,) * len(marks))

    @property
    def shown(self) -> Marks:
        """The board as the sums see it."""
        return tuple(mark or pencilled for mark, pencilled in zip(*self, strict=True))

    @property
    def has_pencil(self) -> bool:
        return any(self.pencil)

    def inked(self, cells: Iterable[Cell], mark: Mark) -> "Position":
        cells = list(cells)
        return Position(marked(self.marks, cells, mark), marked(self.pencil, cells, Mark.OPEN))

    def pencilled(self, cells: Iterable[Cell], mark: Mark) -> "Position":
        still_open = (cell for cell in cells if not self.marks[cell])
        return Position(self.marks, marked(self.pencil, still_open, mark))

    def with_marks(self, marks: Marks) -> "Position":
        pairs = zip(marks, self.pencil, strict=True)
        return Position(marks, tuple(Mark.OPEN if mark else pencilled for mark, pencilled in pairs))
