"""Render every screen in each theme and window size into dist/screenshots.

`python build/screenshots.py` does all of them, and renews the manual's pictures in docs/pictures.
Name themes, sizes or text sizes to do only those: `python build/screenshots.py dark 640x480 125`.
"""

import sys
import tempfile
from itertools import product
from pathlib import Path

import pygame

from driver import Driver
from gallery import tour
from game.model.lessons import LESSONS
from game.model.practice import RULES
from game.scenes.common.routes import Study
from game.ui.theme import THEMES

ROOT = Path(__file__).parent.parent
SIZES = ("640x480", "600x1000", "1180x780", "3840x2160")
TEXT_SIZES = ("100", "125")
FOR_THE_MANUAL = {
    "light-1180x780-100/daily-hint": "hint",
    "light-1180x780-100/home": "home",
    "dark-1180x780-100/play5-trial-hint": "trial",
    "light-1180x780-100/play5-trial-marks": "trial-marks",
}


def render(theme: str, size: str, text_size: str) -> None:
    width, height = map(int, size.split("x"))
    folder = ROOT / "dist" / "screenshots" / f"{theme}-{size}-{text_size}"
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        game = Driver(Path(scratch), size=(width, height))
        game.saves.change_setting("theme", theme)
        game.saves.change_setting("text_size", int(text_size))
        for name in tour(game):
            pygame.image.save(game.still_picture(), folder / f"{name}.png")
            if kept := FOR_THE_MANUAL.get(f"{folder.name}/{name}"):
                pygame.image.save(game.picture(), ROOT / "docs" / "pictures" / f"{kept}.png")
        game.close()
    print(folder)


def render_techniques() -> None:
    """The worked example of each lesson, cut down to its board."""
    with tempfile.TemporaryDirectory() as scratch:
        game = Driver(Path(scratch), size=(700, 500))
        for lesson_id in LESSONS.keys() - {RULES}:
            game.go(Study(lesson_id))
            game.press("N")
            while lesson_id.startswith("try_") and "breaks" not in game.words:
                game.press("N")
            picture, geometry = game.still_picture(), game.board.geometry
            assert geometry
            board = picture.subsurface(geometry.whole.inflate(8, 4))
            pygame.image.save(
                board, ROOT / "docs" / "pictures" / f"{lesson_id.replace('_', '-')}.png"
            )
        game.close()


def main(asked: list[str]) -> None:
    (ROOT / "docs" / "pictures").mkdir(parents=True, exist_ok=True)
    choices = [
        [each for each in offered if each in asked] or offered
        for offered in (THEMES, SIZES, TEXT_SIZES)
    ]
    for theme, size, text_size in product(*choices):
        render(theme, size, text_size)
    if not asked:
        render_techniques()


if __name__ == "__main__":
    main(sys.argv[1:])
