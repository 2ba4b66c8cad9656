"""This module says which kinds of puzzle the generator makes, and why one cannot be made."""

from typing import NamedTuple

from engine.reasoning.techniques import Tier
from engine.rules.rulers import Twist

SIZES = {
    Tier.EASY: range(4, 13),
    Tier.MEDIUM: range(5, 13),
    Tier.HARD: range(5, 13),
    Tier.EXPERT: range(7, 11),
}
MISSING_SUM_SIZES = range(5, 10)
MISSING_SUM_TIERS = (Tier.EASY, Tier.MEDIUM, Tier.HARD)

# These are the smallest Easy, Medium and Hard boards of each twist that can be made in a quarter
# of a second. Weights with few ways seldom stall a small board, and no twist is as quick at Expert.
_SMALLEST_TWISTED = {
    Twist.SHUFFLED: (5, 5, 5),
    Twist.ODD: (5, 6, 7),
    Twist.HIGH: (5, 5, 6),
    Twist.PRIMES: (5, 5, 8),
    Twist.WILD: (5, 5, 7),
    Twist.MINUS: (5, 5, 5),
}
_LARGEST_TWISTED = 9


class Kind(NamedTuple):
    """A kind is all that a player chooses about a puzzle that is to be made."""

    size: int
    tier: Tier | None  # None, with missing sums: thin as far as possible and rate the result
    missing_sums: bool = False
    twist: Twist = Twist.CLASSIC

    @property
    def id(self) -> str:
        """An id reads "easy-6", "easy-6-odd", "hard-7-missing" or "any-7-missing"."""
        plain = f"{self.tier.id if self.tier else 'any'}-{self.size}"
        twisted = plain if self.twist is Twist.CLASSIC else f"{plain}-{self.twist}"
        return f"{twisted}-missing" if self.missing_sums else twisted

    @property
    def is_offered(self) -> bool:
        return self in offered_kinds(self.twist)

    def require_offered(self) -> None:
        if not self.is_offered:
            raise NotOffered(self)


class GenerationError(Exception):
    """No such puzzle can be made. Its subclasses say why."""

    def __init__(self, kind: Kind) -> None:
        self.kind = kind


class NotOffered(GenerationError):
    pass


class NoneTurnedUp(GenerationError):
    def __init__(self, kind: Kind, attempts: int) -> None:
        self.kind, self.attempts = kind, attempts


class RanDry(GenerationError):
    def __init__(self, kind: Kind, made: int) -> None:
        self.kind, self.made = kind, made  # There were only this many different puzzles.


def sizes_on_offer(twist: Twist) -> dict[Tier, range]:
    """Return the sizes of each tier that the twist has, with every sum printed."""
    if twist is Twist.CLASSIC:
        return SIZES
    smallest = zip(Tier, _SMALLEST_TWISTED.get(twist, ()), strict=False)
    return {tier: range(size, _LARGEST_TWISTED + 1) for tier, size in smallest}


def offered_kinds(twist: Twist = Twist.CLASSIC) -> list[Kind]:
    """List the kinds of one twist. Only classic puzzles come with missing sums."""
    offers = sizes_on_offer(twist).items()
    kinds = [Kind(size, tier, twist=twist) for tier, sizes in offers for size in sizes]
    if twist is Twist.CLASSIC:
        tiers = (None, *MISSING_SUM_TIERS)
        kinds += [Kind(size, tier, True) for tier in tiers for size in MISSING_SUM_SIZES]
    return kinds
