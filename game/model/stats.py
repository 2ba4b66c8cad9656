"""The player's figures. A puzzle counts once, however often it is won."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date, timedelta
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from engine.reasoning.techniques import Technique, Tier
from game.model.results import Result

CHART_WEEKS = 12


class Best(NamedTuple):
    seconds: float
    star: bool  # won at least once with no hint


class KindFigures(NamedTuple):
    size: str
    difficulty: str
    solved: int
    stars: int
    best_seconds: float  # of first wins, since a second is partly from memory
    median_seconds: float

    @property
    def title(self) -> str:
        return f"{self.size} {self.difficulty.title()}"


class Stats:
    """Figures over results that are in the order won. Each is worked out when first asked for."""

    def __init__(self, results: Sequence[Result]) -> None:
        self._results = results

    @cached_property
    def _first_wins(self) -> dict[tuple[str, str], list[Result]]:
        by_kind = defaultdict(list)
        for result in {result.code: result for result in reversed(self._results)}.values():
            by_kind[result.size, result.difficulty].append(result)
        return by_kind

    @cached_property
    def _quickest(self) -> dict[str, float]:
        slowest_first = sorted(self._results, key=attrgetter("seconds"), reverse=True)
        return {result.slot: result.seconds for result in slowest_first}

    @cached_property
    def _starred(self) -> set[str]:
        return {result.slot for result in self._results if not result.hinted}

    def best(self, slot_key: str) -> Best | None:
        """On that one puzzle, over all of its wins."""
        seconds = self._quickest.get(slot_key)
        return None if seconds is None else Best(seconds, slot_key in self._starred)

    def wins_of(self, code: str) -> list[Result]:
        return [result for result in self._results if result.code == code]

    def first_times(self, size: str, difficulty: str) -> list[float]:
        return [win.seconds for win in self._first_wins.get((size, difficulty), ())]

    @property
    def has_results(self) -> bool:
        return bool(self._results)

    def solved_among(self, prefix: str) -> int:
        return len([slot for slot in self._quickest if slot.startswith(prefix)])

    @property
    def solved(self) -> int:
        return sum(kind.solved for kind in self.kinds)

    @property
    def stars(self) -> int:
        return sum(kind.stars for kind in self.kinds)

    @cached_property
    def kinds(self) -> list[KindFigures]:
        starred = {result.code for result in self._results if not result.hinted}
        figures = [
            KindFigures(
                *kind,
                len(wins),
                sum([win.code in starred for win in wins]),
                min([win.seconds for win in wins]),
                _median([win.seconds for win in wins]),
            )
            for kind, wins in self._first_wins.items()
        ]
        return sorted(
            figures, key=lambda f: ([*map(int, f.size.split("×"))], Tier[f.difficulty.upper()])
        )

    def weekly_medians(self, kind: KindFigures, today: date) -> dict[date, float | None]:
        """For the Monday of each of the last weeks, the median time of that week's first wins."""
        monday = today - timedelta(today.weekday())
        times: dict[date, list[float]] = {
            monday - timedelta(weeks=ago): [] for ago in reversed(range(CHART_WEEKS))
        }
        earliest = min(times).isoformat()
        for win in self._first_wins[kind.size, kind.difficulty]:
            if win.won_at >= earliest:
                day = date.fromisoformat(win.won_at[:10])
                times.get(day - timedelta(day.weekday()), []).append(win.seconds)
        return {week: _median(seconds) if seconds else None for week, seconds in times.items()}

    @cached_property
    def most_hinted(self) -> list[tuple[Technique, int]]:
        hinted = " ".join([win.hinted for wins in self._first_wins.values() for win in wins])
        by_id = {technique.id: technique for technique in Technique}
        return [
            (by_id[name], n) for name, n in Counter(hinted.split()).most_common() if name in by_id
        ]

    @cached_property
    def _streak_days(self) -> set[int]:
        days = {result.streak_day for result in self._results} - {""}
        return {date.fromisoformat(day).toordinal() for day in days}

    def streak(self, today: date) -> int:
        """The run of days that includes today or, until today is over, yesterday."""
        days = self._streak_days
        first = last = today.toordinal() - (today.toordinal() not in days)
        if first not in days:
            return 0
        while first - 1 in days:
            first -= 1
        while last + 1 in days:  # the clock was set back, or the player flew west
            last += 1
        return last - first + 1

    @cached_property
    def best_streak(self) -> int:
        starts = (day for day in self._streak_days if day - 1 not in self._streak_days)
        return max((self.streak(date.fromordinal(day)) for day in starts), default=0)


def _median(values: list[float]) -> float:
    # Not `statistics.median`: importing that module costs 10 ms of the time to the first frame.
    values.sort()
    return (values[len(values) // 2] + values[(len(values) - 1) // 2]) / 2
