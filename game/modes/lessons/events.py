"""What a lesson answers a move with, beyond the events of ordinary play."""

from dataclasses import dataclass

from engine.reasoning.steps import Step
from engine.rules.lines import LineState
from engine.rules.puzzle import Line
from game.play.events import Event, Refused


@dataclass(frozen=True)
class GoalReached(Event):
    """The position is done. Only one that was done unaided passes the lesson."""

    is_unaided: bool


@dataclass(frozen=True)
class AlreadyRight(Refused):
    """The mark was part of the position that was set."""


@dataclass(frozen=True)
class NotShown(Refused):
    """The mark is right, but the lesson's technique does not show it."""


@dataclass(frozen=True)
class WrongGuess(Refused):
    """A cell has two states, so to be told that one is wrong is to be told the answer."""


@dataclass(frozen=True)
class BreaksLine(WrongGuess):
    line: Line
    state: LineState  # as it would stand


@dataclass(frozen=True)
class OtherWayRound(WrongGuess):
    step: Step  # which decides the cell


@dataclass(frozen=True)
class DeadEnd(WrongGuess):
    """It breaks nothing yet."""
