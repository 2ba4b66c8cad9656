"""What a command did. Sound, effects, saving and the scenes listen to these and to nothing else."""

from dataclasses import dataclass

from engine.rules.puzzle import Cell, Line, Mark
from game.play.commands import Command


@dataclass(frozen=True)
class Event:
    """A mode adds kinds of its own."""


@dataclass(frozen=True)
class Marked(Event):
    cell: Cell
    mark: Mark  # as the sums see it, so a trial mark counts
    was: Mark
    is_trial: bool = False


@dataclass(frozen=True)
class LineMet(Event):
    line: Line


@dataclass(frozen=True)
class LineBroken(Event):
    line: Line


@dataclass(frozen=True)
class Moved(Event):
    """The history changed. It follows the events of the move's cells and lines."""

    command: Command


@dataclass(frozen=True)
class Won(Event):
    pass


@dataclass(frozen=True)
class Refused(Event):
    """The mode turned a move down, so the board is as it was. Its subclasses say why."""

    cells: tuple[Cell, ...]
