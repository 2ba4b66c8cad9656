"""The allowed rows of a constraint, and what they force."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

Facts: TypeAlias = int

# A contradiction implies everything, and -1 has every bit set. Any negative Facts is broken.
BROKEN: Facts = -1

_MOST_REMEMBERED = 2048
_MUCH_USED = 40  # answers remembered


class Table(NamedTuple):
    """Allowed rows: bit r of `holding[place * values + value]` says that row r has it."""

    size: int
    values: int
    holding: Sequence[int]


class Deductions(dict[Facts, Facts]):
    """Maps what is known of some cells to what follows, working each answer out when first asked.

    It is a dict so that the solver's inner loop is one look-up. The cells are counted from the
    constraint's first, so every constraint of one shape can share it.
    """

    __slots__ = ("scope",)
    scope: Facts

    def deduce(self, known: Facts) -> Facts:
        """All new facts that follow from `known`, or BROKEN."""
        raise NotImplementedError

    def __missing__(self, known: Facts) -> Facts:
        if len(self) > _MOST_REMEMBERED:
            self.clear()
        new = self[known] = self.deduce(known)
        if new > 0:
            self[known | new] = 0
        return new


class TableDeductions(Deductions):
    """Exact deduction: a value is ruled out when no row that still fits holds it.

    It goes through the facts, each with its rows. Going through the rows is quicker when they are
    few, but listing them takes time, so that is done only for a table that is much used.
    """

    __slots__ = ("_all_rows", "_facts", "_rows", "facts_in_a_way")

    def __init__(self, table: Table, offsets: Sequence[int]) -> None:
        self.scope, facts = _facts_about(tuple(offsets), table.values)
        self.facts_in_a_way = len(offsets) * (table.values - 1)
        self._all_rows = (1 << table.size) - 1
        self._facts = list(zip(facts, table.holding, strict=True))
        self._rows: list[Facts] = []  # once listed: for each, the facts that would rule it out

    def deduce(self, known: Facts) -> Facts:
        if self._rows:
            possible = 0
            for held in self._rows:
                if not known & held:
                    possible |= held
            return self.scope ^ (possible | known) if possible else BROKEN
        if len(self) > _MUCH_USED and self._all_rows.bit_length() <= 2 * len(self._facts):
            self._rows = [self.scope ^ way for way in self.ways(0)]
        return self._deduce_by_facts(known)

    def count_ways(self, known: Facts) -> int:
        if not self._rows:
            return self._live_rows(known).bit_count()
        count = 0
        for held in self._rows:
            if not known & held:
                count += 1
        return count

    def ways(self, known: Facts) -> Iterable[Facts]:
        """Each row that still fits, as the facts that choose it."""
        if self._rows:
            return [self.scope ^ held for held in self._rows if not known & held]
        live = single_bits(self._live_rows(known))
        return (sum(fact for fact, rows in self._facts if not row & rows) for row in live)

    def _live_rows(self, known: Facts) -> int:
        dead = 0
        for fact, rows in self._facts:
            if known & fact:
                dead |= rows
        return self._all_rows ^ dead

    def _deduce_by_facts(self, known: Facts) -> Facts:
        # One pass also sets aside the facts worth testing.
        dead, undecided = 0, []
        for pair in self._facts:
            if known & pair[0]:
                dead |= pair[1]
            else:
                undecided.append(pair)
        if not (live := self._all_rows ^ dead):
            return BROKEN
        new = 0
        for fact, rows in undecided:
            if not live & rows:
                new |= fact
        return new


@cache
def _facts_about(offsets: tuple[int, ...], values: int) -> tuple[Facts, list[Facts]]:
    facts = [1 << offset * values + value for offset in offsets for value in range(values)]
    return sum(facts), facts


def single_bits(bits: int) -> Iterator[int]:
    """Each set bit on its own, lowest first."""
    while bits:
        lowest = bits & -bits
        yield lowest
        bits ^= lowest
