"""This module arranges pictures so that they are as large as their room allows."""

from pygame import Rect

from game.ui.paint.metrics import Metrics
from game.ui.tree.boxes import Box


class Tiling(Box):
    """This lays out its items in the grid that makes them largest, each of the same proportions."""

    tallness: float = 1.25  # This is an item's height, divided by its width.
    places: int = 1  # The grid has room for at least this many.

    def _arrange(self, inside: Rect, metrics: Metrics) -> None:
        gap, count = metrics.space(self.gap), max(len(self.children), self.places)

        def width_with(across: int) -> float:
            down = -(-count // across)
            tall = (inside.height + gap) / down - gap
            return min((inside.width + gap) / across - gap, tall / self.tallness)

        across = max(range(1, count + 1), key=width_with)
        width, down = max(width_with(across), 1), -(-count // across)
        for place, child in enumerate(self.children):
            row, column = divmod(place, across)
            x = inside.left + (inside.width + gap) * (column + 0.5) / across - gap / 2
            y = inside.top + (inside.height + gap) * (row + 0.5) / down - gap / 2
            child.place(Rect(0, 0, width, width * self.tallness).move_to(center=(x, y)), metrics)
