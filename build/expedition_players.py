"""Simulated players of the Expedition, to balance it: `python build/expedition_players.py [RUNS]`.

They think and slip as the players of `rush_players.py` do, and play the real run. One who chooses
well weighs each charm and door by what it would have earned on boards like those to come.
"""

import sys
from collections import Counter
from datetime import datetime
from functools import cache
from statistics import mean, median
from typing import NamedTuple

from engine.generation.generate import RatedPuzzle, generate
from engine.generation.kinds import Kind
from engine.generation.rng import Rng
from engine.reasoning.steps import Step
from engine.rules.puzzle import Mark, cells_with
from game.modes.arcade.starts import starting_state
from game.modes.expedition import lantern, scoring
from game.modes.expedition.charms import CHARMS, Clearing, Gain, Knack, Meeting, Slip
from game.modes.expedition.expedition import Expedition, meeting
from game.modes.expedition.knacks import corners
from game.modes.expedition.stall import MOST_CHARMS, OIL_SECONDS, BuyCharm, BuyOil, LetGo, Restock
from game.modes.expedition.trail import ACT_BOARDS, BOARDS, Door, Guardian, Reward, doors_to, is_won
from game.play.commands import Place
from game.play.moves import Assists
from game.progress.items.runs import ArcadeMode, Carried, Kit, RunRecord
from rush_players import PLAYERS, RANDOM_TAP_SECONDS, TAP_SECONDS, Player

BEGINNER, STEADY, QUICK, EXPERT, _, CLICKER = PLAYERS
RUNS, STALL_SECONDS = 60, 20
SAMPLE_SEEDS = 6  # the boards that a player has in mind come from so many other runs
BOARDS_IN_MIND = 4
NOTICED_GAIN = 0.05  # a charm that adds a smaller share to the prospects is passed over
# These are guesses at how much longer a board takes, since effort does not count such things.
TWIST_SLOWDOWN = 1.15
GUARDIAN_SLOWDOWN = {Guardian.SPHINX: 1.3, Guardian.BAT: 1.3, Guardian.MIRROR: 1.5}
# The share of the thinking that a player expects to be left with.
THINKING_LEFT = {
    Knack.SOLVES_A_LINE: 0.82,
    Knack.MARKS_CORNERS: 0.88,
    Knack.CROSSES_TOO_BIG: 0.7,
    Knack.HINTS: 0.85,
    Knack.HIDES_A_SUM: 1.1,
}


def _slowdown(guardian: Guardian | None, made: RatedPuzzle) -> float:
    twist = 1 if made.puzzle.is_classic else TWIST_SLOWDOWN
    return twist * (GUARDIAN_SLOWDOWN.get(guardian, 1) if guardian else 1)


def solve(player: Player, run: Expedition, made: RatedPuzzle, rng: Rng) -> None:
    """Take the board's steps in order, thinking only about cells that no charm has marked."""

    def shade(cell: int, seconds: float) -> None:
        run.tick(seconds)
        run.apply(Place((cell,), Mark.SHADED), Assists())

    if player is CLICKER:
        for cell in rng.shuffled(range(len(made.solution))):
            shade(cell, RANDOM_TAP_SECONDS)
        return
    wants_corner = any(carried.id == "keystone" for carried in run.kit.charms)
    held = [at for at in corners(made.puzzle) if made.solution[at] is Mark.SHADED][:wants_corner]
    hardest = max(made.rating.steps, key=lambda step: step.effort)
    for step in made.rating.steps:
        if step is hardest and run.has_hint:
            run.apply(Place(_crossed_before(made, hardest), Mark.CROSSED), Assists())
            run.take_hint()
        still_open = [cell for cell in step.cells if not run.attempt.marks[cell]]
        if not (still_open and run.is_live):
            continue
        effort = step.effort * len(still_open) / len(step.cells) * _slowdown(run.guardian, made)
        run.tick(effort * player.seconds_per_effort * (70 + rng.below(61)) / 100)
        if rng.below(100) < player.slips_in_100_steps:
            shade(rng.choice(cells_with(made.solution, Mark.CROSSED)), TAP_SECONDS)
        for cell in step.shade:
            if cell in still_open and cell not in held:
                shade(cell, TAP_SECONDS)
    for cell in held:
        shade(cell, TAP_SECONDS)


def _crossed_before(made: RatedPuzzle, step: Step) -> tuple[int, ...]:
    """The players keep crosses in their heads, and write them down only to ask for a hint."""
    steps = made.rating.steps
    return tuple(cell for earlier in steps[: steps.index(step)] for cell in earlier.cross)


class Sample(NamedTuple):
    """A board that a player has in mind, as its lines would be met."""

    made: RatedPuzzle
    meetings: tuple[Meeting, ...]


@cache
def _sample_board(kind: Kind, seed: str) -> RatedPuzzle:
    return generate(kind, Rng(seed))


@cache
def _sample(door: Door, seed: str) -> Sample:
    made = _sample_board(door.kind, seed)
    left = {*cells_with(made.solution, Mark.SHADED)}
    meetings: list[Meeting] = []
    for cell in (cell for step in made.rating.steps for cell in step.shade):
        left.remove(cell)
        met = [line for line in made.puzzle.lines_through(cell) if left.isdisjoint(line.cells)]
        for place, line in enumerate(met):
            last = meetings[-1] if meetings else None
            meetings.append(meeting(line, made.solution, door, place == 1, last))
    return Sample(made, tuple(meetings))


class Forecast(NamedTuple):
    points: float
    oil_seconds: float
    charms: tuple[Carried, ...]  # as the board leaves them


class Chooser:
    """Spends the purse and picks the doors for one run."""

    def __init__(self, player: Player, run: Expedition, rng: Rng) -> None:
        self.player, self.run, self.rng = player, run, rng
        self._prospects: dict[tuple[int, tuple[Carried, ...]], float] = {}
        self.sample_seed = f"sample {rng.below(SAMPLE_SEEDS)}"

    def _forecast(self, charms: tuple[Carried, ...], index: int, way: Door) -> Forecast:
        """Score a sample board with these charms. Its slips are those of an average board."""
        player, (made, meetings) = self.player, _sample(way, self.sample_seed)
        depth, kit = self.run.depth, scoring.on_entering(Kit(charms=charms), way)
        knacks = [CHARMS[carried.id].knack for carried in charms]
        seconds = (made.rating.effort or 0) * player.seconds_per_effort
        for knack in filter(None, knacks):
            seconds *= THINKING_LEFT.get(knack, 1)
        seconds = seconds * _slowdown(way.guardian, made) + TAP_SECONDS * len(made.solution) / 2
        oil = seconds * lantern.burn_rate(depth, way, kit)
        oil -= OIL_SECONDS * (way.reward is Reward.OIL)
        risk = len(made.rating.steps) * player.slips_in_100_steps / 100
        slips = int(risk * (index + 1)) - int(risk * index)
        for slip in range(slips):
            kit, events = scoring.after(kit, Slip(is_first=slip == 0))
            if not scoring.given(events, Gain.SPARED):
                oil += lantern.spill_seconds(depth, way, kit)
        for met in meetings:
            kit, events = scoring.after_meeting(kit, met)
            oil -= scoring.given(events, Gain.SECONDS)
        board = Clearing(
            is_clean=not slips,
            is_twisted=not made.puzzle.is_classic,
            is_guarded=way.guardian is not None,
            has_missing_sum=made.puzzle.missing > 0 or Knack.HIDES_A_SUM in knacks,
            ends_in_corner=any(made.solution[at] is Mark.SHADED for at in corners(made.puzzle)),
            seconds_per_cell=seconds / len(made.solution),
            seconds_left=max(self.run.seconds_left, 1.5 * oil + 40) - oil,
            firings=kit.firings,
        )
        kit, _ = scoring.after_clearing(kit, board, way.reward)
        return Forecast(scoring.points(kit), oil, kit.charms)

    def _profit(self, forecast: Forecast, index: int) -> float:
        """Take the price of the oil burnt from the points."""
        price = self.run.stall_before(index).oil_price / OIL_SECONDS
        return forecast.points - forecast.oil_seconds * price

    def _prospect(self, charms: tuple[Carried, ...]) -> float:
        """Add up the profit that these charms would make over the next few boards."""
        key, total = (self.run.board_number, charms), 0.0
        if key in self._prospects:
            return self._prospects[key]
        for index in range(self.run.board_number, BOARDS)[:BOARDS_IN_MIND]:
            door = doors_to(self.run.depth, self.sample_seed, index)[index % 2]
            forecast = self._forecast(charms, index, door)
            total, charms = total + self._profit(forecast, index), forecast.charms
        self._prospects[key] = total
        return total

    def _fill(self, seconds: float) -> None:
        while self.run.seconds_left < seconds and self.run.trade(BuyOil()):
            pass

    def _behind(self, door: Door) -> Forecast:
        return self._forecast(self.run.kit.charms, self.run.board_number, door)

    def _oil_for(self, door: Door) -> float:
        """Give the oil that makes a door safe. Its own oil is poured only afterwards."""
        oil = self._behind(door).oil_seconds + OIL_SECONDS * (door.reward is Reward.OIL)
        return 1.5 * oil + 2 * self.run.mistake_seconds + 20

    def choose_well(self) -> int:
        run, index, doors = self.run, self.run.board_number, self.run.doors
        self._fill(self._oil_for(doors[0]))
        while self._buy_a_charm() or self._restock():
            pass
        cans = self.run.kit.purse // self.run.stall_before(index).oil_price
        most = min(run.seconds_left + cans * OIL_SECONDS, run.most_seconds)
        safe = [door for door in doors if self._oil_for(door) <= most]
        best = max(safe, key=lambda door: self._profit(self._behind(door), index), default=doors[0])
        is_last_cheap_oil = index % ACT_BOARDS == ACT_BOARDS - 1
        self._fill(run.most_seconds if is_last_cheap_oil else self._oil_for(best))
        return doors.index(best)

    def _buy_a_charm(self) -> bool:
        run, stall = self.run, self.run.stall
        assert stall
        charms = kept = stall.kit.charms
        weakest, refund = None, 0
        wares = [(at, w) for at, w in enumerate(stall.wares) if w and w.price <= stall.kit.purse]
        if not wares:
            return False
        if len(charms) == MOST_CHARMS:
            without = [charms[:at] + charms[at + 1 :] for at in range(MOST_CHARMS)]
            weakest = max(range(MOST_CHARMS), key=lambda at: self._prospect(without[at]))
            kept, refund = without[weakest], stall.refund(weakest)
        now = self._prospect(charms)
        gain, place = max(
            (self._prospect((*kept, Carried(ware.charm))) - now - ware.price + refund, place)
            for place, ware in wares
        )
        if gain <= NOTICED_GAIN * abs(now):
            return False
        if weakest is not None:
            run.trade(LetGo(weakest))
        return bool(run.trade(BuyCharm(place)))

    def _restock(self) -> bool:
        stall = self.run.stall
        assert stall
        is_rich = stall.kit.purse > 10 * stall.restock_price and stall.kit.restocks < 2
        return is_rich and stall.board_index < BOARDS - 2 and bool(self.run.trade(Restock()))

    def choose_at_random(self) -> int:
        """Pick a door and a ware by chance, but still buy the oil that the door calls for."""
        run, rng = self.run, self.rng
        door, place = rng.below(len(run.doors)), rng.below(3)
        self._fill(self._oil_for(run.doors[door]))
        stall = run.stall
        assert stall
        if (ware := stall.wares[place]) and ware.price <= stall.kit.purse:
            if len(stall.kit.charms) == MOST_CHARMS:
                run.trade(LetGo(rng.below(MOST_CHARMS)))
            run.trade(BuyCharm(place))
        return door


def play(player: Player, depth: int, seed: int, chooses_well: bool = True) -> Expedition:
    """Play a run until it is won or the lantern goes out."""
    record = RunRecord("", ArcadeMode.EXPEDITION, str(seed), datetime.min, variant=depth)
    run, rng = Expedition(starting_state(record)), Rng(player.name, seed)
    chooser = Chooser(player, run, rng)
    while True:
        made = run.make_board(run.record.boards)
        run.deal(made)
        solve(player, run, made, rng)
        if run.is_over or is_won(run.record):
            return run
        run.choose(chooser.choose_well() if chooses_well else chooser.choose_at_random())


def _row(player: Player, depth: int, chooses_well: bool, count: int) -> list[Expedition]:
    runs = [play(player, depth, seed, chooses_well) for seed in range(count)]
    records = [run.record for run in runs]
    won = [record for record in records if is_won(record)]
    minutes = [(record.seconds + STALL_SECONDS * (BOARDS - 1)) / 60 for record in won]
    cells = [
        player.name,
        "well" if chooses_well else "at random",
        str(depth),
        f"{len(won) / count:.0%}",
        f"{mean(record.boards for record in records):.1f}",
        str(max(record.boards for record in records)),
        f"{median(minutes):.0f}" if won else "",
        f"{median(record.score for record in records):,.0f}",
        f"{max(record.score for record in records):,}",
    ]
    print(f"| {' | '.join(cells)} |", flush=True)
    return runs


def main(count: int) -> None:
    print("| Player | Chooses | Depth | Wins | Boards | Most | Minutes | Score | Highest |")
    print("|---" * 9 + "|")
    good = [(BEGINNER, 1), (STEADY, 1), (STEADY, 2), (QUICK, 3), (EXPERT, 4), (EXPERT, 5)]
    runs = [run for player, depth in good for run in _row(player, depth, True, count)]
    _row(STEADY, 1, False, count)
    _row(CLICKER, 1, True, count)
    won = [run for run in runs if is_won(run.record)]
    bought = Counter(charm for run in won for charm in run.record.charms)
    kits = [run.kit for run in won]
    carried = Counter(charm.id for kit in kits for charm in kit.charms)
    for name, counts in (("carried at the end", carried), ("bought on the way", bought)):
        ranked = sorted(CHARMS, key=lambda charm: -counts[charm])
        shares = ", ".join(f"{charm} {counts[charm] / len(won):.0%}" for charm in ranked)
        print(f"\nOf {len(won)} winning runs, {name}: {shares}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else RUNS)
