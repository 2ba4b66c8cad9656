"""Everything that is saved, and an attempt as the plain row that saves and backups hold."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from functools import lru_cache
from math import isfinite
from typing import Any, NamedTuple

from engine.formats.codes import puzzle_of
from engine.formats.fields import ReadError
from engine.formats.notation import code_of, marks_from, picture_of
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Mark, Marks
from game.model.attempt import Attempt
from game.model.history import History
from game.model.phrases import counted
from game.model.position import Position
from game.model.results import Result, RushScore
from game.model.slots import Slot

# A cell's mark and trial mark as one sign.
_SIGNS = {
    (Mark.OPEN, Mark.OPEN): ".",
    (Mark.SHADED, Mark.OPEN): "#",
    (Mark.CROSSED, Mark.OPEN): "x",
    (Mark.OPEN, Mark.SHADED): "S",
    (Mark.OPEN, Mark.CROSSED): "C",
}
_CELLS = {sign: pair for pair, sign in _SIGNS.items()}


class DamagedRecord(Exception):
    """Saved data that no release of the game would have written."""


@contextmanager
def _reading(what: str) -> Iterator[None]:
    try:
        yield
    except (ReadError, ValueError, LookupError, TypeError, AttributeError) as error:
        raise DamagedRecord(f"{what} cannot be read ({error})") from error


class AttemptRow(NamedTuple):
    slot: str
    code: str
    difficulty: str
    solution: str  # empty unless it is the only one
    marks: str  # as they stand, so that a list can show them without replaying the moves
    solved: int
    seconds: float
    hinted: str
    begun_on: str
    saved_at: float
    place: int
    moves: str  # such as "0#,1# 7x": spaces between moves, commas between the cells of one
    has_several: int
    last_help: str

    @classmethod
    def of(cls, attempt: Attempt) -> "AttemptRow":
        positions = attempt.history.positions
        return cls(
            attempt.slot.key,
            code_of(attempt.puzzle),
            attempt.difficulty.id,
            picture_of(attempt.solution or ()),
            picture_of(attempt.marks),
            int(attempt.is_solved),
            attempt.seconds,
            " ".join(attempt.hinted),
            attempt.begun_on,
            attempt.saved_at,
            attempt.history.place,
            " ".join(map(_move_text, positions, positions[1:])),
            int(attempt.has_several),
            attempt.last_help,
        )

    @property
    def is_in_progress(self) -> bool:
        return bool(self.moves) and not self.solved

    def outline(self) -> Attempt:
        """The attempt as it stands, without the cost of replaying its moves."""
        with _reading("a saved puzzle"):
            puzzle, marks = puzzle_of(self.code), marks_from(self.marks)
            solution = marks_from(self.solution) or None
            if not len(puzzle.blank) == len(marks) == len(solution or marks):
                raise ValueError("the marks do not fit the board")
            slot, tier = Slot.from_key(self.slot), Tier[self.difficulty.upper()]
            history, hinted = History([Position.of(marks)]), self.hinted.split()
            seconds, saved_at = float(self.seconds), float(self.saved_at)
            return Attempt(
                slot,
                puzzle,
                solution,
                tier,
                history,
                seconds,
                hinted,
                self.begun_on,
                saved_at,
                bool(self.has_several),
                self.last_help,
            )

    def attempt(self) -> Attempt:
        attempt = self.outline()
        with _reading("a saved puzzle"):
            history = History(_positions(attempt.puzzle.blank, self.moves), self.place)
            if self.place < 0 or history.now.marks != attempt.marks:
                raise ValueError("the moves do not lead to the marks")
        return replace(attempt, history=history)

    def joined(self, other: "AttemptRow") -> "AttemptRow":
        """This row, with the other's moves behind Undo."""
        attempt = self.attempt()
        attempt.absorb(other.attempt())
        return AttemptRow.of(attempt)


@dataclass
class Records:
    attempts: list[AttemptRow] = field(default_factory=list)
    results: list[Result] = field(default_factory=list)
    rush_scores: list[RushScore] = field(default_factory=list)
    values: dict[str, Any] = field(default_factory=dict)  # settings, choices and lessons done

    def checked(self) -> "Records":
        """Raises DamagedRecord unless every record can be used."""
        for row in self.attempts:
            row.attempt()
        with _reading("a result"):
            for run in self.rush_scores:
                datetime.fromisoformat(run.played_at)
            for size, difficulty in {(result.size, result.difficulty) for result in self.results}:
                if not (re.fullmatch(r"\d+×\d+", size) and Tier[difficulty.upper()]):
                    raise ValueError(size)
            for day in {result.streak_day for result in self.results} - {""}:
                date.fromisoformat(day)
            for result in self.results:
                datetime.fromisoformat(result.won_at)
            times = [won.seconds for won in self.results] + [
                run.seconds for run in self.rush_scores
            ]
            if not isfinite(sum(times)):
                raise ValueError("a time is not a number")
        return self

    @property
    def summary(self) -> str:
        return (
            f"{counted(len(self.results), 'result')} and "
            f"{counted(len(self.attempts), 'saved puzzle')}"
        )


# Every move rewrites its attempt's whole row, and all but the newest of its moves are the same.
@lru_cache(maxsize=4096)
def _move_text(before: Position, after: Position) -> str:
    cells = enumerate(zip(zip(*before, strict=True), zip(*after, strict=True), strict=True))
    return ",".join(f"{cell}{_SIGNS[now]}" for cell, (was, now) in cells if was != now)


def _positions(blank: Marks, moves: str) -> list[Position]:
    marks, pencil = list(blank), list(blank)
    positions = [Position.of(blank)]
    for move in moves.split():
        for change in move.split(","):
            cell = int(change[:-1])
            marks[cell], pencil[cell] = _CELLS[change[-1]]
        positions.append(Position(tuple(marks), tuple(pencil)))
    return positions
