"""Plays one level again and again, reporting each move once it has been saved."""

import random
import sys
from datetime import date, datetime
from pathlib import Path

from engine.formats.notation import signs_of
from engine.rules.puzzle import Mark, cells_with
from game.modes.levels import make_level
from game.play.attempt import Attempt
from game.play.commands import Place
from game.play.moves import Assists
from game.play.slots import Slot
from game.progress.items.results import Result
from game.storage.saves import Saves

SLOT = Slot.level("hard-5", 1)


def wins(saves):
    return sum(isinstance(item, Result) for item in saves.progress.items)


def play(saves, rng):
    attempt = saves.attempt(SLOT) or Attempt.of(SLOT, make_level(SLOT))
    for _ in range(100_000):
        print(signs_of(attempt.marks), attempt.history.current.place, wins(saves), flush=True)
        if attempt.is_solved:
            attempt = saves.start_over(attempt, date.today())
            continue
        cell = rng.choice(cells_with(attempt.marks, Mark.OPEN))
        attempt = attempt.apply(Place((cell,), attempt.solution[cell]), Assists()).attempt
        if attempt.is_solved:
            print("won", saves.record_win(attempt, datetime.now()).result.id, flush=True)
        attempt = saves.keep(attempt)


if __name__ == "__main__":
    play(Saves(Path(sys.argv[1])), random.Random(sys.argv[2]))
