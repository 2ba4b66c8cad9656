"""One run under any rules: it refuses wrong shades, scores boards and keeps a combo."""

from math import ceil

from msgspec.structs import replace

from engine.core.network import ShouldStop, never
from engine.generation.generate import RatedPuzzle
from engine.generation.kinds import Kind
from engine.rules.puzzle import Cell, Mark, Marks
from game.modes.arcade import events as on
from game.modes.arcade.challenges import Challenge, challenge_in
from game.modes.arcade.rules import HIGHEST_COMBO, RULES
from game.play.attempt import Attempt
from game.play.commands import Command, Place
from game.play.events import Event, LineMet, Won
from game.play.moves import Assists, Move
from game.play.slots import Slot
from game.progress.items.boards import SavedBoard
from game.progress.items.runs import RunRecord, RunState

TENSE_SECONDS = 10


def starting_state(record: RunRecord, rival: Challenge | None = None) -> RunState:
    rules = RULES[record.mode]
    seconds = rules.clock.start_seconds if rules.clock else 0.0
    return RunState(
        replace(record, best_combo=1),
        board=None,
        rival=rival.code if rival else "",
        seconds_left=seconds,
        most_seconds=seconds,
        lives=rules.lives.most if rules.lives else 0,
    )


class Run:
    """A new run and a resumed one are both made from a state. Each change answers with events."""

    def __init__(self, state: RunState, attempt: Attempt | None = None) -> None:
        """`attempt` is the state's board, read back. With none, it is dealt from the seed."""
        self.record, self.rules = state.record, RULES[state.record.mode]
        self.rival = challenge_in(state.rival) if state.rival else None
        self.combo = state.combo
        self.wrong_shades = frozenset(state.wrong_shades)  # the cells of this board that have cost
        self.was_helped = state.was_helped  # with this board, somewhere else
        self.seconds_left = state.seconds_left
        self.most_seconds = state.most_seconds  # that the clock has ever held
        self.lives = state.lives
        self.clean_boards = state.clean_boards  # in a row, towards a life that is missing
        self.choices = dict(state.choices)  # among the kinds on offer, by the board's index
        self.is_over = False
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
        )

    # How it stands

    @property
    def solution(self) -> Marks:
        assert self.attempt.solution
        return self.attempt.solution

    @property
    def is_live(self) -> bool:
        """Time passes, and marks are taken, only while there is a board to solve."""
        return not (self.is_over or self.attempt.is_solved)

    @property
    def is_tense(self) -> bool:
        return self.rules.clock is not None and self.seconds_left <= TENSE_SECONDS

    @property
    def board_number(self) -> int:
        """The number of the board on show, from 1, which is also the index of the next."""
        return self.record.boards if self.attempt.is_solved else self.record.boards + 1

    @property
    def worth(self) -> int:
        """The points that solving this board now would earn."""
        if self.was_helped:
            return 0
        return self.rules.points(self.attempt, self.combo, len(self.wrong_shades))

    @property
    def fuse(self) -> float:
        """How much fuse is left, from 1 to 0. Solving the board with any left raises the combo."""
        if self.wrong_shades or self.was_helped:
            return 0
        if not (seconds_per_cell := self.rules.fuse_seconds_per_cell):
            return 1
        return max(0, 1 - self.attempt.seconds / (seconds_per_cell * len(self.solution)))

    # The boards to come

    def kind_of_board(self, index: int) -> Kind | None:
        """Give a board's kind, unless the player has yet to choose it."""
        kinds = self.rules.kinds_on_offer(self.record.seed, index)
        choice = self.choices.get(index, 0 if len(kinds) == 1 or index == 0 else None)
        return None if choice is None else kinds[choice]

    @property
    def kinds_to_choose_from(self) -> tuple[Kind, ...]:
        """The kinds on offer while the run waits between boards for a choice; otherwise none."""
        if self.is_over or self.is_live or self.kind_of_board(self.board_number):
            return ()
        return self.rules.kinds_on_offer(self.record.seed, self.board_number)

    def choose(self, choice: int) -> list[Event]:
        kind = self.kinds_to_choose_from[choice]
        self.choices[self.board_number] = choice
        return [on.KindChosen(kind)]

    def make_board(self, index: int, should_stop: ShouldStop = never) -> RatedPuzzle:
        """Make a board for `deal`. It may be slow, and any thread may call it."""
        choice = self.choices.get(index, 0)
        return self.rules.make_board(self.record.seed, index, choice, should_stop)

    def deal(self, made: RatedPuzzle) -> list[Event]:
        self.attempt, self.wrong_shades, self.was_helped = _attempt_at(made), frozenset(), False
        *earlier, kind = map(self.kind_of_board, range(self.record.boards + 1))
        is_step_up = earlier and kind not in earlier
        return [on.BoardDealt(), on.SteppedUp(kind)] if kind and is_step_up else [on.BoardDealt()]

    # Playing

    def tick(self, seconds: float) -> list[Event]:
        if not self.is_live:
            return []
        played = min(seconds, self.seconds_left) if self.rules.clock else seconds
        self.attempt = self.attempt.later_by(played)
        self.record = replace(self.record, seconds=self.record.seconds + played)
        return self._spend(seconds) if self.rules.clock else []

    def apply(self, command: Command, assists: Assists) -> list[Event]:
        if not self.is_live:
            return []
        only_shading = assists._replace(finishes=True)
        self.attempt, events = self.attempt.apply(command, only_shading, self._judge)
        match events:
            case [on.WrongShade(cells)]:
                return [*events, *self._cross(cells), *self._charge_for(cells)]
            case [*marking, Won()]:
                return [*marking, *self._score_board()]
        return events

    def forfeit_board(self) -> list[Event]:
        """Let this board score nothing, since the player has had help with it somewhere else."""
        if self.was_helped or not self.is_live:
            return []
        self.was_helped = True
        return [on.BoardForfeited()]

    def end(self, why: on.Ending = on.Ending.GAVE_UP) -> list[Event]:
        if self.is_over:
            return []
        if not self.attempt.is_solved:
            shades = self.record.shades + self.attempt.marks.count(Mark.SHADED)
            self.record = replace(self.record, shades=shades)
        self.is_over = True
        return [on.RunEnded(why)]

    def _judge(self, move: Move) -> on.WrongShade | None:
        shaded = (cell for cell, mark in move.new_marks.items() if mark is Mark.SHADED)
        wrong = tuple(cell for cell in shaded if self.solution[cell] is not Mark.SHADED)
        return on.WrongShade(wrong) if wrong else None

    def _cross(self, cells: tuple[Cell, ...]) -> list[Event]:
        """Cross wrongly shaded cells. A sum of 0 that this meets is nothing to celebrate."""
        self.attempt, events = self.attempt.apply(Place(cells, Mark.CROSSED), Assists())
        return [event for event in events if not isinstance(event, LineMet)]

    def _charge_for(self, wrong_shades: tuple[Cell, ...]) -> list[Event]:
        """Take the combo and what is at stake, for each cell that has not cost already."""
        if not (mistakes := len(set(wrong_shades) - self.wrong_shades)):
            return []
        self.wrong_shades |= set(wrong_shades)
        self.record = replace(self.record, mistakes=self.record.mistakes + mistakes)
        events: list[Event] = [on.ComboLost(self.combo)] if self.combo > 1 else []
        self.combo = 1
        if clock := self.rules.clock:
            seconds = clock.mistake_seconds * mistakes
            events += [on.TimeLost(seconds), *self._spend(seconds)]
        if self.rules.lives:
            lost = min(mistakes, self.lives)
            self.lives, self.clean_boards = self.lives - lost, 0
            events += [on.LivesLost(lost), *([] if self.lives else self.end(on.Ending.NO_LIVES))]
        return events

    def _spend(self, seconds: float) -> list[Event]:
        shown_before = ceil(self.seconds_left)
        self.seconds_left = max(0.0, self.seconds_left - seconds)
        shown = ceil(self.seconds_left)
        if shown == 0:
            return self.end(on.Ending.TIME_UP)
        return [on.LastSeconds(shown)] if shown < shown_before and self.is_tense else []

    def _score_board(self) -> list[Event]:
        points = self.worth
        events = [on.BoardCleared(points), *self._win_time(), *self._win_life()]
        if self.fuse > 0 and self.combo < HIGHEST_COMBO:
            self.combo += 1
            events.append(on.ComboRose(self.combo))
        record, score = self.record, self.record.score + points
        self.record = replace(
            record,
            score=score,
            boards=record.boards + 1,
            best_combo=max(record.best_combo, self.combo),
            shades=record.shades + self.solution.count(Mark.SHADED),
            pace=(*record.pace, (round(record.seconds), score)),
        )
        return events

    def _win_time(self) -> list[Event]:
        if not (clock := self.rules.clock):
            return []
        whole = clock.bonus_seconds_per_cell * len(self.solution)
        bonus = whole * clock.bonus_decay**self.record.boards
        self.seconds_left += bonus
        self.most_seconds = max(self.most_seconds, self.seconds_left)
        return [on.TimeWon(bonus)]

    def _win_life(self) -> list[Event]:
        lives = self.rules.lives
        if not lives or self.lives == lives.most or self.wrong_shades or self.was_helped:
            return []
        self.clean_boards += 1
        if self.clean_boards < lives.clean_boards_for_one:
            return []
        self.lives, self.clean_boards = self.lives + 1, 0
        return [on.LifeWon()]


def _attempt_at(made: RatedPuzzle) -> Attempt:
    return Attempt.of(Slot.free(made.puzzle), made)


def accuracy(record: RunRecord) -> int | None:
    """Give the percentage of shades that were right, if there were any. No mistake makes 100."""
    tried = record.shades + record.mistakes
    return 100 * record.shades // tried if tried else None
