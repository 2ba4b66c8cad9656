"""This module tracks what a scene is waiting for: background jobs, and timers."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from engine.core.network import ShouldStop
from game.system.jobs import Job

T = TypeVar("T")
_QUICK_WORK = 0.006  # Work that ends this soon is shown in the same frame, with no flicker.


class Tasks:
    def __init__(self) -> None:
        self._jobs: dict[Hashable, tuple[Job[Any], Callable[[Job[Any]], object]]] = {}
        self._timers: list[tuple[float, Callable[[], object]]] = []
        self._has_new_work = False

    def start(
        self, name: Hashable, work: Callable[[ShouldStop], T], then: Callable[[Job[T]], object]
    ) -> None:
        """Start work in place of any of that name. `then` gets the job, on the window's thread."""
        self.watch(name, Job(work), then)

    def watch(self, name: Hashable, job: Job[T], then: Callable[[Job[T]], object]) -> None:
        self.cancel(name)
        self._jobs[name], self._has_new_work = (job, then), True

    def after(self, seconds: float, then: Callable[[], object]) -> None:
        self._timers.append((seconds, then))

    @property
    def is_waiting(self) -> bool:
        return bool(self._jobs or self._timers)

    def is_running(self, name: Hashable) -> bool:
        return name in self._jobs

    def cancel(self, name: Hashable) -> None:
        if name in self._jobs:
            self._jobs.pop(name)[0].cancel()

    def cancel_all(self) -> None:
        self._timers = []
        for name in list(self._jobs):
            self.cancel(name)

    def run_due(self, seconds: float = 0) -> bool:
        """Run the timers that are due and collect finished jobs. Return whether there were any."""
        timers = [(left - seconds, then) for left, then in self._timers]
        self._timers = [timer for timer in timers if timer[0] > 0]
        due = [then for left, then in timers if left <= 0]
        for then in due:
            then()
        wait, self._has_new_work = _QUICK_WORK if self._has_new_work else 0, False
        finished = [(name, entry) for name, entry in self._jobs.items() if entry[0].is_done(wait)]
        for name, (job, collect) in finished:
            if name in self._jobs and self._jobs[name][0] is job:  # It may be cancelled by now.
                del self._jobs[name]
                collect(job)
        return bool(due or finished)
