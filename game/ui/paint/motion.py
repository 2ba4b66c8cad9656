"""Motion is a pure function of time, so this module remembers only when each began."""

from collections.abc import Hashable
from math import inf, pi, sin
from typing import NamedTuple


def ease_out(share: float) -> float:
    return 1 - (1 - min(max(share, 0), 1)) ** 3


def bump(share: float) -> float:
    """Rise from 0 to 1 and fall back to 0, as `share` goes from 0 to 1."""
    return sin(pi * min(max(share, 0), 1))


def spring(share: float) -> float:
    """Go from 0 to 1, overshooting a little on the way."""
    left = min(max(share, 0), 1) - 1
    return 1 + left * left * (2.7 * left + 1.7)


class _Glide(NamedTuple):
    start: float
    end: float
    began: float


class Motion:
    """Each scene times its motions here. With Reduce motion none begins, so all look finished."""

    def __init__(self) -> None:
        self.now = 0.0
        self.is_reduced = False
        self._began: dict[Hashable, float] = {}
        self._glides: dict[Hashable, _Glide] = {}

    def begin(self, key: Hashable, delay: float = 0) -> None:
        if not self.is_reduced:
            self._began[key] = self.now + delay

    def age(self, key: Hashable) -> float:
        """Return the seconds since a motion began: negative in its delay, infinite if never."""
        return self.now - self._began.get(key, -inf)

    def glide(self, key: Hashable, target: float, seconds: float) -> float:
        """Return a value on its way to `target`, from where it was when the target changed."""
        if (glide := self._glides.get(key)) is None:
            glide = self._glides[key] = _Glide(target, target, -inf)
        start, end, began = glide
        share = (self.now - began) / seconds
        value = end if share >= 1 else start + (end - start) * ease_out(share)
        if end != target:
            self._glides[key] = _Glide(value, target, -inf if self.is_reduced else self.now)
        return target if self.is_reduced else value

    def stop(self, key: Hashable) -> None:
        self._began.pop(key, None)
