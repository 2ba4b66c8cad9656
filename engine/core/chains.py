"""Follow one supposition through a chain of deductions, each from a single constraint."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.core.network import Constraint
from engine.core.table import BROKEN, Facts, single_bits


class Deduction(NamedTuple):
    constraint: int
    facts: Facts  # BROKEN when the constraint has no way left


class Supposition:
    """This works out, on demand, what follows from `start` and in how few links."""

    def __init__(self, constraints: dict[int, Constraint], start: Facts) -> None:
        self.start = start
        self._constraints = constraints
        self._rounds = [start]
        self._fired: list[list[int]] = [[]]
        self._reach = [start]
        self._levels: list[dict[Facts, tuple[int, ...]]] = [{start: ()}]

    def bound(self, links: int) -> Facts:
        """Return a cheap superset of `reach`, by firing every constraint for `links` rounds."""
        rounds = self._rounds
        while len(rounds) <= links:
            before = facts = rounds[-1]
            if before == BROKEN or (len(rounds) > 1 and before == rounds[-2]):
                return before
            fired = []
            for index, (shift, scope, deductions) in self._constraints.items():
                if new := deductions[before >> shift & scope]:
                    facts |= new << shift
                    fired.append(index)
            rounds.append(max(facts, BROKEN))
            self._fired.append(fired)
        return rounds[links]

    def reach(self, links: int) -> Facts:
        """Return exactly the facts that some chain of at most `links` links proves."""
        while len(self._reach) <= links:
            if self._reach[-1] == BROKEN:
                return BROKEN
            self._deepen()
        return self._reach[links]

    def shortest_order(self, goal: Facts, links: int) -> Sequence[int]:
        """List the constraints of a shortest chain to `goal`, which must be in `reach(links)`."""
        levels = self._levels[: links + 1]
        return next(order for level in levels for facts, order in level.items() if facts & goal)

    def short_order(self, goal: Facts, rounds: int) -> Sequence[int]:
        """Find a chain to `goal` with no link to spare. The goal must be in `bound(rounds)`."""
        order = [index for fired in self._fired[: rounds + 1] for index in fired]
        for place in reversed(range(len(order))):
            shorter = order[:place] + order[place + 1 :]
            if self.follow(shorter) & goal:
                order = shorter
        return order

    def follow(self, order: Sequence[int]) -> Facts:
        facts = self.start
        for index in order:
            shift, scope, deductions = self._constraints[index]
            new = deductions[facts >> shift & scope]
            if new < 0:
                return BROKEN
            facts |= new << shift
        return facts

    def chain(self, order: Sequence[int], goal: Facts) -> tuple[Deduction, ...]:
        """Return the links of `order`, each cut down to the facts that `goal` rests on."""
        links, facts = [], self.start
        for index in order:
            new = self._deduce(index, facts)
            links.append(Deduction(index, new))
            facts |= new
        if facts == BROKEN:
            goal = BROKEN
        for place in reversed(range(len(links))):
            index, kept = links[place]
            for fact in single_bits(max(kept, 0)):
                trimmed = [*links[:place], Deduction(index, kept ^ fact), *links[place + 1 :]]
                if self._proves(trimmed, goal):
                    links, kept = trimmed, kept ^ fact
        return tuple(link for link in links if link.facts)

    def _proves(self, links: Sequence[Deduction], goal: Facts) -> bool:
        facts = self.start
        for index, claimed in links:
            if claimed & ~(facts | self._deduce(index, facts)):
                return False
            facts |= claimed
        return not goal & ~facts

    def _deduce(self, index: int, facts: Facts) -> Facts:
        shift, scope, deductions = self._constraints[index]
        return max(deductions[facts >> shift & scope] << shift, BROKEN)

    def _deepen(self) -> None:
        level: dict[Facts, tuple[int, ...]] = {}
        reach = self._reach[-1]
        for facts, order in self._levels[-1].items():
            for index, (shift, scope, deductions) in self._constraints.items():
                if new := deductions[facts >> shift & scope]:
                    if new < 0:
                        self._levels.append({BROKEN: (*order, index)})
                        self._reach.append(BROKEN)
                        return
                    after = facts | new << shift
                    if after not in level:
                        level[after] = (*order, index)
                        reach |= after
        self._levels.append(level)
        self._reach.append(reach)
