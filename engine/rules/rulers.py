"""A ruler holds the weights along one side of a puzzle. A twist is a family of rulers."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple, TypeAlias

Ruler: TypeAlias = tuple[int, ...]  # from the left, or from the top

LARGEST_WEIGHT = 99  # on either side of 0
MINUS_COUNTS = range(1, 4)  # how many weights are negative on a ruler of the minus twist
WILD_HEADROOM = 8  # how far a wild weight may exceed the length of its ruler
_LOWEST_HIGH_WEIGHT = 3
_PRIMES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53)


class Twist(StrEnum):
    CLASSIC = "classic"
    SHUFFLED = "shuffled"
    ODD = "odd"
    HIGH = "high"
    PRIMES = "primes"
    WILD = "wild"
    MINUS = "minus"
    OTHER = "other"  # rulers of no family, which only a puzzle from elsewhere has


TWISTS = tuple(twist for twist in Twist if twist not in (Twist.CLASSIC, Twist.OTHER))


class Reach(NamedTuple):
    """A reach is the least and the greatest total that a choice among some weights can make."""

    least: int
    most: int


def reach_of(weights: Iterable[int]) -> Reach:
    least = most = 0
    for weight in weights:
        if weight < 0:
            least += weight
        else:
            most += weight
    return Reach(least, most)


def totals_of(weights: Iterable[int]) -> set[int]:
    """Return every total that a choice among some weights can make."""
    totals = {0}
    for weight in weights:
        totals |= {total + weight for total in totals}
    return totals


@lru_cache(maxsize=32)
def classic_ruler(length: int) -> Ruler:
    return tuple(range(1, length + 1))


def is_ruler(weights: Sequence[int]) -> bool:
    """Tell whether the weights are within the limit, with none of them 0 and no two alike."""
    sizes_are_allowed = all(0 < abs(weight) <= LARGEST_WEIGHT for weight in weights)
    return sizes_are_allowed and len(set(weights)) == len(weights)


def rising_weights(twist: Twist, length: int) -> Ruler:
    """Return the weights of Odd, High or Primes, or for any other twist 1, 2, 3…"""
    match twist:
        case Twist.ODD:
            return tuple(range(1, 2 * length, 2))
        case Twist.HIGH:
            return tuple(range(_LOWEST_HIGH_WEIGHT, _LOWEST_HIGH_WEIGHT + length))
        case Twist.PRIMES:
            return _PRIMES[:length]
        case _:
            return classic_ruler(length)


def twist_of(across: Ruler, down: Ruler) -> Twist:
    """Return the first twist that both rulers belong to. Its weights may stand in any order."""
    return next(twist for twist in Twist if _belongs(across, twist) and _belongs(down, twist))


def _belongs(ruler: Ruler, twist: Twist) -> bool:
    length = len(ruler)
    match twist:
        case Twist.CLASSIC:
            return ruler == classic_ruler(length)
        case Twist.WILD:
            return all(0 < weight <= length + WILD_HEADROOM for weight in ruler)
        case Twist.MINUS:
            minuses = sum(weight < 0 for weight in ruler)
            sizes = tuple(sorted(map(abs, ruler)))
            return minuses in MINUS_COUNTS and sizes == classic_ruler(length)
        case Twist.OTHER:
            return True
        case _:
            return tuple(sorted(ruler)) == rising_weights(twist, length)
