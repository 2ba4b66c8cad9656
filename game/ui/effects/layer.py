"""Each screen keeps the effects that are under way, and paints them over or behind its nodes."""

from collections.abc import Callable
from typing import Protocol, TypeAlias

from pygame import Rect

from game.ui.paint.canvas import Canvas
from game.ui.paint.motion import Motion

Find: TypeAlias = Callable[[str], Rect | None]  # where the node with an id is now
_MOST = 60  # so that a flurry of moves cannot slow the frame


class Effect(Protocol):
    """An effect lasts `seconds`, and how it looks depends on its age alone."""

    @property
    def seconds(self) -> float: ...

    def paint(self, canvas: Canvas, find: Find, age: float) -> None: ...


class Distant:
    """An effect of this class is painted behind the screen's nodes, so it never hides a card."""

    __slots__ = ()


class Effects:
    def __init__(self, motion: Motion) -> None:
        self._motion = motion
        self.running: list[tuple[Effect, float]] = []

    def add(self, effect: Effect, delay: float = 0) -> None:
        if not self._motion.is_reduced:
            self.running = [*self.running[1 - _MOST :], (effect, self._motion.now + delay)]

    def replace(self, effect: Effect) -> None:
        """Add an effect, and end any other of its class."""
        self.running = [each for each in self.running if type(each[0]) is not type(effect)]
        self.add(effect)

    def clear(self) -> None:
        self.running = []

    def paint(self, canvas: Canvas, find: Find, distant: bool) -> None:
        """Paint either the distant effects or all the others."""
        now = self._motion.now
        self.running = [(e, began) for e, began in self.running if now < began + e.seconds]
        if self.running:
            canvas.changes_in(0)
        for effect, began in self.running:
            if now >= began and isinstance(effect, Distant) == distant:
                effect.paint(canvas, find, now - began)
