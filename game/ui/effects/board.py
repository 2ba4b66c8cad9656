"""This module starts the motion and the effects that suit each event on a board."""

from engine.rules.puzzle import Mark, Puzzle
from game.play.commands import ApplyHint, Place
from game.play.events import Event, LineBroken, LineMet, Marked, Moved, Refused, Won
from game.ui.board.cells import SWEEP_SECONDS
from game.ui.board.state import Cue, cell_id, sum_id
from game.ui.effects.flights import Flight
from game.ui.effects.layer import Effects
from game.ui.effects.particles import FESTIVE, Sparks
from game.ui.paint.motion import Motion

_MOST_FLIGHTS = 6  # for each move
_LANDING_SECONDS = 0.2  # a sum reacts when the flying weight reaches it


def animate(events: list[Event], puzzle: Puzzle, motion: Motion, effects: Effects) -> None:
    """Begin the motions and effects of one move."""
    is_won = Won() in events
    for event in events:
        match event:
            case Marked(cell):
                motion.begin((Cue.MARKED, cell_id(cell)))
            case Moved(Place() | ApplyHint()):
                _send_weights(events, puzzle, effects)
            case LineMet(line):
                motion.begin((Cue.MET, sum_id(line)), _LANDING_SECONDS)
                if not is_won:
                    effects.add(Sparks(sum_id(line)), _LANDING_SECONDS)
            case LineBroken(line):
                motion.begin((Cue.BROKEN, sum_id(line)))
            case Refused(cells):
                for cell in cells:
                    motion.begin((Cue.REFUSED, cell_id(cell)))
            case Won():
                motion.begin(Cue.WON)
                _sweep_sums(puzzle, motion, effects)


def _send_weights(events: list[Event], puzzle: Puzzle, effects: Effects) -> None:
    marked = (event for event in events if isinstance(event, Marked))
    shaded = [e.cell for e in marked if e.mark is Mark.SHADED and e.was is not Mark.SHADED]
    for place, cell in enumerate(shaded[:_MOST_FLIGHTS]):
        for line in puzzle.lines_through(cell):
            if puzzle.sum_of(line) is not None:
                flight = Flight(line.weight(cell), cell_id(cell), sum_id(line))
                effects.add(flight, 0.05 * place)


def _sweep_sums(puzzle: Puzzle, motion: Motion, effects: Effects) -> None:
    for line, _ in puzzle.printed:
        delay = _LANDING_SECONDS + SWEEP_SECONDS * line.number / (puzzle.width + puzzle.height)
        motion.begin((Cue.MET, sum_id(line)), delay)
        effects.add(Sparks(sum_id(line), FESTIVE, count=7, reach=80, seconds=0.9), delay)
