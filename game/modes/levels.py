"""The level packs, as baked into the assets."""

from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple

import msgspec

import assets
from engine.formats.codes import puzzle_of
from engine.generation.generate import Made
from engine.reasoning.rating import rate
from engine.rules.puzzle import Puzzle
from engine.rules.solve import count_solutions
from game.play.par import par_seconds
from game.play.slots import Slot

LEVELS_FILE = assets.FOLDER / "levels.json"


class Group(StrEnum):
    EASY = auto()
    MEDIUM = auto()
    HARD = auto()
    MISSING = auto()
    EXPERT = auto()
    GIANT = auto()


class Pack(NamedTuple):
    id: str  # its group and size, such as "easy-5"
    codes: list[str]
    efforts: list[int]  # baked too, so that a screen of pars needs no rating

    @property
    def group(self) -> Group:
        return Group(self.id.partition("-")[0])

    @property
    def size(self) -> int:
        return int(self.id.partition("-")[2])

    @property
    def slots(self) -> list[Slot]:
        return [Slot.level(self.id, number) for number in range(1, len(self.codes) + 1)]


@cache
def packs() -> dict[str, Pack]:
    """By id, in the order that they are shown."""
    baked = msgspec.json.decode(LEVELS_FILE.read_bytes())
    return {pack["id"]: Pack(**pack) for pack in baked}


def all_levels() -> list[Slot]:
    return [slot for pack in packs().values() for slot in pack.slots]


def level_puzzle(slot: Slot) -> Puzzle:
    return puzzle_of(packs()[slot.group].codes[int(slot.item) - 1])


def level_par(slot: Slot) -> int | None:
    return par_seconds(level_puzzle(slot), packs()[slot.group].efforts[int(slot.item) - 1])


def make_level(slot: Slot) -> Made:
    puzzle = level_puzzle(slot)
    return Made(puzzle, count_solutions(puzzle).solutions[0], rate(puzzle))


def level_holding(code: str) -> Slot | None:
    holders = (pack for pack in packs().values() if code in pack.codes)
    return next((pack.slots[pack.codes.index(code)] for pack in holders), None)
