"""This module stands a chapter's pictures on shelves, for the theme that has no scenery."""

from collections.abc import Collection, Sequence

from pygame import Rect

from game.modes.journey.stations import Station
from game.text.formats import number
from game.ui.journey.cutouts import cutout_image
from game.ui.paint.canvas import Canvas
from game.ui.paint.metrics import Space
from game.ui.paint.theme import Ink
from game.ui.tree.node import Node

_LEAST_SIDE, _MOST_SIDE = 40, 150  # These bound one picture's room, in units.
_PICTURE_SHARE, _RING_SHARE = 0.72, 0.56  # These are shares of that room.


class Shelves(Node):
    """A numbered ring holds the place of each picture that is still to be solved."""

    stations: Sequence[Station]
    solved: Collection[Station]
    reached: Station

    def paint(self, canvas: Canvas) -> None:
        room, count = self.rect.inflate(0, -canvas.px(Space.LARGE)), len(self.stations)
        sides = {n: min(room.width // (count // n), room.height // n) for n in (1, 2, 3)}
        rows = max(sides, key=sides.__getitem__)
        side, across = min(sides[rows], canvas.px(_MOST_SIDE)), count // rows
        if side < canvas.px(_LEAST_SIDE):
            return
        whole = Rect(0, 0, room.width, rows * side).move_to(center=room.center)
        for row in range(rows):
            shelf = Rect(whole.left, whole.top + (row + 1) * side, whole.width, canvas.px(3))
            canvas.box(shelf, 0, canvas.theme.edge)
            for place, station in enumerate(self.stations[row * across : (row + 1) * across]):
                x = shelf.left + round(shelf.width * (place + 0.5) / across)
                self._paint_station(canvas, station, (x, shelf.top), side)

    def _paint_station(
        self, canvas: Canvas, station: Station, feet: tuple[int, int], side: int
    ) -> None:
        if station in self.solved:
            image = cutout_image(station, side * _PICTURE_SHARE, canvas.theme)
            canvas.image(image, image.get_rect(midbottom=feet).topleft)
            return
        ink = canvas.ink(Ink.GOLD if station is self.reached else Ink.QUIET)
        ring = Rect(0, 0, side * _RING_SHARE, side * _RING_SHARE).move_to(midbottom=feet)
        canvas.box(ring, ring.width // 2, None, ink, canvas.px(2))
        canvas.text(number(station.number), ring.center, ring.width // 2, ink)
