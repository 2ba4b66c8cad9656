"""The base of every screen."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, TypeVar

from engine.core.network import ShouldStop
from game.scenes.common.context import Context
from game.scenes.common.routes import Route
from game.system.jobs import Job
from game.ui.input import Input
from game.ui.interaction import Interaction
from game.ui.layout import Layout
from game.ui.widgets import Command

T = TypeVar("T")
_QUICK_WORK = 0.006  # work that ends this soon is shown in the same frame, with no flicker


class Exit(NamedTuple):
    to: Route | None  # None goes back
    replaces: bool


class Scene:
    title = ""  # of the window
    holds_input = False  # keys pressed now are meant for the scene that follows

    def __init__(self, context: Context) -> None:
        self.context = context
        self.interaction = Interaction()
        self.exit: Exit | None = None
        self.is_stale = True  # its layout must be built again
        self.wants_fade = False  # from what was last drawn to what is drawn next
        self._has_new_work = False
        self._jobs: dict[str, tuple[Job[Any], Callable[[Job[Any]], object]]] = {}

    def build(self, ui: Layout) -> None:
        raise NotImplementedError

    def enter(self) -> None:
        """It has come to the front, for the first time or again."""

    def leave(self) -> None:
        """It is about to be covered or closed."""

    def update(self, seconds: float) -> None:
        """Time has passed. Set `is_stale` if that changed what is shown."""

    def intercept(self, event: Input, ui: Layout) -> bool:
        """A first look at input. Return True to keep it from the buttons."""
        return False

    def settle(self) -> None:
        """Input has been handled, here or by a button."""

    @property
    def is_moving(self) -> bool:
        return False

    def go(self, route: Route, *, replace: bool = False) -> None:
        self.exit = Exit(route, replace)

    def link(self, route: Route, *, replace: bool = False) -> Command:
        return partial(self.go, route, replace=replace)

    def back(self) -> None:
        self.exit = Exit(None, replaces=True)

    def work(
        self, name: str, work: Callable[[ShouldStop], T], then: Callable[[Job[T]], object]
    ) -> None:
        """Run `work` in the background, cancelling any of the same name. `then` gets the job."""
        self.watch(name, Job(work), then)

    def watch(self, name: str, job: Job[T], then: Callable[[Job[T]], object]) -> None:
        self.cancel(name)
        self._jobs[name], self._has_new_work = (job, then), True

    def is_working(self, name: str) -> bool:
        return name in self._jobs

    def cancel(self, *names: str) -> None:
        """With no names, cancels all of this scene's work."""
        for name in names or list(self._jobs):
            if name in self._jobs:
                self._jobs.pop(name)[0].cancel()

    def collect_work(self) -> None:
        wait, self._has_new_work = _QUICK_WORK * self._has_new_work, False
        for name, entry in list(self._jobs.items()):
            job, then = entry
            if self._jobs.get(name) is entry and job.is_done(wait):
                del self._jobs[name]
                self.is_stale = True
                then(job)
