"""Curves for motion. Each takes a share of its duration and holds still outside 0 to 1."""

from math import pi, sin


def clamp(share: float) -> float:
    return 0.0 if share < 0 else 1.0 if share > 1 else share


def ease_out(share: float) -> float:
    return 1 - (1 - clamp(share)) ** 3


def overshoot(share: float) -> float:
    """Rises past 1, then settles."""
    left = clamp(share) - 1
    return 1 + 3.4 * left**3 + 2.4 * left**2


def bump(share: float) -> float:
    """Up to 1 and back to 0."""
    return sin(pi * share) if 0 < share < 1 else 0.0


def wobble(share: float) -> float:
    return sin(5 * pi * share) * (1 - share) if 0 < share < 1 else 0.0
