"""This module puts each picture, or the key that stands in for it, in its place on the scenery."""

from collections.abc import Sequence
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
from game.ui.paint.theme import Face
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Button
from game.ui.widgets.panels import Panel
from game.ui.widgets.text import Type

_KEY, _NEXT_KEY, _LEAST_KEY = 72, 96, 47  # The first two are in the scenery's units.
_COMPANION, _TRAIL_PITCH, _FADE_SECONDS = 88, 18, 0.25
# Each pair is a point of the callout and the point of its spot that it meets, best first.
_SIDES = (
    ("midbottom", "midtop"),
    ("midtop", "midbottom"),
    ("midleft", "midright"),
    ("midright", "midleft"),
    ("bottomleft", "topleft"),
    ("bottomright", "topright"),
)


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

    station: Station

    def pose(self, canvas: Canvas) -> Pose:
        shown = canvas.progress((JourneyCue.ARRIVED, self.station), _FADE_SECONDS, FALL_SECONDS)
        return Pose(opacity=ease_out(shown))

    @property
    def takes_pointer(self) -> bool:
        return False


class Stage(Node):
    """The stage lines its spots up with the scenery, but keeps them within its own room."""

    spots: Sequence[Cutout | Key]
    callout: Callout | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        self.children = [*self.spots, *filter(None, [self.callout])]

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
        # A picture does not fill its room, so the trail runs a little way in behind it.
        stops = [s.rect if isinstance(s, Key) else s.rect.scale_by(0.7) for s in self.spots]
        self.trail = dots_between(stops, metrics.px(_TRAIL_PITCH))
        for spot in self.spots:
            if self.callout and spot.station == self.callout.station:
                self._call_out(self.callout, spot, metrics)

    @property
    def lit_legs(self) -> int:
        """The trail is lit as far as the spot after the furthest that is solved."""
        solved = (n for n, spot in enumerate(self.spots, 1) if isinstance(spot, Cutout))
        return max(solved, default=0)

    def paint(self, canvas: Canvas) -> None:
        is_walked = all(isinstance(spot, Cutout) for spot in self.spots)
        paint_trail(canvas, self.trail, self.lit_legs, is_walked)

    def _call_out(self, callout: Callout, spot: Node, metrics: Metrics) -> None:
        """Place the callout by its spot where it hides least, or further off to clear a key."""
        gap = metrics.px(Space.MEDIUM)
        width = min(callout.natural_width(metrics) + gap, metrics.px(Width.CARD))
        card = Rect(0, 0, width, callout.height_for(width, metrics))
        around = spot.rect.inflate(2 * gap, 2 * gap)
        beside = [card.move_to(**{own: getattr(around, its)}) for own, its in _SIDES]
        in_line = [beside[0].move_to(top=top) for top in range(0, self.rect.bottom, gap)]

        def cost(room: Rect) -> tuple[bool, int]:
            hidden = [other for other in self.spots if room.colliderect(other.rect)]
            hides_a_key = any(
                other is spot or (isinstance(other, Key) and other.on_press) for other in hidden
            )
            distance = max(around.top - room.bottom, room.top - around.bottom, 0)
            covered = sum(min(room.clip(other.rect).size) for other in hidden)
            return hides_a_key, distance + 2 * covered

        rooms = (room.clamp(self.rect) for room in (*beside, *in_line))
        callout.place(min(rooms, key=cost), metrics)

    def pose(self, canvas: Canvas) -> Pose:
        return Pose(opacity=ease_out(canvas.progress(JourneyCue.TURNED, _FADE_SECONDS)))


class Companions(Node):
    """This shows solved pictures in the corners of a page's margins, if those have room."""

    stations: Sequence[Station]  # The first ones are preferred.
    page: Width

    def __post_init__(self) -> None:
        super().__post_init__()
        cutouts = [Cutout(station, is_alive=True, roams=False) for station in self.stations]
        self._aloft = [cutout for cutout in cutouts if place_of(cutout.station).is_aloft]
        self._standing = [cutout for cutout in cutouts if place_of(cutout.station).shadow]

    def place(self, rect: Rect, metrics: Metrics) -> None:
        self.rect, margin = rect, (rect.width - metrics.px(self.page)) // 2
        box, shown = Rect(0, 0, *[metrics.px(_COMPANION)] * 2), []
        rows = ((self._aloft, 0.12), (self._standing, 0.87)) if margin > box.width * 1.5 else ()
        for cutouts, down in rows:
            for cutout, x in zip(cutouts, (rect.right - margin // 2, margin // 2), strict=False):
                cutout.place(box.move_to(center=(x, rect.top + rect.height * down)), metrics)
                shown.append(cutout)
        self.children = shown
