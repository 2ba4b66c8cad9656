"""One run under any rules: it deals the boards, takes the moves and refuses wrong shades."""

from msgspec.structs import replace

from engine.generation.generate import RatedPuzzle
from engine.rules.puzzle import Cell, Mark, Puzzle
from game.modes.arcade import events as on
from game.modes.arcade.challenges import Challenge
from game.modes.arcade.expedition_stakes import ExpeditionStakes
from game.modes.arcade.rules import (
    LANTERN_SECONDS,
    rules_of,
)
from game.modes.expedition import guardians
from game.modes.expedition.charms import Knack
from game.modes.expedition.stall import STARTING_PURSE
from game.play.attempt import Attempt
from game.play.commands import Command, Place, Redo, Undo
from game.play.events import Event, LineMet, Refused, Won
from game.play.moves import Assists, Move
from game.play.slots import Slot
from game.progress.items.boards import SavedBoard
from game.progress.items.runs import Kit, RunRecord, RunState


def starting_state(record: RunRecord, rival: Challenge | None = None) -> RunState:
    rules = rules_of(record)
    seconds = rules.clock.start_seconds if rules.clock else 0.0
    return RunState(
        replace(record, best_combo=1),
        board=None,
        rival=rival.code if rival else "",
        seconds_left=seconds,
        most_seconds=LANTERN_SECONDS if rules.depth else seconds,
        lives=rules.lives.most if rules.lives else 0,
        kit=Kit(STARTING_PURSE) if rules.depth else None,
    )


class Run(ExpeditionStakes):
    """A new run and a resumed one are both made from a state. Each change answers with events."""

    def __init__(self, state: RunState, attempt: Attempt | None = None) -> None:
        """`attempt` is the state's board, read back. With none, it is dealt from the seed."""
        super().__init__(state, is_solved=bool(attempt and attempt.is_solved))
        self.attempt = attempt or _attempt_at(self.make_board(self.record.boards))

    def state(self, board: SavedBoard) -> RunState:
        """Gather what is to be saved. `board` is this run's attempt, written out."""
        return RunState(
            self.record,
            board,
            self.rival.code if self.rival else "",
            self.combo,
            tuple(sorted(self.wrong_shades)),
            self.was_helped,
            self.seconds_left,
            self.most_seconds,
            self.lives,
            self.clean_boards,
            dict(self.choices),
            self.expedition.kit if self.expedition else None,
        )

    @property
    def shown_puzzle(self) -> Puzzle:
        return guardians.shown_puzzle(self.attempt.puzzle, self.guardian)

    @property
    def shows_figures(self) -> bool:
        return guardians.shows_figures(self.guardian)

    def deal(self, made: RatedPuzzle) -> list[Event]:
        self.attempt, self.wrong_shades, self.was_helped = _attempt_at(made), frozenset(), False
        events = self._enter_door(self.expedition) if self.expedition else self._step_up()
        return [on.BoardDealt(), *events, *self._score_if_solved()]

    def apply(self, command: Command, assists: Assists) -> list[Event]:
        if not self.is_live:
            return []
        allowed = guardians.allowed(assists._replace(finishes=True), self.guardian)
        before = self.attempt.marks
        judge = None if isinstance(command, Undo | Redo) else self._judge
        self.attempt, events = self.attempt.apply(command, allowed, judge)
        match events:
            case [on.WrongShade(cells)]:
                return [*events, *self._cross(cells), *self._charge_for(cells)]
            case [*marking, Won()]:
                events = marking
        return [*events, *self._pay_for(command, before), *self._score_if_solved()]

    def take_hint(self) -> list[Event]:
        if not self.has_hint:
            return []
        return [*self._use(Knack.HINTS, Knack.CROSSES_TOO_BIG), *self._score_if_solved()]

    def _step_up(self) -> list[Event]:
        """Announce a kind of board that the run has not dealt before."""
        *earlier, kind = map(self.rules.kind_of_board, range(self.record.boards + 1))
        return [on.SteppedUp(kind)] if earlier and kind not in earlier else []

    def _judge(self, move: Move) -> Refused | None:
        shaded = (cell for cell, mark in move.new_marks.items() if mark is Mark.SHADED)
        if wrong := tuple(cell for cell in shaded if self.solution[cell] is not Mark.SHADED):
            return on.WrongShade(wrong)
        return guardians.refusal(move, self.solution, self.guardian)

    def _cross(self, cells: tuple[Cell, ...]) -> list[Event]:
        """Cross wrongly shaded cells. A sum of 0 that this meets is nothing to celebrate."""
        self.attempt, events = self.attempt.apply(Place(cells, Mark.CROSSED), Assists())
        return [event for event in events if not isinstance(event, LineMet)]

    def _score_if_solved(self) -> list[Event]:
        return self._score_board() if self.attempt.is_solved else []


def _attempt_at(made: RatedPuzzle) -> Attempt:
    return Attempt.of(Slot.free(made.puzzle), made)


def accuracy(record: RunRecord) -> int | None:
    """Give the percentage of shades that were right, if there were any. No mistake makes 100."""
    tried = record.shades + record.mistakes
    return 100 * record.shades // tried if tried else None
