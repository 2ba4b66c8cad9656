"""Records tell the truth: only an unaided first win gives a time."""

from datetime import date, datetime, timedelta
from itertools import count

import pytest
from msgspec.structs import replace

from engine.formats.codes import puzzle_of
from engine.reasoning.techniques import Technique, Tier
from game.play.attempt import Attempt
from game.play.moves import Assists
from game.play.slots import Slot, Source
from game.progress.items.results import PuzzleKind, Result
from game.progress.items.runs import ArcadeMode, RunRecord
from game.progress.progress import Progress
from game.progress.settings import Settings, choices
from game.progress.stats import Stats

NOON = datetime(2027, 3, 10, 12)  # a Wednesday
TODAY = NOON.date()
ORDERS = count()


def level(number):
    return Slot.level("easy-5", number)


def won(number, seconds, *hints, slot=None, at=NOON, begun_on=None, missing=False):
    puzzle = puzzle_of(f"r{number}.{'x' if missing else 0}-c0.0")
    blank = Attempt.blank(slot or level(number), puzzle)
    attempt = replace(
        blank, difficulty=Tier.EASY, par=60, seconds=seconds, hints=hints, begun_on=begun_on
    )
    order = next(ORDERS)
    return Result.of(attempt, at, str(order), order, order)


def daily(days_ago, late=timedelta(), begun_late=False):
    day, midnight = TODAY - timedelta(days_ago), datetime(2027, 3, 11) - timedelta(days_ago)
    begun_on = day + timedelta(1) if begun_late else day
    at = midnight + late - timedelta(seconds=1)
    return won(days_ago + 9, 9, slot=Slot.daily(day, Tier.EASY), at=at, begun_on=begun_on)


def test_pressing_only_hint_sets_no_best():
    hinted = won(1, 3, "too_big", "too_big", "reveal")
    assert Stats([hinted]).kinds == [(PuzzleKind(2, 2, Tier.EASY, False), 1, 0, None, None)]
    stats = Stats([won(2, 50), hinted := won(1, 3, *hinted.hints)])
    win = stats.win(hinted)
    assert not (win.is_best or win.has_star or win.has_par_medal)
    assert stats.kinds[0][1:] == (2, 1, 50, 50)
    assert stats.most_hinted == [(Technique.TOO_BIG, 2)]


def test_a_gift_earns_its_star_but_takes_no_best_time():
    stats = Stats([won(1, 50), gift := won(2, 3, slot=Slot(Source.GIFT, "id", "1"))])
    assert stats.win(gift).has_star and not stats.win(gift).is_best
    assert stats.kinds[0].best_seconds == 50


def test_missing_sums_are_a_kind_of_their_own():
    stats = Stats([won(1, 50), thinned := won(2, 5, missing=True)])
    assert [(f.kind.missing_sums, f.best_seconds) for f in stats.kinds] == [(False, 50), (True, 5)]
    assert stats.win(thinned).previous_best is None


def test_a_replay_earns_the_star_but_no_time_and_no_par():
    results = [won(2, 50), won(1, 90, "too_big"), replay := won(1, 3, at=NOON - timedelta(9))]
    stats = Stats(reversed(results))
    win = stats.win(replay)
    assert win.is_replay and win.has_star and not (win.is_best or win.has_par_medal)
    assert stats.record(level(1)) == (90, False, True, False)
    assert (stats.solved, stats.stars, stats.par_medals, stats.kinds[0].best_seconds) == (
        2,
        2,
        1,
        50,
    )


def test_the_same_puzzle_from_another_door_is_a_replay():
    stats = Stats([won(1, 90, slot=Slot(Source.OPENED, "code")), again := won(1, 3)])
    assert stats.win(again).is_replay and stats.record(level(1)).seconds == 90


def test_a_win_keeps_the_meaning_that_it_had():
    stats = Stats(results := [won(1, 70), won(2, 60.9), won(3, 61), won(4, 10)])
    summaries = [(w.is_best, w.previous_best, w.has_par_medal) for w in map(stats.win, results)]
    assert summaries == [
        (False, None, False),
        (True, 70, True),
        (False, 60.9, False),
        (True, 60.9, True),
    ]


def test_counts_by_source_and_pack():
    others = Slot.level("easy-50", 1), Slot.picture("cat")
    stats = Stats([won(1, 9), won(1, 9), won(2, 9, slot=others[0]), won(3, 9, slot=others[1])])
    assert [stats.solved_groups(each).total() for each in (Source.LEVEL, Source.JOURNEY)] == [2, 1]
    assert stats.solved_groups(Source.LEVEL)["easy-5"] == 1 and stats.record(level(2)) is None


def test_weekly_medians_are_of_unaided_first_wins():
    last_sunday = NOON - timedelta(3)
    stats = Stats(
        [won(1, 10), won(2, 30), won(3, 1, "too_big"), won(1, 2), won(4, 7, at=last_sunday)]
    )
    medians = stats.weekly_medians(stats.kinds[0].kind, TODAY)
    assert [*medians.values()] == [None] * 10 + [7, 20] and max(medians) == date(2027, 3, 8)


@pytest.mark.parametrize(
    ("days_ago", "current", "best"),
    [((0, 1, 2), 3, 3), ((1, 2), 2, 2), ((2, 3), 0, 2), ((0, 2, 3), 1, 2), ((-1, 0, 1), 3, 3)],
)
def test_streaks(days_ago, current, best):
    streaks = Stats(map(daily, days_ago)).streaks
    assert (streaks.current(TODAY), streaks.best) == (current, best)


@pytest.mark.parametrize(
    ("hours", "begun_late", "counts"), [(2, False, True), (2.1, False, False), (1, True, False)]
)
def test_a_daily_begun_on_its_day_counts_for_two_hours_more(hours, begun_late, counts):
    assert Stats([daily(0, timedelta(hours=hours), begun_late)]).streaks.counts(TODAY) is counts


def test_only_the_days_first_daily_lengthens_the_streak():
    stats = Stats(results := [daily(1), daily(0), daily(0)])
    streaks = [(win.streak_before, win.streak_after) for win in map(stats.win, results)]
    assert streaks == [(0, 1), (1, 2), (2, 2)]


def test_a_top_ten_is_of_one_mode_without_practice():
    def run(score, mode=ArcadeMode.RUSH, **more):
        order = next(ORDERS)
        return RunRecord(str(order), mode, "", NOON, score=score, order=order, **more)

    progress, runs = Progress(), [run(score) for score in (5, 5, *range(4, 14))]
    progress.take([*runs, run(99, is_practice=True), run(98, ArcadeMode.SURVIVAL)])
    assert progress.top_ten(ArcadeMode.RUSH) == [*reversed(runs[4:]), *runs[:2]]
    assert progress.runs_on(ArcadeMode.RUSH, "") and not progress.runs_on(ArcadeMode.DAILY, "")


def test_settings_fall_back_to_defaults_that_are_on_offer():
    assert all(value in choices(name) for name, value in Settings()._asdict().items())
    saved = {"setting/theme": "light", "setting/volume": 7, "setting/mute": [], "setting/x": 1}
    assert Settings.from_saved(saved) == Settings(theme="light")
    assert Settings(auto_cross=True).assists == Assists(crosses_met_lines=True, finishes=True)
