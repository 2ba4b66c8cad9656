"""A text field shows a `TextEntry`, and is typed into for as long as it has the focus."""

from itertools import pairwise

from pygame import Rect

from game.ui.input.inputs import Point
from game.ui.input.text_entry import TextEntry
from game.ui.paint import fonts
from game.ui.paint.canvas import Canvas
from game.ui.paint.metrics import Metrics, Width
from game.ui.paint.theme import Ink
from game.ui.tree.node import Drag, Node, Role
from game.ui.widgets.buttons import paint_focus_ring
from game.ui.widgets.text import Type

_PAD, _RADIUS, _LEAST_HEIGHT = 12, 12, 47


class TextField(Node):
    """A field of one line scrolls sideways. A taller one wraps, and scrolls to the caret's line."""

    role = Role.TEXT_FIELD
    can_focus = True
    takes_pointer = True
    own_width = Width.TILE
    label: str  # The field shows this while it is empty.
    entry: TextEntry
    lines: int = 1
    type: Type = Type.BODY

    def height_for(self, width: int, metrics: Metrics) -> int:
        return metrics.px(_LEAST_HEIGHT) + (self.lines - 1) * self.type.leading(metrics)

    def place(self, rect: Rect, metrics: Metrics) -> None:
        entry, self.rect = self.entry, rect
        self._size, self._leading = self.type.size(metrics), self.type.leading(metrics)
        self._inside = Rect(0, 0, rect.width - 2 * metrics.px(_PAD), self.lines * self._leading)
        self._inside.center = rect.center
        self._shown = entry.text[: entry.caret] + entry.composing + entry.text[entry.caret :]
        self._caret = entry.caret + len(entry.composing)
        self._starts = self._line_starts()
        line, across = self._line_and_offset(self._caret if entry.is_active else 0)
        self._left = self._inside.left - max(across - self._inside.width, 0) * (self.lines == 1)
        self._top = self._inside.top - max(line - self.lines + 1, 0) * self._leading

    def _width(self, start: int, end: int) -> int:
        return fonts.width_of(self._shown[start:end], self._size, self.type.weight)

    def _line_starts(self) -> list[int]:
        starts = [0]
        if self.lines > 1:
            lines = fonts.wrapped(self._shown, self._size, self.type.weight, self._inside.width)
            for above, line in pairwise(lines):
                starts.append(self._shown.find(line, starts[-1] + len(above)))
        return starts

    def _line_and_offset(self, place: int) -> tuple[int, int]:
        line = max(line for line, start in enumerate(self._starts) if start <= place)
        return line, self._width(self._starts[line], place)

    @property
    def caret_rect(self) -> Rect:
        """Return where the caret is, which is also where an input method offers its choices."""
        line, across = self._line_and_offset(self._caret)
        left = min(self._left + across, self._inside.right)
        return Rect(left, self._top + line * self._leading, self._size // 9 + 1, self._leading)

    def place_at(self, at: Point) -> int:
        """Return the place in the text that is nearest to a point."""
        line = min(max(int((at[1] - self._top) // self._leading), 0), len(self._starts) - 1)
        start, end = [*self._starts, len(self._shown) + 1][line : line + 2]
        return min(range(start, end), key=lambda p: abs(self._left + self._width(start, p) - at[0]))

    def grab(self, at: Point, is_secondary: bool) -> Drag:
        self.entry.move_to(self.place_at(at))
        return Drag(lambda to: self.entry.move_to(self.place_at(to), selects=True))

    def paint(self, canvas: Canvas) -> None:
        entry, theme, cursor = self.entry, canvas.theme, canvas.ink(Ink.CURSOR)
        edge = cursor if entry.is_active else theme.cross
        canvas.box(self.rect, canvas.px(_RADIUS), theme.well, edge, max(1.0, canvas.scale * 1.6))
        paint_focus_ring(canvas, self, canvas.px(_RADIUS))
        outside, canvas.clip = canvas.clip, canvas.clip.clip(self._inside.inflate(canvas.px(8), 0))
        marked = slice(entry.caret, self._caret) if entry.composing else entry.selection
        for line, (start, end) in enumerate(pairwise([*self._starts, len(self._shown)])):
            top = self._top + line * self._leading
            if entry.is_active and marked.start < end and marked.stop > start:
                left = self._width(start, max(marked.start, start))
                width = self._width(start, min(marked.stop, end)) - left
                band = Rect(self._left + left, top, width, self._leading)
                canvas.box(band.clip(canvas.clip), 0, theme.hinted_well)
            words = self._shown[start:end] if self._shown else self.label
            ink = canvas.ink(Ink.TEXT if self._shown else Ink.QUIET)
            at = (self._left, top + self._leading / 2)
            canvas.text(words, at, self._size, ink, self.type.weight, lean=0)
        if entry.is_active:  # The caret does not blink, so an idle field costs nothing.
            canvas.box(self.caret_rect, 0, cursor)
        canvas.clip = outside
