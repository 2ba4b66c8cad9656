"""The arcade's motions. A scene begins them, and these widgets follow them."""

from enum import Enum, auto


class ArcadeCue(Enum):
    COUNTED = auto()  # a number of the countdown
    ARRIVED = auto()
    CLEARED = auto()
    SCORED = auto()
    SLIPPED = auto()
    TIME_CHANGED = auto()
    TICKED = auto()
    COMBO_ROSE = auto()
    COMBO_LOST = auto()
    LIFE_WON = auto()
    BANNER = auto()
    TALLY = auto()
