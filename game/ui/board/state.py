"""All that a scene says about a board, and what it hears back from one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Protocol

from engine.formats.notation import line_id
from engine.rules.puzzle import Cell, Line, Puzzle
from game.play.position import Position
from game.progress.settings import Settings
from game.text.hints.slides import Slide
from game.ui.paint.theme import Colour

BOARD = "board"
NO_SLIDE = Slide("")


def cell_id(cell: Cell) -> str:
    return f"cell/{cell}"


def sum_id(line: Line) -> str:
    return f"sum/{line_id(line)}"


class Cue(Enum):
    """The board's motions. Each of the first four is begun with its cell or line, as a pair."""

    __hash__ = object.__hash__  # Enum's own is slow, and every cell asks in every frame

    MARKED = auto()
    REFUSED = auto()
    MET = auto()
    BROKEN = auto()
    WON = auto()
    DEALT = auto()


@dataclass(frozen=True)
class BoardState:
    puzzle: Puzzle
    position: Position
    settings: Settings
    slide: Slide = NO_SLIDE
    is_won: bool = False
    colours: Sequence[Colour | None] = ()  # a picture's, which its cells take on the win
    cursor: Cell | None = None
    pointed: Cell | Line | None = None
    rests_on: Cell | None = None  # lit in the cursor's place, while nothing is pointed at
    selected_sum: Line | None = None  # being typed
    doubted: Sequence[Line] = ()  # sums that may have been misread
    way_counts: Mapping[Line, int] = field(default_factory=dict)


class BoardHandler(Protocol):
    def point_at(self, place: Cell | Line | None) -> None: ...

    def press_cell(self, cell: Cell, is_secondary: bool) -> None: ...

    def drag_to(self, cell: Cell) -> None: ...

    def lift(self) -> None: ...

    def press_sum(self, line: Line) -> None: ...
