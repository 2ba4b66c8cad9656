"""The allowed rows of a constraint, and the facts that they force."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

Facts: TypeAlias = int

# A contradiction implies everything, and -1 has every bit set. Any negative Facts is broken.
BROKEN: Facts = -1

_MOST_REMEMBERED = 2048
_MUCH_USED = 40  # answers remembered


class Deductions(dict[Facts, Facts]):
    """This maps what is known of some cells to what follows, working each answer out once.

    It is a dict so that the solver's inner loop is one look-up. The cells are counted from the
    constraint's first, so every constraint of one shape can share it.
    """

    __slots__ = ("scope",)
    scope: Facts

    def deduce(self, known: Facts) -> Facts:
        """Return all new facts that follow from `known`, or BROKEN."""
        raise NotImplementedError

    def __missing__(self, known: Facts) -> Facts:
        if len(self) > _MOST_REMEMBERED:
            self.clear()
        new = self[known] = self.deduce(known)
        if new > 0:
            self[known | new] = 0
        return new


class TableDeductions(Deductions):
    """A table deduces exactly: a value is ruled out when no row that still fits holds it.

    Each row is given as the facts that would rule it out, one for each of its `cells`. A long
    table is quicker to search by an index from each fact to its rows, but an index takes time to
    build, so only a long table that is much used gets one.
    """

    __slots__ = ("_index", "_rows", "facts_in_a_way")

    def __init__(self, scope: Facts, cells: int, rows: list[Facts]) -> None:
        self.scope = scope
        self.facts_in_a_way = scope.bit_count() - cells
        self._rows = rows
        # Each fact is paired with a number whose bit r says that the fact rules out row r.
        self._index: list[tuple[Facts, int]] | None = None

    def deduce(self, known: Facts) -> Facts:
        if self._index:
            return self._deduce_by_index(self._index, known)
        possible = 0
        for row in self._rows:
            if not known & row:
                possible |= row
        if len(self) > _MUCH_USED and len(self._rows) > 4 * self.facts_in_a_way:
            self._index = self._indexed()
        return self.scope ^ (possible | known) if possible else BROKEN

    def count_ways(self, known: Facts) -> int:
        """Count the rows that still fit."""
        if self._index:
            return self._live_rows(self._index, known).bit_count()
        count = 0
        for row in self._rows:
            if not known & row:
                count += 1
        return count

    def ways(self, known: Facts) -> Iterable[Facts]:
        """Return each row that still fits, as the facts that choose it."""
        if self._index:
            live = single_bits(self._live_rows(self._index, known))
            return (self.scope ^ self._rows[bit.bit_length() - 1] for bit in live)
        return [self.scope ^ row for row in self._rows if not known & row]

    def _indexed(self) -> list[tuple[Facts, int]]:
        last_first = self._rows[::-1]
        return [
            (fact, int("".join(["1" if row & fact else "0" for row in last_first]), 2))
            for fact in single_bits(self.scope)
        ]

    def _live_rows(self, index: list[tuple[Facts, int]], known: Facts) -> int:
        dead = 0
        for fact, rows in index:
            if known & fact:
                dead |= rows
        return (1 << len(self._rows)) - 1 ^ dead

    def _deduce_by_index(self, index: list[tuple[Facts, int]], known: Facts) -> Facts:
        # The pass that finds the dead rows also sets aside the facts worth testing.
        dead, undecided = 0, []
        for pair in index:
            if known & pair[0]:
                dead |= pair[1]
            else:
                undecided.append(pair)
        if not (live := (1 << len(self._rows)) - 1 ^ dead):
            return BROKEN
        new = 0
        for fact, rows in undecided:
            if not live & rows:
                new |= fact
        return new


def single_bits(bits: int) -> Iterator[int]:
    """Yield each set bit on its own, lowest first."""
    while bits:
        lowest = bits & -bits
        yield lowest
        bits ^= lowest
