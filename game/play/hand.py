"""The hand holds the cursor, the selected mark and the drag under way, and makes commands."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct, field

from engine.rules.puzzle import Cell, Line, Mark, Puzzle
from game.play.attempt import Attempt
from game.play.commands import (
    CancelDrag,
    DiscardTrial,
    KeepTrial,
    Place,
    Redo,
    StrikeWay,
    TryWay,
    Undo,
)
from game.play.events import Event, Marked, Moved, Refused, Won
from game.play.history import History
from game.play.position import Position


class DragStyle(NamedTuple):
    keeps_to_one_line: bool = False
    spares_other_mark: bool = False


class _Drag(Struct):
    start: History
    mark: Mark
    in_trial: bool
    may_mark: frozenset[Cell]
    keeps_to_one_line: bool
    cells: list[Cell] = field(default_factory=list)
    line: Line | None = None  # the one that it keeps to, once it has shown its direction

    @property
    def command(self) -> Place:
        return Place(tuple(self.cells), self.mark, self.in_trial, self.start)


class Hand:
    def __init__(self, puzzle: Puzzle, mark: Mark = Mark.SHADED, in_trial: bool = False) -> None:
        self.cursor: Cell = 0
        self.mark, self.in_trial = mark, in_trial
        self.touched: tuple[Line, ...] = ()  # the lines of the last move, for Hint to prefer
        self._puzzle = puzzle
        self._drag: _Drag | None = None

    @property
    def is_down(self) -> bool:
        return self._drag is not None

    def select(self, mark: Mark) -> None:
        self.mark = mark

    def toggle_trial(self) -> None:
        self.in_trial = not self.in_trial

    def tap(self, attempt: Attempt, mark: Mark, style: DragStyle) -> Place:
        """Place the mark or, if the cursor's cell has it, clear it. A drag then does the same."""
        layer = attempt.position.trial if self.in_trial else attempt.marks
        if layer[self.cursor] is not mark:
            return self.put(attempt, mark, style)
        holders = (cell for cell, held in enumerate(layer) if held is mark)
        return self._put_down(attempt, Mark.OPEN, holders, style)

    def put(self, attempt: Attempt, mark: Mark, style: DragStyle) -> Place:
        """Place the mark and begin a drag, as a tap does, but never toggle the mark off."""
        layer = attempt.position.trial if self.in_trial else attempt.marks
        spares = style.spares_other_mark and mark is not Mark.OPEN
        may_mark = (cell for cell, held in enumerate(layer) if not (spares and held))
        return self._put_down(attempt, mark, may_mark, style)

    def _put_down(
        self, attempt: Attempt, mark: Mark, may_mark: Iterable[Cell], style: DragStyle
    ) -> Place:
        self._drag = _Drag(
            attempt.history, mark, self.in_trial, frozenset(may_mark), style.keeps_to_one_line
        )
        self._drag.cells.append(self.cursor)
        return self._drag.command

    def move_to(self, cell: Cell) -> Place | None:
        drag = self._drag
        self.cursor = self._on_first_line(drag, cell) if drag and drag.keeps_to_one_line else cell
        if not drag or self.cursor in drag.cells or self.cursor not in drag.may_mark:
            return None
        drag.cells.append(self.cursor)
        return drag.command

    def step(self, down: int, across: int) -> Place | None:
        puzzle = self._puzzle
        row, column = divmod(self.cursor, puzzle.width)
        if 0 <= row + down < puzzle.height and 0 <= column + across < puzzle.width:
            return self.move_to(self.cursor + down * puzzle.width + across)
        return None

    def step_onto(self, line: Line) -> None:
        self.cursor = self._nearest_in(line, self.cursor)

    def lift(self) -> None:
        self._drag = None

    def cancel(self) -> CancelDrag | None:
        drag, self._drag = self._drag, None
        return CancelDrag(drag.start) if drag else None

    def follow(self, events: list[Event], position: Position) -> None:
        """Keep the touched lines and the trial switch in step with what a command did."""
        marked = [event for event in events if isinstance(event, Marked)]
        if cells := [event.cell for event in marked if not event.is_trial]:
            self._touch(cells)
        for event in events:
            match event:
                case Refused() | Won():
                    self.lift()
                case Moved(TryWay()):
                    self.in_trial = True
                case Moved(KeepTrial() | DiscardTrial()):
                    self.in_trial = False
                case Moved(Undo() | Redo() | StrikeWay()) if marked:
                    self.in_trial = position.has_trial and all(event.is_trial for event in marked)

    def _touch(self, cells: list[Cell]) -> None:
        lines = self._puzzle.lines_through(self.cursor if self.cursor in cells else cells[-1])
        dragged = self._drag.cells if self._drag else cells
        # A move along a column touched that column more than any row.
        self.touched = tuple(sorted(lines, key=lambda line: -len({*dragged} & {*line.cells})))

    def _on_first_line(self, drag: _Drag, cell: Cell) -> Cell:
        first = drag.cells[0]
        if drag.line is None and cell != first:
            row, column = self._puzzle.lines_through(first)
            drag.line = column if cell in column.cells else row
        return self._nearest_in(drag.line, cell) if drag.line else cell

    def _nearest_in(self, line: Line, cell: Cell) -> Cell:
        row, column = divmod(cell, self._puzzle.width)
        return line.cells[column if line.is_row else row]
