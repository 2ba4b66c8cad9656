"""What a player can ask of a board, as data. `moves.py` says what each one does."""

from typing import TypeAlias

from msgspec import Struct

from engine.rules.puzzle import Cell, Line, Mark, Marks
from game.play.history import History
from game.play.position import Way


class Place(Struct, frozen=True):
    """A tap, or a drag as far as it has come."""

    cells: tuple[Cell, ...]
    mark: Mark  # OPEN clears
    in_trial: bool = False
    drag_start: History | None = None  # a drag is made again from here as it grows: one move


class CancelDrag(Struct, frozen=True):
    drag_start: History


class CrossRest(Struct, frozen=True):
    """Of whichever of these lines are met."""

    lines: tuple[Line, ...]
    in_trial: bool = False


class ApplyHint(Struct, frozen=True):
    marks: Marks


class Rewind(Struct, frozen=True):
    """To just before the present run of mistakes began."""

    solution: Marks


class TryWay(Struct, frozen=True):
    way: Way


class StrikeWay(Struct, frozen=True):
    """Strike a way out, or bring it back."""

    way: Way


class KeepTrial(Struct, frozen=True):
    pass


class DiscardTrial(Struct, frozen=True):
    pass


class Finish(Struct, frozen=True):
    pass


class Reset(Struct, frozen=True):
    pass


class Undo(Struct, frozen=True):
    pass


class Redo(Struct, frozen=True):
    pass


Command: TypeAlias = (
    Place
    | CancelDrag
    | CrossRest
    | ApplyHint
    | Rewind
    | TryWay
    | StrikeWay
    | KeepTrial
    | DiscardTrial
    | Finish
    | Reset
    | Undo
    | Redo
)
