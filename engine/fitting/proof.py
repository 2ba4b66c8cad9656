"""Prove a board fair in a bounded amount of work, or show what keeps it from being fair."""

from collections.abc import Iterable, Iterator

from engine.core.network import (
    ShouldStop,
    Stopped,
    after_guesses,
    find_solutions,
    never,
    until_stopped,
)
from engine.generation.left_open import cells_left_open
from engine.reasoning.rating import rate
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Cell, Marks, Puzzle, changed_cells, flipped
from engine.rules.sums import marks_of, network_of

# The budgets count work and not time, so that every computer reaches the same verdict.
_MOST_GUESSES = 60
_MOST_TRIAL_SEARCHES = 3_000
_SOLUTIONS_COMPARED = 16
_GUESSES_FOR_DOUBT = 2_000


def proved_tier(puzzle: Puzzle, ceiling: Tier = Tier.HARD) -> Tier | None:
    """Return the tier of a puzzle, or None unless the techniques up to `ceiling` finish it.

    Each technique is sound, so finishing a puzzle proves that it has no other solution. The puzzle
    must have been made from a shading.
    """
    is_stalled = bool(cells_left_open(puzzle, Tier.MEDIUM))
    if not (is_stalled or puzzle.missing):
        tier = Tier.MEDIUM if cells_left_open(puzzle, Tier.EASY) else Tier.EASY
    elif (is_stalled and ceiling < Tier.HARD) or count_up_to(puzzle, 2) > 1:
        return None
    else:
        try:
            tier = rate(puzzle, ceiling, after_guesses(_MOST_TRIAL_SEARCHES)).difficulty
        except Stopped:
            return None
    return tier if tier <= ceiling else None


def count_up_to(puzzle: Puzzle, most: int) -> int:
    """Count the solutions up to `most`, which is also the answer when counting is too much work."""
    try:
        return len(find_solutions(network_of(puzzle), most, after_guesses(_MOST_GUESSES)))
    except Stopped:
        return most


def cells_in_doubt(puzzle: Puzzle, shading: Marks) -> list[Cell]:
    """List the cells where other solutions differ, or else those where the techniques stall."""
    if proved_tier(puzzle):
        return []
    budget = after_guesses(_GUESSES_FOR_DOUBT)
    try:
        found = find_solutions(network_of(puzzle), _SOLUTIONS_COMPARED, budget)
    except Stopped:
        found = []
    solutions = (marks_of(facts, len(shading)) for facts in found)
    differing = {cell for solution in solutions for cell in changed_cells(shading, solution)}
    return sorted(differing) or cells_left_open(puzzle, Tier.MEDIUM)


def settling_changes(
    puzzle: Puzzle,
    shading: Marks,
    changes: Iterable[tuple[Cell, ...]] | None = None,
    ceiling: Tier = Tier.HARD,
    should_stop: ShouldStop = never,
) -> Iterator[tuple[tuple[Cell, ...], Tier]]:
    """Yield each change of cells that makes the board fair on its own weights, with the tier.

    Every single cell is tried, unless `changes` lists what to try.
    """
    missing = puzzle.unprinted
    single_cells = ((cell,) for cell in range(len(shading)))
    for cells in until_stopped(single_cells if changes is None else changes, should_stop):
        changed = flipped(shading, cells)
        whole = Puzzle.from_shading(changed, puzzle.width, puzzle.across, puzzle.down)
        if tier := proved_tier(whole.without(missing), ceiling):
            yield cells, tier
