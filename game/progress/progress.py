"""Everything that a screen may ask about the player, answered from memory."""

from collections.abc import Iterable
from datetime import date
from operator import attrgetter
from typing import Any, TypeAlias, TypeVar

import msgspec

from game.play.slots import Slot, Source
from game.progress.boards import Outline, Shelf
from game.progress.results import Result
from game.progress.runs import ArcadeMode, RunRecord, SurvivalSave
from game.progress.saved import Value
from game.progress.settings import Settings
from game.progress.stats import Stats, Win

T = TypeVar("T")
Item: TypeAlias = Result | Shelf | RunRecord | SurvivalSave | Value

_ORDER = attrgetter("order")


def lesson_key(lesson_id: str) -> str:
    return f"lesson/{lesson_id}"


class Progress:
    def __init__(self) -> None:
        self.settings = Settings()
        self.stats = Stats(())
        self.revision = 0  # rises with every change
        self.last_order = 0
        self._results: dict[str, Result] = {}
        self._shelves: dict[str, Shelf] = {}
        self._runs: dict[str, RunRecord] = {}
        self._survivals: dict[str, SurvivalSave] = {}
        self._values: dict[str, Value] = {}
        self._tables: dict[type, dict[str, Any]] = {
            Result: self._results,
            Shelf: self._shelves,
            RunRecord: self._runs,
            SurvivalSave: self._survivals,
            Value: self._values,
        }

    @property
    def items(self) -> list[Item]:
        return [item for table in self._tables.values() for item in table.values()]

    def take(self, items: list[Item]) -> None:
        """Each in place of any with its id. The save calls this; screens only read."""
        if not items:
            return
        for item in items:
            self._tables[type(item)][item.id] = item
        changed = {*map(type, items)}
        if Result in changed:
            self.stats = Stats(self._results.values())
        if Value in changed:
            self.settings = Settings.from_saved({v.id: v.content for v in self._values.values()})
        self.last_order = max(self.last_order, max(map(_ORDER, items)))
        self.revision += 1

    def has(self, item: Item) -> bool:
        return item.id in self._tables[type(item)]

    def recall(self, key: str, shape: type[T]) -> T | None:
        """A remembered value, unless there is none or it is not of that shape."""
        try:
            return msgspec.convert(self._values[key].content, shape)
        except (KeyError, msgspec.ValidationError):
            return None

    def has_passed(self, lesson_id: str) -> bool:
        return bool(self.recall(lesson_key(lesson_id), bool))

    def outline(self, slot: Slot) -> Outline | None:
        """A solved free-play board may have none until it is opened."""
        shelf = self._shelves.get(slot.key)
        return Outline.of(slot, shelf.boards[0]) if shelf else None

    def has_other_board(self, slot: Slot) -> bool:
        """Whether starting over, or a merge, has set a board aside."""
        return slot.key in self._shelves and len(self._shelves[slot.key].boards) > 1

    def win(self, slot: Slot) -> Win | None:
        """Of the slot's board, if that is solved."""
        shelf = self._shelves.get(slot.key)
        result_id = shelf.boards[0].win if shelf else ""
        return self.win_of(result_id) if result_id in self._results else None

    def win_of(self, result_id: str) -> Win:
        return self.stats.win(self._results[result_id])

    def in_progress(self, source: Source | None = None) -> list[Slot]:
        """The most recently moved first."""
        shelves = self._shelves.values()
        return _latest_first([s for s in shelves if s.boards[0].is_in_progress], source)

    def opened(self) -> list[Slot]:
        """Every puzzle from elsewhere, solved or not, the most recently moved first."""
        return _latest_first(self._shelves.values(), Source.OPENED)

    def slot_holding(self, code: str) -> Slot | None:
        holders = _latest_first(s for s in self._shelves.values() if s.boards[0].code == code)
        won = (Slot.from_key(won.slot) for won in self._results.values() if won.code == code)
        return holders[0] if holders else next(won, None)

    def top_ten(self, mode: ArcadeMode) -> list[RunRecord]:
        """Practice is left out, and so is a run that scored nothing."""
        runs = [run for run in self._recorded(mode) if run.score]
        return sorted(runs, key=lambda run: (-run.score, run.order))[:10]

    def daily_rush(self, day: date) -> RunRecord | None:
        """The one that is recorded for a date."""
        return next((run for run in self._recorded(ArcadeMode.DAILY) if run.day == day), None)

    def has_run(self, mode: ArcadeMode, seed: str) -> bool:
        """Whether those boards have been played before."""
        return any(run.mode is mode and run.seed == seed for run in self._runs.values())

    @property
    def survival(self) -> SurvivalSave | None:
        """The run to resume."""
        return max((s for s in self._survivals.values() if s.lives), key=_ORDER, default=None)

    def _recorded(self, mode: ArcadeMode) -> Iterable[RunRecord]:
        runs = [run for run in self._runs.values() if run.mode is mode and not run.is_practice]
        if mode is not ArcadeMode.DAILY:
            return runs
        # Two computers may each have had a first run of the day.
        latest_first = sorted(runs, key=attrgetter("order", "id"), reverse=True)
        return {run.day: run for run in latest_first}.values()


def _latest_first(shelves: Iterable[Shelf], source: Source | None = None) -> list[Slot]:
    prefix = f"{source}/" if source else ""
    wanted = [shelf for shelf in shelves if shelf.id.startswith(prefix)]
    return [Slot.from_key(shelf.id) for shelf in sorted(wanted, key=_ORDER, reverse=True)]
