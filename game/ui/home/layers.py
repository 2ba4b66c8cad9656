"""This module lets a layer be painted behind another, and yet be placed after it."""

from pygame import Rect

from game.ui.paint.metrics import Metrics
from game.ui.tree.boxes import Box


class FrontFirst(Box):
    """This box places its last item first, so that those behind it can keep out of its way."""

    def _arrange(self, inside: Rect, metrics: Metrics) -> None:
        for child in reversed(self.children):
            child.place(inside, metrics)
