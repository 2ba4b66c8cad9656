"""An Expedition is a run with doors and a stall between its boards, and charms that score them."""

from msgspec.structs import replace

from engine.core.network import ShouldStop, never
from engine.generation.generate import RatedPuzzle
from engine.generation.rng import Rng
from engine.rules.lines import is_met
from engine.rules.puzzle import Cell, Line, Mark, Marks, Puzzle, cells_with, changed_cells
from game.modes.arcade.events import Ending, TimeWon
from game.modes.arcade.run import Run
from game.modes.expedition import events as on
from game.modes.expedition import lantern, scoring
from game.modes.expedition.charms import CHARMS, Clearing, Gain, Knack, Meeting, Slip
from game.modes.expedition.knacks import cells_given, corners, with_a_sum_hidden
from game.modes.expedition.stall import OIL_SECONDS, BuyOil, Stall, Trade
from game.modes.expedition.trail import (
    Door,
    Guardian,
    Reward,
    doors_to,
    endless_acts,
    is_won,
)
from game.play.attempt import Attempt
from game.play.commands import ApplyHint, Command, KeepTrial, Place
from game.play.events import Event, Refused, Won
from game.play.moves import Assists, Move
from game.progress.items.runs import RunState

_ENDLESS_BURN = 0.5  # Each endless act adds this, or free oil could outlast a slowed flame.


def meeting(
    line: Line, solution: Marks, door: Door, is_crossing: bool, last: Meeting | None
) -> Meeting:
    counted = Mark.CROSSED if door.guardian is Guardian.MIRROR else Mark.SHADED
    weights = line.weights(solution, counted)
    return Meeting(line, abs(sum(weights)), tuple(map(abs, weights)), is_crossing, last)


class Expedition(Run):
    def __init__(self, state: RunState, attempt: Attempt | None = None) -> None:
        super().__init__(state, attempt)
        assert self.rules.depth
        self.depth = self.rules.depth
        self.door = self._door_to(self.board_number - 1)  # It led to the board on show.

    # How it stands

    @property
    def guardian(self) -> Guardian | None:
        return self.door.guardian

    @property
    def bare_sums(self) -> Puzzle | None:
        puzzle = self.attempt.puzzle
        if self.guardian is Guardian.MIRROR:  # Its sums count the cells that are not shaded.
            for line, total in puzzle.printed:
                puzzle = puzzle.with_sum(line, sum(line.ruler) - total)
        return puzzle if self.guardian in (Guardian.BAT, Guardian.MIRROR) else None

    @property
    def worth(self) -> int:
        return 0 if self.was_helped else scoring.points(self.kit)

    @property
    def burn_rate(self) -> float:
        endless = 1 + _ENDLESS_BURN * endless_acts(self.record.boards)
        return lantern.burn_rate(self.depth, self.door, self.kit) * endless

    @property
    def mistake_seconds(self) -> float:
        return lantern.spill_seconds(self.depth, self.door, self.kit)

    @property
    def has_hint(self) -> bool:
        return self.is_live and not self.kit.has_hinted and bool(self._charm_with(Knack.HINTS))

    def _charm_with(self, knack: Knack) -> str | None:
        return next((c.id for c in self.kit.charms if CHARMS[c.id].knack is knack), None)

    def end(self, why: Ending = Ending.GAVE_UP) -> list[Event]:
        has_won = is_won(self.record) and why is Ending.GAVE_UP
        return super().end(Ending.FINISHED if has_won else why)

    # Between boards

    @property
    def is_next_board_known(self) -> bool:
        return self.board_number in self.choices

    @property
    def doors(self) -> tuple[Door, ...]:
        """List the doors on offer, which there are only while the stall is open."""
        return doors_to(self.depth, self.record.seed, self.board_number) if self.stall else ()

    def _door_to(self, index: int) -> Door:
        return doors_to(self.depth, self.record.seed, index)[self.choices.get(index, 0)]

    @property
    def stall(self) -> Stall | None:
        is_closed = self.is_over or self.is_live or self.is_next_board_known
        return None if is_closed else self.stall_before(self.board_number)

    def stall_before(self, index: int) -> Stall:
        return Stall(self.depth, self.record.seed, index, self.kit)

    def can_trade(self, trade: Trade) -> bool:
        """Tell whether the purse allows it. Oil is sold only while at least half of it fits."""
        if not (stall := self.stall) or (price := stall.price_of(trade)) is None:
            return False
        is_full = self.most_seconds - self.seconds_left < OIL_SECONDS / 2
        return price <= self.kit.purse and not (is_full and isinstance(trade, BuyOil))

    def trade(self, trade: Trade) -> list[Event]:
        if not ((stall := self.stall) and self.can_trade(trade)):
            return []
        price = stall.price_of(trade) or 0
        self.kit = stall.after(trade, price)
        found = {*self.record.charms, *(carried.id for carried in self.kit.charms)}
        self.record = replace(self.record, charms=tuple(sorted(found)))
        poured = self._pour(OIL_SECONDS) if isinstance(trade, BuyOil) else []
        return [on.Traded(trade, price), *poured]

    def choose(self, choice: int) -> list[Event]:
        door = self.doors[choice]
        self.choices[self.board_number] = choice
        return [on.DoorChosen(door)]

    def make_board(self, index: int, should_stop: ShouldStop = never) -> RatedPuzzle:
        made = super().make_board(index, should_stop)
        if self._charm_with(Knack.HIDES_A_SUM):
            return with_a_sum_hidden(made, Rng("hidden", self.record.seed, index))
        return made

    # On a board

    def apply(self, command: Command, assists: Assists) -> list[Event]:
        """The Sphinx allows no assists, since they would cross cells."""
        return super().apply(command, Assists() if self.guardian is Guardian.SPHINX else assists)

    def take_hint(self) -> list[Event]:
        if not self.has_hint:
            return []
        hinted = [*self._use(Knack.HINTS), *self._use(Knack.CROSSES_TOO_BIG)]
        return [*hinted, *self._score_if_solved()]

    def _begin_board(self) -> list[Event]:
        self.door = self._door_to(self.record.boards)
        self.kit = scoring.on_entering(self.kit, self.door)
        knacks = Knack.SOLVES_A_LINE, Knack.MARKS_CORNERS, Knack.CROSSES_TOO_BIG
        return [event for knack in knacks for event in self._use(knack)]

    def _judge(self, move: Move) -> Refused | None:
        """Also refuse a move that crosses cells before the Sphinx, unless it solves the board."""
        refusal = super()._judge(move)
        if refusal or self.guardian is not Guardian.SPHINX or move.after.marks == self.solution:
            return refusal
        shown = move.after.shown
        changed = changed_cells(move.before.shown, shown)
        crossed = tuple(cell for cell in changed if shown[cell] is Mark.CROSSED)
        return on.CrossRefused(crossed) if crossed else None

    def _after_move(self, command: Command, before: Marks) -> list[Event]:
        events = self._pay_lines(before)
        # Only shading lets the Sieve sift again, or Undo could never get past the crosses.
        is_shading = isinstance(command, Place) and command.mark is Mark.SHADED
        if is_shading or isinstance(command, KeepTrial):
            events += self._use(Knack.CROSSES_TOO_BIG)
        return events

    def _use(self, knack: Knack) -> list[Event]:
        """Mark the cells that a knack gives away, if a charm has it, and pay for any line met."""
        if not (charm := self._charm_with(knack)) or self.attempt.is_solved:
            return []
        before, solution = self.attempt.marks, self.solution
        if not (cells := cells_given(knack, self.attempt.puzzle, before, solution)):
            return []
        marks = tuple(solution[at] if at in cells else mark for at, mark in enumerate(before))
        self.attempt, events = self.attempt.apply(ApplyHint(marks), Assists())
        # Crosses can be rubbed out and given again, so only the other knacks count as firings.
        firings = self.kit.firings + (knack is not Knack.CROSSES_TOO_BIG)
        has_hinted = self.kit.has_hinted or knack is Knack.HINTS
        self.kit = kit = replace(self.kit, firings=firings, has_hinted=has_hinted)
        fired = on.CharmFired(charm, Gain.MARKS, len(cells), kit.sparks, kit.glow)
        events = [event for event in events if not isinstance(event, Won)]
        return [fired, *events, *self._pay_lines(before)]

    def _pay_lines(self, before: Marks) -> list[Event]:
        """Pay for each line that is met for the first time. A missing sum waits for the end."""
        puzzle, marks, solution = self.attempt.puzzle, self.attempt.marks, self.solution
        if not (shades := _new_shades(before, marks)):
            return []
        lines, is_solved = puzzle.lines, self.attempt.is_solved
        met = [
            place
            for place, line in enumerate(lines)
            if place not in self.kit.paid_lines
            and line.weights(marks, Mark.SHADED)
            and (is_solved or is_met(puzzle, line, marks))
        ]
        row, column = puzzle.lines_through(shades[0])
        is_crossing = len(shades) == 1 and {row, column} <= {lines[place] for place in met}
        events: list[Event] = []
        for place in met:
            line, paid = lines[place], self.kit.paid_lines
            last = meeting(lines[paid[-1]], solution, self.door, False, None) if paid else None
            this = meeting(line, solution, self.door, is_crossing and line == column, last)
            kit = replace(self.kit, paid_lines=(*paid, place))
            self.kit, gains = scoring.after_meeting(kit, this)
            events += gains
        seconds = scoring.given(events, Gain.SECONDS)
        return [*events, *self._pour(seconds)] if seconds else events

    def _cost_of_slip(self, is_first: bool) -> tuple[float, list[Event]]:
        self.kit, events = scoring.after(self.kit, Slip(is_first))
        return 0 if scoring.given(events, Gain.SPARED) else self.mistake_seconds, events

    def _score_board(self) -> list[Event]:
        """Fire the charms that wait for a board's end, fill the purse, and stock the next stall."""
        attempt, puzzle, reward = self.attempt, self.attempt.puzzle, self.door.reward
        last_shades = _new_shades(attempt.history.undone().now.marks, attempt.marks)
        board = Clearing(
            is_clean=not self.wrong_shades,
            is_twisted=not puzzle.is_classic,
            is_guarded=self.guardian is not None,
            has_missing_sum=puzzle.missing > 0,
            ends_in_corner=any(cell in corners(puzzle) for cell in last_shades),
            seconds_per_cell=attempt.seconds / len(attempt.marks),
            seconds_left=self.seconds_left,
            firings=self.kit.firings,
        )
        self.kit, events = scoring.after_clearing(self.kit, board, reward)
        events += self._pour(OIL_SECONDS) if reward is Reward.OIL else []
        events.append(on.TotalMade(self.kit.sparks, self.kit.glow, self.worth))
        self.kit = replace(self.kit, purse=self.kit.purse + self.worth)
        self.kit = self.stall_before(self.record.boards + 1).opened(reward is Reward.CHARM)
        return [*events, *super()._score_board()]

    def _pour(self, seconds: float) -> list[Event]:
        self.seconds_left = min(self.most_seconds, self.seconds_left + seconds)
        return [TimeWon(seconds)]


def _new_shades(before: Marks, after: Marks) -> list[Cell]:
    return sorted({*changed_cells(before, after)} & {*cells_with(after, Mark.SHADED)})
