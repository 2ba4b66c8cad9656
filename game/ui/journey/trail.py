"""This module draws the dotted trail that joins a chapter's stations in the order of play."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import Rect, Vector2
from pygame.math import smoothstep

from game.ui.paint import sprites
from game.ui.paint.canvas import Canvas
from game.ui.paint.theme import Ink

_SAMPLES = 60  # Each leg is sampled at this many points.
_BEND = 0.3  # A leg keeps its heading for this share of its length.
_LIT, _UNLIT, _RIM = 9, 6, 1
_WALKED = 0.55  # This is the opacity of a trail that has been walked to its end.


class TrailDot(NamedTuple):
    at: tuple[int, int]
    leg: int  # This is the index of the stop that it leads from.


def _leg(stops: Sequence[Vector2], leg: int) -> Iterator[Vector2]:
    """Yield points of a curve that meets each stop parallel to the line between its neighbours."""
    before, start, end, after = (
        stops[min(max(leg + step, 0), len(stops) - 1)] for step in (-1, 0, 1, 2)
    )
    reach = _BEND * start.distance_to(end)
    out, into = (way * reach / max(way.length(), 1) for way in (end - before, after - start))
    for t in (sample / _SAMPLES for sample in range(_SAMPLES)):
        bend = 3 * t * (1 - t) * ((1 - t) * out - t * into)
        yield start.lerp(end, smoothstep(0, 1, t)) + bend


def dots_between(stops: Sequence[Rect], pitch: int) -> list[TrailDot]:
    """Return the trail's dots, about `pitch` apart and clear of every stop."""
    centres, dots = [Vector2(stop.center) for stop in stops], []
    last, clear = centres[0], [stop.inflate(pitch // 2, pitch // 2) for stop in stops]
    for leg in range(len(stops) - 1):
        for point in _leg(centres, leg):
            if point.distance_to(last) >= pitch:
                last = last.move_towards(point, pitch)
                if Rect(last, (1, 1)).collidelist(clear) < 0:
                    dots.append(TrailDot((round(last.x), round(last.y)), leg))
    return dots


def paint_trail(canvas: Canvas, dots: Sequence[TrailDot], lit_legs: int, is_walked: bool) -> None:
    """Paint the dots, each with a rim so that it shows on any scenery. Lit ones are larger."""
    theme, rim = canvas.theme, canvas.px(_RIM)
    lit, unlit = (
        sprites.ring(canvas.px(units) + 2 * rim, rim, 0, fill, theme.well, fill)
        for units, fill in ((_LIT, theme.gauge), (_UNLIT, canvas.ink(Ink.QUIET)))
    )
    opacity = _WALKED if is_walked and not theme.is_flat else 1
    for dot in dots:
        canvas.centred(lit if dot.leg < lit_legs else unlit, dot.at, opacity)
