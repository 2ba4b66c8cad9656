"""Cells joined by constraints: propagation, and counting solutions."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from engine.core.table import BROKEN, Deductions, Facts, Table, TableDeductions, single_bits

# (shift, scope, deductions): `deductions[facts >> shift & scope] << shift` is what follows.
Rule: TypeAlias = tuple[int, Facts, Deductions]
Constraint: TypeAlias = tuple[int, Facts, TableDeductions]

# Long work asks this now and then, so that the caller owns the clock and the Cancel button.
ShouldStop: TypeAlias = Callable[[], bool]


class Stopped(Exception):
    """The caller's budget ran out, or it cancelled the work."""


def never() -> bool:
    return False


class Network(NamedTuple):
    cells: int
    values: int
    constraints: Sequence[Constraint]

    def is_decided(self, facts: Facts) -> bool:
        return facts.bit_count() == self.cells * (self.values - 1)

    def choices(self, facts: Facts, cell: int) -> list[Facts]:
        """For each value that the cell may still hold, the facts that choose it."""
        undecided = ((1 << self.values) - 1 << cell * self.values) & ~facts
        return [undecided ^ value for value in single_bits(undecided)]


def constrain(cells: Sequence[int], table: Table) -> Constraint:
    first = min(cells)
    deductions = TableDeductions(table, [cell - first for cell in cells])
    return first * table.values, deductions.scope, deductions


def propagate(rules: Sequence[Rule], facts: Facts = 0) -> Facts:
    """Everything that follows from one rule at a time, or BROKEN."""
    while True:
        before = facts
        for shift, scope, deductions in rules:
            if new := deductions[facts >> shift & scope]:
                if new < 0:
                    return BROKEN
                facts |= new << shift
        if facts == before:
            return facts


def find_solutions(
    network: Network, most: int, should_stop: ShouldStop = never, given: Facts = 0
) -> list[Facts]:
    """Up to `most` solutions that agree with `given`. Raises Stopped when told to."""
    solutions: list[Facts] = []
    stack: list[Iterator[Facts]] = [iter((given,))]
    while stack and len(solutions) < most:
        guess = next(stack[-1], None)
        if guess is None:
            stack.pop()
            continue
        facts = propagate(network.constraints, guess)
        if facts == BROKEN:
            continue
        if network.is_decided(facts):
            solutions.append(facts)
        elif should_stop():
            raise Stopped
        else:
            stack.append(_branches(network, facts))
    return solutions


def _branches(network: Network, facts: Facts) -> Iterator[Facts]:
    """Split on the constraint with the fewest ways left, or else on a cell that none decides."""
    fewest, tightest = 0, None
    for constraint in network.constraints:
        shift, scope, deductions = constraint
        count = deductions.live_rows(facts >> shift & scope).bit_count()
        if count > 1 and (tightest is None or count < fewest):
            fewest, tightest = count, constraint
            if count == 2:
                break
    if tightest:
        shift, scope, deductions = tightest
        return (facts | way << shift for way in deductions.ways(facts >> shift & scope))
    by_cell = (network.choices(facts, cell) for cell in range(network.cells))
    return (facts | choice for choice in next(c for c in by_cell if len(c) > 1))
