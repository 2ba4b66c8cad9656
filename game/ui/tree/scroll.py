"""This module has the node that scrolls content that is taller than its room."""

from collections.abc import Iterator

from pygame import Rect

from game.ui.paint.canvas import Canvas
from game.ui.paint.metrics import Metrics
from game.ui.paint.theme import Ink
from game.ui.tree.node import Node, Role

_BLEED, _BAR = 7, 4  # Focus rings and the bar stand just outside the content.


class Scroll(Node):
    """A scroll shows part of its content. The screen remembers its offset by its id."""

    role = Role.SCROLL
    can_shrink = True
    content: Node

    def __post_init__(self) -> None:
        super().__post_init__()
        self.children = [self.content]
        self.overflow = self.offset = self._bleed = 0

    @property
    def takes_pointer(self) -> bool:
        return self.overflow > 0

    @property
    def opening(self) -> Rect:
        """Return the rectangle through which the content shows."""
        return self.rect.inflate(4 * self._bleed, 0 if self.overflow else 4 * self._bleed)

    def natural_width(self, metrics: Metrics) -> int:
        return self.content.natural_width(metrics)

    def height_for(self, width: int, metrics: Metrics) -> int:
        return self.content.height_for(width, metrics)

    def place(self, rect: Rect, metrics: Metrics) -> None:
        self.rect, self._bleed = rect, metrics.px(_BLEED)
        height = self.content.height_for(rect.width, metrics)
        margin = self._bleed if height > rect.height else 0
        self.overflow = max(height + 2 * margin - rect.height, 0)
        self.offset = min(max(metrics.scrolled.get(self.id, 0), 0), self.overflow)
        top = rect.top + margin - self.offset
        self.content.place(Rect(rect.left, top, rect.width, max(height, rect.height)), metrics)

    def offset_showing(self, rect: Rect) -> int:
        """Return the nearest offset at which this rectangle is in view."""
        rect = rect.inflate(0, 2 * self._bleed)
        below, above = max(rect.bottom - self.rect.bottom, 0), rect.top - self.rect.top
        return self.offset + min(below, above)

    def paint(self, canvas: Canvas) -> None:
        if self.overflow:
            room, thickness = self.rect.height, canvas.px(_BAR)
            length = max(room * room // (room + self.overflow), canvas.px(20))
            top = self.rect.top + (room - length) * self.offset // self.overflow
            bar = Rect(self.rect.right + thickness - 1, top, thickness, length)
            canvas.box(bar, thickness // 2, canvas.ink(Ink.QUIET), opacity=0.7)


def scrolls_around(node: Node) -> Iterator[Scroll]:
    """Yield the scrolls that a node is in and that can move, the innermost first."""
    return (
        outer for outer in node.self_and_ancestors() if isinstance(outer, Scroll) and outer.overflow
    )
