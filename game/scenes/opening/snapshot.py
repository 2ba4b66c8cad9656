"""This module shows the player's image, to compare with the board that was read from it."""

import pygame
from pygame import Rect, Surface

from engine.formats.fields import Sight
from game.text.messages import say
from game.ui.paint.cache import sprite
from game.ui.paint.canvas import Canvas
from game.ui.paint.metrics import Metrics
from game.ui.tree.node import Node, Role


@sprite
def _scaled(rgb: bytes, size: tuple[int, int], shown: tuple[int, int]) -> Surface:
    return pygame.transform.smoothscale(pygame.image.frombytes(rgb, size, "RGB"), shown)


class Snapshot(Node):
    """A snapshot shows the part of the player's image that holds the puzzle."""

    role = Role.IMAGE
    sight: Sight

    @property
    def label(self) -> str:
        return say("Your picture")

    def place(self, rect: Rect, metrics: Metrics) -> None:
        self.rect = Rect((0, 0), self.sight.size).fit(rect)

    def paint(self, canvas: Canvas) -> None:
        line = canvas.px(3)
        inside = self.rect.inflate(-2 * line, -2 * line)
        if min(inside.size) > 0:
            canvas.box(self.rect, 2 * line, canvas.theme.edge)
            canvas.image(_scaled(self.sight.rgb, self.sight.size, inside.size), inside.topleft)
