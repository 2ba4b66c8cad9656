"""The player's hand on an attempt: the cursor, the selected mark, and every way to make a move."""

from collections.abc import Callable, Iterable

from engine.rules.lines import is_met, sums_are_met
from engine.rules.puzzle import Cell, Line, Mark, Marks, cells_with, changed_cells
from game.model.attempt import Attempt
from game.model.position import Position
from game.model.settings import Settings
from game.model.stroke import Stroke


class Pen:
    def __init__(self, attempt: Attempt, settings: Callable[[], Settings]) -> None:
        self.attempt = attempt
        self.cursor: Cell = 0
        self.mark = Mark.SHADED
        self.in_pencil = attempt.history.now.has_pencil
        self.touched: tuple[Line, ...] = ()  # the lines of the last move, for Hint to prefer
        self._settings = settings
        self._stroke: Stroke | None = None

    @property
    def position(self) -> Position:
        """The board to draw: it includes a drag that is not yet a move."""
        return self._stroke.position if self._stroke else self.attempt.history.now

    @property
    def is_dragging(self) -> bool:
        return self._stroke is not None

    @property
    def can_finish(self) -> bool:
        marks = self.position.marks
        return Mark.OPEN in marks and sums_are_met(self.attempt.puzzle, marks)

    def switch_mark(self) -> None:
        self.mark = Mark.CROSSED if self.mark is Mark.SHADED else Mark.SHADED

    def step(self, down: int, across: int) -> None:
        puzzle = self.attempt.puzzle
        row, col = divmod(self.cursor, puzzle.width)
        if 0 <= row + down < puzzle.height and 0 <= col + across < puzzle.width:
            self.drag_to(self.cursor + down * puzzle.width + across)

    def press(self, cell: Cell, mark: Mark) -> None:
        self.release()
        if not self.attempt.is_solved:
            self.cursor = cell
            puzzle = self.attempt.puzzle
            self._stroke = Stroke(
                puzzle, self.position, cell, mark, self.in_pencil, self._settings()
            )

    def drag_to(self, cell: Cell) -> None:
        if self._stroke:
            self._stroke.extend(cell)
        self.cursor = self._stroke.last if self._stroke else cell

    def release(self) -> None:
        if self._stroke:
            position, self._stroke = self._stroke.position, None
            self._edit(position)

    def cancel(self) -> None:
        self._stroke = None

    def tap(self) -> None:
        self.press(self.cursor, self.mark)
        self.release()

    def place(self, mark: Mark) -> None:
        self._edit(self._written([self.cursor], mark, self.in_pencil))

    def choose_line(self, line: Line) -> None:
        """A click on a sum crosses the rest of a met line, or takes the cursor to another."""
        shown, marks = self.position.shown, self.position.marks
        if not is_met(self.attempt.puzzle, line, shown):
            row, column = divmod(self.cursor, self.attempt.puzzle.width)
            self.cursor = line.cells[column if line.is_row else row]
            return
        in_pencil = self.in_pencil or not is_met(
            self.attempt.puzzle, line, marks
        )  # met only in pencil
        cells = [cell for cell in line.cells if not shown[cell]]
        self._edit(self._written(cells, Mark.CROSSED, in_pencil))

    def finish(self) -> None:
        if self.can_finish:
            self._move(self._finished(self.position))

    def reset(self) -> None:
        self._move(Position.of(self.attempt.puzzle.blank))

    def keep_pencil(self) -> None:
        self.in_pencil = False
        self._edit(Position.of(self.position.shown))

    def discard_pencil(self) -> None:
        self.in_pencil = False
        self._move(Position.of(self.position.marks))

    def apply(self, marks: Marks) -> None:
        """Take a hint as one move. Nothing is crossed that the hint did not explain."""
        position = self.position.with_marks(marks)
        self._move(self._auto_finished(position))

    def rewind(self, solution: Marks) -> None:
        self._move(self.attempt.last_right_position(solution))

    def undo(self) -> None:
        self._travel(self.attempt.history.undo)

    def redo(self) -> None:
        self._travel(self.attempt.history.redo)

    def _travel(self, go: Callable[[], None]) -> None:
        self.release()
        if not self.attempt.is_solved:
            before = self.position
            go()
            if self.position.pencil != before.pencil and self.position.has_pencil:
                self.in_pencil = True
            elif self.position.marks != before.marks:
                self.in_pencil = False

    def _written(self, cells: Iterable[Cell], mark: Mark, in_pencil: bool) -> Position:
        return (self.position.pencilled if in_pencil else self.position.inked)(cells, mark)

    def _edit(self, position: Position) -> None:
        """A move by the player's own hand, with whatever help the settings add to it."""
        if self._settings().auto_cross:
            position = self._auto_crossed(position)
        has_inked = position.marks != self.attempt.marks
        self._move(self._auto_finished(position) if has_inked else position)

    def _auto_crossed(self, position: Position) -> Position:
        puzzle, before = self.attempt.puzzle, self.attempt.marks
        changed = changed_cells(before, position.marks)
        reshaded = [c for c in changed if Mark.SHADED in (before[c], position.marks[c])]
        for line in {line for cell in reshaded for line in puzzle.lines_through(cell)}:
            if is_met(puzzle, line, position.marks):
                still_open = [cell for cell in line.cells if not position.marks[cell]]
                position = position.inked(still_open, Mark.CROSSED)
        return position

    def _auto_finished(self, position: Position) -> Position:
        wanted = self._settings().auto_finish and sums_are_met(self.attempt.puzzle, position.marks)
        return self._finished(position) if wanted else position

    @staticmethod
    def _finished(position: Position) -> Position:
        return position.inked(cells_with(position.marks, Mark.OPEN), Mark.CROSSED)

    def _move(self, position: Position) -> None:
        self._stroke = None
        if self.attempt.is_solved:
            return
        before = self.attempt.marks
        self.attempt.history.move_to(position)
        if changed := changed_cells(before, position.marks):
            lines = self.attempt.puzzle.lines_through(
                self.cursor if self.cursor in changed else changed[-1]
            )
            # A move along a column touched that column more than any row.
            self.touched = tuple(
                sorted(lines, key=lambda line: -sum(c in line.cells for c in changed))
            )
