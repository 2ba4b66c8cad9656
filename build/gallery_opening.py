"""The stops on the gallery's tour that bring a puzzle in."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random

from digits.boards import TUNED_ON, a_shot
from digits.typefaces import our_own
from driver import Driver
from engine.formats.codes import puzzle_of
from engine.formats.notation import code_of
from engine.generation.generate import generate_distinct
from engine.generation.kinds import Kind
from engine.generation.rng import Rng
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Cell
from game.scenes.common import routes


def screenshot_of(code: str, shaded: list[Cell], path: Path) -> Path:
    styles = TUNED_ON._replace(palettes=TUNED_ON.palettes[1:2], cells=["ruled"], badges=["plain"])
    a_shot(Random(0), styles, [our_own()], of=(puzzle_of(code), shaded)).picture.save(path)
    return path


def opening_stops(game: Driver) -> Iterator[str]:
    made = islice(generate_distinct(Kind(6, Tier.EASY), Rng("gallery")), 30)
    game.paste("\n".join(code_of(each.puzzle) for each in made))
    yield "choose"
    game.paste("13 12 9 19 | 7 1 9 6 10 5")
    yield "preview"
    game.press("G")
    game.go(routes.Open())
    yield "open"
    path = game.folder / "screenshot.png"
    game.drop(screenshot_of("r13.10.14.0.18.10-c3.6.8.15.8.14", [0, 1, 3, 13], path))
    yield "picture-doubted"
    game.drop(screenshot_of("r13.x.14.0.x.10-c3.6.8.15.8.14", [0, 1, 3, 13], path))
    yield "picture"
    game.go(routes.Edit())
    game.press(*"7,12,")
    yield "editor"
    game.press(*"W1,-2,4")
    yield "editor-weights"
    game.go(routes.Open())
    yield "open-with-a-draft"
    game.go(routes.Home())
