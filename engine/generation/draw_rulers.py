"""Draw a ruler of a twist at random."""

from engine.generation.rng import Rng
from engine.rules.rulers import MINUS_COUNTS, Ruler, Twist, classic_ruler, rising_weights, twist_of

_WILD_SPREAD = 7  # how far a drawn wild weight may exceed the length of its ruler


def draw_ruler(twist: Twist, length: int, rng: Rng) -> Ruler:
    """Return a ruler that belongs to that twist and no earlier one. A fixed one uses no chance."""
    while True:
        ruler = _draw(twist, length, rng)
        if twist_of(ruler, ruler) is twist:
            return ruler


def _draw(twist: Twist, length: int, rng: Rng) -> Ruler:
    weights = rising_weights(twist, length)
    match twist:
        case Twist.SHUFFLED:
            return tuple(rng.shuffled(weights))
        case Twist.WILD:
            return tuple(sorted(rng.shuffled(classic_ruler(length + _WILD_SPREAD))[:length]))
        case Twist.MINUS:
            negative = rng.shuffled(weights)[: rng.choice(MINUS_COUNTS)]
            return tuple(-weight if weight in negative else weight for weight in weights)
        case _:
            return weights
