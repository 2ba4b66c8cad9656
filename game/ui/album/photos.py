"""A photo is a picture on cream paper, stuck a little askew in the Album."""

from zlib import crc32

import pygame
from msgspec.structs import replace
from pygame import Rect, Surface

from game.progress.stats import Record
from game.text.formats import dotted, result_time
from game.text.messages import say
from game.ui.paint import fonts, sprites
from game.ui.paint.cache import sprite
from game.ui.paint.canvas import Canvas, Stamp
from game.ui.paint.fonts import Boldness
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Metrics
from game.ui.paint.theme import Colour, Face, colour
from game.ui.tree.node import Node, Role
from game.ui.widgets.buttons import paint_focus_ring
from game.ui.widgets.month import MonthView
from game.ui.widgets.picture import PictureView

PAPER, PAPER_INK = colour("FFF6DE"), colour("14123A")
_PENCIL, _GROUND = colour("5E5780"), colour("30408A")
_TILTS = (-1.6, 1.2, -0.7, 1.7, 0.8, -1.2)  # These are in degrees.
_MARGIN = 2  # These clear pixels let a turned edge be smooth.


@sprite
def _askew(stamps: tuple[Stamp, ...], size: tuple[int, int], degrees: float) -> Surface:
    image = Surface((size[0] + 2 * _MARGIN, size[1] + 2 * _MARGIN), pygame.SRCALPHA)
    image.fill((*PAPER, 0))
    image.blits(
        [(each.image, Rect(each.rect).move(_MARGIN, _MARGIN), each.source) for each in stamps]
    )
    return pygame.transform.rotozoom(image, degrees, 1) if degrees else image


def paint_caption(canvas: Canvas, text: str, room: Rect, size: int, ink: Colour) -> None:
    """Paint one line in the middle of its room, shrunk to fit and, failing that, cut short."""
    size = fonts.fitted(text, size, Boldness.BOLD, room.width)
    while len(text) > 2 and fonts.width_of(text, size, Boldness.BOLD) > room.width:
        text = f"{text[:-2]}…"
    canvas.text(text, room.center, size, ink)


class Photo(Node):
    role = Role.BUTTON
    caption: str
    art: Node
    record: Record | None = None
    detail: str = ""  # This goes under the caption, until there is a record with a time.
    shows_time: bool = True

    @property
    def _small_print(self) -> str:
        return result_time(self.record.seconds) if self.record and self.shows_time else self.detail

    @property
    def label(self) -> str:
        star = say("Star") if self.record and self.record.has_star else ""
        medal = say("Par medal") if self.record and self.record.has_par_medal else ""
        return dotted(self.caption, self._small_print, star, medal)

    def place(self, rect: Rect, metrics: Metrics) -> None:
        """Take the room, but trim a large photo's paper to an even border around its picture."""
        self._is_large, self._border = rect.width > rect.height, max(rect.height // 24, 3)
        self._size = min(max(rect.height // 10, metrics.px(12)), metrics.px(18))
        self.rect, window = rect, self._window(rect)
        if self._is_large and isinstance(self.art, PictureView | MonthView):
            self.art.place(window, metrics)
            self.rect = rect.inflate(self.art.area.w - window.w, self.art.area.h - window.h)

    def _window(self, paper: Rect) -> Rect:
        inside = paper.inflate(-2 * self._border, -2 * self._border)
        return inside.move_to(height=inside.height - round(self._size * 2.2))

    def paint(self, canvas: Canvas) -> None:
        radius = canvas.px(8)
        self._paint_paper(canvas, radius)
        self._paint_stickers(canvas)
        paint_focus_ring(canvas, self, radius)

    def _paint_paper(self, canvas: Canvas, radius: int) -> None:
        """Paint the photo upright on a canvas of its own, and then turn that as one sprite."""
        theme, paper = canvas.theme, Rect((0, 0), self.rect.size)
        upright = replace(canvas, clip=paper, stamps=[])
        border, size = self._border, self._size
        edge = None if theme.glows else theme.edge
        upright.box(paper, radius, PAPER, edge, 1.5)
        window = self._window(paper)
        if not self._is_large:
            upright.box(window, radius // 2, _GROUND)
        self.art.place(window if self._is_large else window.scale_by(0.82), canvas.metrics)
        self.art.paint(upright)
        line = window.move_to(top=window.bottom + border // 2, height=round(size * 1.2))
        line = line.inflate(border, 0).move(0, 0 if self._small_print else size // 2)
        paint_caption(upright, self.caption, line, size, PAPER_INK)
        paint_caption(upright, self._small_print, line.move(0, size * 1.1), size * 5 // 6, _PENCIL)
        is_pointed = self.id in (canvas.attention.pointed, canvas.attention.focused)
        tilt = 0 if theme.is_flat or is_pointed else _TILTS[crc32(self.id.encode()) % len(_TILTS)]
        canvas.centred(_askew(tuple(upright.stamps), paper.size, tilt), self.rect.center)

    def _paint_stickers(self, canvas: Canvas) -> None:
        if not (record := self.record):
            return
        side, faces = min(self.rect.height // 5, canvas.px(38)), canvas.theme.faces
        corners = self.rect.inflate(-side // 3, -side // 3)
        if record.has_star:
            canvas.icon(Glyph.STAR, corners.topright, side * 1.16, faces[Face.GOLD].lip)
            canvas.icon(Glyph.STAR, corners.topright, side, colour("FFC94D"))
        if record.has_par_medal:
            at = (corners.right, corners.top + side * 1.05)
            canvas.centred(sprites.disc(side * 4 // 5, faces[Face.ARCADE].bottom), at)
            canvas.icon(Glyph.MEDAL, at, side * 0.6, PAPER_INK)
