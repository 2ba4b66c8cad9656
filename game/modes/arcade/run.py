"""One run under any rules: it refuses wrong shades, scores boards and keeps what is at stake."""

from math import ceil

from msgspec.structs import replace

from engine.core.network import ShouldStop, never
from engine.generation.generate import RatedPuzzle
from engine.generation.rng import Rng
from engine.rules.puzzle import Cell, Mark, Marks, Puzzle, changed_cells
from game.modes.arcade import events as on
from game.modes.arcade.challenges import Challenge, challenge_in
from game.modes.arcade.rules import (
    HIGHEST_COMBO,
    LANTERN_SECONDS,
    SPEED_POINTS,
    points_by_size,
    rules_of,
)
from game.modes.expedition import scoring
from game.modes.expedition.charms import Gain, Knack
from game.modes.expedition.events import CharmFired, CrossRefused, DoorChosen, Traded
from game.modes.expedition.expedition import Expedition, shown_puzzle
from game.modes.expedition.knacks import with_a_sum_hidden
from game.modes.expedition.stall import OIL_SECONDS, STARTING_PURSE, BuyOil, Stall, Trade
from game.modes.expedition.trail import Door, Guardian, Reward, is_won
from game.play.attempt import Attempt
from game.play.commands import Command, KeepTrial, Place, Redo, Undo
from game.play.events import Event, LineMet, Refused, Won
from game.play.moves import Assists, Move
from game.play.slots import Slot
from game.progress.items.boards import SavedBoard
from game.progress.items.runs import Kit, RunRecord, RunState

TENSE_SECONDS = 10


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


class Run:
    """A new run and a resumed one are both made from a state. Each change answers with events."""

    def __init__(self, state: RunState, attempt: Attempt | None = None) -> None:
        """`attempt` is the state's board, read back. With none, it is dealt from the seed."""
        self.record, self.rules = state.record, rules_of(state.record)
        self.rival = challenge_in(state.rival) if state.rival else None
        self.combo = state.combo
        self.wrong_shades = frozenset(state.wrong_shades)  # the cells of this board that have cost
        self.was_helped = state.was_helped  # with this board, somewhere else
        self.seconds_left = state.seconds_left
        self.most_seconds = state.most_seconds  # that the clock has ever held, or the lantern can
        self.lives = state.lives
        self.clean_boards = state.clean_boards  # in a row, towards a life that is missing
        self.choices = dict(state.choices)  # among the doors, by the board's index
        self.is_over = False
        self.expedition: Expedition | None = None
        if self.rules.depth and state.kit:
            door = self._door_of(self.record.boards - bool(attempt and attempt.is_solved))
            self.expedition = Expedition(self.rules.depth, self.record.seed, state.kit, door)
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
        if self.expedition:
            return scoring.points(self.expedition.kit)
        if self.rules.stopwatch:
            return self._speed if self.record.boards + 1 == self.rules.stopwatch.boards else 0
        return self._points_by_size + self._fuse_points

    @property
    def _points_by_size(self) -> int:
        return points_by_size(self.attempt, self.combo, len(self.wrong_shades))

    @property
    def _fuse_points(self) -> int:
        fuse = self.rules.fuse
        return round(self._points_by_size * self.fuse * fuse.bonus) if fuse else 0

    @property
    def _speed(self) -> int:
        """A Sprint scores its speed, so that its runs rank and earn medals as all others do."""
        cells = len(self.solution) * (self.record.boards + 1)
        return int(SPEED_POINTS * cells / max(1, round(self.record.seconds, 2)))

    @property
    def fuse(self) -> float:
        """How much fuse is left, from 1 to 0. Solving the board with any left raises the combo."""
        if self.wrong_shades or self.was_helped:
            return 0
        if not (fuse := self.rules.fuse):
            return 1
        return max(0, 1 - self.attempt.seconds / (fuse.seconds_per_cell * len(self.solution)))

    @property
    def burn_rate(self) -> float:
        """The clock loses this many seconds in each real one."""
        return self.expedition.burn_rate if self.expedition else 1

    @property
    def mistake_seconds(self) -> float:
        timer = self.rules.clock or self.rules.stopwatch
        usual = timer.mistake_seconds if timer else 0
        return self.expedition.spill_seconds if self.expedition else usual

    @property
    def door(self) -> Door | None:
        """An Expedition came to the board on show through this door."""
        return self.expedition.door if self.expedition else None

    @property
    def guardian(self) -> Guardian | None:
        return self.door.guardian if self.door else None

    @property
    def shown_puzzle(self) -> Puzzle:
        return shown_puzzle(self.attempt.puzzle, self.guardian)

    @property
    def shows_figures(self) -> bool:
        return self.guardian not in (Guardian.BAT, Guardian.MIRROR)

    @property
    def has_hint(self) -> bool:
        if not (self.is_live and self.expedition and self.expedition.charm_with(Knack.HINTS)):
            return False
        return not self.expedition.kit.has_hinted

    # The boards to come

    @property
    def is_next_board_known(self) -> bool:
        """Tell whether the next board can be made. An Expedition's waits for its door."""
        return not self.expedition or self.board_number in self.choices

    @property
    def doors(self) -> tuple[Door, ...]:
        """List the doors on offer, which there are only while the run waits for a choice."""
        if self.is_over or self.is_live or self.is_next_board_known:
            return ()
        return self.rules.doors_to(self.record.seed, self.board_number)

    def _door_of(self, index: int) -> Door:
        return self.rules.doors_to(self.record.seed, index)[self.choices.get(index, 0)]

    @property
    def stall(self) -> Stall | None:
        """The stall is open from the end of one board until the choice of a door."""
        return self.expedition.stall(self.board_number) if self.expedition and self.doors else None

    def can_trade(self, trade: Trade) -> bool:
        """Tell whether the purse allows it. Oil is sold only while at least half of it fits."""
        if not (stall := self.stall) or (price := stall.price_of(trade)) is None:
            return False
        is_full = self.most_seconds - self.seconds_left < OIL_SECONDS / 2
        return price <= stall.kit.purse and not (is_full and isinstance(trade, BuyOil))

    def trade(self, trade: Trade) -> list[Event]:
        if not (self.expedition and (stall := self.stall) and self.can_trade(trade)):
            return []
        price = stall.price_of(trade) or 0
        self.expedition.kit = kit = stall.after(trade, price)
        found = {*self.record.charms, *(carried.id for carried in kit.charms)}
        self.record = replace(self.record, charms=tuple(sorted(found)))
        poured = self._pour(OIL_SECONDS) if isinstance(trade, BuyOil) else []
        return [Traded(trade, price), *poured]

    def choose(self, choice: int) -> list[Event]:
        door = self.doors[choice]
        self.choices[self.board_number] = choice
        return [DoorChosen(door)]

    def make_board(self, index: int, should_stop: ShouldStop = never) -> RatedPuzzle:
        """Make a board for `deal`. It may be slow, and any thread may call it."""
        choice = self.choices.get(index, 0)
        made = self.rules.make_board(self.record.seed, index, choice, should_stop)
        if self.expedition and self.expedition.charm_with(Knack.HIDES_A_SUM):
            return with_a_sum_hidden(made, Rng("hidden", self.record.seed, index))
        return made

    def deal(self, made: RatedPuzzle) -> list[Event]:
        self.attempt, self.wrong_shades, self.was_helped = _attempt_at(made), frozenset(), False
        if self.expedition:
            self.expedition.enter(self._door_of(self.record.boards))
            knacks = Knack.SOLVES_A_LINE, Knack.MARKS_CORNERS, Knack.CROSSES_TOO_BIG
            return [on.BoardDealt(), *self._use(*knacks)]
        *earlier, kind = map(self.rules.kind_of_board, range(self.record.boards + 1))
        is_step_up = earlier and kind not in earlier
        return [on.BoardDealt(), on.SteppedUp(kind)] if is_step_up else [on.BoardDealt()]

    # Playing

    def tick(self, seconds: float) -> list[Event]:
        if not self.is_live:
            return []
        had_fuse, rate = self.fuse > 0, self.burn_rate
        played = min(seconds, self.seconds_left / rate) if self.rules.clock else seconds
        self.attempt = self.attempt.later_by(played)
        self.record = replace(self.record, seconds=self.record.seconds + played)
        events: list[Event] = []
        if had_fuse and not self.fuse and self.combo > 1:
            self.combo -= 1
            events.append(on.ComboDropped(self.combo))
        return [*events, *self._spend(seconds * rate)] if self.rules.clock else events

    def apply(self, command: Command, assists: Assists) -> list[Event]:
        if not self.is_live:
            return []
        only_shading = assists._replace(finishes=True)
        if self.guardian is Guardian.SPHINX:
            only_shading = Assists(crosses_met_lines=False)
        before = self.attempt.marks
        judge = None if isinstance(command, Undo | Redo) else self._judge
        self.attempt, events = self.attempt.apply(command, only_shading, judge)
        match events:
            case [on.WrongShade(cells)]:
                return [*events, *self._cross(cells), *self._charge_for(cells)]
            case [*marking, Won()]:
                events = marking
        if self.expedition:
            events += self._with_oil(self.expedition.pay_lines(before, self.attempt))
        # Only shading sifts again, or Undo could never get past the crosses.
        is_shading = isinstance(command, Place) and command.mark is Mark.SHADED
        knacks = [Knack.CROSSES_TOO_BIG] if is_shading or isinstance(command, KeepTrial) else []
        return [*events, *self._use(*knacks)]

    def take_hint(self) -> list[Event]:
        return self._use(Knack.HINTS, Knack.CROSSES_TOO_BIG) if self.has_hint else []

    def _use(self, *knacks: Knack) -> list[Event]:
        """Let the charms with these knacks mark the board, and then score it if it is solved."""
        events: list[Event] = []
        if self.expedition:
            for knack in knacks:
                self.attempt, used = self.expedition.use(knack, self.attempt)
                events += self._with_oil(used)
        return [*events, *self._score_board()] if self.attempt.is_solved else events

    def forfeit_board(self) -> list[Event]:
        """Let this board score nothing, since the player has had help with it somewhere else."""
        if self.was_helped or not self.is_live:
            return []
        self.was_helped = True
        if self.rules.stopwatch:  # Its boards have no points of their own to lose.
            self.record = replace(self.record, is_practice=True)
        return [on.BoardForfeited()]

    def end(self, why: on.Ending = on.Ending.GAVE_UP) -> list[Event]:
        if self.is_over:
            return []
        if not self.attempt.is_solved:
            shades = self.record.shades + self.attempt.marks.count(Mark.SHADED)
            self.record = replace(self.record, shades=shades)
        self.is_over = True
        has_won = self.expedition and is_won(self.record) and why is on.Ending.GAVE_UP
        return [on.RunEnded(on.Ending.FINISHED if has_won else why)]

    def _judge(self, move: Move) -> Refused | None:
        shaded = (cell for cell, mark in move.new_marks.items() if mark is Mark.SHADED)
        wrong = tuple(cell for cell in shaded if self.solution[cell] is not Mark.SHADED)
        if wrong:
            return on.WrongShade(wrong)
        if self.guardian is not Guardian.SPHINX or move.after.marks == self.solution:
            return None
        shown = move.after.shown
        crossed = [
            at for at in changed_cells(move.before.shown, shown) if shown[at] is Mark.CROSSED
        ]
        return CrossRefused(tuple(crossed)) if crossed else None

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
        seconds = self.mistake_seconds * mistakes
        if self.expedition:
            slips = range(len(self.wrong_shades) - mistakes, len(self.wrong_shades))
            spills = [self.expedition.slip(is_first=slip == 0) for slip in slips]
            seconds = sum(spilt for spilt, _ in spills)
            events += [event for _, fired in spills for event in fired]
        if self.rules.stopwatch:
            self.record = replace(self.record, seconds=self.record.seconds + seconds)
        if seconds:
            events += [on.TimeLost(seconds), *(self._spend(seconds) if self.rules.clock else [])]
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

    def _pour(self, seconds: float) -> list[Event]:
        self.seconds_left = min(self.most_seconds, self.seconds_left + seconds)
        return [on.TimeWon(seconds)]

    def _with_oil(self, events: list[Event]) -> list[Event]:
        """Pour in the seconds that charms have given among these events."""
        fired = (event for event in events if isinstance(event, CharmFired))
        seconds = sum(event.amount for event in fired if event.gain is Gain.SECONDS)
        return [*events, *self._pour(seconds)] if seconds else events

    def _score_board(self) -> list[Event]:
        events: list[Event] = []
        if expedition := self.expedition:
            events += expedition.clear(self.attempt, not self.wrong_shades, self.seconds_left)
            events += self._pour(OIL_SECONDS) if expedition.door.reward is Reward.OIL else []
            events += expedition.bank(self.worth, self.record.boards + 1)
        points = self.worth
        events += [on.FusePaid(self._fuse_points)] if self._fuse_points else []
        events += [on.BoardCleared(points), *self._win_time(), *self._win_life()]
        if self.rules.has_combo and self.fuse > 0 and self.combo < HIGHEST_COMBO:
            self.combo += 1
            events.append(on.ComboRose(self.combo))
        record, score, stopwatch = self.record, self.record.score + points, self.rules.stopwatch
        self.record = replace(
            record,
            score=score,
            boards=record.boards + 1,
            best_combo=max(record.best_combo, self.combo),
            shades=record.shades + self.solution.count(Mark.SHADED),
            pace=(*record.pace, (round(record.seconds, 2 if stopwatch else 0), score)),
        )
        is_finished = stopwatch and self.record.boards == stopwatch.boards
        return [*events, *self.end(on.Ending.FINISHED)] if is_finished else events

    def _win_time(self) -> list[Event]:
        if not ((clock := self.rules.clock) and clock.bonus_seconds_per_cell):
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
