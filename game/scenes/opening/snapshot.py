"""Lay out the player's image beside the board that was read from it."""

import pygame
from pygame import Rect, Surface

from engine.formats.fields import Sight
from game.text.messages import say
from game.ui.paint.cache import sprite
from game.ui.paint.canvas import Canvas
from game.ui.paint.metrics import Metrics, Space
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


class Pair(Node):
    """A pair puts two squares beside or above each other, whichever lets them be larger."""

    first: Node
    second: Node

    def __post_init__(self) -> None:
        super().__post_init__()
        self.children, self.grow = (self.first, self.second), 1

    def place(self, rect: Rect, metrics: Metrics) -> None:
        self.rect, gap = rect, metrics.space(Space.MEDIUM)
        side = min(min(rect.size), (max(rect.size) - gap) // 2)
        square, apart = Rect(0, 0, side, side).move_to(center=rect.center), (side + gap) // 2
        across, down = (apart, 0) if rect.width >= rect.height else (0, apart)
        self.first.place(square.move(-across, -down), metrics)
        self.second.place(square.move(across, down), metrics)
