"""Name each twist, and explain it in one sentence."""

from engine.rules.rulers import Twist
from game.text.messages import say, translatable, translatable_as

_TWISTS = {
    Twist.CLASSIC: (
        translatable_as("weights", "Classic"),
        translatable("The weights count 1, 2, 3 from the top left."),
    ),
    Twist.SHUFFLED: (
        translatable_as("weights", "Shuffled"),
        translatable("The usual weights stand in a new order, so the heavy cells can be anywhere."),
    ),
    Twist.ODD: (
        translatable_as("weights", "Odd"),
        translatable("Every weight is odd, so an odd sum takes an odd number of cells."),
    ),
    Twist.HIGH: (
        translatable_as("weights", "High"),
        translatable("The lightest weight is 3, so a sum tells roughly how many cells it takes."),
    ),
    Twist.PRIMES: (
        translatable_as("weights", "Primes"),
        translatable("The weights are prime numbers, so a sum has few ways, and none is familiar."),
    ),
    Twist.WILD: (
        translatable_as("weights", "Wild"),
        translatable("Every board has new weights, and its rows and columns each have their own."),
    ),
    Twist.MINUS: (
        translatable_as("weights", "Minus"),
        translatable("Some weights are negative, so a line can pass its sum and come back down."),
    ),
    Twist.OTHER: (
        translatable_as("weights", "Custom"),
        translatable("This puzzle has weights of its own, so read them before you start."),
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
