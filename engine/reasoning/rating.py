"""Judge how hard a puzzle is, by replaying the steps that solve it."""

from enum import StrEnum
from typing import NamedTuple

from engine.core.network import ShouldStop, never
from engine.reasoning.ladder import climb
from engine.reasoning.steps import Step
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Puzzle


class Basis(StrEnum):
    LADDER = "technique_ladder"
    DENSITY = "clue_density_with_ladder_floor"

    @classmethod
    def of(cls, puzzle: Puzzle) -> "Basis":
        return cls.DENSITY if puzzle.missing else cls.LADDER


FEWEST_MISSING = {Tier.EASY: 1, Tier.MEDIUM: 3, Tier.HARD: 4}


class Rating(NamedTuple):
    difficulty: Tier
    ladder: Tier  # the lowest tier whose techniques finish the puzzle
    basis: Basis
    steps: tuple[Step, ...]  # as far as the techniques get

    @property
    def effort(self) -> int | None:
        return None if self.ladder is Tier.UNRATED else sum(step.effort for step in self.steps)

    @property
    def trials(self) -> int:
        return len([step for step in self.steps if step.cases])


def tier_by_density(puzzle: Puzzle) -> Tier:
    reached = (tier for tier, fewest in FEWEST_MISSING.items() if puzzle.missing >= fewest)
    return max(reached, default=Tier.EASY)


def rate(puzzle: Puzzle, ceiling: Tier = Tier.EXPERT, should_stop: ShouldStop = never) -> Rating:
    """Rate a puzzle that has one solution. It is unrated if `ceiling` cannot finish it."""
    steps = tuple(step for step, _ in climb(puzzle, ceiling, should_stop))
    finished = sum(len(step.cells) for step in steps) == puzzle.height * puzzle.width
    ladder = max(step.tier for step in steps) if finished else Tier.UNRATED
    return Rating(max(ladder, tier_by_density(puzzle)), ladder, Basis.of(puzzle), steps)
