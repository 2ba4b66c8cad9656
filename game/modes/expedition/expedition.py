"""The part of a run that only an Expedition has. It follows the board, and keeps the kit."""

from math import prod

from msgspec.structs import replace

from engine.rules.lines import is_met
from engine.rules.puzzle import Cell, Line, Mark, Marks, cells_with, changed_cells
from game.modes.expedition import events as on
from game.modes.expedition import scoring
from game.modes.expedition.charms import CHARMS, Clearing, Gain, Knack, Meeting, Slip
from game.modes.expedition.knacks import cells_given, corners
from game.modes.expedition.stall import Stall
from game.modes.expedition.trail import (
    ACT_BOARDS,
    Depth,
    Door,
    Guardian,
    Reward,
    act_of,
    guardian_of,
)
from game.play.attempt import Attempt
from game.play.commands import ApplyHint
from game.play.events import Event, Won
from game.play.moves import Assists
from game.progress.items.runs import Kit

GALE_BURN_RATE, GOLEM_SPILL_RATE = 1.5, 3


def meeting(
    line: Line, solution: Marks, door: Door, is_crossing: bool, last: Meeting | None
) -> Meeting:
    counted = Mark.CROSSED if door.guardian is Guardian.MIRROR else Mark.SHADED
    weights = line.weights(solution, counted)
    return Meeting(line, abs(sum(weights)), tuple(map(abs, weights)), is_crossing, last)


class Expedition:
    def __init__(self, depth: Depth, seed: str, kit: Kit, door: Door) -> None:
        self.depth, self.seed, self.kit = depth, seed, kit
        self.door = door  # of the board on show

    @property
    def burn_rate(self) -> float:
        gale = GALE_BURN_RATE if self.door.guardian is Guardian.GALE else 1
        return self.depth.burn_rate * gale * prod(CHARMS[c.id].burn_rate for c in self.kit.charms)

    @property
    def spill_seconds(self) -> int:
        golem = GOLEM_SPILL_RATE if self.door.guardian is Guardian.GOLEM else 1
        charms = prod(CHARMS[carried.id].spill_rate for carried in self.kit.charms)
        return self.depth.spill_seconds * golem * charms

    def charm_with(self, knack: Knack) -> str | None:
        return next((c.id for c in self.kit.charms if CHARMS[c.id].knack is knack), None)

    def next_guardian(self, index: int) -> tuple[Guardian, int]:
        """Give the guardian of the act that holds this board, and how many boards lie between."""
        return guardian_of(self.seed, act_of(index)), ACT_BOARDS - 1 - index % ACT_BOARDS

    def stall(self, index: int) -> Stall:
        return Stall(self.depth, self.seed, index, self.kit)

    def enter(self, door: Door) -> None:
        """Begin a board, whose glow starts at its tier."""
        self.door = door
        self.kit = Kit(self.kit.purse, self.kit.charms, glow=int(door.kind.tier or 1))

    def use(self, knack: Knack, attempt: Attempt) -> tuple[Attempt, list[Event]]:
        """Mark the cells that a knack gives away, if a charm has it, and pay for any line met."""
        if not (charm := self.charm_with(knack)) or not attempt.solution or attempt.is_solved:
            return attempt, []
        if not (cells := cells_given(knack, attempt.puzzle, attempt.marks, attempt.solution)):
            return attempt, []
        marks = (attempt.solution[at] if at in cells else m for at, m in enumerate(attempt.marks))
        marked, events = attempt.apply(ApplyHint(tuple(marks)), Assists())
        # Crosses can be rubbed out and given again, so only the other knacks count as firings.
        firings = self.kit.firings + (knack is not Knack.CROSSES_TOO_BIG)
        has_hinted = self.kit.has_hinted or knack is Knack.HINTS
        self.kit = kit = replace(self.kit, firings=firings, has_hinted=has_hinted)
        fired = on.CharmFired(charm, Gain.MARKS, len(cells), kit.sparks, kit.glow)
        events = [event for event in events if not isinstance(event, Won)]
        return marked, [fired, *events, *self.pay_lines(attempt.marks, marked)]

    def pay_lines(self, before: Marks, attempt: Attempt) -> list[Event]:
        """Pay for each line that is met for the first time. A missing sum waits for the end."""
        assert attempt.solution
        puzzle, marks, solution = attempt.puzzle, attempt.marks, attempt.solution
        if not (shades := _new_shades(before, marks)):
            return []
        lines, is_solved = puzzle.lines, attempt.is_solved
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
            earlier = [lines[paid] for paid in self.kit.paid_lines[-1:]]
            last = meeting(earlier[0], solution, self.door, False, None) if earlier else None
            line = lines[place]
            this = meeting(line, solution, self.door, is_crossing and line == column, last)
            kit = replace(self.kit, paid_lines=(*self.kit.paid_lines, place))
            self.kit, paid = scoring.after_meeting(kit, this)
            events += paid
        return events

    def slip(self, is_first: bool) -> tuple[int, list[Event]]:
        """Give the seconds that a wrong shade spills, and what it sets off."""
        self.kit, events = scoring.after(self.kit, Slip(is_first))
        is_spared = any(isinstance(e, on.CharmFired) and e.gain is Gain.SPARED for e in events)
        return 0 if is_spared else self.spill_seconds, events

    def clear(self, attempt: Attempt, is_clean: bool, seconds_left: float) -> list[Event]:
        """Fire the charms that wait for the end of a board, and pay the door's reward."""
        puzzle, before = attempt.puzzle, attempt.history.undone().now.marks
        board = Clearing(
            is_clean,
            is_twisted=not puzzle.is_classic,
            is_guarded=self.door.guardian is not None,
            has_missing_sum=puzzle.missing > 0,
            ends_in_corner=not {*_new_shades(before, attempt.marks)}.isdisjoint(corners(puzzle)),
            seconds_per_cell=attempt.seconds / len(attempt.marks),
            seconds_left=seconds_left,
            firings=self.kit.firings,
        )
        self.kit, events = scoring.after_clearing(self.kit, board, self.door.reward)
        return events

    def bank(self, points: int, boards: int) -> list[Event]:
        """Put a board's points in the purse, and stock the stall that follows so many boards."""
        self.kit = kit = replace(self.kit, purse=self.kit.purse + points)
        self.kit = self.stall(boards).opened(has_gift=self.door.reward is Reward.CHARM)
        return [on.TotalMade(kit.sparks, kit.glow, points)]


def _new_shades(before: Marks, after: Marks) -> list[Cell]:
    return sorted({*changed_cells(before, after)} & {*cells_with(after, Mark.SHADED)})
