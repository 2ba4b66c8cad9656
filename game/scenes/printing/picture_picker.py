"""The picker chooses one of the murals, or of the player's gifts or drawings."""

from collections.abc import Sequence
from enum import Enum
from functools import lru_cache

from game.modes.journey.murals import Mural, murals
from game.modes.mosaic import Mosaic
from game.modes.picture import Picture
from game.modes.studio.drawing import Drawing
from game.modes.studio.gifts_kept import kept_gifts
from game.progress.items.work import SavedDrawing
from game.progress.progress import Progress
from game.text.formats import dotted
from game.text.messages import say, translatable
from game.text.modes.mosaics import mosaic_name
from game.text.puzzles.names import size_name
from game.ui.input.actions import Action
from game.ui.studio.controls import stepper
from game.ui.tree.node import Node
from game.ui.widgets.choices import choices
from game.ui.widgets.text import note


class Origin(Enum):
    """These are the places that a picture may come from, each with its label."""

    MURALS = translatable("Murals")
    GIFTS = translatable("Gifts")
    DRAWINGS = translatable("Drawings")

    @property
    def id(self) -> str:
        return self.name.lower()


@lru_cache(maxsize=4)
def _uncut(saved: SavedDrawing) -> Picture:
    drawing = Drawing.from_saved(saved.cells)
    return Picture(saved.title, drawing.width, drawing.colours, drawing.shading, ())


class PicturePicker:
    def __init__(self, progress: Progress, mural: Mural) -> None:
        self._progress, self._origin, self._number = progress, Origin.MURALS, mural.number
        self._pictures: dict[Origin, Sequence[Mosaic | SavedDrawing]] = {
            Origin.MURALS: murals(),
            Origin.GIFTS: kept_gifts(progress),
            Origin.DRAWINGS: [drawing for _, drawing in progress.drawings()],
        }

    @property
    def _chosen(self) -> Mosaic | SavedDrawing:
        return self._pictures[self._origin][self._number - 1]

    @property
    def picture(self) -> Picture:
        return self._chosen.picture if isinstance(self._chosen, Mosaic) else _uncut(self._chosen)

    @property
    def is_secret(self) -> bool:
        chosen = self._chosen
        return isinstance(chosen, Mosaic) and not chosen.is_complete(self._progress.stats)

    def view(self) -> list[Node | None]:
        chosen, picture, count = self._chosen, self.picture, len(self._pictures[self._origin])
        stats, labels = self._progress.stats, {origin: say(origin.value) for origin in Origin}
        name = mosaic_name(chosen, stats) if isinstance(chosen, Mosaic) else chosen.title
        place = say("Picture {number} of {total}", number=self._number, total=count)
        numbers, keys = range(1, count + 1), (Action.PREVIOUS, Action.NEXT)
        return [
            choices(
                "origin", say("Picture"), labels, self._origin, self._choose_origin, self._has_any
            ),
            stepper("picture", place, self._number, numbers, keys, self._choose)
            if count > 1
            else None,
            note(dotted(name, size_name(picture.height, picture.width)), id="picture/name"),
        ]

    def _has_any(self, origin: Origin) -> bool:
        return bool(self._pictures[origin])

    def _choose_origin(self, origin: Origin) -> None:
        self._origin, self._number = origin, 1

    def _choose(self, number: int) -> None:
        self._number = number
