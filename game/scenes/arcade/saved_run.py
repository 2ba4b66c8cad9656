"""A run together with its place in the save."""

from game.modes.arcade.challenges import Challenge
from game.modes.arcade.starts import new_record, run_from, run_to_resume, starting_state
from game.play.events import Event
from game.play.slots import Slot, Source
from game.progress.help_elsewhere import last_help_elsewhere
from game.progress.items.runs import ArcadeMode, RunRecord, RunState
from game.progress.items.work import Version
from game.scenes.common.context import Context
from game.storage.items.board_writer import BoardWriter, When, attempt_of, fresh_id

_CLOCK_SAVED_EVERY = 1


def is_copy_of(challenge: Challenge, run: RunRecord) -> bool:
    """Tell whether a challenge is the player's own, shared at some point of this run."""
    own = Challenge.of(run)
    return challenge.seed == own.seed and challenge.pace == own.pace[: len(challenge.pace)]


class SavedRun:
    """Resumes a run or begins one, and saves it with its undo history whenever it is asked to."""

    def __init__(
        self,
        context: Context,
        mode: ArcadeMode,
        rival: Challenge | None,
        version: Version | None,
        variant: int,
    ) -> None:
        self._context, self._saves, self._visit = context, context.saves, fresh_id()
        found = run_to_resume(mode, rival, context.today, context.progress, variant)
        if found and not version:
            version, _ = found
        self.version = version  # none until a new run's countdown is over
        if version and isinstance(state := version.content, RunState):
            board = state.board
            attempt = attempt_of(Slot(Source.FREE, board.code), board) if board else None
            self.run = run_from(state, attempt)
            if rival and not (self.run.rival and is_copy_of(rival, state.record)):
                self.run.rival = rival
        else:
            record = self._new_record(mode, rival, context.new_seed(), variant)
            self.run = run_from(starting_state(record, rival))
        self._writer = BoardWriter.begun(self.run.attempt, When())
        self._seconds_kept = self.run.record.seconds

    def _new_record(
        self, mode: ArcadeMode, rival: Challenge | None, run_id: str, variant: int
    ) -> RunRecord:
        now, progress = self._context.wall_clock(), self._context.progress
        return new_record(mode, rival, run_id, now, progress, variant)

    @property
    def has_begun(self) -> bool:
        return self.version is not None

    def is_out_of_date(self) -> bool:
        """Tell whether a run that has yet to begin would now be another, as after midnight."""
        if self.has_begun:
            return False
        self._saves.catch_up()
        was = self.run.record
        now = self._new_record(was.mode, self.run.rival, was.id, was.variant)
        return (now.seed, now.is_practice) != (was.seed, was.is_practice)

    def later_version(self) -> Version | None:
        """Give what another window, or a restore, has made of the run since it was last saved."""
        latest = self.version and self._saves.latest_version(self.version)
        return latest if latest and self.version and latest.visits != self.version.visits else None

    def forfeit_if_helped(self) -> list[Event]:
        """Help with a copy of the board, since the run began, counts as help with the board."""
        progress = self._context.progress
        record = progress.run_record(self.run.record.id)
        is_helped = record and last_help_elsewhere(self.run.attempt, progress) > record.order
        return self.run.forfeit_board() if is_helped else []

    def keep(self) -> None:
        run, saves = self.run, self._saves
        if not self._writer.leads_to(run.attempt):
            self._writer = BoardWriter.begun(run.attempt, When())
        state = None if run.is_over else run.state(self._writer.snapshot(run.attempt, When()))
        self.version = saves.keep_work(run.record.id, state, self._visit, self.version, run.record)
        self._seconds_kept = run.record.seconds

    def keep_clock(self) -> None:
        """Save the clock now and then, so that killing the game wins back next to no time."""
        if self.run.record.seconds - self._seconds_kept >= _CLOCK_SAVED_EVERY:
            self.keep()
