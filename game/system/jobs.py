"""This module does slow work on threads, so that the window carries on meanwhile."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread, current_thread
from typing import Generic, TypeVar

from engine.core.network import ShouldStop

T = TypeVar("T")
SEARCH_SECONDS = 10.0
JOB_THREAD = "kakurasu job"
_LONGEST_PAUSE = 0.03  # Jobs still get on where frames are slow and never end.
_between_frames = Event()
_between_frames.set()


@contextmanager
def ahead_of_jobs() -> Iterator[None]:
    """Have jobs pause meanwhile. Threads take turns in Python, so one would double a frame."""
    _between_frames.clear()
    try:
        yield
    finally:
        _between_frames.set()


def give_way() -> None:
    """Pause a job while the window is busy. Asking whether it is cancelled does this too."""
    if not _between_frames.is_set():
        _between_frames.wait(_LONGEST_PAUSE)


def stop_after(seconds: float, or_when: ShouldStop | None = None) -> ShouldStop:
    """Make a function that says to stop once the seconds have passed, or `or_when` says so."""
    deadline = time.monotonic() + seconds
    return lambda: time.monotonic() > deadline or bool(or_when and or_when())


class Job(Generic[T]):
    """A job starts its work at once, handing it a function that says whether it is cancelled."""

    def __init__(self, work: Callable[[ShouldStop], T]) -> None:
        self._cancelled, self._finished = Event(), Event()
        self._outcome: list[T] = []
        self._error: Exception | None = None
        Thread(target=self._run, args=(work,), name=JOB_THREAD, daemon=True).start()

    def _run(self, work: Callable[[ShouldStop], T]) -> None:
        try:
            self._outcome.append(work(self._should_stop))
        except Exception as error:  # `result` raises it again, on the window's thread.
            self._error = error
        self._finished.set()

    def _should_stop(self) -> bool:
        give_way()
        return self._cancelled.is_set()

    def is_done(self, wait: float | None = 0) -> bool:
        """Tell whether the work has ended, after waiting that long for it, or for ever if None."""
        if wait != 0 and current_thread().name != JOB_THREAD and not self._finished.is_set():
            _between_frames.set()  # The frame needs this job, which must not give way to it.
        return self._finished.wait(wait)

    def cancel(self) -> None:
        self._cancelled.set()

    def result(self) -> T:
        """Wait for the work to end, and return what it returned or raise what it raised."""
        self.is_done(wait=None)
        if self._error:
            raise self._error
        return self._outcome[0]
