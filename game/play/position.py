"""A position is all that Undo restores: the marks, the trial marks and the ways struck out."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from engine.rules.lines import Weights
from engine.rules.puzzle import Cell, Line, Mark, Marks, marked


class Way(NamedTuple):
    line: Line
    weights: Weights  # with those already shaded, so that it stays the same way as marks go down


class Position(Struct, frozen=True):
    marks: Marks
    trial: Marks  # only ever on cells that `marks` leaves open
    supposed: frozenset[Cell] = frozenset()  # the trial marks that the others follow from
    struck: frozenset[Way] = frozenset()

    @classmethod
    def of(cls, marks: Marks) -> "Position":
        return cls(marks, (Mark.OPEN,) * len(marks))

    @property
    def shown(self) -> Marks:
        """The sums judge this board, which is the marks and the trial marks together."""
        return tuple([mark or tried for mark, tried in zip(self.marks, self.trial, strict=True)])

    @property
    def has_trial(self) -> bool:
        return any(self.trial)

    def with_marks(self, marks: Marks) -> "Position":
        covered = [cell for cell, mark in enumerate(marks) if mark]
        return replace(self._with_trial(marked(self.trial, covered, Mark.OPEN)), marks=marks)

    def without_trial(self) -> "Position":
        return self._with_trial((Mark.OPEN,) * len(self.marks))

    def marked(self, cells: Iterable[Cell], mark: Mark) -> "Position":
        cells = list(cells)
        cleared = self._with_trial(marked(self.trial, cells, Mark.OPEN))
        return replace(cleared, marks=marked(self.marks, cells, mark))

    def tried(self, cells: Iterable[Cell], mark: Mark) -> "Position":
        """Put trial marks on the open ones of those cells. The first become the supposition."""
        still_open = [cell for cell in cells if not self.marks[cell]]
        supposing = self if self.has_trial else replace(self, supposed=frozenset(still_open))
        return supposing._with_trial(marked(self.trial, still_open, mark))

    def supposes_in(self, line: Line) -> bool:
        """Tell whether the supposition is a choice within that line."""
        return len(self.supposed) > 1 and all(cell in line.cells for cell in self.supposed)

    def supposes(self, way: Way) -> bool:
        """Tell whether that way is the one being tried."""
        shaded = tuple(way.line.weights(self.shown, Mark.SHADED))
        return self.supposes_in(way.line) and way.weights == shaded

    def striking(self, way: Way) -> "Position":
        """Strike a way out, or restore it if it is already struck.

        To strike out the way that is being tried ends its trial.
        """
        ends_trial = way not in self.struck and self.supposes(way)
        return replace(self.without_trial() if ends_trial else self, struck=self.struck ^ {way})

    def trying(self, way: Way) -> "Position":
        """Lay a way down in trial marks.

        Another way of the supposed line starts the trial again. Any other line carries it on.
        """
        start = self.without_trial() if self.supposes_in(way.line) else self
        trial = list(start.trial)
        still_open = [cell for cell in way.line.cells if not (start.marks[cell] or trial[cell])]
        for cell in still_open:
            trial[cell] = Mark.SHADED if way.line.weight(cell) in way.weights else Mark.CROSSED
        supposed = start.supposed if start.has_trial else frozenset(still_open)
        return replace(start, trial=tuple(trial), supposed=supposed)

    def _with_trial(self, trial: Marks) -> "Position":
        if trial == self.trial and not self.supposed:
            return self  # a long history then holds one blank layer, not one for each move
        return replace(self, trial=trial, supposed=frozenset(c for c in self.supposed if trial[c]))
