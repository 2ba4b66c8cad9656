"""How quickly the lantern's oil goes, at a depth, behind a door and with some charms."""

from math import prod

from game.modes.expedition.charms import CHARMS
from game.modes.expedition.trail import Depth, Door, Guardian
from game.progress.items.runs import Kit

MOST_SECONDS = 300.0
_BURN_RATES: dict[Guardian | None, float] = {Guardian.GALE: 1.5}
_SPILL_RATES: dict[Guardian | None, int] = {Guardian.GOLEM: 3}


def burn_rate(depth: Depth, door: Door, kit: Kit) -> float:
    charms = prod(CHARMS[carried.id].burn_rate for carried in kit.charms)
    return depth.burn_rate * _BURN_RATES.get(door.guardian, 1) * charms


def spill_seconds(depth: Depth, door: Door, kit: Kit) -> int:
    charms = prod(CHARMS[carried.id].spill_rate for carried in kit.charms)
    return depth.spill_seconds * _SPILL_RATES.get(door.guardian, 1) * charms
