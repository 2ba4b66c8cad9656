"""What a command did. Sound, effects and the scenes listen to these and to nothing else."""

from msgspec import Struct

from engine.rules.puzzle import Cell, Line, Mark
from game.play.commands import Command


class Event(Struct, frozen=True):
    """A mode adds kinds of its own."""


class Deed(Event, frozen=True):
    """A deed is an event that may have earned an award."""


class Marked(Event, frozen=True):
    cell: Cell
    mark: Mark  # as the sums see it, so a trial mark counts
    was: Mark
    is_trial: bool = False


class LineMet(Event, frozen=True):
    line: Line


class LineBroken(Event, frozen=True):
    line: Line


class Moved(Event, frozen=True):
    """The history changed. It follows the events of the move's cells and lines."""

    command: Command


class Won(Event, frozen=True):
    pass


class Refused(Event, frozen=True):
    """The mode turned a move down, so it was never made. Its subclasses say why."""

    cells: tuple[Cell, ...]
