"""What a player can ask of a board, as data. `moves.py` says what each one does."""

from dataclasses import dataclass
from typing import TypeAlias

from engine.rules.puzzle import Cell, Line, Mark, Marks
from game.play.history import History
from game.play.position import Way


@dataclass(frozen=True)
class Place:
    """A tap, or a drag as far as it has come."""

    cells: tuple[Cell, ...]
    mark: Mark  # OPEN clears
    in_trial: bool = False
    drag_start: History | None = None  # a drag is made again from here as it grows: one move


@dataclass(frozen=True)
class CancelDrag:
    drag_start: History


@dataclass(frozen=True)
class CrossRest:
    """Of whichever of these lines are met."""

    lines: tuple[Line, ...]
    in_trial: bool = False


@dataclass(frozen=True)
class ApplyHint:
    marks: Marks


@dataclass(frozen=True)
class Rewind:
    """To just before the present run of mistakes began."""

    solution: Marks


@dataclass(frozen=True)
class TryWay:
    way: Way


@dataclass(frozen=True)
class StrikeWay:
    """Strike a way out, or bring it back."""

    way: Way


@dataclass(frozen=True)
class KeepTrial:
    pass


@dataclass(frozen=True)
class DiscardTrial:
    pass


@dataclass(frozen=True)
class Finish:
    pass


@dataclass(frozen=True)
class Reset:
    pass


@dataclass(frozen=True)
class Undo:
    pass


@dataclass(frozen=True)
class Redo:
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
