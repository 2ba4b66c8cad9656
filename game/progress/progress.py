"""Everything that a screen may ask about the player, answered from memory."""

from collections.abc import Container, Iterable, Iterator
from datetime import date
from operator import attrgetter
from typing import Any, TypeAlias, TypeVar, get_args

import msgspec

from game.play.slots import Slot, Source
from game.progress.items.answers import AnswerShown
from game.progress.items.base import Value
from game.progress.items.boards import Outline, SavedBoard, SlotBoards
from game.progress.items.gifts import SavedGift
from game.progress.items.results import Result
from game.progress.items.runs import ArcadeMode, RivalRun, RunRecord, RunState
from game.progress.items.work import SavedDrawing, TypedSums, Version, Work
from game.progress.settings import Settings
from game.progress.stats import Stats, Win

T = TypeVar("T")
Item: TypeAlias = (
    Result | SlotBoards | RunRecord | RivalRun | Work | AnswerShown | SavedGift | Value
)

GIFT_SENT = "studio/sent"  # It is true once the player has sent a gift of their own making.
NEWS_DUE = "news/due"  # It is true until the player of an older save has seen what is new.
_ORDER = attrgetter("order")


def lesson_key(lesson_id: str) -> str:
    return f"lesson/{lesson_id}"


class Progress:
    def __init__(self) -> None:
        self.settings = Settings()
        self.stats = Stats(())
        self.revision = 0  # rises with every change
        self.last_order = 0
        self._tables: dict[type, dict[str, Any]] = {kind: {} for kind in get_args(Item)}
        self._results: dict[str, Result] = self._tables[Result]
        self._slots: dict[str, SlotBoards] = self._tables[SlotBoards]
        self._runs: dict[str, RunRecord] = self._tables[RunRecord]
        self._rival_runs: dict[str, RivalRun] = self._tables[RivalRun]
        self._work: dict[str, Work] = self._tables[Work]
        self._answers: dict[str, AnswerShown] = self._tables[AnswerShown]
        self._gifts: dict[str, SavedGift] = self._tables[SavedGift]
        self._values: dict[str, Value] = self._tables[Value]

    @property
    def items(self) -> list[Item]:
        return [item for table in self._tables.values() for item in table.values()]

    @property
    def results(self) -> Iterable[Result]:
        return self._results.values()

    def take(self, items: list[Item]) -> None:
        """Put each item in place of any with its id. The save calls this; screens only read."""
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
        """Give a remembered value, unless there is none or it is not of that shape."""
        try:
            return msgspec.convert(self._values[key].content, shape)
        except (KeyError, msgspec.ValidationError):
            return None

    def has_passed(self, lesson_id: str) -> bool:
        return bool(self.recall(lesson_key(lesson_id), bool))

    def outline(self, slot: Slot) -> Outline | None:
        """A solved free-play board may have none until it is opened."""
        held = self._slots.get(slot.key)
        return Outline.of(slot, held.boards[0]) if held else None

    def latest_moment_in(self, slot: Slot) -> int:
        held = self._slots.get(slot.key)
        return held.boards[0].moment if held else 0

    def order_of(self, slot: Slot) -> int:
        """Give the place of a saved board's last move among all that has been saved."""
        return self._slots[slot.key].order

    def has_other_board(self, slot: Slot) -> bool:
        """Whether starting over, or a merge, has set a board aside."""
        return slot.key in self._slots and len(self._slots[slot.key].boards) > 1

    def win(self, slot: Slot) -> Win | None:
        """Give the win of the slot's board, if that board is solved."""
        held = self._slots.get(slot.key)
        result_id = held.boards[0].win if held else ""
        return self.win_of(result_id) if result_id in self._results else None

    def win_of(self, result_id: str) -> Win:
        return self.stats.win(self._results[result_id])

    def in_progress(self, source: Source | None = None) -> list[Slot]:
        """List the puzzles that are begun and unsolved, the most recently moved first."""
        slots = self._slots.values()
        begun = _latest_first([s for s in slots if s.boards[0].is_in_progress], source)
        kept = {gift.id for gift in self.gifts()}
        return [slot for slot in begun if slot.source is not Source.GIFT or slot.group in kept]

    def gifts(self) -> list[SavedGift]:
        """List the gifts that are not removed, the latest first."""
        return sorted((g for g in self._gifts.values() if g.code), key=_ORDER, reverse=True)

    def saved_gift(self, gift_id: str) -> SavedGift | None:
        return self._gifts.get(gift_id)

    def opened(self) -> list[Slot]:
        """List every puzzle from elsewhere, solved or not, the most recently moved first."""
        return _latest_first(self._slots.values(), Source.OPENED)

    def slot_holding(self, code: str) -> Slot | None:
        """Find where a puzzle was last played, if it ever was."""
        holders = _latest_first(s for s in self._slots.values() if s.boards[0].code == code)
        won = (Slot.from_key(won.slot) for won in self._results.values() if won.code == code)
        return holders[0] if holders else next(won, None)

    def boards_solved_by(self, answers: Container[str]) -> Iterator[tuple[str, SavedBoard]]:
        """Find the boards that have one of these answers, each with its slot's key."""
        for held in self._slots.values():
            yield from ((held.id, board) for board in held.boards if board.solution in answers)

    def answer_shown(self, answer_id: str) -> AnswerShown | None:
        return self._answers.get(answer_id)

    def scored_runs(self, mode: ArcadeMode, variant: int | None = None) -> list[RunRecord]:
        """List a mode's runs, oldest first, leaving out practice and any that scored nothing."""
        runs = [run for run in self._recorded(mode) if run.score and variant in (None, run.variant)]
        return sorted(runs, key=attrgetter("played_at", "order"))

    def top_ten(self, mode: ArcadeMode, variant: int | None = None) -> list[RunRecord]:
        return sorted(self.scored_runs(mode, variant), key=lambda run: (-run.score, run.order))[:10]

    def daily_rush(self, day: date) -> RunRecord | None:
        """Give the Daily Rush that is recorded for a date."""
        return next((run for run in self._recorded(ArcadeMode.DAILY) if run.day == day), None)

    def runs_on(self, mode: ArcadeMode, seed: str) -> list[RunRecord]:
        """List the runs that were dealt those boards, practice included."""
        return [run for run in self.runs_of(mode) if run.seed == seed]

    def runs_of(self, mode: ArcadeMode) -> list[RunRecord]:
        """List a mode's runs, practice and those under way included."""
        return [run for run in self._runs.values() if run.mode is mode]

    def charms_found(self) -> set[str]:
        return {charm for run in self._runs.values() for charm in run.charms}

    def rival_runs(self) -> list[RivalRun]:
        """List the runs that friends have sent, the latest first."""
        return sorted(self._rival_runs.values(), key=attrgetter("order", "id"), reverse=True)

    def run_record(self, run_id: str) -> RunRecord | None:
        return self._runs.get(run_id)

    def runs_under_way(self) -> list[tuple[Version, RunState]]:
        """List the runs to resume, the latest first. Of a run's versions, the furthest is first."""

        def rank(found: tuple[Version, RunState]) -> tuple[float, ...]:
            version, state = found
            latest = self._work[version.work_id].order
            return latest, state.record.boards, state.record.seconds, version.order

        return sorted(self._under_way(RunState), key=rank, reverse=True)

    def drafts(self) -> list[tuple[Version, TypedSums]]:
        """List the drafts, the latest first. One that went on to be played is kept as a puzzle."""
        drafts = sorted(self._under_way(TypedSums), key=lambda found: -found[0].order)
        return [(version, sums) for version, sums in drafts if not self.slot_holding(sums.code)]

    def drawings(self) -> list[tuple[Version, SavedDrawing]]:
        """List every version of the Studio's drawings, the latest first."""
        return sorted(self._under_way(SavedDrawing), key=lambda found: -found[0].order)

    def _under_way(self, kind: type[T]) -> list[tuple[Version, T]]:
        versions = (version for work in self._work.values() for version in work.versions)
        return [(each, each.content) for each in versions if isinstance(each.content, kind)]

    def _recorded(self, mode: ArcadeMode) -> Iterable[RunRecord]:
        runs = [run for run in self.runs_of(mode) if not run.is_practice]
        if mode is not ArcadeMode.DAILY:
            return runs
        # Two computers may each have had a first run of the day.
        latest_first = sorted(runs, key=attrgetter("moment", "id"), reverse=True)
        return {run.day: run for run in latest_first}.values()


def _latest_first(slots: Iterable[SlotBoards], source: Source | None = None) -> list[Slot]:
    prefix = f"{source}/" if source else ""
    wanted = [held for held in slots if held.id.startswith(prefix)]
    return [Slot.from_key(held.id) for held in sorted(wanted, key=_ORDER, reverse=True)]
