"""Make a puzzle by walking from a random shading towards a kind, and proving what comes out.

Dailies are made from their dates, so any change to the walk changes everyone's dailies.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from engine.core.network import ShouldStop, Stopped, never
from engine.core.trials import short_trials_finish
from engine.generation.draw_rulers import draw_ruler
from engine.generation.kinds import Kind, NoneTurnedUp, RanDry
from engine.generation.left_open import cells_left_open
from engine.generation.rng import Rng
from engine.generation.thin import thin
from engine.reasoning.rating import FEWEST_MISSING, Rating, rate
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Cell, Line, Mark, Marks, Puzzle, flipped, lines_of, marked
from engine.rules.rulers import Ruler, reach_of
from engine.rules.solve import count_solutions
from engine.rules.sums import network_of

MOST_ATTEMPTS = 60_000
MOST_REPEATS = 2_000
_PATIENCE = 60  # flips without progress before the walk starts afresh

# How many cells the one-line techniques should leave open. Measured: with fewer, a board has
# several solutions or falls to the tier below; with more, it is slow to prove or too hard.
_HARD_OPEN = (14, 54)
_DEEP_HARD_OPEN = {7: (44, 49), 8: (52, 59), 9: (53, 60)}  # where Try a cell is common
_EXPERT_OPEN = {7: (48, 49), 8: (55, 64), 9: (61, 72), 10: (64, 76)}


class RatedPuzzle(NamedTuple):
    puzzle: Puzzle
    solution: Marks
    rating: Rating


def generate(
    kind: Kind,
    rng: Rng,
    *,
    gentle_start: bool = False,
    wanted_open: tuple[int, int] | None = None,
    ruler: Ruler = (),
    should_stop: ShouldStop = never,
) -> RatedPuzzle:
    """Make and verify a puzzle of that kind.

    A gentle start is a zero or full line to begin on. `wanted_open` is the fewest and the most
    cells that the one-line techniques may leave open, in place of the kind's own range. A `ruler`
    of the kind's twist is used on both sides, in place of two drawn at random.
    """
    kind.require_offered()
    for candidate in islice(_walk(kind, rng, gentle_start, wanted_open, ruler), MOST_ATTEMPTS):
        if should_stop():
            raise Stopped
        if candidate is None:
            continue
        puzzle, shading = candidate
        if kind.missing_sums and kind.tier in (None, Tier.HARD):
            puzzle = thin(puzzle, rng)
        if made := _proved(kind, puzzle, shading, should_stop):
            return made
    raise NoneTurnedUp(kind, MOST_ATTEMPTS)


def generate_distinct(
    kind: Kind, rng: Rng, should_stop: ShouldStop = never
) -> Iterator[RatedPuzzle]:
    """Yield puzzles, no two alike even when transposed, until the kind runs dry."""
    seen: set[Puzzle] = set()
    repeats = 0
    while repeats < MOST_REPEATS:
        made = generate(kind, rng, should_stop=should_stop)
        if made.puzzle in seen or made.puzzle.transposed() in seen:
            repeats += 1
        else:
            seen.add(made.puzzle)
            repeats = 0
            yield made
    raise RanDry(kind, len(seen))


def trivial_lines(puzzle: Puzzle) -> int:
    """Count the lines whose sum is the least or the greatest possible, such as zero and full."""
    sides = ((puzzle.rows, puzzle.across), (puzzle.cols, puzzle.down))
    return sum(sums.count(extreme) for sums, ruler in sides for extreme in reach_of(ruler))


def _proved(
    kind: Kind, puzzle: Puzzle, shading: Marks, should_stop: ShouldStop
) -> RatedPuzzle | None:
    """Return the puzzle with its rating, if it has that one solution and is of that kind."""
    if count_solutions(puzzle).solution != shading or kind.missing_sums != bool(puzzle.missing):
        return None
    if kind.tier is Tier.EXPERT and short_trials_finish(network_of(puzzle)):
        return None  # Most candidates are only Hard, and rating them would take far longer.
    rating = rate(puzzle, kind.tier or Tier.MEDIUM, should_stop)
    return RatedPuzzle(puzzle, shading, rating) if kind.tier in (None, rating.difficulty) else None


def _walk(
    kind: Kind, rng: Rng, gentle_start: bool, wanted_open: tuple[int, int] | None, ruler: Ruler
) -> Iterator[tuple[Puzzle, Marks] | None]:
    """Yield an item for each shading tried: its puzzle if that is worth proving, or else None.

    Each move flips one cell, and is kept unless it takes the number of cells that the one-line
    techniques leave open further from what the kind calls for.
    """
    size, tier = kind.size, kind.tier or Tier.MEDIUM
    while True:
        fewest, most = wanted_open or _wanted_open(kind, rng)
        across, down = (ruler or draw_ruler(kind.twist, size, rng) for _ in range(2))
        hidden = _lines_to_hide(kind, rng)
        shading = tried = _draw(size, rng, gentle_start)
        flippable: Sequence[Cell] = ()
        nearest, stale = size * size, 0
        while stale < _PATIENCE:
            stale += 1
            whole = Puzzle.from_shading(tried, size, across, down)
            candidate = None
            if _looks_right(whole, tried, gentle_start):
                puzzle = whole.without(hidden)
                left = cells_left_open(puzzle, tier)
                distance = max(fewest - len(left), len(left) - most, 0)
                if distance < nearest:
                    stale = 0
                if distance <= nearest:
                    shading, nearest = tried, distance
                    flippable = left if len(left) >= fewest else range(size * size)
                if distance == 0:
                    candidate = puzzle, tried
            yield candidate
            if not flippable:
                break
            tried = flipped(shading, [rng.choice(flippable)])


def _wanted_open(kind: Kind, rng: Rng) -> tuple[int, int]:
    """Return the fewest and the most cells that the one-line techniques should leave open."""
    if kind.tier is Tier.EXPERT:
        return _EXPERT_OPEN[kind.size]
    if kind.tier is not Tier.HARD or kind.missing_sums:
        return 0, 0
    return _HARD_OPEN if rng.below(3) else _DEEP_HARD_OPEN.get(kind.size, _HARD_OPEN)


def _draw(size: int, rng: Rng, gentle_start: bool) -> Marks:
    either = (Mark.SHADED, Mark.CROSSED)
    shading = tuple(rng.choice(either) for _ in range(size * size))
    if gentle_start:
        return marked(shading, rng.choice(lines_of(size, size)).cells, rng.choice(either))
    return shading


def _lines_to_hide(kind: Kind, rng: Rng) -> list[Line]:
    """Choose only rows or only columns, since one of each would leave a cell undecided."""
    if not kind.missing_sums or kind.tier is None:
        return []
    count = FEWEST_MISSING[kind.tier] + (rng.below(2) if kind.tier is Tier.EASY else 0)
    rows = rng.choice((True, False))
    lines = (line for line in lines_of(kind.size, kind.size) if line.is_row == rows)
    return rng.shuffled(lines)[:count]


def _looks_right(whole: Puzzle, shading: Marks, gentle_start: bool) -> bool:
    """Tell whether about half of the cells are shaded, and few lines give themselves away."""
    cells = len(shading)
    balanced = 35 * cells <= 100 * shading.count(Mark.SHADED) <= 65 * cells
    return balanced and gentle_start <= trivial_lines(whole) <= len(whole.sums) // 4
