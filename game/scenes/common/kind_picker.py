"""The picker chooses a twist, a size, a difficulty and missing sums, and remembers the choice."""

from collections.abc import Callable
from functools import partial

from engine.generation.kinds import MISSING_SUM_SIZES, SIZES, Kind, offered_kinds, sizes_on_offer
from engine.reasoning.techniques import Tier
from engine.rules.rulers import TWISTS, Twist
from game.storage.saves import Saves
from game.text.formats import sentences
from game.text.messages import say
from game.text.puzzles.names import size_name, tier_name
from game.text.puzzles.twists import twist_idea, twist_name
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
        recall = self._saves.progress.recall
        # A choice that was saved before there were twists has three parts.
        saved = recall(self._key, tuple[int, Tier, bool, Twist]) or recall(
            self._key, tuple[int, Tier, bool]
        )
        return Kind(*saved) if saved and Kind(*saved).is_offered else _DEFAULT

    def _choose(self, kind: Kind) -> None:
        self._saves.remember(self._key, list(kind))
        if self._on_change:
            self._on_change()

    def _choose_nearest(self, twist: Twist, size: int) -> None:
        """Choose that twist and, if it has it, that size. The rest moves as little as it must."""
        _, tier, missing_sums, _ = self.kind

        def distance(kind: Kind) -> tuple[int, bool, int]:
            tiers_apart = abs((kind.tier or 0) - (tier or 0))
            return abs(kind.size - size), kind.missing_sums != missing_sums, tiers_apart

        self._choose(min((kind for kind in offered_kinds(twist) if kind.tier), key=distance))

    def view(self) -> list[Node]:
        kind = self.kind
        twists = {twist: twist_name(twist) for twist in (Twist.CLASSIC, *TWISTS)}
        sizes = {size: size_name(size, size) for size in SIZES[Tier.EASY]}
        tiers: dict[Tier | None, str] = {tier: tier_name(tier) for tier in SIZES}
        other = kind._replace(missing_sums=not kind.missing_sums)
        return [
            choices(
                "twist",
                say("Weights"),
                twists,
                kind.twist,
                partial(self._choose_nearest, size=kind.size),
            ),
            choices(
                "size",
                say("Size"),
                sizes,
                kind.size,
                partial(self._choose_nearest, kind.twist),
                lambda size: size in sizes_on_offer(kind.twist)[Tier.EASY],
            ),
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
            note(_about(kind.twist), id="kind/note"),
        ]


def _about(twist: Twist) -> str:
    """Explain a twist, and say why some of the choices are not on offer."""
    if twist is not Twist.CLASSIC:
        hard = sizes_on_offer(twist)[Tier.HARD]
        limits = say("Hard comes in sizes {least} to {most}.", least=hard[0], most=hard[-1])
        return sentences(twist_idea(twist), limits)
    expert, thinned = SIZES[Tier.EXPERT], MISSING_SUM_SIZES
    return say(
        "Expert comes in sizes {least} to {most}, and missing sums in "
        "{least_missing} to {most_missing}, up to Hard.",
        least=expert[0],
        most=expert[-1],
        least_missing=thinned[0],
        most_missing=thinned[-1],
    )
