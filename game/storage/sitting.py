"""One spell of play at one board: it turns each attempt into the board that is saved."""

import os

from engine.formats.codes import puzzle_of
from engine.formats.notation import code_of, marks_from, picture_of
from game.play.attempt import Attempt
from game.play.history import Entry, History
from game.play.position import Position
from game.play.slots import Slot
from game.progress.boards import SavedBoard
from game.storage.moves import PAGE, move_text, paged, positions, unpaged


def fresh_id() -> str:
    return os.urandom(8).hex()


class Sitting:
    """It remembers the moves already written out, so that a snapshot costs only the new ones."""

    def __init__(self, attempt: Attempt, board: SavedBoard, entries: list[Entry]) -> None:
        self.attempt, self.board = attempt, board
        self._id = fresh_id()
        self._entries, self._moves = entries, unpaged(board.pages)[: len(entries)]

    @classmethod
    def resumed(cls, slot: Slot, board: SavedBoard) -> "Sitting":
        puzzle = puzzle_of(board.code)
        history = History.of(positions(puzzle, unpaged(board.pages)), board.length - board.place)
        attempt = Attempt(
            slot,
            puzzle,
            history,
            solution=marks_from(board.solution) or None,
            difficulty=board.tier,
            par=board.par,
            has_several=board.has_several,
            hinted_from=marks_from(board.hinted_from) or None,
            seconds=board.seconds,
            begun_on=board.begun_on,
            hints=board.hints,
            last_help=board.last_help,
        )
        return cls(attempt, board, _entries_after([], history))

    @classmethod
    def begun(cls, attempt: Attempt, order: int) -> "Sitting":
        return cls(attempt, _board_of(attempt, "", order, {}, ()), [])

    def leads_to(self, attempt: Attempt) -> bool:
        """Whether the attempt grew from this sitting's, and was not begun afresh."""
        added = _entries_after(self._entries, attempt.history)
        return not added or added[0].place > 0

    def snapshot(
        self, attempt: Attempt, order: int, win: str = "", is_move: bool = False
    ) -> SavedBoard:
        """Only a move makes the board a later one: not the clock, a hint or being opened."""
        was, history = self.attempt.history, attempt.history
        is_move |= was.current is not history.current or was.last is not history.last
        sittings = self.board.sittings
        if is_move or (attempt.has_moves and not sittings):
            sittings = sittings | {self._id: order}
        else:
            order = self.board.order
        self.board = _board_of(attempt, win, order, sittings, self._pages(attempt))
        self.attempt = attempt
        return self.board

    def _pages(self, attempt: Attempt) -> tuple[str, ...]:
        added = _entries_after(self._entries, attempt.history)
        shared = attempt.history.last.place + 1 - len(added)
        blank = Position.of(attempt.puzzle.blank)
        self._entries[shared:] = added
        self._moves[shared:] = [
            move_text(attempt.puzzle, new.before.position if new.before else blank, new.position)
            for new in added
        ]
        whole_pages = shared // PAGE
        return self.board.pages[:whole_pages] + paged(self._moves[whole_pages * PAGE :])


def _entries_after(known: list[Entry], history: History) -> list[Entry]:
    added = []
    entry: Entry | None = history.last
    while entry and not (entry.place < len(known) and known[entry.place] is entry):
        added.append(entry)
        entry = entry.before
    return added[::-1]


def _board_of(
    attempt: Attempt, win: str, order: int, sittings: dict[str, int], pages: tuple[str, ...]
) -> SavedBoard:
    return SavedBoard(
        code_of(attempt.puzzle),
        win,
        picture_of(attempt.marks),
        picture_of(attempt.solution or ()),
        attempt.difficulty,
        attempt.par,
        attempt.has_several,
        picture_of(attempt.hinted_from or ()),
        attempt.seconds,
        attempt.begun_on,
        attempt.hints,
        attempt.last_help,
        attempt.history.current.place,
        attempt.history.last.place,
        order,
        sittings,
        pages,
    )
