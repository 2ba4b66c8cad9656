"""What happens in a run, besides what happens on its board."""

from dataclasses import dataclass

from engine.generation.kinds import Kind
from game.play.events import Event, Refused


@dataclass(frozen=True)
class WrongShade(Refused):
    """The cells are crossed instead. One that has been paid for costs nothing again."""


@dataclass(frozen=True)
class TimeLost(Event):
    seconds: float


@dataclass(frozen=True)
class TimeWon(Event):
    seconds: float


@dataclass(frozen=True)
class LivesLost(Event):
    count: int


@dataclass(frozen=True)
class LifeWon(Event):
    pass


@dataclass(frozen=True)
class BoardCleared(Event):
    """In place of `Won`."""

    points: int


@dataclass(frozen=True)
class ComboRose(Event):
    combo: int


@dataclass(frozen=True)
class ComboLost(Event):
    was: int


@dataclass(frozen=True)
class SteppedUp(Event):
    kind: Kind


@dataclass(frozen=True)
class LastSeconds(Event):
    """Once for each of the last ten."""

    left: int


@dataclass(frozen=True)
class RunEnded(Event):
    pass
