"""A run under any rules: it deals the boards, takes the moves and refuses wrong shades."""

from engine.core.network import ShouldStop, never
from engine.generation.generate import RatedPuzzle
from engine.rules.puzzle import Cell, Mark, Marks, Puzzle
from game.modes.arcade import events as on
from game.modes.arcade.stakes import Stakes
from game.modes.expedition.stall import Stall
from game.modes.expedition.trail import Guardian
from game.play.attempt import Attempt
from game.play.commands import Command, Place, Redo, Undo
from game.play.events import Event, LineMet, Refused, Won
from game.play.moves import Assists, Move
from game.play.slots import Slot
from game.progress.items.boards import SavedBoard
from game.progress.items.runs import Kit, RunRecord, RunState


class Run(Stakes):
    """A new run and a resumed one are both made from a state. Each change answers with events."""

    def __init__(self, state: RunState, attempt: Attempt | None = None) -> None:
        """`attempt` is the state's board, read back. With none, it is dealt from the seed."""
        super().__init__(state)
        # Only an Expedition has anything in its kit, or chooses among the doors to each board.
        self.kit, self.choices = state.kit or Kit(), dict(state.choices)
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
            self.kit if self.rules.depth else None,
        )

    @property
    def guardian(self) -> Guardian | None:
        return None

    @property
    def bare_sums(self) -> Puzzle | None:
        """These sums are shown in place of the board's own and their figures, if there are any."""
        return None

    @property
    def stall(self) -> Stall | None:
        """A stall is open from the end of one board until the choice of a door."""
        return None

    @property
    def is_next_board_known(self) -> bool:
        return True

    def make_board(self, index: int, should_stop: ShouldStop = never) -> RatedPuzzle:
        """Make a board for `deal`. It may be slow, and any thread may call it."""
        choice = self.choices.get(index, 0)
        return self.rules.make_board(self.record.seed, index, choice, should_stop)

    def deal(self, made: RatedPuzzle) -> list[Event]:
        self.attempt, self.wrong_shades, self.was_helped = _attempt_at(made), frozenset(), False
        return [on.BoardDealt(), *self._begin_board(), *self._score_if_solved()]

    def apply(self, command: Command, assists: Assists) -> list[Event]:
        if not self.is_live:
            return []
        before, allowed = self.attempt.marks, assists._replace(finishes=True)
        judge = None if isinstance(command, Undo | Redo) else self._judge
        self.attempt, events = self.attempt.apply(command, allowed, judge)
        match events:
            case [on.WrongShade(cells)]:
                return [*events, *self._cross(cells), *self._charge_for(cells)]
            case [*marking, Won()]:
                events = marking
        return [*events, *self._after_move(command, before), *self._score_if_solved()]

    def _begin_board(self) -> list[Event]:
        """Announce a kind of board that the run has not dealt before."""
        *earlier, kind = map(self.rules.kind_of_board, range(self.record.boards + 1))
        return [on.SteppedUp(kind)] if earlier and kind not in earlier else []

    def _judge(self, move: Move) -> Refused | None:
        shaded = (cell for cell, mark in move.new_marks.items() if mark is Mark.SHADED)
        wrong = tuple(cell for cell in shaded if self.solution[cell] is not Mark.SHADED)
        return on.WrongShade(wrong) if wrong else None

    def _after_move(self, command: Command, before: Marks) -> list[Event]:
        """Give whatever a move that was allowed sets off, before the board is scored."""
        return []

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
