"""This module defines the base class of every screen."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.modes.album.tilesets import chosen_tiles
from game.play.events import Event
from game.scenes.common.context import Context
from game.scenes.common.routes import Route
from game.scenes.common.tasks import Tasks
from game.text.messages import say
from game.ui.audio.sounds import Music, Sound
from game.ui.effects.layer import Effects
from game.ui.input.inputs import Signal
from game.ui.paint.backdrops import Backdrop
from game.ui.paint.metrics import Shape
from game.ui.paint.motion import Motion
from game.ui.tree.focus import Focus
from game.ui.tree.node import Callback, Node
from game.ui.tree.pointer import Pointer


class Exit(NamedTuple):
    """An exit is a scene's request to open another screen, over it or in its place."""

    to: Route | None  # None goes back.
    replaces: bool


class Scene:
    """A scene is one screen. Its `view` is asked for again after any input or finished task."""

    name = ""  # This is its title in English, unless it works that out.
    is_aside = False  # An aside opens over any screen, and closes none of those under it.
    wants_pictures = False  # An image dropped or pasted here is traced, not searched for puzzles.

    def __init__(self, context: Context) -> None:
        self.context = context
        self.focus, self.tasks, self.motion = Focus(), Tasks(context.complain), Motion()
        self.pointer, self.effects = Pointer(self.focus), Effects(self.motion)
        self.motion.now, self.motion.is_reduced = context.now, context.settings.reduced_motion
        self.exit: Exit | None = None
        self.deaf_until = 0.0  # Keys and clicks are ignored until then.

    def view(self, shape: Shape) -> Node:
        raise NotImplementedError

    @property
    def title(self) -> str:
        """This goes in the window's title bar."""
        return say(self.name) if self.name else ""

    @property
    def backdrop(self) -> Backdrop:
        return Backdrop()

    @property
    def tiles(self) -> str | None:
        """This is the id of the chapter whose tiles its boards have, or None for the usual ones."""
        return chosen_tiles(self.context.progress)

    @property
    def music(self) -> tuple[Music | None, int]:
        """This is the music to play, and how many of its layers. It follows the scenery."""
        return Music.for_scenery(self.backdrop.name), 1

    @property
    def seconds_unchanged(self) -> float:
        """The view stays true for this long if nothing but time passes."""
        return 1.0

    @property
    def is_passing(self) -> bool:
        """A passing scene only leads to another, which gets any keys pressed meanwhile."""
        return False

    def enter(self) -> None:
        """React to coming to the front, for the first time or again."""

    def leave(self) -> None:
        """Get ready to be covered or closed."""

    def tick(self, seconds: float) -> None:
        """Move on by the time that has passed since the last turn."""

    def notice(self, signal: Signal) -> None:
        """React to a change in the window or the computer, such as lost focus or waking."""

    def publish(self, events: Sequence[Event]) -> None:
        """Send events the one way that all go: to the gamepad, the screen reader and `hear`."""
        if events:
            self.context.events += events
            self.hear(events)

    def hear(self, events: Sequence[Event]) -> None:
        """React to what has just happened on a board, in a run or to the player's progress."""

    def play_sound(self, sound: Sound, delay: float, step: int = 0) -> None:
        """Play a sound after a delay, unless the scene's tasks are cancelled first."""
        self.tasks.after(delay, partial(self.context.speaker.play, sound, step))

    def go(self, route: Route, *, replace: bool = False) -> None:
        self.exit = Exit(route, replace)

    def going_to(self, route: Route, *, replace: bool = False) -> Callback:
        """Return a function that goes to the route, for a button to call."""
        return partial(self.go, route, replace=replace)

    def give_up(self, why: str) -> None:
        """Go back, and tell the player why."""
        self.context.complain(why)
        self.back()

    def back(self) -> None:
        self.exit = Exit(None, replaces=True)
