"""How a board's sparks and glow are made. Each function gives a new kit, and what fired."""

from functools import lru_cache
from typing import Any, TypeAlias

from msgspec.structs import replace

from game.modes.expedition.charms import CHARMS, Clearing, Effect, Gain, Knack, Meeting, Slip
from game.modes.expedition.events import CharmFired, DoorPaid, LinePaid
from game.modes.expedition.trail import Door, Reward
from game.play.events import Event
from game.progress.items.runs import Kit

Scored: TypeAlias = tuple[Kit, list[Event]]

MOST_POINTS = 10**10  # on one board, so that a save and a challenge code can hold any score
DOOR_TIMES_SPARKS, DOOR_GLOW = 2, 4
_MULTIPLIERS = (Gain.TIMES_SPARKS, Gain.TIMES_GLOW)
_REPEATED = (Gain.SPARKS, Gain.GLOW, *_MULTIPLIERS)


def points(kit: Kit) -> int:
    return min(kit.sparks * kit.glow, MOST_POINTS)


def given(events: list[Event], gain: Gain) -> int:
    """Add up how much of one gain the charms have given among these events."""
    return sum(e.amount for e in events if isinstance(e, CharmFired) and e.gain is gain)


def on_entering(kit: Kit, door: Door) -> Kit:
    """Begin a board, whose glow starts at its tier."""
    return Kit(kit.purse, kit.charms, glow=int(door.kind.tier or 1))


def after_meeting(kit: Kit, met: Meeting) -> Scored:
    kit = _gained(kit, Gain.SPARKS, met.sum)
    paid = LinePaid(met.line, met.sum, kit.sparks, kit.glow)
    kit, fired = after(kit, met)
    return kit, [paid, *fired]


def after_clearing(kit: Kit, board: Clearing, reward: Reward) -> Scored:
    """Pay a door's glow before the charms multiply it, and double sparks after they have added."""
    events: list[Event] = []
    if reward is Reward.GLOW:
        kit = _gained(kit, Gain.GLOW, DOOR_GLOW)
        events.append(DoorPaid(reward, kit.sparks, kit.glow))
    kit, fired = after(kit, board)
    events += fired
    if reward is Reward.SPARKS:
        kit = _gained(kit, Gain.TIMES_SPARKS, DOOR_TIMES_SPARKS)
    if reward not in (Reward.NONE, Reward.GLOW):
        events.append(DoorPaid(reward, kit.sparks, kit.glow))
    return kit, events


def after(kit: Kit, happening: Meeting | Clearing | Slip) -> Scored:
    """Fire each charm that this sets off. A slip that is spared sets off no more."""
    events: list[Event] = []
    line = happening.line if isinstance(happening, Meeting) else None
    on: type = type(happening)
    for charm, source, effect in _effects(tuple(c.id for c in kit.charms), on):
        growth = next(carried.growth for carried in kit.charms if carried.id == source)
        gain, amount = effect.gain, int(effect.amount(happening, growth))
        if amount > (1 if gain in _MULTIPLIERS else 0):
            kit = replace(_gained(kit, gain, amount, charm), firings=kit.firings + 1)
            events.append(CharmFired(charm, gain, amount, kit.sparks, kit.glow, line))
            if gain is Gain.SPARED:
                break
    return kit, events


@lru_cache(maxsize=64)
def _effects(carried: tuple[str, ...], on: type) -> list[tuple[str, str, Effect[Any]]]:
    """List effects in firing order, each after the charm that fires it and the one that owns it."""
    effects = []
    for charm in map(CHARMS.__getitem__, carried):
        effects += [(charm.id, charm.id, effect) for effect in charm.effects]
        if charm.knack is Knack.REPEATS_FIRST:
            first = CHARMS[carried[0]]
            effects += [(charm.id, first.id, e) for e in first.effects if e.gain in _REPEATED]
    return sorted((each for each in effects if each[2].on is on), key=lambda e: e[2].gain.value)


def _gained(kit: Kit, gain: Gain, amount: int, charm: str = "") -> Kit:
    match gain:
        case Gain.SPARKS:
            return replace(kit, sparks=min(kit.sparks + amount, MOST_POINTS))
        case Gain.GLOW:
            return replace(kit, glow=min(kit.glow + amount, MOST_POINTS))
        case Gain.TIMES_SPARKS:
            return replace(kit, sparks=min(kit.sparks * amount, MOST_POINTS))
        case Gain.TIMES_GLOW:
            return replace(kit, glow=min(kit.glow * amount, MOST_POINTS))
        case Gain.GROWTH:
            grown = (
                replace(c, growth=c.growth + amount) if c.id == charm else c for c in kit.charms
            )
            return replace(kit, charms=tuple(grown))
        case Gain.BROKEN:
            return replace(kit, charms=tuple(each for each in kit.charms if each.id != charm))
    return kit
