"""Text nodes put words on a screen, wrapped or shrunk to fit their room."""

from collections.abc import Sequence
from enum import Enum

from pygame import Rect

from game.ui.paint import fonts
from game.ui.paint.canvas import Canvas
from game.ui.paint.fonts import Boldness
from game.ui.paint.metrics import Align, Metrics
from game.ui.paint.theme import Ink
from game.ui.tree.node import Node, Role


class Type(Enum):
    """A type has a size in units, another for a small window, and a boldness."""

    HUGE = (54, 36, Boldness.BLACK)
    FIGURE = (36, 28, Boldness.BLACK)
    TITLE = (28, 22, Boldness.BLACK)
    HEADING = (22, 18, Boldness.BOLD)
    LABEL = (18, 16, Boldness.BOLD)
    BODY = (18, 15.5, Boldness.REGULAR)
    NOTE = (15.5, 14, Boldness.REGULAR)
    TAG = (15.5, 14, Boldness.BOLD)

    def __init__(self, roomy: float, small: float, weight: Boldness) -> None:
        self._sizes, self.weight = {False: roomy, True: small}, weight

    def size(self, metrics: Metrics) -> int:
        return metrics.px(self._sizes[metrics.has_small_type])

    def leading(self, metrics: Metrics) -> int:
        return round(self.size(metrics) * (1.12 if self.weight is Boldness.BLACK else 1.32))


class Text(Node):
    role = Role.TEXT
    text: str
    type: Type = Type.BODY
    ink: Ink = Ink.TEXT
    align: Align = Align.START
    wraps: bool = True  # otherwise it shrinks a little to stay on one line, and is then cut
    room_for: Sequence[str] = ()  # others that take its place, so that nothing below it jumps

    @property
    def label(self) -> str:
        return self.text

    def natural_width(self, metrics: Metrics) -> int:
        size = self.type.size(metrics)
        return max(fonts.width_of(line, size, self.type.weight) for line in self.text.split("\n"))

    def height_for(self, width: int, metrics: Metrics) -> int:
        texts = (self.text, *self.room_for)
        lines = max(len(self._lines(text, width, metrics)) for text in texts) if self.wraps else 1
        return lines * self.type.leading(metrics)

    def drawn_part(self, metrics: Metrics) -> Rect:
        spare = max(self.rect.width - self.natural_width(metrics), 0)
        left = self.rect.left + round(spare * self.align.value)
        return Rect(left, self.rect.top, self.rect.width - spare, self.rect.height)

    def _size(self, width: int, metrics: Metrics) -> int:
        fit = fonts.fitted_by_word if self.wraps else fonts.fitted
        return fit(self.text, self.type.size(metrics), self.type.weight, width)

    def _lines(self, text: str, width: int, metrics: Metrics) -> tuple[str, ...]:
        return fonts.wrapped(text, self._size(width, metrics), self.type.weight, width)

    def is_cut(self, metrics: Metrics) -> bool:
        return not self.wraps and len(self._lines(self.text, self.rect.width, metrics)) > 1

    def splits_a_word(self, metrics: Metrics) -> bool:
        size, weight = self._size(self.rect.width, metrics), self.type.weight
        word = fonts.widest_word(self.text, size, weight)
        return fonts.width_of(word, size, weight) > self.rect.width

    def paint(self, canvas: Canvas) -> None:
        rect, metrics, lean = self.rect, canvas.metrics, self.align.value
        size, leading = self._size(rect.width, metrics), self.type.leading(metrics)
        lines = self._lines(self.text, rect.width, metrics)
        if self.is_cut(metrics):
            lines = (f"{self._lines(self.text, rect.width - size, metrics)[0]}…",)
        for place, line in enumerate(lines):
            at = (rect.left + lean * rect.width, rect.top + (place + 0.5) * leading)
            canvas.text(line, at, size, canvas.ink(self.ink), self.type.weight, lean)


class Heading(Text):
    role = Role.HEADING
    type: Type = Type.HEADING


def note(text: str, align: Align = Align.START, id: str = "") -> Text:
    return Text(text, Type.NOTE, Ink.QUIET, align, id=id)
