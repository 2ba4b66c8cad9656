"""A puzzle's clock repaints by itself, so that a passing second needs no new view."""

from collections.abc import Callable

from game.text.formats import clock_time
from game.ui.paint import fonts
from game.ui.paint.canvas import Canvas
from game.ui.paint.metrics import Metrics
from game.ui.paint.theme import Ink
from game.ui.tree.node import Node, Role
from game.ui.widgets.text import Type

_TYPE = Type.FIGURE


class Clock(Node):
    role = Role.TEXT
    seconds: Callable[[], float]
    is_running: bool

    @property
    def label(self) -> str:
        return clock_time(self.seconds())

    def natural_width(self, metrics: Metrics) -> int:
        return fonts.width_of(self.label, _TYPE.size(metrics), _TYPE.weight)

    def height_for(self, width: int, metrics: Metrics) -> int:
        return _TYPE.leading(metrics)

    def paint(self, canvas: Canvas) -> None:
        size = fonts.fitted(self.label, _TYPE.size(canvas.metrics), _TYPE.weight, self.rect.width)
        canvas.text(self.label, self.rect.midright, size, canvas.ink(Ink.TEXT), _TYPE.weight, 1)
        if self.is_running:
            canvas.changes_in(1 - self.seconds() % 1)
