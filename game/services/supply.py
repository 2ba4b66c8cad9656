"""Keeping the next free-play puzzle ready before it is asked for."""

import os
from collections.abc import Callable

from engine.generation.generate import Made, generate
from engine.generation.kinds import Kind
from engine.generation.rng import Rng
from game.system.jobs import Job


def fresh_id() -> str:
    return os.urandom(12).hex()


class Supply:
    def __init__(self, new_seed: Callable[[], str]) -> None:
        self._new_seed = new_seed
        self._next: tuple[Kind, Job[Made]] | None = None

    def prepare(self, kind: Kind) -> Job[Made]:
        if self._next and self._next[0] != kind:
            self._next[1].cancel()
            self._next = None
        if not self._next:
            rng = Rng(self._new_seed())
            self._next = kind, Job(lambda cancelled: generate(kind, rng, should_stop=cancelled))
        return self._next[1]

    def take(self, kind: Kind) -> Job[Made]:
        job, self._next = self.prepare(kind), None
        return job
