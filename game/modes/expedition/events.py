"""What happens in an Expedition. An event with sparks and glow gives them as they then stand."""

from engine.rules.puzzle import Line
from game.modes.expedition.charms import Gain
from game.modes.expedition.stall import Trade
from game.modes.expedition.trail import Door, Reward
from game.play.events import Event, Refused


class LinePaid(Event, frozen=True):
    """A line was met for the first time, and added its sum to the sparks."""

    line: Line
    amount: int
    sparks: int
    glow: int


class CharmFired(Event, frozen=True):
    charm: str
    gain: Gain
    amount: int
    sparks: int
    glow: int
    line: Line | None = None  # the one that set it off


class DoorPaid(Event, frozen=True):
    reward: Reward
    sparks: int
    glow: int


class TotalMade(Event, frozen=True):
    sparks: int
    glow: int
    points: int


class CrossRefused(Refused, frozen=True):
    """The guardian allows no crosses. Trying one costs nothing."""


class DoorChosen(Event, frozen=True):
    door: Door


class Traded(Event, frozen=True):
    trade: Trade
    price: int  # below 0 for a refund
