"""This module puts each picture, or the key that stands in for it, in its place on the scenery."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import sin

from pygame import Rect

from game.modes.journey.stations import Station
from game.ui.journey.cutouts import FALL_SECONDS, Cutout, JourneyCue
from game.ui.journey.places import place_of
from game.ui.journey.trail import dots_between, paint_trail
from game.ui.paint import sprites
from game.ui.paint.backdrops import STAGE, stage_view
from game.ui.paint.canvas import Canvas, Pose
from game.ui.paint.metrics import Metrics, Space, Width
from game.ui.paint.motion import ease_out
from game.ui.paint.theme import Face, Ink
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Button
from game.ui.widgets.panels import Panel
from game.ui.widgets.text import Type

_KEY, _NEXT_KEY, _LEAST_KEY = 72, 96, 47  # The first two are in the scenery's units.
_TRAIL_PITCH, _FADE_SECONDS = 18, 0.25
_SLIDES = (0.5, 0.25, 0.75, 0, 1, -0.2, 1.2)  # These slide a callout along its spot.
_FURTHEST, _STALK = 26, 3  # The first is in gaps between a callout and its spot.


class Key(Button, kw_only=True):
    """A key stands in for an unsolved picture, and shows only its number."""

    station: Station
    name: str
    is_next: bool = False

    @property
    def label(self) -> str:
        return self.name

    @property
    def _type(self) -> Type:
        return Type.FIGURE if self.is_next else Type.HEADING

    def height_for(self, width: int, metrics: Metrics) -> int:
        return width

    def paint(self, canvas: Canvas) -> None:
        if self.is_next:
            gold, side = canvas.theme.faces[Face.GOLD], self.rect.width
            canvas.glow(self.rect, side // 2, gold.lip, 0.6, is_round=True)
            if not canvas.theme.is_flat:
                radius = round(side * (0.8 + 0.05 * sin(canvas.drift() * 2.4)))
                halo = sprites.disc(2 * radius, gold.bottom)
                canvas.centred(halo, self.rect.center, 0.16 if canvas.theme.glows else 0.6)
        super().paint(canvas)

    def pose(self, canvas: Canvas) -> Pose:
        """Keep a locked key opaque, unlike other buttons, or the scenery would swallow it."""
        return Pose()


class Callout(Panel, kw_only=True):
    """A callout labels one station. What lies under it can still be pointed at."""

    takes_pointer = False
    station: Station

    def pose(self, canvas: Canvas) -> Pose:
        shown = canvas.progress((JourneyCue.ARRIVED, self.station), _FADE_SECONDS, FALL_SECONDS)
        return Pose(opacity=ease_out(shown))


def _rooms_around(spot: Rect, card: Rect, gap: int) -> Iterator[Rect]:
    """Yield places for a card that are level with a spot or in line with it, the nearest first."""
    for steps, along in product(range(1, _FURTHEST), _SLIDES):
        around = spot.inflate(2 * gap * steps, 2 * gap * steps)
        left = spot.left + along * (spot.width - card.width)
        top = spot.top + along * (spot.height - card.height)
        yield card.move_to(left=left, bottom=around.top)
        yield card.move_to(left=left, top=around.bottom)
        yield card.move_to(left=around.right, top=top)
        yield card.move_to(right=around.left, top=top)


def _between(one: Rect, other: Rect, thickness: int) -> Rect:
    """Return a straight bar that joins two rectangles, which face each other."""
    left, right = max(one.left, other.left), min(one.right, other.right)
    top, bottom = max(one.top, other.top), min(one.bottom, other.bottom)
    if left < right:
        return Rect((left + right - thickness) // 2, bottom, thickness, max(top - bottom, 0))
    return Rect(right, (top + bottom - thickness) // 2, left - right, thickness)


class Stage(Node):
    """The stage lines its spots up with the scenery, but keeps them within its own room."""

    spots: Sequence[Cutout | Key]
    callout: Callout | None = None
    sign: Node | None = None  # It hangs in the top right corner.
    has_trail: bool = True

    def __post_init__(self) -> None:
        super().__post_init__()
        self.children = [*self.spots, *filter(None, [self.sign, self.callout])]
        self.stalk = Rect(0, 0, 0, 0)  # It joins the callout to its spot.

    def place(self, rect: Rect, metrics: Metrics) -> None:
        self.rect, view = rect, stage_view(metrics.window)
        across, zoom = metrics.window[0] / view.width, metrics.window[1] / view.height
        # A strip at the window's foot takes some of its room, and then all close up a little.
        lacking = max((STAGE.bottom - view.top) * zoom - rect.bottom, 0)
        for spot in self.spots:
            place = place_of(spot.station)
            side, rise = place.size * zoom, lacking * (place.y - STAGE.top) / STAGE.height
            if isinstance(spot, Key):
                key = max((_NEXT_KEY if spot.is_next else _KEY) * zoom, metrics.px(_LEAST_KEY))
                side, rise = key, rise + ((side - key) / 2 if place.is_aloft else 0)
            feet = ((place.x - view.left) * across, (place.y - view.top) * zoom - rise)
            spot.place(Rect(0, 0, side, side).move_to(midbottom=feet).clamp(rect), metrics)
        if self.sign:
            width = self.sign.natural_width(metrics)
            room = Rect(0, 0, width, self.sign.height_for(width, metrics))
            self.sign.place(
                room.move_to(right=rect.right, top=rect.top + metrics.space(Space.HAIR)), metrics
            )
        # A picture does not fill its room, so the trail runs a little way in behind it.
        stops = [s.rect if isinstance(s, Key) else s.rect.scale_by(0.7) for s in self.spots]
        self.trail = dots_between(stops, metrics.px(_TRAIL_PITCH)) if self.has_trail else []
        for spot in self.spots:
            if self.callout and spot.station == self.callout.station:
                self._call_out(self.callout, spot, metrics)

    def paint(self, canvas: Canvas) -> None:
        # The trail is lit as far as the spot after the furthest that is solved.
        solved = [n for n, spot in enumerate(self.spots, 1) if isinstance(spot, Cutout)]
        paint_trail(canvas, self.trail, max(solved, default=0), len(solved) == len(self.spots))
        if self.callout:
            shown = self.callout.pose(canvas).opacity
            canvas.box(self.stalk, 0, canvas.ink(Ink.TEXT), opacity=shown)

    def _call_out(self, callout: Callout, spot: Node, metrics: Metrics) -> None:
        """Place the callout by its spot where it hides least, or further off to clear a key."""
        gap = metrics.px(Space.MEDIUM)
        width = min(callout.natural_width(metrics) + gap, metrics.px(Width.CARD))
        card = Rect(0, 0, width, callout.height_for(width, metrics))
        others = [node for node in self.children if node is not callout]
        pictures = [n.rect for n in others if isinstance(n, Cutout) and n is not spot]
        solid = [n.rect for n in others if n.rect not in pictures]

        def cost(room: Rect) -> tuple[bool, int]:
            covered = sum(min(room.clip(picture).size) for picture in pictures)
            distance = max(*_between(room, spot.rect, 0).size, gap)
            return room.collidelist(solid) >= 0, distance + 2 * covered

        rooms = (room.clamp(self.rect) for room in _rooms_around(spot.rect, card, gap))
        callout.place(min(rooms, key=cost), metrics)
        self.stalk = _between(callout.rect, spot.rect, metrics.px(_STALK))

    def pose(self, canvas: Canvas) -> Pose:
        return Pose(opacity=ease_out(canvas.progress(JourneyCue.TURNED, _FADE_SECONDS)))
