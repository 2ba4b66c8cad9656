"""Plays one level again and again, reporting each move once it has been made."""

import random
import sys
from pathlib import Path

from driver import Driver
from engine.formats.notation import picture_of
from engine.rules.puzzle import Mark, cells_with
from game.model.slots import Slot
from game.scenes.common.routes import Start

rng = random.Random(sys.argv[2])
game = Driver(Path(sys.argv[1]), Start(Slot.level("5×5 Hard", 1)))
while True:
    attempt = game.board.pen.attempt
    print(
        picture_of(attempt.marks),
        attempt.history.place,
        len(game.saves.everything().results),
        flush=True,
    )
    if attempt.is_solved:
        game.key_down("A")
    else:
        cell = rng.choice(cells_with(attempt.marks, Mark.OPEN))
        game.tap(cell, button=1 if attempt.solution[cell] is Mark.SHADED else 3)
