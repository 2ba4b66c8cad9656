"""This module draws a solved picture as a cutout: outlined pixel art that lands and moves."""

from enum import Enum, auto

import pygame
from pygame import Rect, Surface

from game.modes.journey.stations import Station
from game.modes.picture import Picture
from game.ui.journey.places import Stance, place_of
from game.ui.paint import sprites
from game.ui.paint.cache import sprite
from game.ui.paint.canvas import Canvas
from game.ui.paint.motion import bump
from game.ui.paint.theme import Colour, Face, Theme
from game.ui.tree.node import Node, Role
from game.ui.widgets.buttons import paint_focus_ring

FALL_SECONDS = 0.4
_LANDING_SECONDS, _WAKING_SECONDS = 0.3, 1.5
_OUTLINE: Colour = (22, 17, 52)


class JourneyCue(Enum):
    """These are the motions of a chapter's screen."""

    ARRIVED = auto()  # It is begun as a pair with its station.
    CAME_ALIVE = auto()
    TURNED = auto()  # The screen has turned to another chapter.


@sprite
def _cells(picture: Picture) -> Surface:
    """Return a pixel for each cell, without the blank rows and columns around them."""
    whole = sprites.pixel_grid(picture.colours, picture.width, 1)
    return whole.subsurface(whole.get_bounding_rect())


@sprite
def _drawn(picture: Picture, pitch: int, outline: Colour, lean: int, stretch: int) -> Surface:
    """Draw a picture with an outline. Its rows lean and stretch by whole pixels, to stay crisp."""
    cells, line = _cells(picture), max(1, round(pitch / 9))
    height, margin = cells.height * pitch + stretch, line + abs(lean)
    body = Surface((cells.width * pitch + 2 * margin, height + 2 * line), pygame.SRCALPHA)
    edge = body.copy()
    for row in range(cells.height):
        top, bottom = (line + height * each // cells.height for each in (row, row + 1))
        left = margin + round(lean * (1 - (row + 1) / cells.height))
        for column in range(cells.width):
            if (colour := cells.get_at((column, row))).a:
                cell = body.fill(colour, (left + column * pitch, top, pitch, bottom - top))
                edge.fill(outline, cell.inflate(2 * line, 2 * line))
    edge.blit(body)
    return edge


@sprite
def _mirrored(image: Surface) -> Surface:
    return pygame.transform.flip(image, True, False)


@sprite
def _shadow(width: int) -> Surface:
    oval = f'<circle cx="1" cy="1" r="1" fill="{sprites.ink(_OUTLINE)}" opacity=".26"/>'
    return pygame.transform.smoothscale(
        sprites.from_svg(oval, width, width, "0 0 2 2"), (width, width // 6 + 1)
    )


def cutout_image(
    station: Station, side: float, theme: Theme, heading: float = 0, lean: int = 0, stretch: int = 0
) -> Surface:
    """Return a picture about `side` large. If it has a front, that faces the way it is heading."""
    pitch = max(1, round(side / max(_cells(station.picture).size)))
    image = _drawn(station.picture, pitch, theme.edge if theme.is_flat else _OUTLINE, lean, stretch)
    away = "left" if heading > 0 else "right"
    return _mirrored(image) if heading and place_of(station).faces == away else image


class Cutout(Node):
    """A cutout shows a station's picture at the foot of its room, as large as fits."""

    role = Role.IMAGE
    station: Station
    label: str = ""
    is_alive: bool = False
    roams: bool = True  # Otherwise it moves on the spot.
    is_in_scenery: bool = True  # Only then does it have a shadow and a glow.
    cheer: float = 0  # It is this far up in a jump for joy, from 0 to 1.

    def paint(self, canvas: Canvas) -> None:
        seconds = FALL_SECONDS + _LANDING_SECONDS
        age = seconds * canvas.progress((JourneyCue.ARRIVED, self.station), seconds)
        if age < 0:
            return
        falling = 1 - min(age / FALL_SECONDS, 1) ** 2
        stance, side = self._stance(canvas), min(self.rect.size)
        squash = 0.16 * bump((age - FALL_SECONDS) / _LANDING_SECONDS)
        image = cutout_image(
            self.station,
            side * (1 + 0.9 * falling),
            canvas.theme,
            stance.heading,
            round(side * stance.lean),
            round(side * (stance.stretch - squash)),
        )
        feet = self.rect.move(side * stance.across, -side * (stance.up + 0.7 * falling)).midbottom
        body = image.get_rect(midbottom=feet)
        if not self.is_in_scenery:
            body.centery = self.rect.centery
        elif not canvas.theme.is_flat:
            self._paint_setting(canvas, body.centerx, side)
        canvas.image(image, body.topleft, min(age / FALL_SECONDS * 3, 1))
        paint_focus_ring(canvas, self, canvas.px(12))

    def _stance(self, canvas: Canvas) -> Stance:
        is_pointed = self.on_press and canvas.attention.pointed == self.id
        lift = canvas.glide((self.id, "lift"), 0.06 if is_pointed else 0, 0.15) + 0.3 * self.cheer
        if not self.is_alive or canvas.motion.is_reduced:
            return Stance(up=lift)
        waking = max(canvas.progress(JourneyCue.CAME_ALIVE, _WAKING_SECONDS), 0)
        stance = Stance(*(waking * part for part in place_of(self.station).stance(canvas.drift())))
        return stance._replace(across=stance.across if self.roams else 0, up=stance.up + lift)

    def _paint_setting(self, canvas: Canvas, x: int, side: int) -> None:
        place = place_of(self.station)
        if place.shadow:
            canvas.centred(_shadow(side), (x, self.rect.bottom - 1))
        if place.glow:
            light = canvas.theme.faces[Face.GOLD].lip
            core = Rect(self.rect).scale_by(0.7)
            canvas.glow(core, side // 2, light, 0.5 if self.is_alive else 0.3, is_round=True)
