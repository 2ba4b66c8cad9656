"""Choosing a size, a difficulty and missing sums. The choice is remembered."""

from collections.abc import Callable
from functools import partial

from engine.generation.kinds import MISSING_SUM_SIZES, SIZES, Kind, offered_kinds
from engine.reasoning.techniques import Tier
from game.storage.saves import Saves
from game.text.messages import say
from game.text.puzzles.names import size_name, tier_name
from game.ui.tree.node import Node
from game.ui.widgets.choices import choices, switch
from game.ui.widgets.text import note

_DEFAULT = Kind(6, Tier.EASY)


class KindPicker:
    def __init__(
        self, saves: Saves, key: str, on_change: Callable[[], object] | None = None
    ) -> None:
        self._saves, self._key, self._on_change = saves, key, on_change

    @property
    def kind(self) -> Kind:
        saved = self._saves.progress.recall(self._key, tuple[int, int, bool])
        return next((kind for kind in offered_kinds() if kind.tier and kind[:3] == saved), _DEFAULT)

    def _choose(self, kind: Kind) -> None:
        self._saves.remember(self._key, list(kind[:3]))
        if self._on_change:
            self._on_change()

    def _choose_size(self, size: int) -> None:
        """Every size can be chosen; the rest moves to the nearest that the size has."""
        tier, missing = self.kind.tier, self.kind.missing_sums

        def distance(kind: Kind) -> tuple[bool, int]:
            return kind.missing_sums != missing, abs((kind.tier or 0) - (tier or 0))

        self._choose(min((k for k in offered_kinds() if k.size == size and k.tier), key=distance))

    def view(self) -> list[Node]:
        kind, expert, thinned = self.kind, SIZES[Tier.EXPERT], MISSING_SUM_SIZES
        sizes = {size: size_name(size, size) for size in SIZES[Tier.EASY]}
        tiers: dict[Tier | None, str] = {tier: tier_name(tier) for tier in SIZES}
        other = kind._replace(missing_sums=not kind.missing_sums)
        return [
            choices("size", say("Size"), sizes, kind.size, self._choose_size),
            choices(
                "tier",
                say("Difficulty"),
                tiers,
                kind.tier,
                lambda tier: self._choose(kind._replace(tier=tier)),
                lambda tier: kind._replace(tier=tier).is_offered,
            ),
            switch(
                "missing_sums",
                say("Missing sums"),
                kind.missing_sums,
                partial(self._choose, other) if other.is_offered else None,
            ),
            note(
                say(
                    "Expert comes in sizes {least} to {most}, and missing sums in "
                    "{least_missing} to {most_missing}, up to Hard.",
                    least=expert[0],
                    most=expert[-1],
                    least_missing=thinned[0],
                    most_missing=thinned[-1],
                )
            ),
        ]
