"""This module hangs a picture in a frame, with a key to press on each of its boards."""

from collections.abc import Sequence

from pygame import Rect

from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Mark, Marks
from game.modes.picture import Piece
from game.ui.paint import fonts, sprites
from game.ui.paint.canvas import Canvas
from game.ui.paint.fonts import Boldness
from game.ui.paint.metrics import Metrics
from game.ui.paint.motion import bump
from game.ui.paint.theme import Face, Ink, blend
from game.ui.tree.node import Node, Role
from game.ui.widgets.buttons import paint_focus_ring
from game.ui.widgets.picture import PictureCue, PictureView, key_in

_WOOD, _GILT, _LINING = (139, 90, 53), (221, 163, 92), (22, 17, 52)
_SHINE_SECONDS, _SHINE_STRIPS, _LEAST_TYPE = 1.6, 24, 11
_PIPS = {Tier.EASY: 1, Tier.MEDIUM: 2, Tier.HARD: 3}


class BoardKey(Node):
    """This stands on one board of a picture. Once that is solved, it is seen only when pointed."""

    role = Role.BUTTON
    piece: Piece
    label: str
    number: str
    facts: Sequence[str]  # These are short lines for under the number.
    marks: Marks = ()  # These are the player's marks on a board that is begun.
    is_solved: bool = False
    is_on_paper: bool = False  # It is then a small tag, which leaves the wrapping in view.

    def paint(self, canvas: Canvas) -> None:
        radius = 0 if self.is_solved else min(self.rect.size) // 7
        if not self.is_solved:
            self._paint_face(canvas, radius)
        if canvas.attention.pointed == self.id:
            canvas.box(self.rect, radius, None, canvas.ink(Ink.CURSOR), canvas.px(2))
        paint_focus_ring(canvas, self, radius)

    def _paint_face(self, canvas: Canvas, radius: int) -> None:
        rect, side = self.rect, min(self.rect.size)
        colours = canvas.theme.faces[Face.GOLD if self.is_default else Face.PLAIN]
        if self.is_default:
            canvas.glow(rect, side // 5, colours.bottom, 0.4)
        if self.is_default or (self.is_on_paper and self.marks):
            canvas.key(rect, radius, colours, side // 20, 1)
        elif self.is_on_paper:
            side = round(max(side * 0.4, min(side * 0.62, canvas.px(34))))
            rect = Rect(0, 0, side, side).move_to(topleft=rect.topleft)
            canvas.box(rect, radius, colours.bottom)
        if self.marks:
            faint = blend(colours.bottom, colours.ink, 0.2)
            cells = tuple(faint if mark is Mark.SHADED else None for mark in self.marks)
            across = self.piece.puzzle.width
            pitch = max(int(rect.width * 0.88 / across), 2)
            canvas.centred(sprites.pixel_grid(cells, across, pitch, 1), rect.center)
            share = 1 - self.marks.count(Mark.OPEN) / len(self.marks)
            bar = Rect(0, 0, rect.width - 2 * radius, max(side // 20, 3))
            bar.midbottom = (rect.centerx, rect.bottom - side // 12)
            canvas.box(bar, 2, faint)
            canvas.box(bar.move_to(width=bar.width * share), 2, colours.ink)
        self._paint_words(canvas, rect, colours.ink)

    def _paint_words(self, canvas: Canvas, rect: Rect, ink: tuple[int, int, int]) -> None:
        """Paint the number over the facts or, where those would not fit, over the tier in pips."""
        side, (x, y) = min(rect.size), rect.center
        small = max(round(side * 0.13), canvas.px(_LEAST_TYPE))
        widest = max(fonts.width_of(fact, small, Boldness.BOLD) for fact in self.facts)
        if widest < rect.width * 0.92 and side > 5.5 * small:
            y -= round(small * 0.6 * len(self.facts))
            canvas.text(self.number, (x, y), round(side * 0.3), ink, Boldness.BLACK)
            for place, fact in enumerate(self.facts):
                canvas.text(fact, (x, y + side * 0.15 + small * (0.7 + 1.15 * place)), small, ink)
            return
        canvas.text(self.number, (x, y - side * 0.12), round(side * 0.44), ink, Boldness.BLACK)
        pips, pip = _PIPS[self.piece.tier], sprites.disc(max(side // 9, 3), ink)
        for place in range(pips):
            canvas.centred(pip, (x + (place - (pips - 1) / 2) * pip.width * 1.5, y + side * 0.24))


class FramedPicture(PictureView, kw_only=True):
    """The frame lights up, and a shine crosses the picture, when the last board is in."""

    role = Role.GROUP
    keys: Sequence[BoardKey] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        self.children = self.keys

    @property
    def _border(self) -> int:
        return max(min(self.rect.size) // 28, 6)

    def room(self) -> Rect:
        return self.rect.inflate(-2 * self._border, -2 * self._border)

    def place(self, rect: Rect, metrics: Metrics) -> None:
        self.rect = rect
        for key in self.keys:
            area = self.area_of(key.piece)
            key.place(area if key.is_solved else key_in(area), metrics)

    def paint(self, canvas: Canvas) -> None:
        area, border, theme = self.area, self._border, canvas.theme
        outside = area.inflate(2 * border, 2 * border)
        share = canvas.progress(PictureCue.FINISHED, _SHINE_SECONDS)
        if not self.covered and share > 0:
            canvas.glow(outside, 2 * border, _GILT, 0.5)
        wood, gilt = (theme.panel, theme.edge) if theme.is_flat else (_WOOD, _GILT)
        canvas.box(outside, border, wood, gilt, border // 4, drop=border // 3)
        canvas.box(area.inflate(border // 2, border // 2), border // 5, _LINING)
        super().paint(canvas)
        for strip in range(_SHINE_STRIPS) if 0 < share < 1 else ():
            left, right = (area.width * edge // _SHINE_STRIPS for edge in (strip, strip + 1))
            light = round(0.45 * bump(4 * share - 3 * strip / _SHINE_STRIPS), 2)
            band = Rect(area.left + left, area.top, right - left, area.height)
            canvas.box(band, 0, (255, 255, 255), opacity=light)
