"""This module reads the packs of levels, which are baked into the assets."""

from collections.abc import Sequence
from enum import StrEnum, auto
from functools import cache, cached_property, lru_cache

import msgspec

import assets
from engine.core.network import ShouldStop, never
from engine.formats.notation import from_code
from engine.generation.generate import RatedPuzzle
from engine.reasoning.rating import rate
from engine.rules.puzzle import Puzzle
from engine.rules.rulers import Twist
from engine.rules.solve import count_solutions
from game.modes.collection import Collection
from game.play.attempt import Attempt
from game.play.par import par_seconds
from game.play.slots import Slot
from game.progress.progress import Progress
from game.progress.stats import Stats

LEVELS_FILE = assets.FOLDER / "levels.json"


class Group(StrEnum):
    """A group is a row of packs that differ only in size, or else in their twist."""

    EASY = auto()
    MEDIUM = auto()
    HARD = auto()
    MISSING = auto()
    EXPERT = auto()
    GIANT = auto()
    TWISTS = auto()


class Pack(Collection, frozen=True, eq=False):
    """A pack is a collection of numbered levels, all of one size or of one twist."""

    id: str  # It joins the group and the size, as in "easy-5", or the twist: "twists-odd".
    codes: list[str]
    efforts: list[int]  # They are baked too, so that a screen of pars needs no rating.

    @property
    def group(self) -> Group:
        return Group(self.id.partition("-")[0])

    @cached_property
    def size(self) -> int:
        """This is the side of its largest board. Only a twist's boards grow along the pack."""
        return from_code(self.codes[-1]).width

    @property
    def twist(self) -> Twist:
        return Twist(self.id.partition("-")[2]) if self.group is Group.TWISTS else Twist.CLASSIC

    @cached_property
    def slots(self) -> list[Slot]:
        return [Slot.level(self.id, number) for number in range(1, len(self.codes) + 1)]

    def make(self, slot: Slot, should_stop: ShouldStop = never) -> RatedPuzzle:
        return make_level(slot)

    def next_puzzle(self, won: Attempt, progress: Progress) -> Slot:
        return next_level(won.slot, progress.stats)

    @property
    def file_name(self) -> str:
        return self.id


@cache
def packs() -> dict[str, Pack]:
    """Return the packs by their ids, in the order that they are shown."""
    baked = msgspec.json.decode(LEVELS_FILE.read_bytes())
    return {pack["id"]: Pack(**pack) for pack in baked}


def all_levels() -> list[Slot]:
    return [slot for pack in packs().values() for slot in pack.slots]


@lru_cache(maxsize=1)  # Home asks at every view, and a new win brings a new Stats.
def count_solved_levels(stats: Stats) -> int:
    return sum(pack.count_solved(stats) for pack in packs().values())


def next_level(after: Slot, stats: Stats, preferred: Sequence[Slot] = ()) -> Slot:
    """Return the first unsolved of `preferred`, or else the first unsolved level past `after`.

    The search wraps round, and starts from the first level if `after` is not a level.
    """
    levels = all_levels()
    start = levels.index(after) + 1 if after in levels else 0
    candidates = [*preferred, *levels[start:], *levels[:start]]
    unsolved = (slot for slot in candidates if slot != after and not stats.is_solved(slot))
    return next(unsolved, candidates[0])


def level_puzzle(slot: Slot) -> Puzzle:
    return from_code(packs()[slot.group].codes[int(slot.item) - 1])


def level_par(slot: Slot) -> int | None:
    return par_seconds(level_puzzle(slot), packs()[slot.group].efforts[int(slot.item) - 1])


def make_level(slot: Slot) -> RatedPuzzle:
    puzzle = level_puzzle(slot)
    return RatedPuzzle(puzzle, count_solutions(puzzle).solutions[0], rate(puzzle))


def level_holding(code: str) -> Slot | None:
    """Return the slot of the level that has this code, if one has."""
    holders = (pack for pack in packs().values() if code in pack.codes)
    return next((pack.slots[pack.codes.index(code)] for pack in holders), None)
