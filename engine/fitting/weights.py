"""Choose the weights that make one board fair, without changing a cell of its shading.

A climb swaps or replaces one weight at a time, and keeps each change that leaves the board no
further from the wanted tier.
"""

from collections.abc import Callable, Sequence
from math import log
from typing import NamedTuple

from engine.core.network import ShouldStop, Stopped, never
from engine.fitting.proof import count_up_to, proved_tier
from engine.generation.draw_rulers import draw_ruler
from engine.generation.left_open import cells_left_open
from engine.generation.rng import Rng
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Cell, Marks, Puzzle
from engine.rules.rulers import WILD_HEADROOM, Ruler, Twist, twist_of
from engine.rules.sums import network_of

ALWAYS_FITS = 6  # A board with a side this short is Easy on the weights 1, 2, 4… 32.

# Each stage gives how far a weight may exceed the length of its ruler, and how many tries it has.
_STAGES = ((0, 120), (3, 60), (WILD_HEADROOM, 160), (20, 260))
_TWIST_TRIES = 2_000
_PATIENCE = 150  # A twist's climb starts afresh after this many tries.
_MOST_OPEN_FOR_HARD = 54  # With more cells open, a board is slow to prove or beyond Hard.
_SOLUTIONS_COUNTED = 8
_TOO_EASY = 4  # A board that is too easy is as far off as one with so many open cells or solutions.


class Fit(NamedTuple):
    puzzle: Puzzle
    tier: Tier  # This is the tier that was proved, which may be below the one that was wanted.


def fit_board(
    shading: Marks, width: int, tier: Tier | None, rng: Rng, should_stop: ShouldStop = never
) -> Fit | None:
    """Fit classic weights if they will do, or else shuffled ones, or else the smallest others.

    The board is never harder than `tier`, and is easier only when that tier was not found. The
    answer is None when nothing fits, which needs both sides to be longer than ALWAYS_FITS.
    """
    classic = Puzzle.from_shading(shading, width)
    found = proved_tier(classic, tier or Tier.HARD)
    if found and (tier in (None, found) or len(set(shading)) == 1):
        return Fit(classic, found)
    climb = _Climb(shading, tier, rng, should_stop, Fit(classic, found) if found else None)
    puzzle = classic
    for headroom, tries in _STAGES:
        # Large weights are worth it to keep a board whole, but not to make it harder.
        if climb.has_arrived or (climb.best and headroom > WILD_HEADROOM):
            break
        puzzle = climb.run(puzzle, tries, _up_to(headroom))
    if climb.best:
        return climb.best
    if tier is Tier.HARD:
        return fit_board(shading, width, Tier.MEDIUM, rng, should_stop)
    return _doubling(shading, classic)


def fit_twist(
    shading: Marks, width: int, twist: Twist, tier: Tier, rng: Rng, should_stop: ShouldStop = never
) -> Fit | None:
    """Fit the weights of a twist, in any order, to exactly that tier, or return None."""
    if twist is Twist.CLASSIC:
        classic = Puzzle.from_shading(shading, width)
        return Fit(classic, tier) if proved_tier(classic, tier) is tier else None
    offers = {Twist.WILD: _up_to(WILD_HEADROOM), Twist.MINUS: _either_sign}
    climb = _Climb(shading, tier, rng, should_stop, twist=twist)
    for _ in range(_TWIST_TRIES // _PATIENCE):
        across, down = (draw_ruler(twist, side, rng) for side in (width, len(shading) // width))
        start = Puzzle.from_shading(shading, width, across, down)
        climb.run(start, _PATIENCE, offers.get(twist, _own_weights))
        if climb.has_arrived:
            return climb.best
    return None


# An offer lists the weights that may take a place on a ruler. One that is on it already is swapped.
_Offer = Callable[[Ruler, int], Sequence[int]]


def _up_to(headroom: int) -> _Offer:
    return lambda ruler, _: range(1, len(ruler) + headroom + 1)


def _own_weights(ruler: Ruler, _: int) -> Ruler:
    return ruler


def _either_sign(ruler: Ruler, place: int) -> Ruler:
    return (*ruler, -ruler[place])


def _doubling(shading: Marks, classic: Puzzle) -> Fit | None:
    """Make each weight of the shorter ruler outweigh all before it, so that every line is Easy."""
    side = min(classic.width, classic.height)
    if side > ALWAYS_FITS:
        return None
    doubling = tuple(2**place for place in range(side))
    rulers = (doubling, ()) if side == classic.width else ((), doubling)
    return Fit(Puzzle.from_shading(shading, classic.width, *rulers), Tier.EASY)


class _Climb:
    """A climb looks for a board of the wanted tier, and remembers the nearest fair one below it."""

    def __init__(
        self,
        shading: Marks,
        tier: Tier | None,
        rng: Rng,
        should_stop: ShouldStop,
        best: Fit | None = None,
        twist: Twist | None = None,
    ) -> None:
        self.best = best
        self._shading, self._tier, self._twist = shading, tier, twist
        self._rng, self._should_stop = rng, should_stop

    @property
    def has_arrived(self) -> bool:
        return self.best is not None and self._tier in (None, self.best.tier)

    def run(self, puzzle: Puzzle, tries: int, offer: _Offer) -> Puzzle:
        """Climb from a puzzle until it arrives or runs out of tries, and return where it got to."""
        distance, still_open = self._judge(puzzle)
        for _ in range(tries):
            if self.has_arrived:
                break
            if self._should_stop():
                raise Stopped
            across, down = self._changed(puzzle, still_open, offer)
            if self._twist and twist_of(across, down) is not self._twist:
                continue
            changed = Puzzle.from_shading(self._shading, puzzle.width, across, down)
            new_distance, new_open = self._judge(changed)
            if new_distance <= distance:
                puzzle, distance, still_open = changed, new_distance, new_open
        return puzzle

    def _changed(
        self, puzzle: Puzzle, still_open: list[Cell], offer: _Offer
    ) -> tuple[Ruler, Ruler]:
        """Change the weight of a row or a column that has an open cell."""
        rng, rulers = self._rng, [puzzle.down, puzzle.across]
        side = rng.below(2)
        cell = rng.choice(still_open or range(len(self._shading)))
        ruler, place = rulers[side], divmod(cell, puzzle.width)[side]
        old = ruler[place]
        new = rng.choice([weight for weight in offer(ruler, place) if weight != old])
        rulers[side] = tuple({old: new, new: old}.get(weight, weight) for weight in ruler)
        return rulers[1], rulers[0]

    def _judge(self, puzzle: Puzzle) -> tuple[float, list[Cell]]:
        """Keep the puzzle if it is the best yet. Return how far off it is, and its open cells."""
        tier = self._tier or Tier.MEDIUM
        still_open = cells_left_open(puzzle, tier)
        if still_open:
            if tier < Tier.HARD or len(still_open) > _MOST_OPEN_FOR_HARD:
                return len(still_open), still_open
            if (solutions := count_up_to(puzzle, _SOLUTIONS_COUNTED)) > 1:
                return solutions, still_open
        found = proved_tier(puzzle, tier)
        if found and (not self.best or found > self.best.tier):
            self.best = Fit(puzzle, found)
        return (_too_easy(puzzle) if found else 1), still_open


def _too_easy(puzzle: Puzzle) -> float:
    """Measure a fair board that is too easy. It is nearer when its lines have more ways."""
    ways = sum(log(table.count_ways(0)) for _, _, table in network_of(puzzle).constraints)
    return _TOO_EASY + 1 / (1 + ways)
