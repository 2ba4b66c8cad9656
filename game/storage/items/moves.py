"""A history as text, such as " 0#,1# 7x": what changed at each move, the first from a blank board.

A change is a cell's number and its new sign, or a way that was struck out or brought back,
written as its line's index and its weights: "3:1.4".
"""

from collections.abc import Iterator, Sequence

from engine.rules.puzzle import Mark, Puzzle
from game.play.position import Position, Way

PAGE = 256  # moves, so that a move rewrites one page however long the game has been

# A cell's mark, its trial mark, and whether that is supposed.
_SIGNS = {
    (Mark.OPEN, Mark.OPEN, False): ".",
    (Mark.SHADED, Mark.OPEN, False): "#",
    (Mark.CROSSED, Mark.OPEN, False): "x",
    (Mark.OPEN, Mark.SHADED, False): "S",
    (Mark.OPEN, Mark.CROSSED, False): "C",
    (Mark.OPEN, Mark.SHADED, True): "s",
    (Mark.OPEN, Mark.CROSSED, True): "c",
}
_CELLS = {sign: state for state, sign in _SIGNS.items()}


def move_text(puzzle: Puzzle, before: Position, after: Position) -> str:
    layers = enumerate(zip(before.marks, after.marks, before.trial, after.trial, strict=True))
    changed = {
        cell for cell, (was, mark, tried, trial) in layers if was is not mark or tried is not trial
    }
    cells = [
        f"{cell}{_SIGNS[after.marks[cell], after.trial[cell], cell in after.supposed]}"
        for cell in sorted(changed | (before.supposed ^ after.supposed))
    ]
    ways = [
        f"{puzzle.lines.index(way.line)}:{'.'.join(map(str, way.weights))}"
        for way in before.struck ^ after.struck
    ]
    return ",".join(cells + sorted(ways))


def paged(moves: Sequence[str]) -> tuple[str, ...]:
    return tuple(" ".join(moves[start : start + PAGE]) for start in range(0, len(moves), PAGE))


def unpaged(pages: Sequence[str]) -> list[str]:
    return " ".join(pages).split(" ")


def positions(puzzle: Puzzle, moves: Sequence[str]) -> Iterator[Position]:
    """Raises ValueError or LookupError for text that is not moves on this puzzle."""
    marks, trial, supposed = list(puzzle.blank), list(puzzle.blank), set[int]()
    last = Position.of(puzzle.blank)
    for move in moves:
        struck = last.struck
        for change in filter(None, move.split(",")):
            if ":" in change:
                struck ^= {_way(puzzle, change)}
            else:
                cell = int(change[:-1])
                marks[cell], trial[cell], is_supposed = _CELLS[change[-1]]
                (supposed.add if is_supposed else supposed.discard)(cell)
        # A long history shares the layers that did not change.
        last = Position(
            tuple(marks),
            last.trial if last.trial == tuple(trial) else tuple(trial),
            last.supposed if last.supposed == supposed else frozenset(supposed),
            struck,
        )
        yield last


def _way(puzzle: Puzzle, change: str) -> Way:
    line, weights = change.split(":")
    return Way(puzzle.lines[int(line)], tuple(map(int, filter(None, weights.split(".")))))
