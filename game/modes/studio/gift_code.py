"""Write a gift as `gift1-` and then letters and digits, and find such a code in any text.

The code states its own length. So whatever a chat or a mail program puts between its characters can
be passed over, and the words after it are not taken for more of it.
"""

import re
import zlib
from collections.abc import Iterator
from itertools import islice
from string import ascii_letters, digits

from engine.core.network import ShouldStop, never
from game.modes.studio.gift import Flaw, Gift, GiftError
from game.modes.studio.gift_bytes import MOST_BYTES, bytes_of, gift_from, unproved_from

VERSION = 1
MOST_AT_ONCE = 100
_ALPHABET = digits + ascii_letters
_LENGTH_DIGITS = 3
_CHECKSUM_DIGITS = 6
_LONGEST_BODY = 11_000  # This many characters hold MOST_BYTES that do not compress.
_LONGEST_SPREAD = 100_000  # A wrapped and quoted code lies within this many characters.
_RAW_DEFLATE = -15
_LEAD = b"\1"  # It keeps any zero bytes at the start of the number.

# A code's length begins with a digit, which tells it from a name such as gift1-ideas.
_START = re.compile(
    r"gift(?:1[-\u2010-\u2015](?![a-z])|(?P<later>[2-9]|[1-9][0-9])-(?=[0-9a-z]{20}))", re.I | re.A
)
_NOT_OF_THE_CODE = re.compile(r"\\[nr]|[^0-9A-Za-z]")


def gift_code(gift: Gift) -> str:
    return sealed(zlib.compress(bytes_of(gift), 9, _RAW_DEFLATE))


def sealed(packed: bytes) -> str:
    """Write compressed bytes as a code, between their length and their checksum."""
    body = _written(int.from_bytes(_LEAD + packed))
    return f"gift{VERSION}-{_written(len(body), _LENGTH_DIGITS)}{body}{_checksum(body)}"


def has_gift(text: str) -> bool:
    """Tell whether the text has the start of a gift's code, whether or not that will open."""
    return bool(_START.search(text))


def gifts_in(text: str, should_stop: ShouldStop = never) -> Iterator[Gift]:
    """Yield each gift in the text with its boards proved, or raise GiftError."""
    for start in _START.finditer(text):
        if start["later"]:
            raise GiftError(Flaw.NEWER)
        following = _START.search(text, start.end())
        end = min(following.start() if following else len(text), start.end() + _LONGEST_SPREAD)
        body = _body(_NOT_OF_THE_CODE.sub("", text[start.end() : end]))
        yield gift_from(_unpacked(body), should_stop)


def gifts_to_keep(text: str, should_stop: ShouldStop = never) -> list[Gift]:
    """Return the distinct gifts in the text, or raise GiftError."""
    gifts = [*islice(gifts_in(text, should_stop), MOST_AT_ONCE + 1)]
    if len(gifts) > MOST_AT_ONCE:
        raise GiftError(Flaw.TOO_MANY)
    return [*dict.fromkeys(gifts)]


def unproved_gift(code: str) -> Gift:
    """Read a code just as `gift_code` wrote it, without the work of proving its boards."""
    return unproved_from(_unpacked(_body(code.removeprefix(f"gift{VERSION}-"))))


def _body(characters: str) -> str:
    length, rest = _number(characters[:_LENGTH_DIGITS]), characters[_LENGTH_DIGITS:]
    if length > _LONGEST_BODY:
        raise GiftError(Flaw.CHANGED)
    if len(rest) < length + _CHECKSUM_DIGITS:
        raise GiftError(Flaw.CUT)
    if not rest.startswith(_checksum(rest[:length]), length):
        raise GiftError(Flaw.CHANGED)
    return rest[:length]


def _unpacked(body: str) -> bytes:
    number = _number(body)
    packed = number.to_bytes((number.bit_length() + 7) // 8)
    inflater = zlib.decompressobj(_RAW_DEFLATE)
    try:
        data = inflater.decompress(packed[len(_LEAD) :], MOST_BYTES)
    except zlib.error as error:
        raise GiftError(Flaw.MALFORMED) from error
    if not (packed.startswith(_LEAD) and inflater.eof) or inflater.unused_data:
        raise GiftError(Flaw.MALFORMED)
    return data


def _checksum(body: str) -> str:
    return _written(zlib.crc32(body.encode()), _CHECKSUM_DIGITS)


def _written(number: int, width: int = 0) -> str:
    characters = []
    while number:
        number, digit = divmod(number, len(_ALPHABET))
        characters.append(_ALPHABET[digit])
    return "".join(reversed(characters)).zfill(width)


def _number(characters: str) -> int:
    number = 0
    for character in characters:
        number = number * len(_ALPHABET) + _ALPHABET.index(character)
    return number
