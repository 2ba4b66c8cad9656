"""This module paints the ending: the rocket's flight through the scenes, and the sky after it."""

from collections.abc import Set
from functools import cache
from math import cos, sin, tau

import pygame
from pygame import Rect, Surface, Vector2

from game.modes.journey.chapters import chapters
from game.modes.journey.stations import Station, stations
from game.system.jobs import Job
from game.ui.journey.air import air_view
from game.ui.journey.cutouts import Cutout, cutout_image
from game.ui.journey.flight import (
    ARRIVAL,
    BEAT_SECONDS,
    COUNTDOWN,
    LAST_LEG,
    LEGS,
    LIFT_OFF,
    Flight,
    pan_at,
    passing,
)
from game.ui.journey.places import place_of, plan_of
from game.ui.journey.rocket import paint_exhaust, paint_rocket
from game.ui.paint import sprites
from game.ui.paint.backdrops import Backdrop, painted, stage_view
from game.ui.paint.canvas import Canvas
from game.ui.paint.fonts import Boldness
from game.ui.paint.icons import Glyph
from game.ui.paint.motion import bump, ease_out, spring
from game.ui.paint.theme import Colour, Face, Theme, blend
from game.ui.tree.node import Node

_PAD, _ROCKET, _PASSENGER = Vector2(510, 796), 250, 72  # These are in the scenery's units.
_JUMP_SECONDS, _BOARDING_SECONDS, _SEAT_SECONDS = 0.55, 0.7, 0.18
_PUFFS = 7  # This many span the window's shorter side.
_PUFF_SIZES = (0.9, 1.25, 1.5, 1.8)
# Each layer of a cloud bank lies this many puffs off the join, and is this bright.
_CLOUD_LAYERS = ((0.75, 0.3), (-0.75, 0.42), (0.3, 0.62), (-0.25, 0.88))
# Each ring of the last sky has this many pictures, this share of the window, and this speed.
_RINGS = ((24, 0.56, 0.05), (32, 0.78, -0.035), (40, 1.0, 0.025))
_BURST_SECONDS, _BETWEEN_PICTURES = 1.1, 0.016


class Sceneries:
    """This paints the film's scenery on a thread, a scene ahead, and forgets what has gone by."""

    def __init__(self) -> None:
        self._jobs: dict[tuple[Backdrop, Theme, tuple[int, int]], Job[Surface]] = {}

    def from_leg(self, leg: int, theme: Theme, size: tuple[int, int]) -> list[Job[Surface]]:
        """Return the work on this leg's scenery and on the next one's."""
        ahead = () if theme.is_flat else chapters()[leg : leg + 2]
        wanted = [(Backdrop(chapter.id, is_staged=True), theme, size) for chapter in ahead]
        self._jobs = {each: self._jobs.get(each) or _painting(*each) for each in wanted}
        return [*self._jobs.values()]


def _painting(backdrop: Backdrop, theme: Theme, size: tuple[int, int]) -> Job[Surface]:
    return Job(lambda _: painted(backdrop, theme, size))


@cache
def _passengers() -> list[Station]:
    by_id = {station.id: station for station in stations()}
    return [by_id[leg.passenger] for leg in LEGS if leg.passenger]


class Film(Node, kw_only=True):
    """The film fills the window. It runs from when its cue began, unless it is held at a moment."""

    sceneries: Sceneries
    starred: Set[Station]
    held_at: float | None = None
    shows_rocket: bool = True

    def paint(self, canvas: Canvas) -> None:
        self._seconds = canvas.motion.age(Film) if self.held_at is None else self.held_at
        if self.held_at is None:
            canvas.changes_in(0)
        self._size, self._view = Vector2(canvas.metrics.window), stage_view(canvas.metrics.window)
        self._zoom = self._size.y / self._view.height
        self._flight = Flight(self._in_scene(_PAD))
        leg, share = pan_at(self._seconds)
        onward = LEGS[min(leg + 1, LAST_LEG)]
        self._camera = Vector2(LEGS[leg].corner).lerp(onward.corner, share)
        jobs = self.sceneries.from_leg(leg, canvas.theme, canvas.metrics.window)
        if self._seconds <= 0:  # The frame that opens the scene has enough to do.
            return
        for ahead in range(2 if share else 1):
            if leg + ahead < LAST_LEG:
                self._paint_scene(canvas, leg + ahead, jobs[ahead] if jobs else None)
        if share and not canvas.theme.is_flat:
            self._paint_clouds(
                canvas, Vector2(onward.corner) - LEGS[leg].corner, share, onward.cloud
            )
        elif self.held_at is None:
            # One puff of the next cloud is drawn ahead in each frame, as all at once would stutter.
            turn = int(self._seconds * 20) % (len(_CLOUD_LAYERS) * len(_PUFF_SIZES))
            self._puff(canvas, onward.cloud, *divmod(turn, len(_PUFF_SIZES)))
        self._paint_rings(canvas)
        paint_exhaust(canvas, self._rocket_at, self._seconds, _ROCKET * self._zoom)
        for seat, station in reversed([*enumerate(_passengers()[: leg + 2])]):
            self._paint_passenger(canvas, station, seat)
        if self.shows_rocket:
            paint_rocket(canvas, self._rocket_at, self._seconds, _ROCKET * self._zoom)
        if self._seconds < LIFT_OFF:
            self._paint_countdown(canvas)

    def _paint_countdown(self, canvas: Canvas) -> None:
        beat, share = divmod(self._seconds / BEAT_SECONDS, 1)
        side = round(190 * self._zoom * spring(share * 3) / 8) * 8 + 8
        key = Rect(0, 0, side, side).move_to(center=(self._size.x / 2, self._size.y * 0.26))
        colours = canvas.theme.faces[Face.GOLD]
        canvas.key(key, side // 4, colours, side // 14, 1)
        count, at = str(COUNTDOWN - int(beat)), (key.centerx, key.centery - side // 28)
        canvas.text(count, at, side * 2 // 3, colours.ink, Boldness.BLACK)

    def _in_scene(self, point: Vector2) -> Vector2:
        """Turn a point in the scenery's units into shares of the window."""
        return (point - self._view.topleft).elementwise() / Vector2(self._view.size)

    def _on_window(self, place: Vector2) -> Vector2:
        return (place - self._camera).elementwise() * self._size

    def _rocket_at(self, seconds: float) -> Vector2:
        return self._on_window(self._flight.at(seconds))

    def _room_of(self, station: Station) -> Rect:
        place, corner = place_of(station), LEGS[station.chapter_number - 1].corner
        feet = self._on_window(self._in_scene(Vector2(place.x, place.y)) + corner)
        return Rect(0, 0, *[place.size * self._zoom] * 2).move_to(midbottom=feet)

    def _paint_scene(self, canvas: Canvas, leg: int, scenery: Job[Surface] | None) -> None:
        """Paint a chapter, whose pictures jump as the rocket passes and throw up their stars."""
        chapter, corner = chapters()[leg], self._on_window(Vector2(LEGS[leg].corner))
        if scenery and not scenery.is_done():
            canvas.changes_in(0)
            return
        if scenery:
            canvas.image(scenery.result(), (corner.x, corner.y))
        air = air_view(plan_of(chapter.id).air, is_alive=True)
        air.place(self.rect.move(corner), canvas.metrics)
        air.paint(canvas)
        for station in chapter.stations:
            room, since = self._room_of(station), self._seconds - passing(station)
            if station is not stations()[-1] and not (since > 0 and station in _passengers()):
                cheer = bump(since / _JUMP_SECONDS)
                cutout = Cutout(station, is_alive=True, cheer=cheer, id=station.id)
                cutout.place(room, canvas.metrics)
                cutout.paint(canvas)
            if station in self.starred and 0 < since < 1:
                at = (room.centerx, room.top - self._zoom * (20 + 70 * ease_out(since)))
                side = 52 * self._zoom * spring(since * 4) * min(4 - 4 * since, 1) // 4 * 4
                canvas.icon(Glyph.STAR, at, side, canvas.theme.gauge)

    def _paint_clouds(self, canvas: Canvas, way: Vector2, share: float, colour: Colour) -> None:
        """Roll a bank of cloud across, over the join between two scenes."""
        along, puff = way.yx.elementwise() * self._size, min(self._size) / _PUFFS
        count = round(along.length() / puff)
        off_stage = 2.2 * puff * (max(1 - share * 12, 0) - max(1 - (1 - share) * 12, 0))
        join = self._size / 2 + way.elementwise() * self._size * (0.5 - share) + way * off_stage
        for layer, (out, _) in enumerate(_CLOUD_LAYERS):
            for place in range(count + 1):
                chance = sin(place * place * 1.9 + layer * 2.3)
                at = join + along * ((place + 0.3 * cos(place * 2.9 + layer)) / count - 0.5)
                at += way * puff * (out * (1.4 - 0.8 * share) + 0.3 * sin(place * 1.3 + layer))
                grade = round((chance + 1) / 2 * (len(_PUFF_SIZES) - 1))
                canvas.centred(self._puff(canvas, colour, layer, grade), (at.x, at.y))

    def _puff(self, canvas: Canvas, colour: Colour, layer: int, grade: int) -> Surface:
        light, side = _CLOUD_LAYERS[layer][1], min(self._size) / _PUFFS * _PUFF_SIZES[grade]
        top, bottom = (blend(canvas.theme.sky_bottom, colour, light * n) for n in (1, 0.86))
        return sprites.disc(round(side), top, bottom)

    def _paint_passenger(self, canvas: Canvas, station: Station, seat: int) -> None:
        """Paint a picture that leaps from its place into a bubble behind the rocket."""
        since = self._seconds - passing(station)
        then = self._seconds - _SEAT_SECONDS * (seat + 2.4)
        if since <= 0 or then > ARRIVAL - 0.3:
            return
        room, share = self._room_of(station), ease_out(since / _BOARDING_SECONDS)
        at = Vector2(room.center).lerp(self._rocket_at(then), share)
        side = pygame.math.lerp(room.width, _PASSENGER * self._zoom, share)
        bounce = 8 * self._zoom * sin(9 * self._seconds - seat)
        centre, theme = (at.x, at.y + bounce), canvas.theme
        bubble = round(1.5 * _PASSENGER * self._zoom)
        rim = sprites.ring(bubble, canvas.px(3), 0, theme.gauge, theme.gauge, theme.panel)
        canvas.centred(rim, centre, share**3)
        canvas.centred(cutout_image(station, side, theme, heading=1), centre)

    def _paint_rings(self, canvas: Canvas) -> None:
        """Let every picture out of the rocket, to circle it in three rings."""
        side = min(min(self._size) / 11.5, sum(self._size) / 34)
        reach, pictures = self._size / 2 - Vector2(side * 0.75), enumerate(stations())
        # This spaces the pictures evenly, though a ring is longer one way than the other.
        evening = (reach.x - reach.y) / (reach.x + reach.y) / 2
        for count, radius, speed in _RINGS if self._seconds > ARRIVAL else ():
            for place, (order, station) in zip(range(count), pictures, strict=False):
                age = self._seconds - ARRIVAL - order * _BETWEEN_PICTURES
                if (out := ease_out(age / _BURST_SECONDS)) > 0:
                    turn = tau * (place / count - 0.25) + speed * canvas.drift() + 1.6 * (out - 1)
                    turn += evening * sin(2 * turn)
                    ring = Vector2(cos(turn), sin(turn)).elementwise() * reach * radius
                    at = self._rocket_at(ARRIVAL).lerp(self._size / 2 + ring, out)
                    canvas.centred(cutout_image(station, side, canvas.theme), (at.x, at.y))
