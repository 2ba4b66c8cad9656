"""A trial is a proof by cases, for when no single constraint decides anything."""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import and_
from typing import NamedTuple

from engine.core.chains import Deduction, Supposition
from engine.core.network import Network, ShouldStop, Stopped, never, propagate
from engine.core.table import BROKEN, Facts

MOST_WAYS = 4
# Up to this length the search is exhaustive. Beyond it that costs too much, so chains are pruned
# greedily and a trial may be a link or two longer than the best.
EXACT_LENGTH = 6


class Case(NamedTuple):
    supposed: Facts
    chain: tuple[Deduction, ...]


class Trial(NamedTuple):
    constraint: int | None  # whose ways are the cases, or None when one cell's values are
    cases: tuple[Case, ...]
    conclusion: Facts


class _Split(NamedTuple):
    constraint: int | None
    scope: Facts
    cases: list[Supposition]


def find_trial(
    network: Network, facts: Facts, longest: int, near: Facts = 0, should_stop: ShouldStop = never
) -> Trial | None:
    """Find the shortest trial of at most `longest` links, from a fully propagated position.

    Among equals, one on a constraint beats one on a cell, and one that touches `near` is first.
    """
    splits = list(_splits(network, facts))
    nearest_first = sorted(splits, key=lambda s: (s.constraint is None, not s.scope & near))
    unknown = _unknown(network, facts)
    for length in range(1, min(longest, EXACT_LENGTH) + 1):
        for split in nearest_first:
            if should_stop():
                raise Stopped
            if orders := _exact_orders(split.cases, length, unknown):
                return _trial(split, orders, facts)
    if longest <= EXACT_LENGTH:
        return None
    best = None
    for split in splits:
        if should_stop():
            raise Stopped
        for orders in _greedy_orders(split.cases, longest, unknown):
            if (length := sum(map(len, orders))) <= longest:
                best, longest = (split, orders), length - 1
        if longest == EXACT_LENGTH:
            break
    return _trial(*best, facts) if best else None


def constraint_trials(network: Network, facts: Facts) -> Iterator[Trial]:
    """Yield the shortest trial on each constraint that has one of at most EXACT_LENGTH links."""
    unknown = _unknown(network, facts)
    for split in _splits(network, facts):
        if split.constraint is not None:
            found = (_exact_orders(split.cases, n, unknown) for n in range(1, EXACT_LENGTH + 1))
            if orders := next(filter(None, found), None):
                yield _trial(split, orders, facts)


def short_trials_finish(network: Network) -> bool:
    """Tell whether trials of at most EXACT_LENGTH links solve a network that has one solution.

    Knowing more never spoils such a trial, so their order does not matter. This takes the first
    that it meets, which is much quicker than finding the shortest.
    """
    facts = propagate(network.constraints)
    while not network.is_decided(facts):
        unknown = _unknown(network, facts)
        for split in _splits(network, facts):
            if orders := _exact_orders(split.cases, EXACT_LENGTH, unknown):
                facts = propagate(network.constraints, _conclusion(split, orders))
                break
        else:
            return False
    return True


def _unknown(network: Network, facts: Facts) -> Facts:
    return ((1 << network.cells * network.values) - 1) & ~facts


def _splits(network: Network, facts: Facts) -> Iterator[_Split]:
    counts = [d.count_ways(facts >> shift & scope) for shift, scope, d in network.constraints]
    unsettled = {i: c for i, c in enumerate(network.constraints) if counts[i] > 1}
    for index, (shift, scope, deductions) in unsettled.items():
        if counts[index] <= MOST_WAYS:
            ways = deductions.ways(facts >> shift & scope)
            cases = [Supposition(unsettled, facts | way << shift) for way in ways]
            yield _Split(index, scope << shift, cases)
    for cell in range(network.cells):
        if len(choices := network.choices(facts, cell)) > 1:
            cases = [Supposition(unsettled, facts | choice) for choice in choices]
            yield _Split(None, choices[0] | choices[1], cases)


def _shares(
    cases: Sequence[Supposition], length: int, wanted: Facts
) -> Iterator[tuple[tuple[int, ...], Facts]]:
    """Yield each split of `length` links among the cases that might prove a fact in them all."""
    first, *rest = cases
    if not rest:
        if shared := wanted & first.bound(length):
            yield (length,), shared
        return
    for links in range(length + 1):
        if possible := wanted & first.bound(links):
            for share, shared in _shares(rest, length - links, possible):
                yield (links, *share), shared


def _exact_orders(
    cases: Sequence[Supposition], length: int, unknown: Facts
) -> list[Sequence[int]] | None:
    # Most splits prove nothing even if each case has all of the links, and that is quick to see.
    provable = unknown
    for case in cases:
        provable &= case.bound(length)
    if not provable:
        return None
    for share, shared in _shares(cases, length, provable):
        for links, case in sorted(zip(share, cases, strict=True), key=lambda pair: pair[0]):
            shared &= case.reach(links)
            if not shared:
                break
        else:
            goal = shared & -shared
            return [c.shortest_order(goal, n) for c, n in zip(cases, share, strict=True)]
    return None


def _greedy_orders(
    cases: Sequence[Supposition], longest: int, unknown: Facts
) -> Iterator[list[Sequence[int]]]:
    """Yield chains for the conclusions that look nearest, and for those that need only breaks."""
    provable = free = unknown
    for case in cases:
        provable &= case.bound(longest)
        if case.bound(longest) != BROKEN:
            free &= case.start
    if not provable:
        return
    goals = [free & -free] if free else []
    for length in range(1, longest + 1):
        nearest = [shared & -shared for _, shared in _shares(cases, length, provable)]
        if nearest:
            goals += nearest[:2]
            break
    for goal in dict.fromkeys(goals):
        yield [
            case.short_order(goal, next(n for n in range(longest + 1) if case.bound(n) & goal))
            for case in cases
        ]


def _conclusion(split: _Split, orders: Sequence[Sequence[int]]) -> Facts:
    """Return the facts that hold at the end of every case."""
    return reduce(and_, map(Supposition.follow, split.cases, orders))


def _trial(split: _Split, orders: Sequence[Sequence[int]], facts: Facts) -> Trial:
    conclusion = _conclusion(split, orders) & ~facts
    followed = zip(split.cases, orders, strict=True)
    cases = (Case(case.start & ~facts, case.chain(order, conclusion)) for case, order in followed)
    return Trial(split.constraint, tuple(cases), conclusion)
