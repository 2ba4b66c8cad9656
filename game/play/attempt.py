"""One player's go at one puzzle. It never changes, so it is its own snapshot for saving."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from engine.generation.generate import RatedPuzzle
from engine.reasoning.techniques import Tier
from engine.rules.lines import is_solved, sums_are_met
from engine.rules.puzzle import Mark, Marks, Puzzle
from game.play.commands import Command
from game.play.events import Event, Moved, Refused, Won
from game.play.history import History
from game.play.moves import Assists, Move, events_between, history_after
from game.play.par import par_seconds
from game.play.position import Position
from game.play.slots import Slot

Judge: TypeAlias = Callable[[Move], Refused | None]


class LastHelp(NamedTuple):
    """The marks on the board when help was last given, and each kind of help given on them."""

    marks: Marks
    kinds: tuple[str, ...]


class Outcome(NamedTuple):
    attempt: "Attempt"
    events: list[Event]


class Attempt(Struct, frozen=True):
    slot: Slot
    puzzle: Puzzle
    history: History
    solution: Marks | None = None  # None unless it is proved to be the only one
    difficulty: Tier = Tier.UNRATED
    par: int | None = None  # in seconds
    has_several: bool = False  # proved to have more than one solution
    hinted_from: Marks | None = None  # with no `solution`, the one that hints have followed so far
    seconds: float = 0.0
    begun_on: date | None = None  # the local date on which it was first played
    hints: tuple[str, ...] = ()  # each a technique's id, or another kind of help
    last_help: LastHelp | None = None

    @classmethod
    def blank(cls, slot: Slot, puzzle: Puzzle) -> "Attempt":
        return cls(slot, puzzle, History.of([Position.of(puzzle.blank)]))

    @classmethod
    def of(cls, slot: Slot, made: RatedPuzzle) -> "Attempt":
        puzzle, solution, rating = made
        par = par_seconds(puzzle, rating.effort)
        blank = cls.blank(slot, puzzle)
        return replace(blank, solution=solution, difficulty=rating.difficulty, par=par)

    @property
    def position(self) -> Position:
        return self.history.now

    @property
    def marks(self) -> Marks:
        return self.history.now.marks

    @property
    def is_solved(self) -> bool:
        return is_solved(self.puzzle, self.marks)

    @property
    def can_finish(self) -> bool:
        return Mark.OPEN in self.marks and sums_are_met(self.puzzle, self.marks)

    @property
    def has_moves(self) -> bool:
        return self.history.last.place > 0

    def apply(self, command: Command, assists: Assists, judge: Judge | None = None) -> Outcome:
        """Make the command's move, unless the board is won or `judge` refuses it."""
        if self.is_solved:
            return Outcome(self, [])
        history = history_after(command, self.puzzle, self.history, assists)
        if history.now == self.position and history.current.place == self.history.current.place:
            return Outcome(self, [])
        move = Move(self.puzzle, self.position, history.now)
        if judge and (refusal := judge(move)):
            return Outcome(self, [refusal])
        moved = replace(self, history=history)
        events = [*events_between(self.puzzle, move.before, move.after), Moved(command)]
        return Outcome(moved, [*events, Won()] if moved.is_solved else events)

    def later_by(self, seconds: float) -> "Attempt":
        return replace(self, seconds=self.seconds + seconds)

    def with_help(self, kind: str) -> "Attempt":
        """Count a hint. Looking at the same help again, with nothing changed, is not another."""
        last = self.last_help
        given = last.kinds if last and last.marks == self.marks else ()
        if kind in given:
            return self
        last_help = LastHelp(self.marks, (*given, kind))
        return replace(self, hints=(*self.hints, kind), last_help=last_help)

    def started_over(self, today: date) -> "Attempt":
        history = History.of([Position.of(self.puzzle.blank)])
        return replace(self, history=history, seconds=0.0, begun_on=today, hints=(), last_help=None)
