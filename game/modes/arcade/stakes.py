"""What is at stake in a run: its score, combo, clock and lives, and what wins or costs them."""

from math import ceil

from msgspec.structs import replace

from engine.rules.puzzle import Cell, Mark, Marks
from game.modes.arcade import events as on
from game.modes.arcade.challenges import challenge_in
from game.modes.arcade.rules import HIGHEST_COMBO, SPEED_POINTS, points_by_size, rules_of
from game.play.attempt import Attempt
from game.play.events import Event
from game.progress.items.runs import RunState

TENSE_SECONDS = 10


class Stakes:
    """A `Run` stands on its stakes, which know nothing of moves."""

    attempt: Attempt  # at the board on show

    def __init__(self, state: RunState) -> None:
        self.record, self.rules = state.record, rules_of(state.record)
        self.rival = challenge_in(state.rival) if state.rival else None
        self.combo = state.combo
        self.wrong_shades = frozenset(state.wrong_shades)  # the cells of this board that have cost
        self.was_helped = state.was_helped  # with this board, somewhere else
        self.seconds_left = state.seconds_left
        self.most_seconds = state.most_seconds  # that the clock has ever held, or the lantern can
        self.lives = state.lives
        self.clean_boards = state.clean_boards  # in a row, towards a life that is missing
        self.is_over = False

    # How it stands

    @property
    def solution(self) -> Marks:
        assert self.attempt.solution
        return self.attempt.solution

    @property
    def is_live(self) -> bool:
        """Time passes, and marks are taken, only while there is a board to solve."""
        return not (self.is_over or self.attempt.is_solved)

    @property
    def is_tense(self) -> bool:
        return self.rules.clock is not None and self.seconds_left <= TENSE_SECONDS

    @property
    def board_number(self) -> int:
        """The number of the board on show, from 1, which is also the index of the next."""
        return self.record.boards if self.attempt.is_solved else self.record.boards + 1

    @property
    def worth(self) -> int:
        """The points that solving this board now would earn."""
        if self.was_helped:
            return 0
        if self.rules.stopwatch:
            return self._speed if self.record.boards + 1 == self.rules.stopwatch.boards else 0
        return self._points_by_size + self._fuse_points

    @property
    def _points_by_size(self) -> int:
        return points_by_size(self.attempt, self.combo, len(self.wrong_shades))

    @property
    def _fuse_points(self) -> int:
        fuse = self.rules.fuse
        return round(self._points_by_size * self.fuse * fuse.bonus) if fuse else 0

    @property
    def _speed(self) -> int:
        """A Sprint scores its speed, so that its runs rank and earn medals as all others do."""
        cells = len(self.solution) * (self.record.boards + 1)
        return int(SPEED_POINTS * cells / max(1, round(self.record.seconds, 2)))

    @property
    def fuse(self) -> float:
        """How much fuse is left, from 1 to 0. Solving the board with any left raises the combo."""
        if self.wrong_shades or self.was_helped:
            return 0
        if not (fuse := self.rules.fuse):
            return 1
        return max(0, 1 - self.attempt.seconds / (fuse.seconds_per_cell * len(self.solution)))

    @property
    def burn_rate(self) -> float:
        """The clock loses this many seconds in each real one."""
        return 1

    @property
    def mistake_seconds(self) -> float:
        timer = self.rules.clock or self.rules.stopwatch
        return timer.mistake_seconds if timer else 0

    # What costs

    def tick(self, seconds: float) -> list[Event]:
        if not self.is_live:
            return []
        had_fuse, rate = self.fuse > 0, self.burn_rate
        played = min(seconds, self.seconds_left / rate) if self.rules.clock else seconds
        self.attempt = self.attempt.later_by(played)
        self.record = replace(self.record, seconds=self.record.seconds + played)
        events: list[Event] = []
        if had_fuse and not self.fuse and self.combo > 1:
            self.combo -= 1
            events.append(on.ComboDropped(self.combo))
        return [*events, *self._spend(seconds * rate)] if self.rules.clock else events

    def forfeit_board(self) -> list[Event]:
        """Let this board score nothing, since the player has had help with it somewhere else."""
        if self.was_helped or not self.is_live:
            return []
        self.was_helped = True
        if self.rules.stopwatch:  # Its boards have no points of their own to lose.
            self.record = replace(self.record, is_practice=True)
        return [on.BoardForfeited()]

    def end(self, why: on.Ending = on.Ending.GAVE_UP) -> list[Event]:
        if self.is_over:
            return []
        if not self.attempt.is_solved:
            shades = self.record.shades + self.attempt.marks.count(Mark.SHADED)
            self.record = replace(self.record, shades=shades)
        self.is_over = True
        return [on.RunEnded(why)]

    def _charge_for(self, wrong_shades: tuple[Cell, ...]) -> list[Event]:
        """Take the combo and what is at stake, for each cell that has not cost already."""
        if not (mistakes := len(set(wrong_shades) - self.wrong_shades)):
            return []
        self.wrong_shades |= set(wrong_shades)
        self.record = replace(self.record, mistakes=self.record.mistakes + mistakes)
        events: list[Event] = [on.ComboLost(self.combo)] if self.combo > 1 else []
        self.combo = 1
        seconds: float = 0
        for earlier in range(len(self.wrong_shades) - mistakes, len(self.wrong_shades)):
            cost, set_off = self._cost_of_slip(is_first=not earlier)
            seconds, events = seconds + cost, events + set_off
        if self.rules.stopwatch:
            self.record = replace(self.record, seconds=self.record.seconds + seconds)
        if seconds:
            events += [on.TimeLost(seconds), *(self._spend(seconds) if self.rules.clock else [])]
        if self.rules.lives:
            lost = min(mistakes, self.lives)
            self.lives, self.clean_boards = self.lives - lost, 0
            events += [on.LivesLost(lost), *([] if self.lives else self.end(on.Ending.NO_LIVES))]
        return events

    def _cost_of_slip(self, is_first: bool) -> tuple[float, list[Event]]:
        """Give the seconds that one wrong shade costs, and whatever else it sets off."""
        return self.mistake_seconds, []

    def _spend(self, seconds: float) -> list[Event]:
        shown_before = ceil(self.seconds_left)
        self.seconds_left = max(0.0, self.seconds_left - seconds)
        shown = ceil(self.seconds_left)
        if shown == 0:
            return self.end(on.Ending.TIME_UP)
        return [on.LastSeconds(shown)] if shown < shown_before and self.is_tense else []

    # What wins

    def _score_board(self) -> list[Event]:
        points = self.worth
        events: list[Event] = [on.FusePaid(self._fuse_points)] if self._fuse_points else []
        events += [on.BoardCleared(points), *self._win_time(), *self._win_life()]
        if self.rules.has_combo and self.fuse > 0 and self.combo < HIGHEST_COMBO:
            self.combo += 1
            events.append(on.ComboRose(self.combo))
        record, score, stopwatch = self.record, self.record.score + points, self.rules.stopwatch
        self.record = replace(
            record,
            score=score,
            boards=record.boards + 1,
            best_combo=max(record.best_combo, self.combo),
            shades=record.shades + self.solution.count(Mark.SHADED),
            pace=(*record.pace, (round(record.seconds, 2 if stopwatch else 0), score)),
        )
        is_finished = stopwatch and self.record.boards == stopwatch.boards
        return [*events, *self.end(on.Ending.FINISHED)] if is_finished else events

    def _win_time(self) -> list[Event]:
        if not ((clock := self.rules.clock) and clock.bonus_seconds_per_cell):
            return []
        whole = clock.bonus_seconds_per_cell * len(self.solution)
        bonus = whole * clock.bonus_decay**self.record.boards
        self.seconds_left += bonus
        self.most_seconds = max(self.most_seconds, self.seconds_left)
        return [on.TimeWon(bonus)]

    def _win_life(self) -> list[Event]:
        lives = self.rules.lives
        if not lives or self.lives == lives.most or self.wrong_shades or self.was_helped:
            return []
        self.clean_boards += 1
        if self.clean_boards < lives.clean_boards_for_one:
            return []
        self.lives, self.clean_boards = self.lives + 1, 0
        return [on.LifeWon()]
