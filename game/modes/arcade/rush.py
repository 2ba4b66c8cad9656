"""Rush and Daily Rush: boards against the clock."""

from math import ceil

from game.modes.arcade.events import LastSeconds, TimeLost, TimeWon
from game.modes.arcade.run import Run
from game.play.attempt import Attempt
from game.play.events import Event
from game.progress.runs import RunRecord

START_SECONDS = 180.0
MISTAKE_SECONDS = 10.0
TENSE_SECONDS = 10
QUICK_SECONDS_PER_CELL = 1.5
BONUS_SECONDS_PER_CELL = 1.4
BONUS_DECAY = 0.9  # for each board solved, so that even the fastest run ends


class Rush(Run):
    def __init__(self, record: RunRecord, attempt: Attempt) -> None:
        super().__init__(record, attempt)
        self.seconds_left = START_SECONDS
        self.most_minutes = ceil(START_SECONDS / 60)  # that the clock has held, rounded up

    @property
    def fuse(self) -> float:
        if self.wrong_shades:
            return 0
        return max(0, 1 - self.attempt.seconds / (QUICK_SECONDS_PER_CELL * len(self.solution)))

    @property
    def is_tense(self) -> bool:
        return self.seconds_left <= TENSE_SECONDS

    def tick(self, seconds: float) -> list[Event]:
        if not self.is_live:
            return []
        super().tick(min(seconds, self.seconds_left))
        return self._spend(seconds)

    def _charge(self, mistakes: int) -> list[Event]:
        seconds = MISTAKE_SECONDS * mistakes
        return [TimeLost(seconds), *self._spend(seconds)]

    def _reward(self) -> list[Event]:
        bonus = BONUS_SECONDS_PER_CELL * len(self.solution) * BONUS_DECAY**self.record.boards
        self.seconds_left += bonus
        self.most_minutes = max(self.most_minutes, ceil(self.seconds_left / 60))
        return [TimeWon(bonus)]

    def _spend(self, seconds: float) -> list[Event]:
        shown_before = ceil(self.seconds_left)
        self.seconds_left = max(0.0, self.seconds_left - seconds)
        shown = ceil(self.seconds_left)
        if shown == 0:
            return self.end()
        return [LastSeconds(shown)] if shown < shown_before and self.is_tense else []
