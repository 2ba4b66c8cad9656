"""These puzzles have rulers of every family, and some as awkward as the rules allow."""

import random

from msgspec.structs import replace

from engine.rules.puzzle import Mark, Puzzle
from game.play.attempt import Attempt
from game.play.slots import Slot
from game.scenes.common.routes import Play

SIZES = [(600, 480), (600, 600), (600, 1000), (800, 800), (1024, 768), (1280, 800), (3840, 2160)]
# Its rulers are 1, −3, 2, 4 across and 1, 2, −4 down, and its solution is ###. / ...# / .#..
MINUS = "h0.4.m3-v1.m3.1.2-a1.m3.2.4-d1.2.m4"
_WIDE = (-99, 98, -97, 96, -95, -94, 93, -92, -91, -90, -89, -88, -87, -86, -85, -84)
RULERS = {
    "classic": ((1, 2, 3, 4, 5, 6), (1, 2, 3, 4, 5)),
    "shuffled": ((4, 1, 6, 2, 5, 3), (2, 6, 3, 1, 5, 4)),
    "odd": ((1, 3, 5, 7, 9, 11, 13),) * 2,
    "high": ((3, 4, 5, 6, 7),) * 2,
    "primes": ((2, 3, 5, 7, 11, 13, 17, 19, 23),) * 2,
    "wild": ((2, 3, 7, 8, 10, 13), (1, 4, 5, 9, 12, 14)),
    "minus": ((1, -2, 3, 4, -5, 6), (-1, 2, 3, -4, 5, 6)),
    "widest": (_WIDE, tuple(range(-99, -83))),
    "narrow": ((-99, 7), tuple(range(99, 83, -1))),
}


def twist(name):
    """Return an attempt at a puzzle on those rulers. It has a solution, but perhaps several."""
    across, down = RULERS[name]
    rng = random.Random(name)
    marks = rng.choices((Mark.SHADED, Mark.CROSSED), (3, 2), k=len(across) * len(down))
    if name == "widest":  # its first column has a sum of four digits
        marks[:: len(across)] = [Mark.SHADED] * len(down)
    puzzle = Puzzle.from_shading(marks, len(across), across, down)
    return replace(Attempt.blank(Slot.opened(puzzle), puzzle), solution=tuple(marks))


def open_twist(launch, name, **options):
    return launch(Play(twist(name)), **options)
