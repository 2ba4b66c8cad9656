"""A measured figure beside its target."""

import time
from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Figure(NamedTuple):
    work: str
    measured: str
    target: str
    is_met: bool


def timed(work: Callable[[], T]) -> tuple[float, T]:
    """Milliseconds, and what the work returned."""
    began = time.perf_counter()
    outcome = work()
    return 1000 * (time.perf_counter() - began), outcome


def percentile(times: Sequence[float], rank: int) -> float:
    return sorted(times)[ceil(len(times) * rank / 100) - 1]


def within(work: str, times: Sequence[float], rank: int, limit: float) -> Figure:
    at_rank = percentile(times, rank)
    measured = f"{at_rank:.1f} ms at p{rank}, worst {max(times):.1f} ms"
    return Figure(work, measured, f"{limit:g} ms", at_rank <= limit)
