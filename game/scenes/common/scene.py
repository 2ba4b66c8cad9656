"""The base of every screen."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.play.events import Event
from game.scenes.common.context import Context
from game.scenes.common.routes import Route
from game.scenes.common.tasks import Tasks
from game.ui.audio.sounds import Music
from game.ui.effects.layer import Effects
from game.ui.input.inputs import Signal
from game.ui.paint.backdrops import Backdrop
from game.ui.paint.metrics import Shape
from game.ui.paint.motion import Motion
from game.ui.tree.focus import Focus
from game.ui.tree.node import Callback, Node
from game.ui.tree.pointer import Pointer


class Exit(NamedTuple):
    to: Route | None  # None goes back
    replaces: bool


class Scene:
    """`view` is asked again after any input or finished task, so nothing is ever marked stale."""

    is_aside = False  # it opens over any screen, and must take none of those under it away

    def __init__(self, context: Context) -> None:
        self.context = context
        self.focus, self.tasks, self.motion = Focus(), Tasks(), Motion()
        self.pointer, self.effects = Pointer(self.focus), Effects(self.motion)
        self.motion.now, self.motion.is_reduced = context.now, context.settings.reduced_motion
        self.exit: Exit | None = None
        self.deaf_until = 0.0  # keys and clicks before then were meant for what was here before

    def view(self, shape: Shape) -> Node:
        raise NotImplementedError

    @property
    def title(self) -> str:
        """Of the window."""
        return ""

    @property
    def backdrop(self) -> Backdrop:
        return Backdrop()

    @property
    def music(self) -> tuple[Music | None, int]:
        """The piece, and how many of its layers."""
        return Music.LANTERNS, 1

    @property
    def seconds_unchanged(self) -> float:
        """How long the view stays true if time alone passes."""
        return 1.0

    @property
    def is_passing(self) -> bool:
        """It is on its way to another scene, which gets any keys pressed meanwhile."""
        return False

    def enter(self) -> None:
        """It has come to the front, for the first time or again."""

    def leave(self) -> None:
        """It is about to be covered or closed."""

    def tick(self, seconds: float) -> None:
        """Time has passed."""

    def notice(self, signal: Signal) -> None:
        """React to a change in the window or the computer, such as lost focus or waking."""
        if signal in (Signal.MINIMISED, Signal.FOCUS_GAINED):
            self.context.is_minimised = signal is Signal.MINIMISED

    def publish(self, events: Sequence[Event]) -> None:
        """Send events the one way that all go: to the gamepad, the screen reader and `hear`."""
        if events:
            self.context.events += events
            self.hear(events)

    def hear(self, events: Sequence[Event]) -> None:
        """React to what has just happened on a board, in a run or to the player's progress."""

    def go(self, route: Route, *, replace: bool = False) -> None:
        self.exit = Exit(route, replace)

    def link(self, route: Route, *, replace: bool = False) -> Callback:
        return partial(self.go, route, replace=replace)

    def give_up(self, why: str) -> None:
        self.context.tell(why, is_bad=True)
        self.back()

    def back(self) -> None:
        self.exit = Exit(None, replaces=True)
