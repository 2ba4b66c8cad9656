"""This module tracks what a scene is waiting for: background jobs, and timers."""

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple, TypeAlias, TypeVar

from engine.core.network import ShouldStop
from game.system.jobs import Job

T = TypeVar("T")
_Complaint: TypeAlias = Callable[[str], object]
_QUICK_WORK = 0.006  # Work that ends this soon is shown in the same frame, with no flicker.


class _Task(NamedTuple):
    job: Job[Any]
    then: Callable[[Any], object]
    failed: _Complaint

    def collect(self) -> None:
        try:
            result = self.job.result()
        except Exception as error:
            from game.scenes.common.failures import why_failed  # Home opens sooner without it.

            self.failed(why_failed(error))
        else:
            self.then(result)


class Tasks:
    def __init__(self, complain: _Complaint) -> None:
        self._complain = complain
        self._jobs: dict[Hashable, _Task] = {}
        self._timers: list[tuple[float, Callable[[], object]]] = []
        self._has_new_work = False

    def start(
        self,
        name: Hashable,
        work: Callable[[ShouldStop], T] | Job[T],
        then: Callable[[T], object] = lambda _: None,
        failed: _Complaint | None = None,
    ) -> None:
        """Start work, or watch a job that has begun, in place of any of that name.

        On the window's thread, `then` gets the result or `failed` gets the reason for having none.
        """
        self.cancel(name)
        job = work if isinstance(work, Job) else Job(work)
        self._jobs[name], self._has_new_work = _Task(job, then, failed or self._complain), True

    def after(self, seconds: float, then: Callable[[], object]) -> None:
        self._timers.append((seconds, then))

    @property
    def is_waiting(self) -> bool:
        return bool(self._jobs or self._timers)

    def is_running(self, name: Hashable) -> bool:
        return name in self._jobs

    def cancel(self, name: Hashable) -> None:
        if name in self._jobs:
            self._jobs.pop(name).job.cancel()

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
        finished = [(name, task) for name, task in self._jobs.items() if task.job.is_done(wait)]
        for name, task in finished:
            if self._jobs.get(name) is task:  # It may be cancelled by now.
                self._jobs.pop(name).collect()
        return bool(due or finished)
