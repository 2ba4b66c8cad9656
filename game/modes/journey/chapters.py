"""The chapters and their pictures. A picture's file is read only once its drawing is wanted."""

from dataclasses import dataclass
from functools import cache, cached_property
from itertools import count
from pathlib import Path

import assets
from engine.generation.generate import Made
from engine.reasoning.rating import rate
from game.modes.journey.drawing import Drawing
from game.play.attempt import Attempt
from game.play.slots import Slot

FOLDER = assets.FOLDER / "journey"


@dataclass(frozen=True)
class Picture:
    id: str  # what it is saved under, so it outlives any change of order
    number: int  # from 1, through all chapters
    chapter_number: int
    file: Path

    @cached_property
    def drawing(self) -> Drawing:
        return Drawing.read(self.file.read_text(encoding="utf-8"))

    @property
    def chapter(self) -> "Chapter":
        return chapters()[self.chapter_number - 1]

    @property
    def slot(self) -> Slot:
        return Slot.picture(self.id)

    def made(self) -> Made:
        """With its rating, which takes solving it."""
        return Made(self.drawing.puzzle, self.drawing.solution, rate(self.drawing.puzzle))

    def attempt(self) -> Attempt:
        return Attempt.of(self.slot, self.made())


@dataclass(frozen=True)
class Chapter:
    id: str  # its folder's name, such as 1-garden
    number: int  # from 1
    pictures: tuple[Picture, ...]


@cache
def chapters() -> tuple[Chapter, ...]:
    numbers, found = count(1), []
    for chapter_number, folder in enumerate(sorted(FOLDER.glob("[0-9]-*")), 1):
        held = [
            Picture(file.stem.partition("-")[2], next(numbers), chapter_number, file)
            for file in sorted(folder.glob("[0-9][0-9]-*.txt"))
        ]
        found.append(Chapter(folder.name, chapter_number, tuple(held)))
    return tuple(found)


@cache
def pictures() -> tuple[Picture, ...]:
    return tuple(picture for chapter in chapters() for picture in chapter.pictures)


def picture_at(slot: Slot) -> Picture | None:
    """None for a slot of another kind, or of a picture that only a newer game has."""
    return next((picture for picture in pictures() if picture.slot == slot), None)
