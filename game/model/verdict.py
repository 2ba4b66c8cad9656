"""What the game can say about a puzzle from anywhere: its solutions and its rating."""

from itertools import islice
from typing import NamedTuple

from engine.core.network import ShouldStop, Stopped
from engine.generation.generate import Made
from engine.reasoning.rating import Basis, Rating, rate
from engine.reasoning.techniques import Tier
from engine.rules.mistypes import corrections
from engine.rules.puzzle import Puzzle
from engine.rules.solve import Count, Status, count_solutions
from game.model.attempt import Attempt
from game.model.phrases import counted, listed, rating_basis
from game.model.slots import Slot

_HEADLINES = {
    Status.UNIQUE: "One solution",
    Status.MULTIPLE: "Several solutions",
    Status.NONE: "No solution",
    Status.UNKNOWN: "Could not tell",
}


class Verdict(NamedTuple):
    puzzle: Puzzle
    found: Count
    rating: Rating | None = None  # only for a puzzle with one solution

    @classmethod
    def reach(cls, puzzle: Puzzle, should_stop: ShouldStop) -> "Verdict":
        found = count_solutions(puzzle, should_stop)
        if found.status is Status.NONE and (
            mends := [*islice(corrections(puzzle, should_stop), 3)]
        ):
            options = listed([f"{line.name} as {total}" for line, total in mends], "or")
            return cls(
                puzzle, found._replace(reason=f"{found.reason} It would work with {options}.")
            )
        if not found.solution:
            return cls(puzzle, found)
        try:
            return cls(puzzle, found, rate(puzzle, should_stop=should_stop))
        except Stopped:
            return cls(puzzle, found, Rating(Tier.UNRATED, Tier.UNRATED, Basis.of(puzzle), ()))

    @classmethod
    def of(cls, made: Made) -> "Verdict":
        return cls(made.puzzle, Count(Status.UNIQUE, (made.solution,)), made.rating)

    @property
    def headline(self) -> str:
        return _HEADLINES[self.found.status]

    @property
    def label(self) -> str:
        """The rating, or what stands in the way of one."""
        return self.rating.difficulty.title if self.rating else self.headline

    @property
    def details(self) -> str:
        if self.rating:
            return rating_basis(self.puzzle, self.rating.difficulty)
        if self.found.status is Status.MULTIPLE:
            cells = counted(len(self.found.differing), "cell")
            return f"Two of them differ in the {cells} shown. Any shading that meets the sums wins."
        return self.found.reason

    @property
    def is_playable(self) -> bool:
        return self.found.status is not Status.NONE

    def attempt(self) -> Attempt:
        difficulty = self.rating.difficulty if self.rating else Tier.UNRATED
        attempt = Attempt.begin(
            Slot.opened(self.puzzle), self.puzzle, self.found.solution, difficulty
        )
        attempt.has_several = self.found.status is Status.MULTIPLE
        return attempt
