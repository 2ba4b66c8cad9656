"""A verdict is what the game can say about any puzzle: its solutions and its rating."""

from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from engine.core.network import ShouldStop, Stopped
from engine.generation.generate import RatedPuzzle
from engine.reasoning.rating import Basis, Rating, rate
from engine.reasoning.techniques import Tier
from engine.rules.mistypes import corrections
from engine.rules.puzzle import Line, Puzzle
from engine.rules.solve import Count, Status, count_solutions
from game.play.attempt import Attempt
from game.play.slots import Slot

_MOST_CORRECTIONS = 3


class Verdict(NamedTuple):
    puzzle: Puzzle
    found: Count
    rating: Rating | None = None  # only for a puzzle with one solution
    corrections: tuple[tuple[Line, int], ...] = ()  # any one of these sums would mend it

    @classmethod
    def work_out(cls, puzzle: Puzzle, should_stop: ShouldStop) -> "Verdict":
        """Count the solutions, and then rate the puzzle or look for a mistyped sum."""
        found = count_solutions(puzzle, should_stop)
        if found.status is Status.NONE:
            mends = tuple(islice(corrections(puzzle, should_stop), _MOST_CORRECTIONS))
            return cls(puzzle, found, corrections=mends)
        if not found.solution:
            return cls(puzzle, found)
        try:
            return cls(puzzle, found, rate(puzzle, should_stop=should_stop))
        except Stopped:
            return cls(puzzle, found, Rating(Tier.UNRATED, Tier.UNRATED, Basis.of(puzzle), ()))

    @classmethod
    def of(cls, made: RatedPuzzle) -> "Verdict":
        return cls(made.puzzle, Count(Status.UNIQUE, (made.solution,)), made.rating)

    @property
    def is_playable(self) -> bool:
        return self.found.status is not Status.NONE

    def attempt(self) -> Attempt:
        slot, solution = Slot.opened(self.puzzle), self.found.solution
        if solution and self.rating:
            return Attempt.of(slot, RatedPuzzle(self.puzzle, solution, self.rating))
        has_several = self.found.status is Status.MULTIPLE
        return replace(Attempt.blank(slot, self.puzzle), solution=solution, has_several=has_several)
