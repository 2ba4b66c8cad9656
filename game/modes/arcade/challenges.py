"""A run as a code to send to a friend. It holds the mode, the seed, the pace and perhaps a name.

After `race1-` come, in base 32, those numbers at seven bits a byte, and then their CRC-32.
`race2-` adds the variant and the name's letters after the seed, and counts hundredths of a second.
A run that needs none of that is still sent as `race1-`, which every release can open.
"""

import re
import unicodedata
from base64 import b32decode, b32encode
from datetime import date
from enum import Enum, auto
from itertools import accumulate, pairwise
from typing import NamedTuple, TypeAlias
from zlib import crc32

from game.modes.arcade.rules import rules_of
from game.progress.items.runs import ArcadeMode, RunRecord

Pace: TypeAlias = tuple[tuple[float, int], ...]  # the seconds and the score after each board

SEEDS = 2**28
LONGEST_NAME = 20
_LATEST_VERSION = 2
_TICKS_PER_SECOND = {1: 1, 2: 100}  # in each version
_CODE = re.compile(r"(?<![a-z0-9])race([0-9])-([a-z0-9]*)", re.IGNORECASE | re.ASCII)
_MODES = tuple(ArcadeMode)  # a code holds a mode's place, so a new one goes at the end
_MOST_LETTERS = 20_000  # thousands of boards
_LARGEST_NUMBER = 2**35
_UNPRINTED = {"Cc", "Cf", "Cs", "Co"}  # controls, direction marks, surrogates and private letters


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
    variant: int = 0
    name: str = ""

    @classmethod
    def of(cls, record: RunRecord, name: str = "") -> "Challenge":
        return cls(record.mode, record.seed, record.pace, record.variant, tidy_name(name))

    @property
    def score(self) -> int:
        return self.pace[-1][1] if self.pace else 0

    @property
    def day(self) -> date | None:
        return date.fromisoformat(self.seed) if self.mode is ArcadeMode.DAILY else None

    @property
    def code(self) -> str:
        numbers = [_MODES.index(self.mode), self.day.toordinal() if self.day else int(self.seed)]
        version = 2 if self.variant or self.name else 1
        if version == 2:
            numbers += [self.variant, len(self.name), *map(ord, self.name)]
        ticks = _TICKS_PER_SECOND[version]
        for (began, had), (ended, has) in pairwise([(0, 0), *self.pace]):
            numbers += [round(ended * ticks) - round(began * ticks), has - had]
        packed = b"".join(map(_packed, numbers))
        return f"race{version}-{b32encode(packed + _check(packed)).decode().rstrip('=').lower()}"


def tidy_name(typed: str) -> str:
    """Make a name one short line, with nothing in it that could disturb the text around it."""
    spaced = " ".join(typed.split())
    printed = "".join(each for each in spaced if unicodedata.category(each) not in _UNPRINTED)
    return " ".join(printed.split())[:LONGEST_NAME].strip()


def holds_challenge(text: str) -> bool:
    """Whether the text holds a challenge, even a damaged one, which gets its own message."""
    return bool(_CODE.search(text))


def challenge_in(text: str) -> Challenge:
    """Read the first challenge in the text, which may be a whole message."""
    if not (found := _CODE.search(text)):
        raise BadChallenge(Fault.NO_CODE)
    version, letters = int(found[1]), found[2]
    if version > _LATEST_VERSION:
        raise BadChallenge(Fault.NEWER)
    try:
        challenge = _decoded(version, letters[:_MOST_LETTERS])
    except (ValueError, LookupError, OverflowError):
        raise BadChallenge(Fault.DAMAGED) from None
    # Writing it out again checks the CRC, and every spare bit too.
    if challenge.code != found[0].lower():
        raise BadChallenge(Fault.DAMAGED)
    return challenge


def _decoded(version: int, letters: str) -> Challenge:
    packed = b32decode(letters + "=" * (-len(letters) % 8), casefold=True)
    mode_number, seed, *steps = _unpacked(packed[:-4])
    mode, variant, name = _MODES[mode_number], 0, ""
    if version == 2:
        variant, length, *steps = steps
        name, steps = tidy_name("".join(map(chr, steps[:length]))), steps[length:]
    seconds = (ticks / _TICKS_PER_SECOND[version] for ticks in accumulate(steps[::2]))
    pace = tuple(zip(seconds, accumulate(steps[1::2]), strict=True))
    seed_text = str(date.fromordinal(seed) if mode is ArcadeMode.DAILY else seed)
    challenge = Challenge(mode, seed_text, pace, variant, name)
    if (stopwatch := rules_of(challenge).stopwatch) and len(pace) > stopwatch.boards:
        raise ValueError
    return challenge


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
