"""Render every screen in each theme and window size into dist/screenshots.

`python build/screenshots.py` does all of them, and renews the manual's pictures in docs/pictures.
Name themes, sizes or text sizes to do only those: `python build/screenshots.py dark 640x480 125`.
"""

import sys
import tempfile
from itertools import product
from pathlib import Path

import pygame
from PIL import Image

from driver import Driver
from gallery import tour
from game.modes.lessons.course import LESSONS
from game.modes.lessons.drills import RULES
from game.scenes.common.routes import Study
from game.ui.paint.theme import THEMES
from game.ui.tree.node import State

ROOT = Path(__file__).parent.parent
SIZES = ("640x480", "600x1000", "1280x800", "3840x2160")
TEXT_SIZES = ("100", "125")
_MOST_LINKS = 6
FOR_THE_MANUAL = {
    "dark-1280x800-100": ("rush", "trial", "trial-marks"),
    "light-1280x800-100": ("hint",),
}


def keep(picture: pygame.Surface, name: str) -> None:
    """In 256 colours, which makes a file a third of the size."""
    image = Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB"))
    image.quantize(dither=Image.Dither.NONE).save(ROOT / "docs" / "pictures" / f"{name}.png")


def render(theme: str, size: str, text_size: str) -> None:
    width, height = map(int, size.split("x"))
    folder = ROOT / "dist" / "screenshots" / f"{theme}-{size}-{text_size}"
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        game = Driver(Path(scratch), size=(width, height))
        game.change_setting("theme", theme)
        game.change_setting("text_size", int(text_size))
        for name in tour(game):
            pygame.image.save(game.still_picture(), folder / f"{name}.png")
            if name in FOR_THE_MANUAL.get(folder.name, ()):
                keep(game.picture(), name)
        game.close()
    print(folder)


def render_techniques() -> None:
    """The worked example of each lesson, cut down to its board."""
    with tempfile.TemporaryDirectory() as scratch:
        game = Driver(Path(scratch), size=(760, 560))
        for lesson_id in set(LESSONS) - {RULES}:
            game.go(Study(lesson_id))
            game.press("N")
            for _ in range(_MOST_LINKS if lesson_id.startswith("try_") else 0):
                if not any(State.BROKEN in node.states for node in game.layout.nodes):
                    game.press("N")
            first, *others = (part.rect for part in game.node("board").children)
            board = first.unionall(others).inflate(16, 12)
            keep(game.still_picture().subsurface(board), lesson_id.replace("_", "-"))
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
