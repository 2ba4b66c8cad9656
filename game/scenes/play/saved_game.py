"""Ordinary play that is saved at every move, with its clock and its win."""

from collections.abc import Callable

from msgspec.structs import replace

from game.modes.sources import can_make
from game.play.attempt import Attempt
from game.play.commands import Command
from game.play.events import Event, Won
from game.play.moves import Assists
from game.play.slots import Source
from game.progress.help_elsewhere import with_help_from_elsewhere
from game.progress.stats import Win
from game.scenes.common.context import Context
from game.text.messages import say

_CLOCK_SAVED_EVERY = 5


class SavedGame:
    """Ordinary play allows every move. It calls `on_other_board` if its board is replaced."""

    def __init__(
        self, context: Context, attempt: Attempt, on_other_board: Callable[[], None]
    ) -> None:
        self._context, self._saves, self._on_other_board = context, context.saves, on_other_board
        self._open(attempt)

    def _open(self, attempt: Attempt) -> None:
        context = self._context
        self.attempt = replace(attempt, begun_on=attempt.begun_on or context.today)
        self.win: Win | None = context.progress.win(attempt.slot) if attempt.is_solved else None

    def _play_on(self, latest: Attempt) -> None:
        if latest is not self.attempt:
            self._open(latest)
            self._on_other_board()

    def apply(self, command: Command, assists: Assists) -> list[Event]:
        attempt, events = self.attempt.apply(command, assists)
        if Won() in events:
            self.attempt = attempt
            self.win = self._saves.record_win(attempt, self._context.wall_clock())
        elif events:
            self.keep(attempt)
        return events

    def keep(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self._play_on(self._saves.keep(attempt))

    def tick(self, seconds: float) -> None:
        before = self.attempt.seconds // _CLOCK_SAVED_EVERY
        self.attempt = self.attempt.later_by(seconds)
        if self.attempt.seconds // _CLOCK_SAVED_EVERY != before:
            self.keep_clock()

    @property
    def seconds_to_next_save(self) -> float:
        return _CLOCK_SAVED_EVERY - self.attempt.seconds % _CLOCK_SAVED_EVERY

    def keep_clock(self) -> None:
        """Save the time so far. A glance is not worth saving only if the puzzle cannot return."""
        least = 0 if can_make(self.attempt.slot, self._context.progress) else _CLOCK_SAVED_EVERY
        if self.attempt.seconds > least or self._is_saved:
            self.keep(self.attempt)

    def catch_up(self) -> None:
        """Take in what has happened meanwhile: a restore, another window's moves, or help."""
        self._play_on(self._saves.latest(self.attempt))
        helped = with_help_from_elsewhere(self.attempt, self._context.progress)
        if helped is not self.attempt:
            self.keep(helped)
            why = say("You have seen this answer, or had help with it. That counts as a hint.")
            self._context.tell(why)
        if self.attempt.slot.source is Source.OPENED and not self._is_saved:
            self.keep(self.attempt)  # nothing else could bring it back

    def start_over(self) -> None:
        self._play_on(self._saves.start_over(self.attempt, self._context.today))

    def change_to_other_board(self) -> None:
        self._play_on(self._saves.other_board(self.attempt))

    @property
    def _is_saved(self) -> bool:
        return self._context.progress.outline(self.attempt.slot) is not None
