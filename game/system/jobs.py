"""This module does slow work on threads, so that the window carries on meanwhile."""

import time
from collections.abc import Callable, Iterable, Iterator
from threading import Event, Thread
from typing import Generic, TypeVar

from engine.core.network import ShouldStop, Stopped

T = TypeVar("T")
SEARCH_SECONDS = 10.0
JOB_THREAD = "kakurasu job"


def stop_after(seconds: float, or_when: ShouldStop | None = None) -> ShouldStop:
    """Make a function that says to stop once the seconds have passed, or `or_when` says so."""
    deadline = time.monotonic() + seconds
    return lambda: time.monotonic() > deadline or bool(or_when and or_when())


def until_cancelled(items: Iterable[T], cancelled: ShouldStop) -> Iterator[T]:
    """Yield the items, but raise Stopped as soon as the work is cancelled."""
    for item in items:
        if cancelled():
            raise Stopped
        yield item


class Job(Generic[T]):
    """A job starts its work at once, handing it a function that says whether it is cancelled."""

    def __init__(self, work: Callable[[ShouldStop], T]) -> None:
        self._cancelled, self._finished = Event(), Event()
        self._outcome: list[T] = []
        self._error: Exception | None = None
        Thread(target=self._run, args=(work,), name=JOB_THREAD, daemon=True).start()

    def _run(self, work: Callable[[ShouldStop], T]) -> None:
        try:
            self._outcome.append(work(self._cancelled.is_set))
        except Exception as error:  # `result` raises it again, on the window's thread.
            self._error = error
        self._finished.set()

    def is_done(self, wait: float = 0) -> bool:
        return self._finished.wait(wait)

    def cancel(self) -> None:
        self._cancelled.set()

    def result(self) -> T:
        """Wait for the work to end, and return what it returned or raise what it raised."""
        self._finished.wait()
        if self._error:
            raise self._error
        return self._outcome[0]
