"""A lesson answers a move with these events, beyond those of ordinary play."""

from engine.reasoning.steps import Step
from engine.rules.lines import LineState
from engine.rules.puzzle import Line
from game.play.events import Event, Refused


class GoalReached(Event, frozen=True):
    """The position is done. Only one that was done unaided passes the lesson."""

    is_unaided: bool


class AlreadyRight(Refused, frozen=True):
    """The mark was part of the position that was set."""


class NotShown(Refused, frozen=True):
    """The mark is right, but the lesson's technique does not show it."""


class WrongGuess(Refused, frozen=True):
    """The mark is wrong. A cell has two states, so to be told that is to be told the answer."""


class BreaksLine(WrongGuess, frozen=True):
    line: Line
    state: LineState  # as it would stand


class OtherWayRound(WrongGuess, frozen=True):
    step: Step  # which decides the cell


class DeadEnd(WrongGuess, frozen=True):
    """The wrong mark breaks no line yet."""
