"""This module lists the murals: one large picture for each chapter, uncovered board by board.

A mural has two files. Its artwork is in the form of the Journey's pictures. Its weights are written
by `build/bake_murals.py`, a line for each board, so that no change to the fitter can alter a board.
"""

import re
from collections.abc import Mapping
from functools import cache, cached_property
from itertools import accumulate, pairwise, product, starmap
from pathlib import Path
from typing import NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

import assets
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Marks, Puzzle
from engine.rules.rulers import TWISTS, Ruler, Twist
from game.modes.journey.artwork import (
    BACKGROUND,
    TIERS,
    ArtworkError,
    fields_and_rows,
    one_of,
    picture_from,
)
from game.modes.journey.chapters import Chapter, chapters
from game.modes.journey.palette import PALETTE
from game.modes.journey.progress import JourneyProgress
from game.modes.mosaic import Mosaic
from game.modes.picture import Area, Colour, Picture, Piece, colour_from
from game.play.slots import Slot, Source
from game.progress.progress import Progress
from game.progress.stats import Stats

T = TypeVar("T")

FOLDER = assets.FOLDER / "murals"
_FIELDS = ("name", "heights", "widths", "twists", "tiers", "colours")
_SIDES = {str(side): side for side in range(5, 9)}
_TWISTS = {twist.value: twist for twist in (Twist.CLASSIC, *TWISTS)}


class Plan(NamedTuple):
    """A plan is all that the artist says of one board, which is everything but its weights."""

    top: int
    left: int
    width: int
    shading: Marks
    twist: Twist
    tier: Tier

    def piece(self, across: Ruler, down: Ruler) -> Piece:
        puzzle = Puzzle.from_shading(self.shading, self.width, across, down)
        return Piece(puzzle, self.top, self.left, self.tier)


class MuralArtwork(Struct, frozen=True):
    """A mural's artwork is its picture, not yet cut into pieces, and a plan for each piece."""

    uncut: Picture
    plans: tuple[Plan, ...]  # They are in reading order.

    @property
    def name(self) -> str:
        """This is the name in English."""
        return self.uncut.name

    @classmethod
    def read(cls, text: str) -> "MuralArtwork":
        fields, rows = fields_and_rows(text, _FIELDS)
        if BACKGROUND in "".join(rows):
            raise ArtworkError("A mural has no background, so each dot needs a colour.")
        height, width = len(rows), len(rows[0]) if rows else 0
        cuts = product(_cuts(fields, "heights", height), _cuts(fields, "widths", width))
        areas = [*starmap(Area, cuts)]
        twists = _for_each_board(fields, "twists", _TWISTS, len(areas))
        tiers = _for_each_board(fields, "tiers", TIERS, len(areas))
        palette = PALETTE | dict(map(_own_colour, fields.get("colours", "").split()))
        uncut = picture_from(fields["name"], rows, palette)
        plans = []
        for area, twist, tier in zip(areas, twists, tiers, strict=True):
            top, left, shading = area.rows[0], area.columns[0], area.part_of(uncut.shading, width)
            plans.append(Plan(top, left, len(area.columns), shading, twist, tier))
        return cls(uncut, tuple(plans))


def _cuts(fields: dict[str, str], field: str, cells: int) -> list[range]:
    """Return the cells that each board takes along one side of the mural."""
    sides = [one_of(_SIDES, field, word) for word in fields.get(field, "").split()]
    if not sides or sum(sides) != cells:
        raise ArtworkError(f"The {field} add up to {sum(sides)}, but the grid has {cells} cells.")
    return [*starmap(range, pairwise(accumulate(sides, initial=0)))]


def _for_each_board(
    fields: dict[str, str], field: str, choices: Mapping[str, T], boards: int
) -> list[T]:
    chosen = [one_of(choices, field, word) for word in fields.get(field, "").split()]
    if len(chosen) not in (1, boards):
        raise ArtworkError(f"There are {len(chosen)} {field}. Give one for all, or {boards}.")
    return chosen * (boards // len(chosen))


def _own_colour(word: str) -> tuple[str, Colour]:
    if not re.fullmatch("[a-z]=[0-9A-Fa-f]{6}", word):
        raise ArtworkError(f"{word!r} is not a letter with its colour, as k=2A2140 is.")
    return word[0], colour_from(word[2:])


class Mural(Mosaic, frozen=True, eq=False):
    """A mural belongs to one chapter. Its files are read only once they are wanted."""

    file: Path

    @property
    def id(self) -> str:
        """This is also the id of its chapter, such as 1-garden."""
        return self.file.stem

    @property
    def number(self) -> int:
        """This is also the number of its chapter."""
        return int(self.id.partition("-")[0])

    @property
    def chapter(self) -> Chapter:
        return chapters()[self.number - 1]

    @property
    def slot(self) -> Slot:
        return Slot(Source.MURAL, self.id)

    @property
    def scenery(self) -> str:
        return self.id

    @property
    def file_name(self) -> str:
        return f"mural-{self.id}"

    def needed_to_open(self, progress: Progress) -> int:
        """Return how many more pictures open it, with the next chapter. A begun one needs none."""
        if self.id in progress.stats.solved_groups(Source.MURAL):
            return 0
        return JourneyProgress.of(progress).needed_to_open(self.number + 1)

    def is_open(self, progress: Progress) -> bool:
        return self.needed_to_open(progress) == 0

    @property
    def weights_file(self) -> Path:
        return self.file.with_suffix(".weights")

    @cached_property
    def artwork(self) -> MuralArtwork:
        return MuralArtwork.read(self.file.read_text(encoding="utf-8"))

    def read_rulers(self) -> list[tuple[Ruler, Ruler]]:
        """Return each board's weights across and down, which a slash parts in the file."""
        lines = self.weights_file.read_text(encoding="utf-8").splitlines()
        halves = (line.split("/") for line in lines)
        return [(_ruler(across), _ruler(down)) for across, down in halves]

    @cached_property
    def picture(self) -> Picture:
        boards = zip(self.artwork.plans, self.read_rulers(), strict=True)
        pieces = tuple(plan.piece(*rulers) for plan, rulers in boards)
        return replace(self.artwork.uncut, pieces=pieces)


def _ruler(text: str) -> Ruler:
    return tuple(map(int, text.split()))


@cache
def murals() -> tuple[Mural, ...]:
    """Return every mural in the order of the chapters, judging by the names of the files alone."""
    return tuple(map(Mural, sorted(FOLDER.glob("[0-9]-*.txt"))))


def mural_holding(slot: Slot) -> Mural | None:
    return next((mural for mural in murals() if mural.id == slot.group), None)


def finished_murals(stats: Stats) -> list[Mural]:
    """Return the murals that are wholly solved, without reading any that is not begun."""
    begun = (mural for mural in murals() if mural.id in stats.solved_groups(Source.MURAL))
    return [mural for mural in begun if mural.is_complete(stats)]
