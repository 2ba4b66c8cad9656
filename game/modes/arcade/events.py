"""What happens in a run, besides what happens on its board."""

from engine.generation.kinds import Kind
from game.play.events import Event, Refused


class WrongShade(Refused, frozen=True):
    """The cells are crossed instead. One that has been paid for costs nothing again."""


class TimeLost(Event, frozen=True):
    seconds: float


class TimeWon(Event, frozen=True):
    seconds: float


class LivesLost(Event, frozen=True):
    count: int


class LifeWon(Event, frozen=True):
    pass


class BoardCleared(Event, frozen=True):
    """In place of `Won`."""

    points: int


class ComboRose(Event, frozen=True):
    combo: int


class ComboLost(Event, frozen=True):
    was: int


class SteppedUp(Event, frozen=True):
    kind: Kind


class LastSeconds(Event, frozen=True):
    """Once for each of the last ten."""

    left: int


class RunEnded(Event, frozen=True):
    pass
