"""This module has rows, columns and grids, which size themselves from what is in them."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from pygame import Rect

from game.ui.paint.metrics import Align, Metrics, Space
from game.ui.tree.node import Node


def shares(total: int, weights: Sequence[int]) -> list[int]:
    """Divide a total into whole pixels, in proportion, so that they add up to it exactly."""
    whole = sum(weights) or 1
    edges = [total * upto // whole for upto in accumulate(weights, initial=0)]
    return [end - start for start, end in pairwise(edges)]


def _aligned(start: int, room: int, wanted: int, align: Align) -> tuple[int, int]:
    if align is Align.STRETCH or wanted >= room:
        return start, room
    return start + round((room - wanted) * align.value), wanted


class Box(Node):
    """A box lays its items over one another, each with the whole room. It leaves out any None."""

    items: Sequence[Node | None] = ()
    gap: Space = Space.MEDIUM
    pad: Space = Space.NONE
    width: float | None = None  # A width or a height, in units, overrides the content's.
    height: float | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        self.children = [item for item in self.items if item]
        self._known_heights: dict[int, int] = {}  # Every box around it asks, so it is kept.

    @property
    def can_shrink(self) -> bool:
        return not self.height and super().can_shrink

    def natural_width(self, metrics: Metrics) -> int:
        if self.width:
            return metrics.px(self.width)
        return self._inner_width(metrics) + 2 * metrics.space(self.pad)

    def height_for(self, width: int, metrics: Metrics) -> int:
        if self.height:
            return metrics.px(self.height)
        if width not in self._known_heights:
            pad = 2 * metrics.space(self.pad)
            self._known_heights[width] = self._inner_height(width - pad, metrics) + pad
        return self._known_heights[width]

    def place(self, rect: Rect, metrics: Metrics) -> None:
        self.rect, pad = rect, 2 * metrics.space(self.pad)
        self._arrange(rect.inflate(-pad, -pad), metrics)

    def _gaps(self, count: int, metrics: Metrics) -> int:
        return max(count - 1, 0) * metrics.space(self.gap)

    def _inner_width(self, metrics: Metrics) -> int:
        return max((child.natural_width(metrics) for child in self.children), default=0)

    def _inner_height(self, width: int, metrics: Metrics) -> int:
        return max((child.height_for(width, metrics) for child in self.children), default=0)

    def _arrange(self, inside: Rect, metrics: Metrics) -> None:
        for child in self.children:
            child.place(inside, metrics)


class Column(Box):
    """A column stacks its items from top to bottom."""

    align: Align = Align.STRETCH  # This places the items sideways.
    justify: Align = Align.START  # This places them vertically, when nothing grows.

    def _width_of(self, child: Node, width: int, metrics: Metrics) -> int:
        return width if self.align is Align.STRETCH else min(child.natural_width(metrics), width)

    def _heights(self, width: int, metrics: Metrics) -> list[int]:
        return [c.height_for(self._width_of(c, width, metrics), metrics) for c in self.children]

    def _inner_height(self, width: int, metrics: Metrics) -> int:
        return sum(self._heights(width, metrics)) + self._gaps(len(self.children), metrics)

    def _arrange(self, inside: Rect, metrics: Metrics) -> None:
        heights, top = self._heights(inside.width, metrics), inside.top
        spare = inside.height - sum(heights) - self._gaps(len(heights), metrics)
        if spare < 0:
            heights = self._shrunk(heights, -spare)
        elif any(growths := [child.grow for child in self.children]):
            heights = [a + b for a, b in zip(heights, shares(spare, growths), strict=True)]
        else:
            top += round(spare * self.justify.value)
        for child, height in zip(self.children, heights, strict=True):
            wanted = self._width_of(child, inside.width, metrics)
            left, width = _aligned(inside.left, inside.width, wanted, self.align)
            child.place(Rect(left, top, width, height), metrics)
            top += height + metrics.space(self.gap)

    def _shrunk(self, heights: list[int], excess: int) -> list[int]:
        """Take the excess height from the items that can scroll, the tallest first."""
        yielding = [place for place, child in enumerate(self.children) if child.can_shrink]
        room = max(sum(heights[place] for place in yielding) - excess, 0)
        for done, place in enumerate(sorted(yielding, key=heights.__getitem__)):
            heights[place] = min(heights[place], room // (len(yielding) - done))
            room -= heights[place]
        return heights


class Row(Box):
    """A row sets its items side by side, from left to right."""

    align: Align = Align.CENTRE  # This places the items vertically.
    justify: Align = Align.START  # This places them sideways, when nothing grows.

    def _inner_width(self, metrics: Metrics) -> int:
        widths = [child.natural_width(metrics) for child in self.children]
        return sum(widths) + self._gaps(len(widths), metrics)

    def _widths(self, width: int, metrics: Metrics) -> list[int]:
        room = width - self._gaps(len(self.children), metrics)
        fixed = [0 if child.grow else child.natural_width(metrics) for child in self.children]
        if sum(fixed) > room:
            return shares(room, fixed)
        grown = shares(room - sum(fixed), [child.grow for child in self.children])
        return [a + b for a, b in zip(fixed, grown, strict=True)]

    def _inner_height(self, width: int, metrics: Metrics) -> int:
        pairs = zip(self.children, self._widths(width, metrics), strict=True)
        return max((child.height_for(own, metrics) for child, own in pairs), default=0)

    def _arrange(self, inside: Rect, metrics: Metrics) -> None:
        widths = self._widths(inside.width, metrics)
        spare = inside.width - sum(widths) - self._gaps(len(widths), metrics)
        left = inside.left + round(spare * self.justify.value)
        for child, width in zip(self.children, widths, strict=True):
            wanted = 0 if self.align is Align.STRETCH else child.height_for(width, metrics)
            top, height = _aligned(inside.top, inside.height, wanted, self.align)
            child.place(Rect(left, top, width, height), metrics)
            left += width + metrics.space(self.gap)


class Grid(Box):
    """A grid has equal columns: `across` of them, or as many as fit, spread evenly over rows."""

    across: int = 0
    least: float | None = None  # This is a column's least width, or None for the widest item's.

    def _least_width(self, metrics: Metrics) -> int:
        if self.least:
            return metrics.px(self.least)
        return max((child.least_width(metrics) for child in self.children), default=0)

    def _columns(self, width: int, metrics: Metrics) -> int:
        if self.across:
            return self.across
        gap, count = metrics.space(self.gap), max(len(self.children), 1)
        fitting = max(1, (width + gap) // max(self._least_width(metrics) + gap, 1))
        return fitting if self.least else -(-count // -(-count // fitting))

    def _inner_width(self, metrics: Metrics) -> int:
        columns = self.across or len(self.children)
        widest = metrics.px(self.least) if self.least else super()._inner_width(metrics)
        return columns * widest + self._gaps(columns, metrics)

    def _rows(self, width: int, metrics: Metrics) -> tuple[list[int], list[Sequence[Node]]]:
        columns = self._columns(width, metrics)
        widths = shares(width - self._gaps(columns, metrics), [1] * columns)
        starts = range(0, len(self.children), columns)
        return widths, [self.children[start : start + columns] for start in starts]

    def _heights(self, width: int, metrics: Metrics) -> list[int]:
        widths, rows = self._rows(width, metrics)
        return [max(child.height_for(min(widths), metrics) for child in row) for row in rows]

    def _inner_height(self, width: int, metrics: Metrics) -> int:
        heights = self._heights(width, metrics)
        return sum(heights) + self._gaps(len(heights), metrics)

    def _arrange(self, inside: Rect, metrics: Metrics) -> None:
        (widths, rows), gap = self._rows(inside.width, metrics), metrics.space(self.gap)
        heights, top = self._heights(inside.width, metrics), inside.top
        spare = max(inside.height - sum(heights) - self._gaps(len(rows), metrics), 0)
        for row, height, extra in zip(rows, heights, shares(spare, [1] * len(rows)), strict=True):
            left = inside.left
            if not (self.across or self.least):  # Buttons fill their last row.
                widths = shares(inside.width - self._gaps(len(row), metrics), [1] * len(row))
            for child, width in zip(row, widths, strict=False):
                child.place(Rect(left, top, width, height + extra), metrics)
                left += width + gap
            top += height + extra + gap


class Leftover(Box):
    """This box takes only the height that is left over, and is empty if that is under `least`."""

    least: float = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        self.grow = 1

    def height_for(self, width: int, metrics: Metrics) -> int:
        return 0

    def place(self, rect: Rect, metrics: Metrics) -> None:
        if rect.height < metrics.px(self.least):
            self.children = ()
        super().place(rect, metrics)


class RoomFor(Node):
    """This empty node is as large as one that is not shown just now, so that nothing moves."""

    absent: Node

    def natural_width(self, metrics: Metrics) -> int:
        return self.absent.natural_width(metrics)

    def height_for(self, width: int, metrics: Metrics) -> int:
        return self.absent.height_for(width, metrics)


def spacer() -> Node:
    """Make an empty node that takes up the spare room in a row or a column."""
    return Node(grow=1)


def centred(node: Node, width: float, grow: int = 0) -> Node:
    """Put a node in the middle of its room, no wider than `width`."""
    return Row([Box([node], width=width)], align=Align.STRETCH, justify=Align.CENTRE, grow=grow)
