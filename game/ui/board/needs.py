"""A line's needs are drawn as words, with a bar that shows the need within the line's reach."""

import re

from pygame import Rect

from engine.rules.lines import LineState
from engine.rules.puzzle import Line
from game.text.formats import dotted
from game.text.puzzles.names import line_name
from game.ui.paint import fonts, sprites
from game.ui.paint.canvas import Canvas
from game.ui.paint.fonts import Boldness
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Metrics
from game.ui.paint.theme import Ink
from game.ui.tree.node import Node, Role
from game.ui.widgets.text import Type

_ICON, _BESIDE_ICON, _TRACK, _KNOB = 15, 21, 6, 13
_BAR_SHARE = 0.52  # of the width, which leaves room for the longest name of a line
_SMALLEST_SHARE = 0.55  # of the type's size, for four-digit numbers in the longest language


class NeedsNode(Node):
    """This node says what one line needs. A brief one is a single row, with no name and no bar."""

    role = Role.TEXT
    line: Line
    state: LineState | None  # None for a missing sum
    text: str
    ink: Ink
    is_brief: bool

    def __post_init__(self) -> None:
        super().__post_init__()
        # The same few words and digits come again and again, so as pieces they are already drawn.
        self._pieces = re.findall(r"\d|\D+", self.text)

    @property
    def label(self) -> str:
        return dotted(line_name(self.line), self.text)

    @property
    def _type(self) -> Type:
        return Type.TAG if self.is_brief else Type.LABEL

    def height_for(self, width: int, metrics: Metrics) -> int:
        return self._type.leading(metrics) + (0 if self.is_brief else Type.TAG.leading(metrics))

    def _room(self, metrics: Metrics) -> int:
        return self.rect.width - (metrics.px(_BESIDE_ICON) if self.is_brief else 0)

    def _size(self, metrics: Metrics) -> int:
        size, room = self._type.size(metrics), self._room(metrics)
        smallest = round(size * _SMALLEST_SHARE)
        return next((s for s in range(size, smallest, -1) if self._width(s) <= room), smallest)

    def _width(self, size: int) -> int:
        return sum(fonts.width_of(piece, size, Boldness.BOLD) for piece in self._pieces)

    def is_cut(self, metrics: Metrics) -> bool:
        return self._width(self._size(metrics)) > self._room(metrics)

    def paint(self, canvas: Canvas) -> None:
        rect, metrics, quiet = self.rect, canvas.metrics, canvas.ink(Ink.QUIET)
        top = rect.top + Type.TAG.leading(metrics) // 2
        glyph = Glyph.ROW if self.line.is_row else Glyph.COLUMN
        canvas.icon(glyph, (rect.left + canvas.px(_ICON) / 2, top), canvas.px(_ICON), quiet)
        beside_icon = rect.left + canvas.px(_BESIDE_ICON)
        if self.is_brief:
            self._paint_words(canvas, beside_icon, top)
            return
        bar = Rect(0, 0, rect.width * _BAR_SHARE, canvas.px(_TRACK))
        bar.midright = (rect.right, top)
        name, room = line_name(self.line), bar.left - beside_icon - canvas.px(_TRACK)
        size = fonts.fitted(name, Type.TAG.size(metrics), Boldness.BOLD, room)
        canvas.text(name, (beside_icon, top), size, quiet, lean=0)
        if self.state:
            self._paint_bar(canvas, bar, self.state)
        self._paint_words(canvas, rect.left, rect.bottom - self._type.leading(metrics) // 2)

    def _paint_words(self, canvas: Canvas, left: int, middle: int) -> None:
        """Paint the text, with the need in the colour of the bar."""
        size, ink = self._size(canvas.metrics), self.ink
        for piece in self._pieces:
            if "·" in piece and ink is Ink.GOLD:
                ink = Ink.TEXT
            canvas.text(piece, (left, middle), size, canvas.ink(ink), lean=0)
            left += fonts.width_of(piece, size, Boldness.BOLD)

    def _paint_bar(self, canvas: Canvas, bar: Rect, state: LineState) -> None:
        """Paint the reach as a track, filled from 0 to a knob that stands at the need."""
        theme, knob, (least, most) = canvas.theme, canvas.px(_KNOB), state.reach
        colour = theme.gauge if self.ink is Ink.GOLD else canvas.ink(self.ink)
        canvas.box(bar, bar.height // 2, theme.lit_well if theme.is_flat else theme.edge)
        if least == most:
            return
        zero, need = (
            bar.left + knob // 2 + (bar.width - knob) * (total - least) // (most - least)
            for total in (0, min(max(state.need, least), most))
        )
        start = zero if least else bar.left
        filled = bar.move_to(left=min(start, need), width=abs(need - start))
        # Part of a whole bar is shown, because a sprite for each length would slow every move.
        whole, canvas.clip = canvas.clip, canvas.clip.clip(filled)
        canvas.box(bar, bar.height // 2, colour)
        canvas.clip = whole
        if least:
            post = Rect(0, 0, canvas.px(2), knob).move_to(center=(zero, bar.centery))
            canvas.box(post, 0, canvas.ink(Ink.TEXT))
        canvas.centred(sprites.disc(knob, colour), (need, bar.centery))
