"""Each cue names one of the arcade's motions. A scene begins it, and widgets follow it."""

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
    STALL_OPENED = auto()
    TALLY = auto()
