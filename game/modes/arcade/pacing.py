"""The moments of a run in which the clock waits: the countdown, between boards, and the end."""

from enum import Enum, auto
from math import inf


class Phase(Enum):
    THREE = auto()
    TWO = auto()
    ONE = auto()
    PLAYING = auto()
    CLEARED = auto()  # the solved board is seen whole
    ARRIVING = auto()  # the next slides in, and a tap now was meant for the last
    FROZEN = auto()
    FINISHED = auto()


COUNTDOWN = {Phase.THREE: 3, Phase.TWO: 2, Phase.ONE: 1}
COUNT_SECONDS, CLEARED_SECONDS, ARRIVING_SECONDS, FROZEN_SECONDS = 0.6, 0.38, 0.25, 1.2
_TIMED = {
    Phase.THREE: (COUNT_SECONDS, Phase.TWO),
    Phase.TWO: (COUNT_SECONDS, Phase.ONE),
    Phase.ONE: (COUNT_SECONDS, Phase.PLAYING),
    Phase.CLEARED: (CLEARED_SECONDS, Phase.ARRIVING),
    Phase.ARRIVING: (ARRIVING_SECONDS, Phase.PLAYING),
    Phase.FROZEN: (FROZEN_SECONDS, Phase.FINISHED),
}


class Pacing:
    def __init__(self) -> None:
        self.begin(Phase.THREE)

    def begin(self, phase: Phase) -> None:
        self.phase = phase
        self.seconds_left = _TIMED[phase][0] if phase in _TIMED else inf

    def tick(self, seconds: float, has_next_board: bool) -> Phase | None:
        """The phase that has just ended, if any. What one overruns is taken from the next."""
        self.seconds_left -= seconds
        if self.seconds_left > 0:
            return None
        if self.phase is Phase.CLEARED and not has_next_board:
            self.seconds_left = 0
            return None
        ended, overrun = self.phase, self.seconds_left
        self.begin(_TIMED[ended][1])
        self.seconds_left += overrun
        return ended
