"""Turning attempts into saved boards, and back."""

import os
from typing import NamedTuple

from engine.formats.notation import code_of, marks_from, signs_of
from game.play.attempt import Attempt, LastHelp
from game.play.history import Entry, History, UndoHistory
from game.play.position import Position
from game.play.slots import Slot
from game.progress.items.boards import SavedBoard
from game.storage.items.moves import PAGE, move_text, paged, positions, unpaged


def fresh_id() -> str:
    return os.urandom(8).hex()


class When(NamedTuple):
    """When something was done, by both measures of `progress/items/base.py`."""

    order: int = 0
    moment: int = 0


class BoardWriter:
    """Writes out one board during one visit to it.

    It remembers the moves already written, so that a snapshot costs only the new ones.
    """

    def __init__(self, attempt: Attempt, board: SavedBoard, entries: list[Entry[Position]]) -> None:
        self.attempt, self.board = attempt, board
        self._visit = fresh_id()
        self._entries, self._moves = entries, unpaged(board.pages)[: len(entries)]

    @classmethod
    def resumed(cls, slot: Slot, board: SavedBoard) -> "BoardWriter":
        attempt = attempt_of(slot, board)
        return cls(attempt, board, _entries_after([], attempt.history))

    @classmethod
    def begun(cls, attempt: Attempt, when: When) -> "BoardWriter":
        return cls(attempt, _board_of(attempt, "", when, {}, ()), [])

    def leads_to(self, attempt: Attempt) -> bool:
        """Whether the attempt grew from this writer's, and was not begun afresh."""
        added = _entries_after(self._entries, attempt.history)
        return not added or added[0].place > 0

    def snapshot(
        self, attempt: Attempt, when: When, win: str = "", is_move: bool = False
    ) -> SavedBoard:
        """Write the attempt out. Only a move makes its board a later one: no clock or hint does."""
        was, history = self.attempt.history, attempt.history
        is_move |= was.current is not history.current or was.last is not history.last
        visits = self.board.visits
        if is_move or (attempt.has_moves and not visits):
            visits = visits | {self._visit: when.order}
        else:
            when = When(self.board.order, self.board.moment)
        self.board = _board_of(attempt, win, when, visits, self._pages(attempt))
        self.attempt = attempt
        return self.board

    def _pages(self, attempt: Attempt) -> tuple[str, ...]:
        added = _entries_after(self._entries, attempt.history)
        shared = attempt.history.last.place + 1 - len(added)
        blank = Position.of(attempt.puzzle.blank)
        self._entries[shared:] = added
        self._moves[shared:] = [
            move_text(attempt.puzzle, new.before.state if new.before else blank, new.state)
            for new in added
        ]
        whole_pages = shared // PAGE
        return self.board.pages[:whole_pages] + paged(self._moves[whole_pages * PAGE :])


def attempt_of(slot: Slot, board: SavedBoard) -> Attempt:
    """Read a saved board back, with all of its moves."""
    puzzle, last_help = board.puzzle, board.last_help
    return Attempt(
        slot,
        puzzle,
        UndoHistory.of(positions(puzzle, unpaged(board.pages)), board.length - board.place),
        solution=marks_from(board.solution) or None,
        difficulty=board.tier,
        par=board.par,
        has_several=board.has_several,
        hinted_from=marks_from(board.hinted_from) or None,
        seconds=board.seconds,
        begun_on=board.begun_on,
        hints=board.hints,
        last_help=last_help and LastHelp(marks_from(last_help[0]), last_help[1]),
    )


def _entries_after(known: list[Entry[Position]], history: History) -> list[Entry[Position]]:
    """List the history's entries from where it parts from those that are known."""
    added = []
    entry: Entry[Position] | None = history.last
    while entry and not (entry.place < len(known) and known[entry.place] is entry):
        added.append(entry)
        entry = entry.before
    return added[::-1]


def _board_of(
    attempt: Attempt, win: str, when: When, visits: dict[str, int], pages: tuple[str, ...]
) -> SavedBoard:
    last_help = attempt.last_help
    return SavedBoard(
        code_of(attempt.puzzle),
        win,
        signs_of(attempt.marks),
        signs_of(attempt.solution or ()),
        attempt.difficulty,
        attempt.par,
        attempt.has_several,
        signs_of(attempt.hinted_from or ()),
        attempt.seconds,
        attempt.begun_on,
        attempt.hints,
        last_help and (signs_of(last_help.marks), last_help.kinds),
        attempt.history.current.place,
        attempt.history.last.place,
        when.order,
        visits,
        pages,
        when.moment,
    )
