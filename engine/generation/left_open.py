"""Find where the one-line techniques stall. It builds no steps, so a search can ask it often."""

from functools import lru_cache

from engine.core.network import propagate
from engine.core.table import Deductions, Facts
from engine.reasoning.techniques import Tier, easiest_on_line
from engine.rules.lines import LineState
from engine.rules.puzzle import Cell, Mark, Puzzle, cells_with
from engine.rules.rulers import Ruler
from engine.rules.sums import marks_of, network_of


class _EasyDeductions(Deductions):
    """This deduces as much from one line as the Easy techniques do."""

    __slots__ = ("_shifts", "_total", "_weights")

    def __init__(self, ruler: Ruler, stride: int, total: int) -> None:
        self._weights = tuple(sorted(ruler))
        self._shifts = {weight: 2 * stride * ruler.index(weight) for weight in self._weights}
        self._total = total
        self.scope = sum(3 << shift for shift in self._shifts.values())

    def deduce(self, known: Facts) -> Facts:
        need, still_open, new = self._total, [], 0
        for weight, shift in self._shifts.items():
            mark = known >> shift & 3
            if mark == Mark.SHADED:
                need -= weight
            elif not mark:
                still_open.append(weight)
        state = LineState(self._weights, self._total, need, tuple(still_open))
        while (found := easiest_on_line(state)) and found.technique.tier is Tier.EASY:
            new |= sum(Mark.SHADED << self._shifts[weight] for weight in found.shade)
            new |= sum(Mark.CROSSED << self._shifts[weight] for weight in found.cross)
            left = tuple(w for w in state.open if w not in found.shade and w not in found.cross)
            state = LineState(state.weights, state.total, state.need - sum(found.shade), left)
        return new


_easy_deductions = lru_cache(maxsize=320)(_EasyDeductions)


def cells_left_open(puzzle: Puzzle, tier: Tier) -> list[Cell]:
    """List the cells that Easy's techniques cannot decide or, for any higher tier, Medium's."""
    if tier is Tier.EASY:
        easy = [
            (line.cells.start, _easy_deductions(line.ruler, line.cells.step, total))
            for line, total in puzzle.printed
        ]
        facts = propagate([(2 * first, rule.scope, rule) for first, rule in easy])
    else:
        facts = propagate(network_of(puzzle).constraints)
    return cells_with(marks_of(facts, puzzle.height * puzzle.width), Mark.OPEN)
