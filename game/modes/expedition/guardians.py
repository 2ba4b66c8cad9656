"""How a guardian changes what a board shows and which moves it takes. With none, nothing does."""

from engine.rules.puzzle import Mark, Marks, Puzzle, changed_cells
from game.modes.expedition.events import CrossRefused
from game.modes.expedition.trail import Guardian
from game.play.moves import Assists, Move


def shown_puzzle(puzzle: Puzzle, guardian: Guardian | None) -> Puzzle:
    """Give the sums as the player sees them. The Mirror's count the cells that are not shaded."""
    if guardian is not Guardian.MIRROR:
        return puzzle
    for line, total in puzzle.printed:
        puzzle = puzzle.with_sum(line, sum(line.ruler) - total)
    return puzzle


def shows_figures(guardian: Guardian | None) -> bool:
    return guardian not in (Guardian.BAT, Guardian.MIRROR)


def allowed(assists: Assists, guardian: Guardian | None) -> Assists:
    """Give the assists that apply. The Sphinx allows none, since they would cross cells."""
    return Assists(crosses_met_lines=False) if guardian is Guardian.SPHINX else assists


def refusal(move: Move, solution: Marks, guardian: Guardian | None) -> CrossRefused | None:
    """Refuse a move that crosses cells before the Sphinx, unless it solves the board."""
    if guardian is not Guardian.SPHINX or move.after.marks == solution:
        return None
    shown = move.after.shown
    changed = changed_cells(move.before.shown, shown)
    crossed = tuple(cell for cell in changed if shown[cell] is Mark.CROSSED)
    return CrossRefused(crossed) if crossed else None
