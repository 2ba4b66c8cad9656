"""This module stands the player's pictures in the scenery at the top of Home."""

from collections.abc import Sequence

from pygame import Rect

from game.modes.journey.stations import Station
from game.ui.journey.air import air_view
from game.ui.journey.cutouts import Cutout
from game.ui.journey.places import Moves, place_of, plan_of
from game.ui.paint.backdrops import raised_view
from game.ui.paint.metrics import Metrics, Space
from game.ui.tree.node import Node

_SHRINKING = (1, 0.85, 0.7)  # A picture shrinks to these shares, sooner than be left out.
_STEP, _MOST_STEPS = 24, 16  # A picture in the air moves aside by such steps, in units.
_NUDGES = (-0.2, 0.2, -0.4, 0.4, -0.6, 0.6)  # Failing all else, it moves by shares of its height.


class Diorama(Node):
    """Each picture has its place in the chapter. One that a control would hide is left out."""

    chapter_id: str
    stations: Sequence[Station]
    controls: Sequence[Node]  # These must be placed first.

    def place(self, rect: Rect, metrics: Metrics) -> None:
        self.rect, view, gap = rect, raised_view(metrics.window), metrics.px(Space.SMALL)
        zoom, air = metrics.window[0] / view.width, air_view(plan_of(self.chapter_id).air)
        air.place(rect, metrics)
        controls = [control.rect.inflate(gap, gap) for control in self.controls]
        shown: list[Node] = []
        for station in sorted(self.stations, key=lambda each: -place_of(each).y):
            place = place_of(station)
            feet = ((place.x - view.left) * zoom, (place.y - view.top) * zoom)
            sizes = (Rect(0, 0, *[place.size * zoom * share] * 2) for share in _SHRINKING)
            on_the_spot = [size.move_to(midbottom=feet).clamp(rect) for size in sizes]
            room, rooms, taken = on_the_spot[0], [*on_the_spot], [each.rect for each in shown]
            if place.is_aloft or place.moves is Moves.SWIM:
                step = metrics.px(_STEP) * (1 if room.centerx > rect.centerx else -1)
                aside = (room.move(step * n, 0) for n in range(1, _MOST_STEPS))
                rooms += [r for r in aside if r.collidelist(taken) < 0]
            nudged = (r.move(0, room.height * share) for share in _NUDGES for r in on_the_spot)
            rooms += [r for r in nudged if r.collidelist(taken) < 0]
            if clear := [r for r in rooms if rect.contains(r) and r.collidelist(controls) < 0]:
                shown.insert(0, Cutout(station, is_alive=True, roams=False))
                shown[0].place(clear[0], metrics)
        self.children = [air, *shown]
