"""Where an Expedition leads: its depths, acts, doors and guardians, all drawn from its seed."""

from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from engine.generation.draw_rulers import draw_ruler
from engine.generation.kinds import Kind
from engine.generation.rng import Rng
from engine.reasoning.techniques import Tier
from engine.rules.rulers import TWISTS, Ruler, Twist, classic_ruler
from game.progress.items.runs import RunRecord

ACT_BOARDS, BOARDS = 4, 12


class Depth(NamedTuple):
    """A depth is how hard an Expedition is. `build/expedition_players.py` shows who wins each."""

    number: int
    oil_markup: int  # oil costs this many times what it does at the first depth
    spill_seconds: int  # for each wrong shade
    climb: int  # how many rungs harder its boards are
    burn_rate: float


DEPTHS = (
    Depth(1, oil_markup=1, spill_seconds=12, climb=0, burn_rate=1),
    Depth(2, oil_markup=2, spill_seconds=15, climb=0, burn_rate=1),
    Depth(3, oil_markup=2, spill_seconds=15, climb=2, burn_rate=1),
    Depth(4, oil_markup=3, spill_seconds=20, climb=2, burn_rate=1.7),
    Depth(5, oil_markup=4, spill_seconds=25, climb=3, burn_rate=1.75),
)


class Guardian(StrEnum):
    SERPENT = auto()  # minus weights
    FOG = auto()  # missing sums
    SPHINX = auto()  # no crosses
    BAT = auto()  # no figures in the gauges
    MIRROR = auto()  # sums that count the unshaded cells
    GALE = auto()  # a faster flame
    GOLEM = auto()  # a greater spill


class Reward(StrEnum):
    """What a door adds to its board, from the least to the best."""

    NONE = auto()
    OIL = auto()
    GLOW = auto()
    CHARM = auto()  # a rare one, which is free at the next stall
    SPARKS = auto()


class Door(NamedTuple):
    kind: Kind
    weights: Ruler  # of both sides
    reward: Reward = Reward.NONE
    guardian: Guardian | None = None


# The boards in order of effort. Each door stands one rung above the door before it.
_RUNGS = (
    Kind(5, Tier.EASY),
    Kind(6, Tier.EASY),
    Kind(5, Tier.MEDIUM),
    Kind(7, Tier.EASY),
    Kind(6, Tier.MEDIUM),
    Kind(7, Tier.MEDIUM),
    Kind(6, Tier.HARD),
    Kind(7, Tier.HARD),
    Kind(8, Tier.HARD),
)
_FIRST_RUNGS = (0, 2, 4)  # of each act; each endless act adds one
_FIRST_DOOR = Door(Kind(4, Tier.EASY), classic_ruler(4))
_REWARDS = tuple(reward for reward in Reward if reward is not Reward.NONE)


def act_of(index: int) -> int:
    """Give the act, from 1, that holds the board with this index."""
    return index // ACT_BOARDS + 1


def endless_acts(index: int) -> int:
    """Count the acts after the last, as far as the one that holds the board with this index."""
    return max(0, act_of(index) - act_of(BOARDS - 1))


def is_guarded(index: int) -> bool:
    return (index + 1) % ACT_BOARDS == 0


def is_won(record: RunRecord) -> bool:
    return record.boards >= BOARDS


@lru_cache(maxsize=64)
def guardian_of(seed: str, act: int) -> Guardian:
    """Give an act's guardian. None comes again until all have been met."""
    return Rng("guardians", seed).shuffled(Guardian)[(act - 1) % len(Guardian)]


@lru_cache(maxsize=64)
def doors_to(depth: Depth, seed: str, index: int) -> tuple[Door, ...]:
    """List the doors to a board: a plain one, and then harder ones with a twist and a reward."""
    if index == 0:
        return (_FIRST_DOOR,)
    rng, act = Rng("doors", seed, index), act_of(index)
    guardian = guardian_of(seed, act) if is_guarded(index) else None
    first = depth.climb + _FIRST_RUNGS[min(act, 3) - 1] + endless_acts(index)
    # Oil or a charm would come too late after the last board.
    useful = (Reward.GLOW, Reward.SPARKS) if index == BOARDS - 1 else _REWARDS
    drawn = rng.shuffled(useful)[: 1 if guardian else 2]
    rewards = (Reward.NONE, *sorted(drawn, key=_REWARDS.index))
    doors: list[Door] = []
    # A newcomer meets minus weights only once the first act is over, or at its guardian.
    barred = {Twist.MINUS} if act == depth.number == 1 else set()
    for rung, reward in enumerate(rewards, first):
        kind = _RUNGS[min(rung, len(_RUNGS) - 1)]
        if guardian:
            kind = _guarded(kind, guardian)
        elif reward is not Reward.NONE:
            taken = barred | {door.kind.twist for door in doors}
            kind = rng.choice([each for each in _twisted(kind) if each.twist not in taken])
        doors.append(Door(kind, draw_ruler(kind.twist, kind.size, rng), reward, guardian))
    return tuple(doors)


def _guarded(kind: Kind, guardian: Guardian) -> Kind:
    """Only one rule bends at a time, and no board that takes a trial is set without crosses."""
    if guardian in (Guardian.SPHINX, Guardian.SERPENT) and kind.tier is Tier.HARD:
        kind = kind._replace(tier=Tier.MEDIUM)
    twist = Twist.MINUS if guardian is Guardian.SERPENT else Twist.CLASSIC
    return kind._replace(twist=twist, missing_sums=guardian is Guardian.FOG)


def _twisted(kind: Kind) -> list[Kind]:
    """List the twists of a kind that are quick to make on any ruler that they may draw."""
    twists = {
        Tier.EASY: TWISTS,
        Tier.MEDIUM: (Twist.SHUFFLED, Twist.ODD, Twist.HIGH, Twist.PRIMES, Twist.MINUS),
    }.get(kind.tier or Tier.HARD, (Twist.SHUFFLED, Twist.HIGH))
    return [each for twist in twists if (each := kind._replace(twist=twist)).is_offered]
