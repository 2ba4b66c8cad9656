"""Making a puzzle before it is asked for."""

from collections.abc import Callable
from functools import partial

from engine.generation.generate import Made, generate
from engine.generation.kinds import Kind
from engine.generation.rng import Rng
from game.modes.dailies import make_dated
from game.modes.journey.chapters import picture_at
from game.modes.levels import make_level
from game.play.slots import Slot
from game.system.jobs import Job


class ReadyPuzzles:
    """It keeps one fresh puzzle ready, and one that belongs to a slot."""

    def __init__(self, new_seed: Callable[[], str]) -> None:
        self._new_seed = new_seed
        self._ready: dict[type, tuple[Slot | Kind, Job[Made]]] = {}

    def prepare(self, what: Slot | Kind) -> None:
        ready = self._ready.get(type(what))
        if ready and ready[0] != what:
            ready[1].cancel()
        if not ready or ready[0] != what:
            self._ready[type(what)] = (what, self._job(what))

    def take(self, what: Slot | Kind) -> Job[Made]:
        ready = self._ready.get(type(what))
        return self._ready.pop(type(what))[1] if ready and ready[0] == what else self._job(what)

    def _job(self, what: Slot | Kind) -> Job[Made]:
        if isinstance(what, Kind):
            rng = Rng(self._new_seed())
            return Job(lambda cancelled: generate(what, rng, should_stop=cancelled))
        slot = what
        if picture := picture_at(slot):
            return Job(lambda _: picture.made())
        return Job(
            partial(make_dated, slot) if slot.source.is_dated else lambda _: make_level(slot)
        )
