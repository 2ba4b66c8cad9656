"""The kinds of puzzle that the generator makes."""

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


class GenerationError(Exception):
    """No such puzzle can be made. The message is for the player."""


class Kind(NamedTuple):
    size: int
    tier: Tier | None  # None, with missing sums: thin as far as possible and rate the result
    missing_sums: bool = False

    @property
    def title(self) -> str:
        words = [f"{self.size}×{self.size}", *([self.tier.title] if self.tier else [])]
        return " ".join(words) + (" with missing sums" if self.missing_sums else "")

    @property
    def is_offered(self) -> bool:
        if self.missing_sums:
            return self.size in MISSING_SUM_SIZES and self.tier in (None, *MISSING_SUM_TIERS)
        return self.tier in SIZES and self.size in SIZES[self.tier]

    def require_offered(self) -> None:
        if not self.is_offered:
            offers = [f"{tier.title} {sizes[0]}-{sizes[-1]}" for tier, sizes in SIZES.items()]
            thinned = f"{MISSING_SUM_SIZES[0]}-{MISSING_SUM_SIZES[-1]}"
            raise GenerationError(
                f"There is no {self.title}. Sizes on offer: {', '.join(offers)}, "
                f"missing sums {thinned} (Easy to Hard)."
            )


def offered_kinds() -> list[Kind]:
    plain = [Kind(size, tier) for tier, sizes in SIZES.items() for size in sizes]
    tiers = (None, *MISSING_SUM_TIERS)
    return plain + [Kind(size, tier, True) for tier in tiers for size in MISSING_SUM_SIZES]
