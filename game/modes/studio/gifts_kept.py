"""This module makes a mosaic of each gift that the player keeps."""

from functools import cached_property, lru_cache
from hashlib import sha256

from engine.reasoning.techniques import Tier
from game.modes.mosaic import Mosaic
from game.modes.picture import Picture
from game.modes.studio.gift import Gift
from game.modes.studio.gift_bytes import bytes_of
from game.modes.studio.gift_code import unproved_gift
from game.play.slots import Slot, Source
from game.progress.items.gifts import SavedGift
from game.progress.progress import Progress

_ID_DIGITS = 20


def gift_id(gift: Gift) -> str:
    return sha256(bytes_of(gift)).hexdigest()[:_ID_DIGITS]


def gift_slot(gift: Gift) -> Slot:
    return Slot(Source.GIFT, gift_id(gift))


def tiers_of(gift: Gift) -> tuple[Tier, ...]:
    return tuple(piece.tier for piece in gift.picture.pieces)


class KeptGift(Mosaic, frozen=True):
    """A kept gift is unpacked only once something asks for its picture or its words."""

    saved: SavedGift

    @cached_property
    def gift(self) -> Gift:
        return unproved_gift(self.saved.code).with_tiers(self.saved.tiers)

    @property
    def picture(self) -> Picture:
        return self.gift.picture

    @property
    def message(self) -> str:
        return self.gift.message

    @property
    def slot(self) -> Slot:
        return Slot(Source.GIFT, self.saved.id)

    @property
    def file_name(self) -> str:
        return "gift"  # The title is a secret, and a stranger's text.


_kept = lru_cache(maxsize=256)(KeptGift)


def kept_gifts(progress: Progress) -> list[KeptGift]:
    """List the player's gifts, the latest first."""
    return [*map(_kept, progress.gifts())]


def gift_holding(slot: Slot, progress: Progress) -> KeptGift | None:
    saved = progress.saved_gift(slot.group)
    return _kept(saved) if saved and saved.code else None
