"""This module deals each pupil a sheet of puzzles that rise in difficulty."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from engine.core.network import ShouldStop, never
from engine.generation.generate import RatedPuzzle, generate_distinct
from engine.generation.kinds import Kind, offered_kinds
from engine.generation.rng import Rng
from engine.reasoning.techniques import Tier

PUPILS = range(1, 41)
_MOST_REDRAWS = 200


def rising_kinds(hardest: Kind, count: int) -> list[Kind]:
    """Return two or more kinds that climb evenly, from a smaller Easy one to the hardest."""
    offered = [k for k in offered_kinds(hardest.twist) if k.missing_sums == hardest.missing_sums]
    growth = min(count - 1, hardest.size - min(kind.size for kind in offered))
    tiers_climbed = (hardest.tier or Tier.EASY) - Tier.EASY

    def kind_at(share: float) -> Kind:
        tier = Tier.EASY + round(share * tiers_climbed)
        size = hardest.size - round((1 - share) * growth)
        return min((k for k in offered if k.tier == tier), key=lambda kind: abs(kind.size - size))

    return [kind_at(place / (count - 1)) for place in range(count)]


def class_sheets(
    hardest: Kind, per_sheet: int, pupils: int, rng: Rng, should_stop: ShouldStop = never
) -> list[list[RatedPuzzle]]:
    """Make each pupil's puzzles, easiest first. No two in the class are alike."""
    counts = Counter(rising_kinds(hardest, per_sheet))
    supplies = {kind: generate_distinct(kind, rng, should_stop) for kind in counts}

    def sheet() -> list[RatedPuzzle]:
        dealt: list[RatedPuzzle] = []
        for kind, count in counts.items():
            effort = _effort(dealt[-1]) if dealt else 0
            dealt += sorted((_harder(supplies[kind], effort) for _ in range(count)), key=_effort)
        return dealt

    return [sheet() for _ in range(pupils)]


def _effort(made: RatedPuzzle) -> int:
    return made.rating.effort or 0


def _harder(supply: Iterator[RatedPuzzle], effort: int) -> RatedPuzzle:
    """Draw a puzzle of more than that effort, since a larger board is now and then easier."""
    harder = (made for made in islice(supply, _MOST_REDRAWS) if _effort(made) > effort)
    return next(harder, None) or next(supply)
