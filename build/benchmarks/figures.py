"""A figure is a measurement beside its target."""

import time
from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple, TypeVar

T = TypeVar("T")
_FRAME_MILLISECONDS = 16


class Figure(NamedTuple):
    work: str
    measured: str
    target: str
    is_met: bool


def timed(work: Callable[[], T]) -> tuple[float, T]:
    """Do the work, and return the milliseconds that it took with what it returned."""
    began = time.perf_counter()
    outcome = work()
    return 1000 * (time.perf_counter() - began), outcome


def percentile(times: Sequence[float], rank: int) -> float:
    return sorted(times)[ceil(len(times) * rank / 100) - 1]


def within(work: str, times: Sequence[float], rank: int, limit: float) -> Figure:
    at_rank = percentile(times, rank)
    measured = f"{at_rank:.1f} ms at p{rank}, worst {max(times):.1f} ms"
    return Figure(work, measured, f"{limit:g} ms", at_rank <= limit)


def worst_frame(of: str, times: Sequence[float]) -> Figure:
    """Judge the slowest frame alone, since a percentile hides the hitches that players feel."""
    late = sum(time > _FRAME_MILLISECONDS for time in times)
    measured = f"{max(times):.1f} ms; {late} of {len(times):,} frames late"
    work = f"The worst frame of {of}, at 1080p"
    return Figure(work, measured, f"{_FRAME_MILLISECONDS} ms", not late)
