"""A step is one technique in one place, with every cell it decides and the evidence for it."""

from msgspec import Struct

from engine.reasoning.techniques import LONGEST_TRIAL, Technique, Tier
from engine.rules.lines import LineState
from engine.rules.puzzle import Cell, Line, Mark, Marks, changed_cells, marked

EFFORT_PER_LINK = 4


class Marking(Struct, frozen=True):
    """A marking is some cells to shade and some to cross."""

    shade: tuple[Cell, ...]
    cross: tuple[Cell, ...]

    @staticmethod
    def between(before: Marks, after: Marks) -> "Marking":
        new = changed_cells(before, after)
        return Marking(
            *(tuple(c for c in new if after[c] is mark) for mark in (Mark.SHADED, Mark.CROSSED))
        )

    @property
    def cells(self) -> tuple[Cell, ...]:
        return self.shade + self.cross

    def applied_to(self, marks: Marks) -> Marks:
        return marked(marked(marks, self.shade, Mark.SHADED), self.cross, Mark.CROSSED)


class Link(Marking, frozen=True):
    """A link is a one-line deduction inside a trial, with the line as it stood just before."""

    line: Line
    state: LineState


class Case(Marking, frozen=True):
    """A case is a supposition and the chain that follows from it.

    If it leaves a line with no way, `breaks` shows that line and marks nothing.
    """

    chain: tuple[Link, ...]
    breaks: Link | None


class Step(Marking, frozen=True):
    technique: Technique
    line: Line | None = None  # None in Try a cell
    state: LineState | None = None
    cases: tuple[Case, ...] = ()

    @property
    def length(self) -> int:
        return sum(len(case.chain) + (case.breaks is not None) for case in self.cases)

    @property
    def tier(self) -> Tier:
        if not self.cases:
            return self.technique.tier
        allowing = (tier for tier, longest in LONGEST_TRIAL.items() if self.length <= longest)
        return next(allowing, Tier.UNRATED)

    @property
    def effort(self) -> int:
        return self.technique.effort + EFFORT_PER_LINK * self.length
