"""This module shades a picture for black and white, and cuts it into a board for each pupil."""

from enum import StrEnum, auto
from functools import lru_cache

from engine.core.network import ShouldStop, never
from engine.fitting.weights import ALWAYS_FITS, fit_board
from engine.generation.rng import Rng
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Marks, flipped
from game.modes.picture import Area, Picture
from game.modes.studio.shading import darker_in_each_board, darker_overall, shape

_SHORTEST_SIDE, _LONGEST_SIDE = 3, 10


class Shade(StrEnum):
    """These are the ways to choose which cells of a picture are shaded."""

    AS_DRAWN = auto()
    DARK = auto()
    LIGHT = auto()
    SHAPE = auto()


@lru_cache(maxsize=4)
def shadings_of(picture: Picture) -> dict[Shade, Marks]:
    """Return the shadings that leave something to solve, the likeliest to read well first."""
    dark = darker_overall(picture.colours)
    light = flipped(dark, range(len(dark)))
    # A shading that was evened out board by board looks patchy without its colours.
    is_patchy = picture.shading == darker_in_each_board(picture.colours, picture.width)
    best = {Shade.DARK: dark} if is_patchy else {}
    every = best | {
        Shade.AS_DRAWN: picture.shading,
        Shade.DARK: dark,
        Shade.LIGHT: light,
        Shade.SHAPE: shape(picture.colours),
    }
    return {shade: marks for shade, marks in every.items() if len(set(marks)) > 1}


def count_to_solve(areas: list[Area], shading: Marks, width: int) -> int:
    """Count the boards that are neither all blank nor all shaded."""
    return sum(len({*area.part_of(shading, width)}) > 1 for area in areas)


@lru_cache(maxsize=64)
def class_areas(shading: Marks, width: int, pupils: int) -> list[Area]:
    """Cut a picture into the fewest boards that give each pupil one, or as near as it allows."""
    height = len(shading) // width
    best: list[Area] = []
    most_solved = -1
    for boards in range(1, (width // _SHORTEST_SIDE) * (height // _SHORTEST_SIDE) + 1):
        if areas := _squarest_cut(width, height, boards):
            if (to_solve := count_to_solve(areas, shading, width)) > most_solved:
                best, most_solved = areas, to_solve
            if to_solve >= pupils:
                break
    return best


def _squarest_cut(width: int, height: int, boards: int) -> list[Area]:
    """Lay the boards like bricks, as square as they can be. Return none if they do not fit."""
    row_counts = range(1, min(boards, height // _SHORTEST_SIDE) + 1)
    for rows in sorted(row_counts, key=lambda rows: abs(height / rows - width * rows / boards)):
        areas = Area(range(height), range(width)).bricks(rows, boards)
        if all(map(_makes_a_board, areas)):
            return areas
    return []


def _makes_a_board(area: Area) -> bool:
    shorter, longer = sorted(map(len, area))
    return _SHORTEST_SIDE <= shorter <= ALWAYS_FITS and longer <= _LONGEST_SIDE


def class_mural(
    shading: Marks, width: int, pupils: int, tier: Tier, should_stop: ShouldStop = never
) -> Picture:
    """Cover a shading with fair boards, none harder than `tier`. It has no name or colours."""
    pieces = []
    for area in class_areas(shading, width, pupils):
        marks = area.part_of(shading, width)
        fit = fit_board(marks, len(area.columns), tier, Rng("class", *map(int, marks)), should_stop)
        assert fit, "A board with so short a side always fits."
        pieces.append(area.piece(*fit))
    return Picture("", width, (None,) * len(shading), shading, tuple(pieces))
