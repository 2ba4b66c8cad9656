"""This module makes a puzzle in the background before the player asks for it."""

from collections.abc import Callable
from functools import partial

from engine.generation.generate import RatedPuzzle, generate
from engine.generation.kinds import Kind
from engine.generation.rng import Rng
from game.modes.sources import collection_of
from game.play.slots import Slot
from game.system.jobs import Job


class ReadyPuzzles:
    """This keeps up to two puzzles ready: a fresh one of some kind, and one of a slot."""

    def __init__(self, new_seed: Callable[[], str]) -> None:
        self._new_seed = new_seed
        self._ready: dict[type, tuple[Slot | Kind, Job[RatedPuzzle]]] = {}

    def prepare(self, what: Slot | Kind) -> None:
        ready = self._ready.get(type(what))
        if ready and ready[0] != what:
            ready[1].cancel()
        if not ready or ready[0] != what:
            self._ready[type(what)] = (what, self._job(what))

    def take(self, what: Slot | Kind) -> Job[RatedPuzzle]:
        """Return the job that was prepared for this puzzle, or else start one."""
        ready = self._ready.get(type(what))
        return self._ready.pop(type(what))[1] if ready and ready[0] == what else self._job(what)

    def _job(self, what: Slot | Kind) -> Job[RatedPuzzle]:
        if isinstance(what, Kind):
            rng = Rng(self._new_seed())
            return Job(lambda cancelled: generate(what, rng, should_stop=cancelled))
        return Job(partial(collection_of(what).make, what))
