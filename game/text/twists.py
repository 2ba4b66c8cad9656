"""Name each twist, and explain it in one sentence."""

from engine.rules.rulers import Twist
from game.text.messages import later, meaning, say

_TWISTS = {
    Twist.CLASSIC: (
        meaning("weights", "Classic"),
        later("The weights count 1, 2, 3 from the top left."),
    ),
    Twist.SHUFFLED: (
        meaning("weights", "Shuffled"),
        later("The usual weights stand in a new order, so the heavy cells can be anywhere."),
    ),
    Twist.ODD: (
        meaning("weights", "Odd"),
        later("Every weight is odd, so an odd sum takes an odd number of cells."),
    ),
    Twist.HIGH: (
        meaning("weights", "High"),
        later("The lightest weight is 3, so a sum tells roughly how many cells it takes."),
    ),
    Twist.PRIMES: (
        meaning("weights", "Primes"),
        later("The weights are prime numbers, so a sum has few ways, and none is familiar."),
    ),
    Twist.WILD: (
        meaning("weights", "Wild"),
        later("Every board has new weights, and its rows and columns each have their own."),
    ),
    Twist.MINUS: (
        meaning("weights", "Minus"),
        later("Some weights are negative, so a line can pass its sum and come back down."),
    ),
    Twist.OTHER: (
        meaning("weights", "Custom"),
        later("This puzzle has weights of its own, so read them before you start."),
    ),
}


def twist_name(twist: Twist) -> str:
    return say(_TWISTS[twist][0])


def twist_idea(twist: Twist) -> str:
    """Return the sentence that a player reads on first meeting the twist."""
    return say(_TWISTS[twist][1])


def with_twist(name: str, twist: Twist) -> str:
    """Add the twist to a name, as in "6×6 Easy (Odd)". A classic puzzle's name stays as it is."""
    if twist is Twist.CLASSIC:
        return name
    return say("{name} ({twist})", name=name, twist=twist_name(twist))
