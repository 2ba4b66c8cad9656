"""The engine has its own random generator, so that a seed means the same everywhere."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")
_WORD = (1 << 64) - 1


class Rng:
    """This is SplitMix64, seeded from the text of its arguments."""

    def __init__(self, *seed: object) -> None:
        from hashlib import sha256  # slow to load, and the first frame needs no chance

        text = "/".join(map(str, seed)).encode(errors="backslashreplace")
        self._state = int.from_bytes(sha256(text).digest()[:8], "big")

    def below(self, bound: int) -> int:
        self._state = word = self._state + 0x9E3779B97F4A7C15 & _WORD
        word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9 & _WORD
        word = (word ^ word >> 27) * 0x94D049BB133111EB & _WORD
        return (word ^ word >> 31) * bound >> 64

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        deck = list(items)
        for last in range(len(deck) - 1, 0, -1):
            other = self.below(last + 1)
            deck[last], deck[other] = deck[other], deck[last]
        return deck
