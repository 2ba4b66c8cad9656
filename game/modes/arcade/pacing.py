"""The moments of a run in which the clock waits: the countdown, between boards, and the end."""

from enum import Enum, auto
from math import inf


class RunPhase(Enum):
    THREE = auto()
    TWO = auto()
    ONE = auto()
    PLAYING = auto()
    CLEARED = auto()  # the solved board is seen whole
    ARRIVING = auto()  # the next slides in, and a tap now was meant for the last
    FROZEN = auto()
    FINISHED = auto()


COUNTDOWN = {RunPhase.THREE: 3, RunPhase.TWO: 2, RunPhase.ONE: 1}
COUNT_SECONDS, CLEARED_SECONDS, ARRIVING_SECONDS, FROZEN_SECONDS = 0.6, 0.38, 0.25, 1.2
_TIMED = {
    RunPhase.THREE: (COUNT_SECONDS, RunPhase.TWO),
    RunPhase.TWO: (COUNT_SECONDS, RunPhase.ONE),
    RunPhase.ONE: (COUNT_SECONDS, RunPhase.PLAYING),
    RunPhase.CLEARED: (CLEARED_SECONDS, RunPhase.ARRIVING),
    RunPhase.ARRIVING: (ARRIVING_SECONDS, RunPhase.PLAYING),
    RunPhase.FROZEN: (FROZEN_SECONDS, RunPhase.FINISHED),
}


class Pacing:
    """Times the phases of a run, each of which leads to the next."""

    def __init__(self) -> None:
        self.begin(RunPhase.THREE)

    def begin(self, phase: RunPhase) -> None:
        self.phase = phase
        self.seconds_left = _TIMED[phase][0] if phase in _TIMED else inf

    def tick(self, seconds: float, has_next_board: bool) -> RunPhase | None:
        """Pass time, and give the phase that has ended, if any. Its overrun shortens the next."""
        self.seconds_left -= seconds
        if self.seconds_left > 0:
            return None
        if self.phase is RunPhase.CLEARED and not has_next_board:
            self.seconds_left = 0
            return None
        ended, overrun = self.phase, self.seconds_left
        self.begin(_TIMED[ended][1])
        self.seconds_left += overrun
        return ended
