"""What every run does: it refuses wrong shades, scores boards and keeps a combo."""

from abc import ABC, abstractmethod

from msgspec import structs

from engine.generation.generate import Made
from engine.rules.puzzle import Cell, Mark, Marks
from game.modes.arcade.boards import is_step_up, kind_of_board
from game.modes.arcade.events import (
    BoardCleared,
    ComboLost,
    ComboRose,
    RunEnded,
    SteppedUp,
    WrongShade,
)
from game.play.attempt import Attempt
from game.play.commands import Command, Place
from game.play.events import Event, LineMet, Won
from game.play.moves import Assists, Move
from game.play.slots import Slot
from game.progress.runs import RunRecord

HIGHEST_COMBO = 5
POINTS_PER_CELL = 10


def attempt_at(made: Made) -> Attempt:
    return Attempt.of(Slot.free(made.puzzle), made)


class Run(ABC):
    def __init__(self, record: RunRecord, attempt: Attempt) -> None:
        self.record = structs.replace(record, best_combo=max(record.best_combo, 1))
        self.attempt = attempt
        self.combo = 1
        self.wrong_shades: frozenset[Cell] = frozenset()  # on this board
        self.is_over = False

    @property
    @abstractmethod
    def fuse(self) -> float:
        """From 1 down to 0. A board that is solved while any is left raises the combo."""

    @abstractmethod
    def _charge(self, mistakes: int) -> list[Event]: ...

    @abstractmethod
    def _reward(self) -> list[Event]:
        """For the board just solved, which is not yet counted."""

    @property
    def solution(self) -> Marks:
        assert self.attempt.solution
        return self.attempt.solution

    @property
    def is_live(self) -> bool:
        """Time passes, and marks are taken, only while there is a board to solve."""
        return not (self.is_over or self.attempt.is_solved)

    @property
    def board_number(self) -> int:
        return self.record.boards if self.attempt.is_solved else self.record.boards + 1

    @property
    def worth(self) -> int:
        """Each wrong shade halves it, so that trying every cell earns next to nothing."""
        whole = POINTS_PER_CELL * len(self.solution) * self.attempt.difficulty * self.combo
        return whole >> len(self.wrong_shades)

    def tick(self, seconds: float) -> list[Event]:
        if self.is_live:
            self.attempt = self.attempt.later_by(seconds)
            self.record = structs.replace(self.record, seconds=self.record.seconds + seconds)
        return []

    def apply(self, command: Command, assists: Assists) -> list[Event]:
        if not self.is_live:
            return []
        only_shading = assists._replace(finishes=True)
        self.attempt, events = self.attempt.apply(command, only_shading, self._judge)
        match events:
            case [WrongShade(cells)]:
                return [*events, *self._cross(cells), *self._charge_wrong_shades(cells)]
            case [*marking, Won()]:
                return [*marking, *self._bank()]
        return events

    def deal(self, made: Made) -> list[Event]:
        self.attempt, self.wrong_shades = attempt_at(made), frozenset()
        mode, index = self.record.mode, self.record.boards
        return [SteppedUp(kind_of_board(mode, index))] if is_step_up(mode, index) else []

    def end(self) -> list[Event]:
        if self.is_over:
            return []
        if not self.attempt.is_solved:
            shades = self.record.shades + self.attempt.marks.count(Mark.SHADED)
            self.record = structs.replace(self.record, shades=shades)
        self.is_over = True
        return [RunEnded()]

    def _judge(self, move: Move) -> WrongShade | None:
        shaded = (cell for cell, mark in move.new_marks.items() if mark is Mark.SHADED)
        wrong = tuple(cell for cell in shaded if self.solution[cell] is not Mark.SHADED)
        return WrongShade(wrong) if wrong else None

    def _cross(self, cells: tuple[Cell, ...]) -> list[Event]:
        """A sum of 0 that this meets is nothing to celebrate."""
        self.attempt, events = self.attempt.apply(Place(cells, Mark.CROSSED), Assists())
        return [event for event in events if not isinstance(event, LineMet)]

    def _charge_wrong_shades(self, cells: tuple[Cell, ...]) -> list[Event]:
        mistakes = len(set(cells) - self.wrong_shades)
        if not mistakes:
            return []
        self.wrong_shades |= set(cells)
        self.record = structs.replace(self.record, mistakes=self.record.mistakes + mistakes)
        lost = [ComboLost(self.combo)] if self.combo > 1 else []
        self.combo = 1
        return [*lost, *self._charge(mistakes)]

    def _bank(self) -> list[Event]:
        points = self.worth
        events = [BoardCleared(points), *self._reward()]
        if self.fuse > 0 and self.combo < HIGHEST_COMBO:
            self.combo += 1
            events.append(ComboRose(self.combo))
        record, score = self.record, self.record.score + points
        self.record = structs.replace(
            record,
            score=score,
            boards=record.boards + 1,
            best_combo=max(record.best_combo, self.combo),
            shades=record.shades + self.solution.count(Mark.SHADED),
            pace=(*record.pace, (round(record.seconds), score)),
        )
        return events


def accuracy(record: RunRecord) -> int | None:
    """The percentage of shades that were right, if there were any. Only no mistake makes 100."""
    tried = record.shades + record.mistakes
    return 100 * record.shades // tried if tried else None
