"""This module lists the techniques, easiest first, and works out the one-line ones."""

from collections.abc import Callable
from enum import Enum, IntEnum
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from engine.rules.lines import LineState, Weights


class Tier(IntEnum):
    EASY = 1
    MEDIUM = 2
    HARD = 3
    EXPERT = 4
    UNRATED = 5

    @property
    def id(self) -> str:
        return self.name.lower()


LONGEST_TRIAL = {Tier.HARD: 6, Tier.EXPERT: 12}


class Technique(Enum):
    ZERO_LINE = ("zero_line", Tier.EASY, 1)
    FULL_LINE = ("full_line", Tier.EASY, 1)
    ALREADY_ENOUGH = ("already_enough", Tier.EASY, 1)
    REST_OF_LINE = ("rest_of_line", Tier.EASY, 1)
    SINGLE_WEIGHT = ("single_weight", Tier.EASY, 2)
    TOO_BIG = ("too_big", Tier.EASY, 2)
    CANNOT_SKIP = ("cannot_skip", Tier.EASY, 3)
    OUT_OF_REACH = ("out_of_reach", Tier.EASY, 4)
    EVERY_WAY = ("every_way", Tier.MEDIUM, 6)
    TRY_LINE = ("try_line", Tier.HARD, 10)
    TRY_CELL = ("try_cell", Tier.HARD, 10)

    def __init__(self, id: str, tier: Tier, effort: int) -> None:
        self.id = id
        self.rank = len(type(self).__members__)
        self.tier = tier
        self.effort = effort


Decision: TypeAlias = tuple[Weights, Weights]  # to shade, to cross
_NOTHING: Decision = ((), ())


def _zero_line(line: LineState) -> Decision:
    return ((), line.open) if line.total == 0 and not line.has_minus else _NOTHING


def _full_line(line: LineState) -> Decision:
    return (line.open, ()) if line.total == sum(line.weights) and not line.has_minus else _NOTHING


def _already_enough(line: LineState) -> Decision:
    return ((), line.open) if line.has_enough else _NOTHING


def _rest_of_line(line: LineState) -> Decision:
    return (line.open, ()) if line.can_skip == 0 and not line.has_open_minus else _NOTHING


def _single_weight(line: LineState) -> Decision:
    return line.forced() if line.need in line.open and line.count_ways() == 1 else _NOTHING


def _too_big(line: LineState) -> Decision:
    if line.has_open_minus:
        return _NOTHING
    return (), tuple(weight for weight in line.open if weight > line.need)


def _cannot_skip(line: LineState) -> Decision:
    if line.has_open_minus:
        return _NOTHING
    can_skip = line.can_skip
    return tuple(weight for weight in line.open if weight > can_skip), ()


def _out_of_reach(line: LineState) -> Decision:
    """Crossing a plus or shading a minus lowers the top of the reach by the weight's size.

    The opposite marks raise its bottom. Neither end may pass the need.
    """
    if not line.has_open_minus:
        return _NOTHING
    least, most = line.reach
    room_above, room_below = most - line.need, line.need - least
    shade = tuple(weight for weight in line.open if weight > room_above or -weight > room_below)
    cross = tuple(weight for weight in line.open if weight > room_below or -weight > room_above)
    return shade, cross


# The order matters: Too big would swallow Already enough, and Cannot skip Rest of the line.
LINE_TECHNIQUES: dict[Technique, Callable[[LineState], Decision]] = {
    Technique.ZERO_LINE: _zero_line,
    Technique.FULL_LINE: _full_line,
    Technique.ALREADY_ENOUGH: _already_enough,
    Technique.REST_OF_LINE: _rest_of_line,
    Technique.SINGLE_WEIGHT: _single_weight,
    Technique.TOO_BIG: _too_big,
    Technique.CANNOT_SKIP: _cannot_skip,
    Technique.OUT_OF_REACH: _out_of_reach,
    Technique.EVERY_WAY: LineState.forced,
}


class Finding(NamedTuple):
    technique: Technique
    shade: Weights
    cross: Weights


@lru_cache(maxsize=8192)
def easiest_on_line(line: LineState) -> Finding | None:
    """Find the first technique that decides a cell. A finished or broken line has none."""
    if line.open and line.count_ways():
        for technique, decide in LINE_TECHNIQUES.items():
            if (decision := decide(line)) != _NOTHING:
                return Finding(technique, *decision)
    return None
