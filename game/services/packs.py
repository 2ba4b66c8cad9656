"""The level packs, as baked into the assets."""

import json
from functools import cache
from typing import NamedTuple

import assets
from engine.formats.codes import puzzle_of
from engine.generation.generate import Made
from engine.reasoning.rating import rate
from engine.rules.solve import count_solutions
from game.model.slots import LEVEL, Slot

LEVELS_FILE = assets.FOLDER / "levels.json"


class Pack(NamedTuple):
    name: str
    group: str
    codes: list[str]

    @property
    def prefix(self) -> str:
        return f"{LEVEL}/{self.name}/"

    @property
    def slots(self) -> list[Slot]:
        return [Slot.level(self.name, number) for number in range(1, len(self.codes) + 1)]


@cache
def packs() -> dict[str, Pack]:
    baked = json.loads(LEVELS_FILE.read_bytes())
    return {pack["name"]: Pack(pack["name"], pack["group"], pack["codes"]) for pack in baked}


def make_level(slot: Slot) -> Made:
    puzzle = puzzle_of(packs()[slot.group].codes[int(slot.item) - 1])
    return Made(puzzle, count_solutions(puzzle).solutions[0], rate(puzzle))


def level_holding(code: str) -> Slot | None:
    holders = (pack for pack in packs().values() if code in pack.codes)
    return next((pack.slots[pack.codes.index(code)] for pack in holders), None)
