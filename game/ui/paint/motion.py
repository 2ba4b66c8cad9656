"""Motion is a pure function of time. This remembers only when each movement began."""

from collections.abc import Hashable
from math import inf, pi, sin
from typing import NamedTuple


def ease_out(share: float) -> float:
    return 1 - (1 - min(max(share, 0), 1)) ** 3


def bump(share: float) -> float:
    """Out and back."""
    return sin(pi * min(max(share, 0), 1))


def spring(share: float) -> float:
    """From 0 to 1, a little past it on the way."""
    left = min(max(share, 0), 1) - 1
    return 1 + left * left * (2.7 * left + 1.7)


class _Glide(NamedTuple):
    start: float
    end: float
    began: float


class Motion:
    """One scene's movements. With Reduce motion none begins, so all is drawn as it ends."""

    def __init__(self) -> None:
        self.now = 0.0
        self.is_reduced = False
        self._began: dict[Hashable, float] = {}
        self._glides: dict[Hashable, _Glide] = {}

    def begin(self, key: Hashable, delay: float = 0) -> None:
        if not self.is_reduced:
            self._began[key] = self.now + delay

    def age(self, key: Hashable) -> float:
        """Negative while its delay lasts, and infinite if it never began."""
        return self.now - self._began.get(key, -inf)

    def glide(self, key: Hashable, target: float, seconds: float) -> float:
        """A value on its way to `target`, from wherever it was when that last changed."""
        start, end, began = self._glides.setdefault(key, _Glide(target, target, -inf))
        share = (self.now - began) / seconds
        value = end if share >= 1 else start + (end - start) * ease_out(share)
        if end != target:
            self._glides[key] = _Glide(value, target, -inf if self.is_reduced else self.now)
        return target if self.is_reduced else value

    def stop(self, key: Hashable) -> None:
        self._began.pop(key, None)
