"""Work out the history that each command leads to, and the events on the way."""

from typing import NamedTuple, assert_never

from msgspec import Struct

from engine.reasoning.hints import wrong_marks
from engine.rules.lines import LineState, Standing, may_cross_rest, sums_are_met
from engine.rules.puzzle import Cell, Line, Mark, Puzzle, cells_with, changed_cells
from game.play import commands
from game.play.commands import Command
from game.play.events import Event, LineBroken, LineMet, Marked
from game.play.history import History
from game.play.position import Position


class Assists(NamedTuple):
    """Assists are the marks that the game adds to a player's move, as the settings allow."""

    crosses_met_lines: bool = False
    finishes: bool = True


class Move(Struct, frozen=True):
    """A move is a change of position that is not yet committed, so that a mode can judge it."""

    puzzle: Puzzle
    before: Position
    after: Position

    @property
    def new_marks(self) -> dict[Cell, Mark]:
        """This maps each cell whose real mark changes to its new mark, or to OPEN if cleared."""
        pairs = enumerate(zip(self.before.marks, self.after.marks, strict=True))
        return {cell: mark for cell, (was, mark) in pairs if mark is not was}


def events_between(puzzle: Puzzle, before: Position, after: Position) -> list[Event]:
    """List what a move does to each cell and line."""
    was_shown, shown = before.shown, after.shown
    events: list[Event] = []
    lines: set[Line] = set()
    for cell, (was, mark) in enumerate(zip(was_shown, shown, strict=True)):
        is_trial = before.marks[cell] is after.marks[cell]
        if mark is not was or not is_trial:
            events.append(Marked(cell, mark, was, is_trial or bool(after.trial[cell])))
            lines.update(puzzle.lines_through(cell))
    for line, total in puzzle.printed:
        if line in lines:
            stood, stands = (LineState.of(line, total, m).standing for m in (was_shown, shown))
            if stands is Standing.MET and stood is not Standing.MET:
                events.append(LineMet(line))
            elif stands.is_broken and not stood.is_broken:
                events.append(LineBroken(line))
    return events


def history_after(command: Command, puzzle: Puzzle, history: History, assists: Assists) -> History:
    now = history.now
    match command:
        case commands.Place(cells, mark, in_trial, drag_start):
            start = drag_start or history
            placed = (start.now.tried if in_trial else start.now.marked)(cells, mark)
            return start.then(_assisted(puzzle, start.now, placed, assists))
        case commands.CancelDrag(drag_start):
            return drag_start
        case commands.CrossRest(lines, in_trial):
            crossed = now
            for line in lines:
                crossed = _rest_crossed(puzzle, crossed, line, in_trial)
            return history.then(_assisted(puzzle, now, crossed, assists))
        case commands.ApplyHint(marks):
            # Nothing is crossed that the hint did not explain, unless that wins.
            unexplained = assists._replace(crosses_met_lines=False)
            return history.then(_assisted(puzzle, now, now.with_marks(marks), unexplained))
        case commands.Rewind(solution):
            played = reversed(history.current.path())
            return history.then(next(p for p in played if not wrong_marks(p.marks, solution)))
        case commands.TryWay(way):
            return history.then(now.trying(way))
        case commands.StrikeWay(way):
            return history.then(now.striking(way))
        case commands.KeepTrial():
            return history.then(_assisted(puzzle, now, now.with_marks(now.shown), assists))
        case commands.DiscardTrial():
            return history.then(now.without_trial())
        case commands.Finish():
            return history.then(_finished(puzzle, now))
        case commands.Reset():
            return history.then(Position.of(puzzle.blank))
        case commands.Undo():
            return history.undone()
        case commands.Redo():
            return history.redone()
        case _:
            assert_never(command)


def _rest_crossed(puzzle: Puzzle, position: Position, line: Line, in_trial: bool) -> Position:
    """Cross the open cells of a met line, if it can take no more."""
    shown = position.shown
    if not may_cross_rest(puzzle, line, shown):
        return position
    # A line that only trial marks meet proves nothing yet.
    is_proved = not in_trial and may_cross_rest(puzzle, line, position.marks)
    still_open = [cell for cell in line.cells if not shown[cell]]
    return (position.marked if is_proved else position.tried)(still_open, Mark.CROSSED)


def _assisted(puzzle: Puzzle, before: Position, after: Position, assists: Assists) -> Position:
    if after.marks == before.marks:
        return after
    if assists.crosses_met_lines:
        after = _met_lines_crossed(puzzle, before, after)
    return _finished(puzzle, after) if assists.finishes else after


def _met_lines_crossed(puzzle: Puzzle, before: Position, after: Position) -> Position:
    """Cross the rest of each line that this move has left with no way but to shade nothing more."""
    changed = changed_cells(before.marks, after.marks)
    reshaded = {cell for cell in changed if Mark.SHADED in (before.marks[cell], after.marks[cell])}
    finished = [
        line
        for line in {line for cell in changed for line in puzzle.lines_through(cell)}
        if may_cross_rest(puzzle, line, after.marks)
        # A cross can take the last other way from a met line that has a minus weight.
        and (reshaded.intersection(line.cells) or not may_cross_rest(puzzle, line, before.marks))
    ]
    still_open = [cell for line in finished for cell in line.cells if not after.marks[cell]]
    return after.marked(still_open, Mark.CROSSED) if finished else after


def _finished(puzzle: Puzzle, position: Position) -> Position:
    """Cross every open cell, if every sum is met."""
    if not sums_are_met(puzzle, position.marks):
        return position
    return position.marked(cells_with(position.marks, Mark.OPEN), Mark.CROSSED)
