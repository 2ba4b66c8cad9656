"""A listener chooses the sounds for each move on a board."""

from collections.abc import Callable, Sequence

from engine.rules.puzzle import Cell, Mark, Puzzle
from game.play.commands import Command, Place, Redo, Undo
from game.play.events import Event, LineBroken, LineMet, Marked, Moved, Refused, Won
from game.ui.audio.sounds import Sound

_FOR_MINUS = {
    Sound.SHADE: Sound.SHADE_MINUS,
    Sound.CROSS: Sound.CROSS_MINUS,
    Sound.TRIAL: Sound.TRIAL_MINUS,
}


class BoardListener:
    """Each board has a listener. A move makes one sound for its marks, and one for their result."""

    def __init__(self, puzzle: Puzzle, play: Callable[[Sound, int], None]) -> None:
        self._puzzle, self._play = puzzle, play
        self._last_marked: Cell | None = None
        self._met_in_a_row = 0  # since a line last broke, or a move was undone or refused

    def hear(self, events: Sequence[Event]) -> None:
        kinds = {type(event) for event in events}
        command = next((event.command for event in events if isinstance(event, Moved)), None)
        if any(isinstance(event, Refused) for event in events):
            self._setback(Sound.REFUSED)
        elif isinstance(command, Undo):
            self._setback(Sound.UNDO)
            return
        elif isinstance(command, Redo):
            self._play(Sound.REDO, 0)
        elif marks := [event for event in events if isinstance(event, Marked)]:
            self._hear_mark(_leading(marks, command))
        elif command:
            self._play(Sound.CLEAR, 0)
        if Won in kinds:
            self._play(Sound.WIN, 0)
        elif LineBroken in kinds:
            self._setback(Sound.LINE_BROKEN)
        elif LineMet in kinds:
            self._play(Sound.LINE_MET, self._met_in_a_row)
            self._met_in_a_row += 1

    def _setback(self, sound: Sound) -> None:
        self._met_in_a_row = 0
        self._play(sound, 0)

    def _hear_mark(self, marked: Marked) -> None:
        row, column = self._puzzle.lines_through(marked.cell)
        goes_down = self._last_marked != marked.cell and self._last_marked in column.cells
        self._last_marked = marked.cell
        if marked.mark is Mark.OPEN:
            self._play(Sound.CLEAR, 0)
            return
        # The note is that of the cell's weight in the line that the hand is moving along.
        line = column if goes_down else row
        weight = line.weight(marked.cell)
        real = Sound.SHADE if marked.mark is Mark.SHADED else Sound.CROSS
        sound = Sound.TRIAL if marked.is_trial else real
        rank = sorted(line.ruler, key=abs).index(weight)
        self._play(_FOR_MINUS[sound] if weight < 0 else sound, rank)


def _leading(marks: list[Marked], command: Command | None) -> Marked:
    """Choose the mark to sound: the last one placed by hand, or else a shade, or else any."""
    by_cell = {marked.cell: marked for marked in marks}
    placed = command.cells if isinstance(command, Place) else ()
    by_hand = [by_cell[cell] for cell in placed if cell in by_cell]
    shades = [marked for marked in marks if marked.mark is Mark.SHADED]
    return (by_hand or shades or marks)[-1]
