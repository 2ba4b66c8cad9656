"""This module names every sound and piece of music, and sets the mixer's limits."""

from enum import Enum, auto

RATE = 24_000  # the bells have nothing above half of this, and the buffers stay small
EFFECT_CHANNELS, MUSIC_CHANNELS = 6, 2  # Music may come back while it is still fading out.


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
    SPLIT_AHEAD = auto()
    SPLIT_BEHIND = auto()
    CHARM = auto()  # a step for each charm that fires in a row
    CHARM_MULTIPLIES = auto()  # likewise
    CHARM_BREAKS = auto()
    SPARKS = auto()  # ten steps, for counting them
    GLOW = auto()  # six steps, likewise
    PAID = auto()  # the board's total lands in the purse
    BUY = auto()
    OIL = auto()
    DOOR = auto()
    GUARDIAN = auto()
    LANTERN_LOW = auto()
    LANTERN_OUT = auto()
    AWARD = auto()
    UNWRAP = auto()
    LAUNCH = auto()


class Music(Enum):
    """This names a piece of music. Its value is the name of the scenery that it goes with."""

    LANTERNS = "calm"
    GARDEN = "1-garden"
    FARM = "2-farm"
    WOOD = "3-wood"
    HARBOUR = "4-harbour"
    SEA = "5-sea"
    DESERT = "6-desert"
    NORTH = "7-north"
    STARS = "8-stars"
    ENDING = "ending"  # It has no scenery of its own, since the rocket flies through them all.
    BEAT = "arcade"  # It has five layers, one for each step of the combo.
    ACT_1 = "act-1"  # Each act has three layers: for the stall, a board and the guardian.
    ACT_2 = "act-2"
    ACT_3 = "act-3"

    @classmethod
    def for_scenery(cls, scenery: str) -> "Music":
        """Return the piece that goes with a scenery, or else that of the plain screens."""
        return next((music for music in cls if music.value == scenery), cls.LANTERNS)
