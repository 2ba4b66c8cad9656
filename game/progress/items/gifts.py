"""A gift is saved as its code, or as a note that it was removed."""

from engine.reasoning.techniques import Tier
from game.progress.items.base import Count, Order, Saved


class SavedGift(Saved, frozen=True, tag="gift"):
    """Of two copies of a gift, a merge takes the one that was removed or brought back more often.

    So no clock decides it, and no old backup undoes a removal.
    """

    id: str  # This is a digest of the contents, so that the same gift twice is one.
    code: str  # It is empty once the gift is removed.
    tiers: tuple[Tier, ...]  # Each board was proved on the way in, so showing it needs no solving.
    changes: Count  # It is odd while the gift is removed.
    order: Order
