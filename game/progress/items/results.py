"""What is recorded when a puzzle is won. Every figure is derived from these."""

from datetime import date, datetime, timedelta
from typing import Annotated, NamedTuple, TypeAlias

from msgspec import Meta

from engine.formats.notation import code_of
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import LARGEST_SIDE, SMALLEST_SIDE
from engine.rules.rulers import Twist
from game.play.attempt import Attempt
from game.play.par import as_shown
from game.play.slots import Source
from game.progress.items.base import Count, Moment, Order, Saved, Seconds

# How long after midnight a daily that was begun on its own day still counts for that day.
GRACE = timedelta(hours=2)

Side: TypeAlias = Annotated[int, Meta(ge=SMALLEST_SIDE, le=LARGEST_SIDE)]


class PuzzleKind(NamedTuple):
    """Puzzles are of one kind if their times can be compared."""

    height: int
    width: int
    tier: Tier
    missing_sums: bool
    twist: Twist = Twist.CLASSIC

    @classmethod
    def of(cls, attempt: Attempt) -> "PuzzleKind":
        puzzle = attempt.puzzle
        missing_sums = bool(puzzle.missing)
        return cls(puzzle.height, puzzle.width, attempt.difficulty, missing_sums, puzzle.twist)


class Result(Saved, frozen=True, tag="result"):
    """One win of one puzzle."""

    id: str
    slot: str  # its key
    code: str
    height: Side
    width: Side
    tier: Tier
    seconds: Seconds
    par: Count | None
    hints: tuple[str, ...]
    won_at: datetime  # local time, for showing and for charts
    streak_day: date | None  # the date that it counts for in a streak
    order: Order
    moment: Moment = 0
    has_missing_sums: bool = False
    twist: Twist = Twist.CLASSIC
    has_exact_par: bool = False  # Releases before 3.0.0 judged par by whole seconds.

    @classmethod
    def of(
        cls, attempt: Attempt, now: datetime, result_id: str, order: int, moment: int
    ) -> "Result":
        return cls(
            result_id,
            attempt.slot.key,
            code_of(attempt.puzzle),
            attempt.puzzle.height,
            attempt.puzzle.width,
            attempt.difficulty,
            round(attempt.seconds, 2),
            attempt.par,
            attempt.hints,
            now.replace(microsecond=0),
            _streak_day(attempt, now),
            order,
            moment,
            bool(attempt.puzzle.missing),
            attempt.puzzle.twist,
            has_exact_par=True,
        )

    @property
    def kind(self) -> PuzzleKind:
        return PuzzleKind(self.height, self.width, self.tier, self.has_missing_sums, self.twist)

    @property
    def gives_a_time(self) -> bool:
        """Whether a first win counts for best times. A gift may be all but blank, so none does."""
        return not (self.hints or self.slot.startswith(Source.GIFT))

    def precedes(self, other: "Result") -> bool:
        """Of two wins of one puzzle, whether this one came first."""
        return self.moment < other.moment or (self.moment == other.moment and self.id < other.id)

    @property
    def is_unaided_within_par(self) -> bool:
        """Par is judged by the time that was shown at the win, so no medal is ever taken back."""
        if self.hints or self.par is None or int(self.seconds) > self.par:
            return False
        return not self.has_exact_par or as_shown(self.seconds) <= self.par


def _streak_day(attempt: Attempt, now: datetime) -> date | None:
    if attempt.slot.source is not Source.DAILY:
        return None
    day = attempt.slot.day
    allowed = GRACE if (attempt.begun_on or day) <= day else timedelta()
    return day if (now - allowed).date() <= day else None
