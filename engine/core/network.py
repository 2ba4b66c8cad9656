"""A network is cells joined by constraints. This module propagates them and finds solutions."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count, islice
from math import inf
from typing import NamedTuple, TypeAlias, TypeVar

from engine.core.table import BROKEN, Deductions, Facts, TableDeductions, single_bits

T = TypeVar("T")

# (shift, scope, deductions): `deductions[facts >> shift & scope] << shift` is what follows.
Rule: TypeAlias = tuple[int, Facts, Deductions]
Constraint: TypeAlias = tuple[int, Facts, TableDeductions]
# The constraints that still have more than one way, and the guesses to try against them.
_Branches: TypeAlias = tuple[Sequence[Constraint], Iterable[Facts]]

# Long work asks this now and then, so that the caller owns the clock and the Cancel button.
ShouldStop: TypeAlias = Callable[[], bool]


class Stopped(Exception):
    """The caller's budget ran out, or it cancelled the work."""


def never() -> bool:
    return False


def after_guesses(most: int) -> ShouldStop:
    """Stop a search after so many guesses, so that its result does not depend on the clock."""
    guesses = count()
    return lambda: next(guesses) > most


def until_stopped(items: Iterable[T], should_stop: ShouldStop) -> Iterator[T]:
    """Yield the items, but raise Stopped as soon as the caller says to stop."""
    for item in items:
        if should_stop():
            raise Stopped
        yield item


class Network(NamedTuple):
    cells: int
    values: int
    constraints: Sequence[Constraint]

    def is_decided(self, facts: Facts) -> bool:
        return facts.bit_count() == self.cells * (self.values - 1)

    def choices(self, facts: Facts, cell: int) -> list[Facts]:
        """List, for each value that the cell may still hold, the facts that choose it."""
        undecided = ((1 << self.values) - 1 << cell * self.values) & ~facts
        return [undecided ^ value for value in single_bits(undecided)]


def propagate(rules: Sequence[Rule], facts: Facts = 0) -> Facts:
    """Return everything that follows from one rule at a time, or BROKEN."""
    last_fired = None
    while True:
        for rule in rules:
            if rule is last_fired:  # a whole round has added nothing
                return facts
            shift, scope, deductions = rule
            if new := deductions[facts >> shift & scope]:
                if new < 0:
                    return BROKEN
                facts |= new << shift
                last_fired = rule
        if last_fired is None:
            return facts


def find_solutions(
    network: Network, most: int, should_stop: ShouldStop = never, given: Facts = 0
) -> list[Facts]:
    """Find up to `most` solutions that agree with `given`. Raise Stopped when told to stop."""
    return list(islice(_search(network, (network.constraints, [given]), should_stop), most))


def _search(network: Network, branches: _Branches, should_stop: ShouldStop) -> Iterator[Facts]:
    unsettled, guesses = branches
    for guess in guesses:
        if (facts := propagate(unsettled, guess)) == BROKEN:
            continue
        if network.is_decided(facts):
            yield facts
        elif should_stop():
            raise Stopped
        else:
            yield from _search(network, _branches(network, unsettled, facts), should_stop)


def _branches(network: Network, constraints: Sequence[Constraint], facts: Facts) -> _Branches:
    """Split on the constraint with the fewest ways left, or else on a cell that none decides."""
    fewest, tightest, unsettled = inf, 0, list[Constraint]()
    for constraint in constraints:
        shift, scope, deductions = constraint
        known = facts >> shift & scope
        if known.bit_count() < deductions.facts_in_a_way:
            # With an open cell it has two ways at least, so none can beat two.
            if fewest > 2 and (ways := deductions.count_ways(known)) < fewest:
                fewest, tightest = ways, len(unsettled)
            unsettled.append(constraint)
    if unsettled:
        shift, scope, deductions = unsettled.pop(tightest)
        return unsettled, (facts | way << shift for way in deductions.ways(facts >> shift & scope))
    by_cell = (network.choices(facts, cell) for cell in range(network.cells))
    return unsettled, (facts | choice for choice in next(c for c in by_cell if len(c) > 1))
