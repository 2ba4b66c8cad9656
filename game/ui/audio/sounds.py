"""This module names every sound and piece of music, and sets the mixer's limits."""

from enum import Enum, auto

RATE = 24_000  # the bells have nothing above half of this, and the buffers stay small
EFFECT_CHANNELS, MUSIC_CHANNELS = 6, 2  # one piece fades out while the next fades in


class Sound(Enum):
    """A sound names an effect. Some have steps, counted from 0, which rise in pitch."""

    SHADE = auto()  # a step for each weight on a ruler, from the smallest
    CROSS = auto()  # likewise
    TRIAL = auto()  # likewise
    SHADE_MINUS = auto()  # these three have the same steps, for a minus weight
    CROSS_MINUS = auto()
    TRIAL_MINUS = auto()
    CLEAR = auto()
    UNDO = auto()
    REDO = auto()
    LINE_MET = auto()  # a step for each line met in a row
    LINE_BROKEN = auto()
    REFUSED = auto()
    HINT = auto()
    PRESS = auto()
    WIN = auto()
    STAR = auto()
    PAR = auto()
    STREAK = auto()
    REVEAL = auto()
    FANFARE = auto()
    COUNTDOWN = auto()
    GO = auto()
    BOARD_CLEARED = auto()
    COMBO_UP = auto()  # a step for each combo from ×2
    COMBO_LOST = auto()
    MISTAKE = auto()
    LIFE_LOST = auto()
    LIFE_WON = auto()
    TICK = auto()  # a step for each of the last ten seconds
    TIME_UP = auto()
    TALLY = auto()  # ten steps
    MEDAL = auto()
    NEW_BEST = auto()


class Music(Enum):
    LANTERNS = auto()  # slow and sparse, for Home and the Journey
    BEAT = auto()  # the arcade's, in five layers
