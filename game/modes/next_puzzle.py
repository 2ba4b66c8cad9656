"""Which puzzle to offer after a win."""

from collections.abc import Callable

from engine.generation.kinds import Kind
from game.modes.dailies import dailies_of
from game.modes.levels import all_levels
from game.play.attempt import Attempt
from game.play.slots import Slot, Source


def next_puzzle(won: Attempt, is_solved: Callable[[Slot], bool]) -> Slot | Kind:
    """Another of the same kind in free play. Otherwise the day's next daily, or the next level."""
    slot, puzzle = won.slot, won.puzzle
    if slot.source is Source.FREE:
        return Kind(puzzle.width, won.difficulty, bool(puzzle.missing))
    candidates = all_levels()
    if slot in candidates:  # a backup may bring a level that only a newer game has
        after = candidates.index(slot) + 1
        candidates = candidates[after:] + candidates[:after]
    elif slot.source is Source.DAILY:
        candidates = dailies_of(slot.day) + candidates
    unsolved = (each for each in candidates if each != slot and not is_solved(each))
    return next(unsolved, candidates[0])
