"""Take sums away for as long as the one-line techniques still finish the board."""

from engine.generation.left_open import cells_left_open
from engine.generation.rng import Rng
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Puzzle


def thin(puzzle: Puzzle, rng: Rng) -> Puzzle:
    # One pass is enough: a sum that cannot go now is needed even more once others have gone.
    for line, _ in rng.shuffled(puzzle.printed):
        thinner = puzzle.without([line])
        if not cells_left_open(thinner, Tier.MEDIUM):
            puzzle = thinner
    return puzzle
