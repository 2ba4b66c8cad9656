"""A gift is a picture with a message. The picture's name is its title."""

import re
from collections.abc import Iterable
from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import force_setattr, replace

from engine.reasoning.techniques import Tier
from game.modes.picture import Picture

LONGEST_TITLE = 60  # These limits count characters.
LONGEST_MESSAGE = 300
MOST_COLOURS = 127  # The background is not counted.

# These are controls, marks that override the direction of text, and halves of surrogate pairs.
_NOT_TEXT = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u206f\ud800-\udfff\ufeff\ufff9-\ufffb\ufffe\uffff]"
)
_LINE_BREAKS = re.compile(r"[\t-\r\x85\u2028\u2029]+")


class Flaw(Enum):
    """A flaw is why a gift's code does not open."""

    CUT = auto()
    CHANGED = auto()  # Its checksum fails.
    NEWER = auto()
    MALFORMED = auto()  # Its checksum holds, but its contents are not a picture within the limits.
    UNFAIR = auto()
    TOO_MANY = auto()  # The text holds more gifts than are taken in at once.


class GiftError(ValueError):
    def __init__(self, flaw: Flaw) -> None:
        super().__init__(flaw)
        self.flaw = flaw


class Gift(Struct, frozen=True):
    """Making a gift turns its title and its message into plain text within their limits."""

    picture: Picture
    message: str = ""

    def __post_init__(self) -> None:
        title = plain_text(self.picture.name)[:LONGEST_TITLE].rstrip()
        force_setattr(self, "picture", replace(self.picture, name=title))
        force_setattr(self, "message", plain_text(self.message)[:LONGEST_MESSAGE].rstrip())

    @property
    def title(self) -> str:
        return self.picture.name

    def with_tiers(self, tiers: Iterable[Tier]) -> "Gift":
        rated = zip(self.picture.pieces, tiers, strict=True)
        pieces = tuple(piece._replace(tier=tier) for piece, tier in rated)
        return replace(self, picture=replace(self.picture, pieces=pieces))


def plain_text(text: str) -> str:
    """Put text on one line, without anything that could command a terminal or reorder a line."""
    return _NOT_TEXT.sub("", _LINE_BREAKS.sub(" ", text)).strip()
