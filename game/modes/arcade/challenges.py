"""A run as a code to send to a friend. It holds only numbers: the mode, the seed and the pace.

After `race1-` come, in base 32, those numbers at seven bits a byte, and then their CRC-32.
"""

import re
from base64 import b32decode, b32encode
from datetime import date
from enum import Enum, auto
from itertools import accumulate, pairwise
from typing import NamedTuple, TypeAlias
from zlib import crc32

from game.progress.items.runs import ArcadeMode, RunRecord

Pace: TypeAlias = tuple[tuple[float, int], ...]  # the seconds and the score after each board

SEEDS = 2**28
_VERSION = "1"
_CODE = re.compile(r"(?<![a-z0-9])race([0-9])-([a-z0-9]*)", re.IGNORECASE | re.ASCII)
_MODES = (ArcadeMode.RUSH, ArcadeMode.DAILY, ArcadeMode.SURVIVAL)
_MOST_LETTERS = 20_000  # thousands of boards
_LARGEST_NUMBER = 2**35


class Fault(Enum):
    NO_CODE = auto()
    DAMAGED = auto()
    NEWER = auto()


class BadChallenge(Exception):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


class Challenge(NamedTuple):
    """A friend's run, as much of it as is needed to race it."""

    mode: ArcadeMode
    seed: str  # a number, or a Daily Rush's date
    pace: Pace

    @classmethod
    def of(cls, record: RunRecord) -> "Challenge":
        return cls(record.mode, record.seed, record.pace)

    @property
    def score(self) -> int:
        return self.pace[-1][1] if self.pace else 0

    @property
    def day(self) -> date | None:
        return date.fromisoformat(self.seed) if self.mode is ArcadeMode.DAILY else None

    @property
    def code(self) -> str:
        numbers = [_MODES.index(self.mode), self.day.toordinal() if self.day else int(self.seed)]
        for (began, had), (ended, has) in pairwise([(0, 0), *self.pace]):
            numbers += [round(ended) - round(began), has - had]
        packed = b"".join(map(_packed, numbers))
        return f"race{_VERSION}-{b32encode(packed + _check(packed)).decode().rstrip('=').lower()}"


def holds_challenge(text: str) -> bool:
    """Whether the text holds a challenge, even a damaged one, which gets its own message."""
    return bool(_CODE.search(text))


def challenge_in(text: str) -> Challenge:
    """Read the first challenge in the text, which may be a whole message."""
    if not (found := _CODE.search(text)):
        raise BadChallenge(Fault.NO_CODE)
    version, letters = found.groups()
    if version > _VERSION:
        raise BadChallenge(Fault.NEWER)
    try:
        challenge = _decoded(letters[:_MOST_LETTERS])
    except (ValueError, IndexError, OverflowError):
        raise BadChallenge(Fault.DAMAGED) from None
    # Writing it out again checks the CRC, and every spare bit too.
    if challenge.code != found[0].lower():
        raise BadChallenge(Fault.DAMAGED)
    return challenge


def _decoded(letters: str) -> Challenge:
    packed = b32decode(letters + "=" * (-len(letters) % 8), casefold=True)
    mode_number, seed, *steps = _unpacked(packed[:-4])
    mode = _MODES[mode_number]
    pace = tuple(zip(accumulate(steps[::2]), accumulate(steps[1::2]), strict=True))
    return Challenge(mode, str(date.fromordinal(seed) if mode is ArcadeMode.DAILY else seed), pace)


def _check(packed: bytes) -> bytes:
    return crc32(packed).to_bytes(4)


def _packed(number: int) -> bytes:
    higher, low = divmod(number, 128)
    return bytes([low + 128]) + _packed(higher) if higher else bytes([low])


def _unpacked(packed: bytes) -> list[int]:
    numbers, number, place = [], 0, 1
    for byte in packed:
        number += byte % 128 * place
        place *= 128
        if place > _LARGEST_NUMBER:
            raise ValueError
        if byte < 128:
            numbers.append(number)
            number, place = 0, 1
    return numbers
