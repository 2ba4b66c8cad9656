"""The player's figures. A puzzle counts once, and only an unaided first win gives a time."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date, timedelta
from functools import cached_property
from heapq import nsmallest
from operator import attrgetter
from typing import NamedTuple

from engine.reasoning.techniques import Technique
from game.play.par import UNTIMED
from game.play.slots import Slot, Source
from game.progress.items.results import PuzzleKind, Result
from game.progress.streaks import Streaks

CHART_WEEKS = 12
AVERAGED = (5, 12)  # An average is taken over each of these numbers of latest times.
LISTED = 10


class Record(NamedTuple):
    """What a solved puzzle has earned, over all of its wins."""

    seconds: float  # of its first win, since a replay is partly from memory
    is_unaided: bool  # whether that first win used no hint
    has_star: bool  # some win used no hint
    has_par_medal: bool


class KindFigures(NamedTuple):
    """How the player has done on one kind of puzzle."""

    kind: PuzzleKind
    solved: int
    stars: int
    best_seconds: float | None
    median_seconds: float | None


class KindTimes(NamedTuple):
    """These are the times by which a player races themselves on one kind of puzzle."""

    top_ten: list[Result]
    latest: list[Result]  # The newest is first, and wins with hints are among them.
    averages: dict[int, float | None]  # Each is kept under the number of times that it takes.


class Win(NamedTuple):
    """What one win meant when it happened."""

    result: Result
    is_replay: bool
    has_star: bool  # this win used no hint
    has_par_medal: bool
    is_best: bool  # it beat `previous_best`
    previous_best: float | None  # of its kind
    streak_before: int
    streak_after: int
    had_star: bool  # An earlier win had already earned the star.


class Stats:
    """Each figure is worked out when it is first asked for."""

    def __init__(self, results: Iterable[Result]) -> None:
        self._results = list(results)

    @cached_property
    def _first_wins(self) -> dict[str, Result]:
        first_wins: dict[str, Result] = {}
        for result in self._results:
            known = first_wins.setdefault(result.code, result)
            if known is not result and result.precedes(known):
                first_wins[result.code] = result
        return first_wins

    @cached_property
    def _first_wins_by_kind(self) -> dict[PuzzleKind, list[Result]]:
        by_kind = defaultdict(list)
        for win in self._first_wins.values():
            by_kind[win.height, win.width, win.tier, win.has_missing_sums, win.twist].append(win)
        return {PuzzleKind(*kind): wins for kind, wins in by_kind.items()}

    @cached_property
    def _starred(self) -> set[str]:
        return {result.code for result in self._results if not result.hints}

    @cached_property
    def _medalled(self) -> set[str]:
        untimed = {self._codes_by_slot[slot.key] for slot in UNTIMED if self.is_solved(slot)}
        within_par = {win.code for win in self._first_wins.values() if win.is_unaided_within_par}
        return within_par | (untimed & self._starred)

    @cached_property
    def _codes_by_slot(self) -> dict[str, str]:
        return {result.slot: result.code for result in self._results}

    @cached_property
    def streaks(self) -> Streaks:
        return Streaks({result.streak_day for result in self._results if result.streak_day})

    def is_solved(self, slot: Slot) -> bool:
        return slot.key in self._codes_by_slot

    def record(self, slot: Slot) -> Record | None:
        """A puzzle has no record until it has been solved."""
        if not self.is_solved(slot):
            return None
        first = self._first_wins[self._codes_by_slot[slot.key]]
        has_star = first.code in self._starred
        return Record(first.seconds, not first.hints, has_star, first.code in self._medalled)

    @cached_property
    def _solved_groups(self) -> dict[str, Counter[str]]:
        groups, free = defaultdict[str, Counter[str]](Counter), f"{Source.FREE}/"
        for key in [key for key in self._codes_by_slot if not key.startswith(free)]:
            source, group, _ = key.split("/")
            groups[source][group] += 1
        return groups

    def solved_groups(self, source: Source) -> Counter[str]:
        """Count the puzzles solved in each of a source's groups, such as its packs or its dates.

        Free play is left out, since it has no groups and may be very long.
        """
        return self._solved_groups[source]

    @property
    def has_results(self) -> bool:
        return bool(self._results)

    @property
    def solved(self) -> int:
        return len(self._first_wins)

    @property
    def stars(self) -> int:
        return len(self._starred)

    @property
    def par_medals(self) -> int:
        return len(self._medalled)

    @cached_property
    def kinds(self) -> list[KindFigures]:
        figures = []
        for kind, wins in sorted(self._first_wins_by_kind.items()):
            times = [win.seconds for win in wins if win.gives_a_time]
            stars = len([win for win in wins if win.code in self._starred])
            best = min(times, default=None)
            figures.append(KindFigures(kind, len(wins), stars, best, _median(times)))
        return figures

    def times_of(self, kind: PuzzleKind) -> KindTimes:
        wins = sorted(self._first_wins_by_kind.get(kind, ()), key=attrgetter("moment", "order"))
        unaided = [win for win in wins if win.gives_a_time]
        return KindTimes(
            nsmallest(LISTED, unaided, key=attrgetter("seconds")),
            wins[::-1][:LISTED],
            {count: _average_of_last(count, unaided) for count in AVERAGED},
        )

    def weekly_medians(self, kind: PuzzleKind, today: date) -> dict[date, float | None]:
        """Give the median time of each of the last weeks, by its Monday."""
        first_monday = today - timedelta(today.weekday(), weeks=CHART_WEEKS - 1)
        times: dict[int, list[float]] = {week: [] for week in range(CHART_WEEKS)}
        for win in self._first_wins_by_kind.get(kind, ()):
            week = (win.won_at.toordinal() - first_monday.toordinal()) // 7
            if week in times and win.gives_a_time:
                times[week].append(win.seconds)
        return {first_monday + timedelta(weeks=week): _median(times[week]) for week in times}

    @cached_property
    def most_hinted(self) -> list[tuple[Technique, int]]:
        counts = Counter([hint for win in self._first_wins.values() for hint in win.hints])
        by_id = {technique.id: technique for technique in Technique}
        return [(by_id[name], count) for name, count in counts.most_common() if name in by_id]

    def first_win(self, code: str) -> Result | None:
        return self._first_wins.get(code)

    def latest_moment(self, code: str) -> int:
        """The moment of the puzzle's latest win, or 0 if it has none."""
        return max((result.moment for result in self._results if result.code == code), default=0)

    def win(self, result: Result) -> Win:
        """Work out what a result meant, from those that the save held before it."""
        is_replay, has_star = self._first_wins[result.code].id != result.id, not result.hints
        slot = Slot.from_key(result.slot)
        alike = self._first_wins_by_kind.get(result.kind, ()) if has_time_to_beat(slot) else ()
        times = (win.seconds for win in alike if win.order < result.order and win.gives_a_time)
        best, today = min(times, default=None), result.won_at.date()
        earlier = Stats(other for other in self._results if other.order < result.order)
        is_within_par = not is_replay and result.is_unaided_within_par
        return Win(
            result,
            is_replay,
            has_star,
            has_par_medal=has_star if slot in UNTIMED else is_within_par,
            is_best=has_star and not is_replay and best is not None and result.seconds < best,
            previous_best=best,
            streak_before=earlier.streaks.current(today),
            streak_after=earlier.streaks.including(result.streak_day).current(today),
            had_star=result.code in earlier._starred,
        )


def has_time_to_beat(slot: Slot) -> bool:
    """Tell whether a win is set against the player's best. Pictures differ too much for that."""
    return slot.source not in (Source.JOURNEY, Source.GIFT)


def _average_of_last(count: int, wins: list[Result]) -> float | None:
    """Average the last times as speedcubers do, leaving out the fastest and the slowest."""
    if len(wins) < count:
        return None
    kept = sorted(win.seconds for win in wins[-count:])[1:-1]
    return round(sum(kept) / len(kept), 2)


def _median(values: list[float]) -> float | None:
    # Not `statistics.median`: importing that module costs 10 ms of the time to the first frame.
    values = sorted(values)
    return (values[len(values) // 2] + values[(len(values) - 1) // 2]) / 2 if values else None
