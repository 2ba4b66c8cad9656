"""What an Expedition changes in a run: doors and a stall between boards, and charms on them."""

from msgspec.structs import replace

from engine.core.network import ShouldStop, never
from engine.generation.generate import RatedPuzzle
from engine.generation.rng import Rng
from engine.rules.puzzle import Mark, Marks
from game.modes.arcade import events as on
from game.modes.arcade.stakes import Stakes
from game.modes.expedition import scoring
from game.modes.expedition.charms import Gain, Knack
from game.modes.expedition.events import CharmFired, DoorChosen, Traded
from game.modes.expedition.expedition import Expedition
from game.modes.expedition.knacks import with_a_sum_hidden
from game.modes.expedition.stall import OIL_SECONDS, BuyOil, Stall, Trade
from game.modes.expedition.trail import Door, Guardian, Reward, endless_acts, is_won
from game.play.commands import Command, KeepTrial, Place
from game.play.events import Event
from game.progress.items.runs import RunState

_ENDLESS_BURN = 0.5  # Each endless act adds this, or free oil could outlast a slowed flame.


class ExpeditionStakes(Stakes):
    """This is the second layer of a `Run`. In any other mode it leaves the first as it is."""

    def __init__(self, state: RunState, is_solved: bool) -> None:
        """`is_solved` tells whether the state's board is solved, and so is counted already."""
        super().__init__(state)
        self.choices = dict(state.choices)  # among the doors, by the board's index
        self.expedition: Expedition | None = None
        if self.rules.depth and state.kit:
            door = self._door_of(self.record.boards - is_solved)
            self.expedition = Expedition(self.rules.depth, self.record.seed, state.kit, door)

    # How it stands

    @property
    def door(self) -> Door | None:
        """An Expedition came to the board on show through this door."""
        return self.expedition.door if self.expedition else None

    @property
    def guardian(self) -> Guardian | None:
        return self.door.guardian if self.door else None

    @property
    def worth(self) -> int:
        if self.expedition and not self.was_helped:
            return scoring.points(self.expedition.kit)
        return super().worth

    @property
    def burn_rate(self) -> float:
        if not self.expedition:
            return super().burn_rate
        return self.expedition.burn_rate * (1 + _ENDLESS_BURN * endless_acts(self.record.boards))

    @property
    def mistake_seconds(self) -> float:
        return self.expedition.spill_seconds if self.expedition else super().mistake_seconds

    @property
    def has_hint(self) -> bool:
        if not (self.is_live and self.expedition and self.expedition.charm_with(Knack.HINTS)):
            return False
        return not self.expedition.kit.has_hinted

    def end(self, why: on.Ending = on.Ending.GAVE_UP) -> list[Event]:
        has_won = self.expedition and is_won(self.record) and why is on.Ending.GAVE_UP
        return super().end(on.Ending.FINISHED if has_won else why)

    # Between boards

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

    # On a board

    def _enter_door(self, expedition: Expedition) -> list[Event]:
        expedition.enter(self._door_of(self.record.boards))
        return self._use(Knack.SOLVES_A_LINE, Knack.MARKS_CORNERS, Knack.CROSSES_TOO_BIG)

    def _pay_for(self, command: Command, before: Marks) -> list[Event]:
        """Pay for the lines that a move has met, and let the Sieve sift again."""
        if not self.expedition:
            return []
        events = self._with_oil(self.expedition.pay_lines(before, self.attempt))
        # Only shading sifts again, or Undo could never get past the crosses.
        is_shading = isinstance(command, Place) and command.mark is Mark.SHADED
        if is_shading or isinstance(command, KeepTrial):
            events += self._use(Knack.CROSSES_TOO_BIG)
        return events

    def _use(self, *knacks: Knack) -> list[Event]:
        """Let the charms with these knacks mark the board."""
        events: list[Event] = []
        if self.expedition:
            for knack in knacks:
                self.attempt, used = self.expedition.use(knack, self.attempt)
                events += self._with_oil(used)
        return events

    def _cost_of(self, mistakes: int) -> tuple[float, list[Event]]:
        if not self.expedition:
            return super()._cost_of(mistakes)
        slips = range(len(self.wrong_shades) - mistakes, len(self.wrong_shades))
        spills = [self.expedition.slip(is_first=slip == 0) for slip in slips]
        return sum(spilt for spilt, _ in spills), [event for _, fired in spills for event in fired]

    def _score_board(self) -> list[Event]:
        if not (expedition := self.expedition):
            return super()._score_board()
        events = expedition.clear(self.attempt, not self.wrong_shades, self.seconds_left)
        events += self._pour(OIL_SECONDS) if expedition.door.reward is Reward.OIL else []
        events += expedition.bank(self.worth, self.record.boards + 1)
        return [*events, *super()._score_board()]

    def _pour(self, seconds: float) -> list[Event]:
        self.seconds_left = min(self.most_seconds, self.seconds_left + seconds)
        return [on.TimeWon(seconds)]

    def _with_oil(self, events: list[Event]) -> list[Event]:
        """Pour in the seconds that charms have given among these events."""
        fired = (event for event in events if isinstance(event, CharmFired))
        seconds = sum(event.amount for event in fired if event.gain is Gain.SECONDS)
        return [*events, *self._pour(seconds)] if seconds else events
