"""Which puzzle to offer after a win."""

from engine.generation.kinds import Kind
from game.model.attempt import Attempt
from game.model.dailies import dailies_of
from game.model.slots import DAILY, FREE, LEVEL, Slot
from game.model.stats import Stats
from game.services.packs import packs


def next_puzzle(won: Attempt, stats: Stats) -> Slot | Kind:
    slot, puzzle = won.slot, won.puzzle
    if slot.source == FREE:
        return Kind(puzzle.width, won.difficulty, bool(puzzle.missing))
    candidates = [level for pack in packs().values() for level in pack.slots]
    if slot.source == LEVEL:
        after = candidates.index(slot) + 1
        candidates = candidates[after:] + candidates[:after]
    elif slot.source == DAILY:
        candidates[:0] = dailies_of(slot.day)
    return next(
        (candidate for candidate in candidates if not stats.best(candidate.key)), candidates[0]
    )
