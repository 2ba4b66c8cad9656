"""A scene describes a board with a `BoardState`, and hears from it as a `BoardHandler`."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from functools import cached_property, lru_cache
from typing import Protocol

from msgspec import Struct, field

from engine.formats.notation import line_id
from engine.rules.puzzle import Cell, Line, Marks, Puzzle
from game.play.position import Position
from game.progress.settings import Settings
from game.text.hints.slides import Slide
from game.ui.paint.theme import Colour

BOARD = "board"  # the id of its node
NO_SLIDE = Slide("")


@lru_cache(maxsize=1024)  # every view asks for each of these ids
def cell_id(cell: Cell) -> str:
    return f"cell/{cell}"


@lru_cache(maxsize=128)
def sum_id(line: Line) -> str:
    return f"sum/{line_id(line)}"


@lru_cache(maxsize=128)
def weight_id(line: Line) -> str:
    return f"weight/{line_id(line)}"


class Cue(Enum):
    """A cue names one of a board's motions.

    Each of the first four moves one cell or sum, and is begun as a pair with that node's id.
    """

    __hash__ = object.__hash__  # Enum's own is slow, and every cell asks in every frame

    MARKED = auto()
    REFUSED = auto()
    MET = auto()
    BROKEN = auto()
    WON = auto()
    DEALT = auto()


class BoardState(Struct, frozen=True, dict=True):
    """A board's state is all that is needed to draw it."""

    puzzle: Puzzle
    position: Position
    settings: Settings
    slide: Slide = NO_SLIDE
    is_won: bool = False
    colours: Sequence[Colour | None] = ()  # of the picture that a win reveals, one for each cell
    cursor: Cell | None = None
    pointed: Cell | Line | None = None
    rests_on: Cell | None = None  # lit in the cursor's place, while nothing is pointed at
    selected_sum: Line | None = None  # the sum that is being typed
    selects_weight: bool = False  # that line's weight is being typed instead
    doubted: Sequence[Line] = ()  # sums that may have been misread
    way_counts: Mapping[Line, int] = field(default_factory=dict)
    bare_sums: Puzzle | None = None  # Its sums are shown instead, with no running figures.

    @cached_property
    def marks(self) -> Marks:
        """Return the marks that the sums count: a slide's, or else the real and the trial ones."""
        return self.slide.marks or self.position.shown

    @property
    def pointed_row_and_column(self) -> tuple[Line, ...]:
        """Return the row and the column that have the player's attention.

        Each is the pointer's, or else the one that a slide explains, or else the cursor's.
        """
        cell = self.cursor if self.rests_on is None else self.rests_on
        lines = (*self._lines_at(cell), *reversed(self.slide.lines), *self._lines_at(self.pointed))
        return tuple({line.is_row: line for line in lines}.values())

    def _lines_at(self, place: Cell | Line | None) -> tuple[Line, ...]:
        if place is None:
            return ()
        return (place,) if isinstance(place, Line) else self.puzzle.lines_through(place)


class BoardHandler(Protocol):
    """A handler is told what the pointer, or a screen reader, does to the cells."""

    def point_at(self, place: Cell | Line | None) -> None: ...

    def press_cell(self, cell: Cell, is_secondary: bool) -> None: ...

    def drag_to(self, cell: Cell) -> None: ...

    def lift(self) -> None: ...

    def move_cursor(self, cell: Cell) -> None: ...
