"""One player's go at one puzzle."""

from dataclasses import dataclass, field, replace

from engine.formats.notation import code_of, picture_of
from engine.generation.generate import Made
from engine.reasoning.hints import wrong_marks
from engine.reasoning.techniques import Tier
from engine.rules.lines import is_solved
from engine.rules.puzzle import Marks, Puzzle
from game.model.history import History
from game.model.phrases import clock_time, counted, size_name
from game.model.position import Position
from game.model.slots import Slot


@dataclass
class Attempt:
    slot: Slot
    puzzle: Puzzle
    solution: Marks | None  # None unless it is proved to be the only one
    difficulty: Tier
    history: History
    seconds: float = 0.0
    hinted: list[str] = field(default_factory=list)  # a technique's id, or another kind of help
    begun_on: str = ""  # the local date on which it was first played
    saved_at: float = 0.0
    has_several: bool = False  # proved to have more than one solution
    last_help: str = ""  # the marks when help was last given, then each kind given on them

    @classmethod
    def begin(
        cls, slot: Slot, puzzle: Puzzle, solution: Marks | None, difficulty: Tier
    ) -> "Attempt":
        return cls(slot, puzzle, solution, difficulty, History([Position.of(puzzle.blank)]))

    @classmethod
    def of(cls, slot: Slot, made: Made) -> "Attempt":
        return cls.begin(slot, made.puzzle, made.solution, made.rating.difficulty)

    def afresh(self) -> "Attempt":
        fresh = Attempt.begin(self.slot, self.puzzle, self.solution, self.difficulty)
        return replace(fresh, has_several=self.has_several)

    @property
    def marks(self) -> Marks:
        return self.history.now.marks

    @property
    def is_solved(self) -> bool:
        return is_solved(self.puzzle, self.marks)

    @property
    def has_moves(self) -> bool:
        return len(self.history.positions) > 1

    @property
    def label(self) -> str:
        if self.solution:
            return self.difficulty.title
        return "Several solutions" if self.has_several else "Not proved"

    @property
    def kind(self) -> str:
        return f"{size_name(self.puzzle)} {self.label}"

    @property
    def subtitle(self) -> str:
        thinned = "missing sums" if self.puzzle.missing and self.solution else ""
        return " · ".join(filter(None, (self.slot.when, self.kind, thinned)))

    @property
    def share_text(self) -> str:
        hints = counted(len(self.hinted), "hint") if self.hinted else "no hints ★"
        return (
            f"Kakurasu · {self.slot.title} · {self.subtitle}\n"
            f"Solved in {clock_time(self.seconds)} with {hints}\n{code_of(self.puzzle)}"
        )

    def count_help(self, kind: str) -> None:
        """Looking at the same help again, with nothing changed, is not another hint."""
        marks, _, kinds = self.last_help.partition(" ")
        given = kinds.split() if marks == picture_of(self.marks) else []
        if kind not in given:
            self.hinted.append(kind)
            self.last_help = " ".join([picture_of(self.marks), *given, kind])

    def last_right_position(self, solution: Marks) -> Position:
        """Where Rewind goes: just before the present run of mistakes began."""
        played = self.history.positions[: self.history.place + 1]
        return next(p for p in reversed(played) if not wrong_marks(p.marks, solution))

    def absorb(self, other: "Attempt") -> None:
        """Take in the same puzzle as played elsewhere. Its moves end up behind Undo."""
        if other.puzzle == self.puzzle and not self.is_solved:
            # A won board is kept as a result. Undo must not be a way to win again.
            self.history.remember(
                [p for p in other.history.positions if not is_solved(self.puzzle, p.marks)]
            )
            if not other.is_solved:
                self.seconds = max(self.seconds, other.seconds)
                self.hinted = max(self.hinted, other.hinted, key=len)
