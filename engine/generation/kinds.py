"""The kinds of puzzle that the generator makes."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.reasoning.techniques import Tier

SIZES = {
    Tier.EASY: range(4, 13),
    Tier.MEDIUM: range(5, 13),
    Tier.HARD: range(5, 13),
    Tier.EXPERT: range(7, 11),
}
MISSING_SUM_SIZES = range(5, 10)
MISSING_SUM_TIERS = (Tier.EASY, Tier.MEDIUM, Tier.HARD)


class Kind(NamedTuple):
    size: int
    tier: Tier | None  # None, with missing sums: thin as far as possible and rate the result
    missing_sums: bool = False

    @property
    def id(self) -> str:
        """Such as "easy-6", "hard-7-missing" or, with no tier, "any-7-missing"."""
        plain = f"{self.tier.id if self.tier else 'any'}-{self.size}"
        return f"{plain}-missing" if self.missing_sums else plain

    @property
    def is_offered(self) -> bool:
        if self.missing_sums:
            return self.size in MISSING_SUM_SIZES and self.tier in (None, *MISSING_SUM_TIERS)
        return self.tier in SIZES and self.size in SIZES[self.tier]

    def require_offered(self) -> None:
        if not self.is_offered:
            raise NotOffered(self)


@dataclass(eq=False)
class GenerationError(Exception):
    """No such puzzle can be made. Its subclasses say why."""

    kind: Kind


class NotOffered(GenerationError):
    pass


@dataclass(eq=False)
class NoneTurnedUp(GenerationError):
    attempts: int


@dataclass(eq=False)
class RanDry(GenerationError):
    made: int  # how many different puzzles there were


def offered_kinds() -> list[Kind]:
    plain = [Kind(size, tier) for tier, sizes in SIZES.items() for size in sizes]
    tiers = (None, *MISSING_SUM_TIERS)
    return plain + [Kind(size, tier, True) for tier in tiers for size in MISSING_SUM_SIZES]
