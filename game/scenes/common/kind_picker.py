"""Choosing a size, a difficulty and missing sums. The choice is remembered."""

from engine.generation.kinds import MISSING_SUM_SIZES, SIZES, Kind, offered_kinds
from engine.reasoning.techniques import Tier
from game.services.saves import Saves
from game.ui.pages import Column

_DEFAULT = Kind(6, Tier.EASY)


class KindPicker:
    def __init__(self, saves: Saves, key: str) -> None:
        self._saves, self._key = saves, key

    @property
    def kind(self) -> Kind:
        saved = self._saves.values.get(self._key)
        return next(
            (kind for kind in offered_kinds() if kind.tier and list(kind) == saved), _DEFAULT
        )

    def _choose(self, kind: Kind) -> None:
        self._saves.set_value(self._key, list(kind))

    def _choose_size(self, size: int) -> None:
        """Every size can be chosen; the rest moves to the nearest that the size has."""
        _, tier, missing = self.kind
        kinds = [kind for kind in offered_kinds() if kind.size == size and kind.tier]
        self._choose(
            min(kinds, key=lambda k: (k.missing_sums != missing, abs((k.tier or 0) - (tier or 0))))
        )

    def place(self, column: Column) -> None:
        kind = self.kind
        column.choices(
            "Size",
            {size: f"{size}×{size}" for size in SIZES[Tier.EASY]},
            kind.size,
            self._choose_size,
        )
        tiers: dict[Tier | None, str] = {tier: tier.title for tier in SIZES}
        column.choices(
            "Difficulty",
            tiers,
            kind.tier,
            lambda tier: self._choose(kind._replace(tier=tier)),
            lambda tier: kind._replace(tier=tier).is_offered,
        )
        other = kind._replace(missing_sums=not kind.missing_sums)
        column.switch(
            "Missing sums",
            kind.missing_sums,
            (lambda: self._choose(other)) if other.is_offered else None,
        )
        expert, thinned = SIZES[Tier.EXPERT], MISSING_SUM_SIZES
        column.note(
            f"Expert comes in sizes {expert[0]} to {expert[-1]}, "
            f"and missing sums in {thinned[0]} to {thinned[-1]}, up to Hard."
        )
