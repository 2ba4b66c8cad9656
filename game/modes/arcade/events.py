"""What happens in a run, besides what happens on its board."""

from enum import Enum, auto

from engine.generation.kinds import Kind
from game.play.events import Deed, Event, Refused


class WrongShade(Refused, frozen=True):
    """Cells were wrongly shaded, and are crossed instead. A cell costs only once."""


class TimeLost(Event, frozen=True):
    seconds: float


class TimeWon(Event, frozen=True):
    seconds: float


class LivesLost(Event, frozen=True):
    count: int


class LifeWon(Event, frozen=True):
    pass


class BoardCleared(Event, frozen=True):
    """A board was solved. A run sends this in place of `Won`."""

    points: int


class ComboRose(Event, frozen=True):
    combo: int


class ComboDropped(Event, frozen=True):
    """The fuse has burnt out, and the combo is one step lower."""

    combo: int


class FusePaid(Event, frozen=True):
    """This much of the board's points was for the fuse that was left."""

    points: int


class ComboLost(Event, frozen=True):
    was: int


class BoardForfeited(Event, frozen=True):
    """The board will score nothing, since the player has had help with it."""


class BoardDealt(Event, frozen=True):
    pass


class SteppedUp(Event, frozen=True):
    """The board just dealt is the run's first of its kind."""

    kind: Kind


class LastSeconds(Event, frozen=True):
    """The clock has come to another of its last ten seconds."""

    left: int


class Ending(Enum):
    TIME_UP = auto()
    NO_LIVES = auto()
    GAVE_UP = auto()
    FINISHED = auto()  # a Sprint's last board is solved, or a won Expedition is put down


class RunEnded(Deed, frozen=True):
    why: Ending
