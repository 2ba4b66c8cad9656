"""What a board does about each event: the celebration fits the deed."""

from engine.rules.puzzle import Mark, Puzzle
from game.play.commands import ApplyHint, Place
from game.play.events import Event, LineBroken, LineMet, Marked, Moved, Refused, Won
from game.ui.board.cells import SWEEP_SECONDS
from game.ui.board.state import Cue, cell_id, sum_id
from game.ui.effects.flights import Flight
from game.ui.effects.layer import Effects
from game.ui.effects.particles import FESTIVE, Sparks
from game.ui.paint.motion import Motion

_MOST_FLIGHTS, _LANDING = 6, 0.2


def animate(events: list[Event], puzzle: Puzzle, motion: Motion, effects: Effects) -> None:
    is_won = Won() in events
    for event in events:
        match event:
            case Marked(cell):
                motion.begin((Cue.MARKED, cell))
            case Moved(Place() | ApplyHint()):
                _send_weights(events, puzzle, effects)
            case LineMet(line):
                motion.begin((Cue.MET, line), _LANDING)
                if not is_won:
                    effects.add(Sparks(sum_id(line)), _LANDING)
            case LineBroken(line):
                motion.begin((Cue.BROKEN, line))
            case Refused(cells):
                for cell in cells:
                    motion.begin((Cue.REFUSED, cell))
            case Won():
                motion.begin(Cue.WON)
                _sweep_sums(puzzle, motion, effects)


def _send_weights(events: list[Event], puzzle: Puzzle, effects: Effects) -> None:
    marked = (event for event in events if isinstance(event, Marked))
    shaded = [event.cell for event in marked if event.mark is Mark.SHADED is not event.was]
    for place, cell in enumerate(shaded[:_MOST_FLIGHTS]):
        for line in puzzle.lines_through(cell):
            if puzzle.sum_of(line) is not None:
                flight = Flight(f"+{line.weight(cell)}", cell_id(cell), sum_id(line))
                effects.add(flight, 0.05 * place)


def _sweep_sums(puzzle: Puzzle, motion: Motion, effects: Effects) -> None:
    for line, _ in puzzle.printed:
        delay = _LANDING + SWEEP_SECONDS * line.number / (puzzle.width + puzzle.height)
        motion.begin((Cue.MET, line), delay)
        effects.add(Sparks(sum_id(line), FESTIVE, count=7, reach=80, seconds=0.9), delay)
