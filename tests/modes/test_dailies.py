import json
from datetime import date, timedelta
from hashlib import sha256
from itertools import takewhile

import pytest

from engine.core.network import Stopped, never
from engine.formats.notation import code_of
from engine.generation.generate import trivial_lines
from engine.reasoning.techniques import Tier
from fairness import assert_fair
from game.modes.dailies import CLIMB_BEGINS, dailies_of, dated_holding, make_dated, steepness
from game.play.slots import Slot

YEAR_BEFORE_THE_CLIMB = [date(2026, 2, 1) + timedelta(days) for days in range(365)]
TRIALS_BY_WEEKDAY = [(1, 2), (2, 4), (2, 4), (3, 6), (3, 6), (5, 9), (5, 9)]


def digest(made):
    return sha256(" ".join(code_of(each.puzzle) for each in made).encode()).hexdigest()[:16]


# These digests were taken from the released game. A change to one changes everyone's puzzles.
@pytest.mark.parametrize(
    ("slot_of", "expected"),
    [
        (lambda day: Slot.daily(day, Tier.EASY), "cfbe637851a4a8bb"),
        (lambda day: Slot.daily(day, Tier.MEDIUM), "e7c80c9d03fb3caf"),
        (lambda day: Slot.daily(day, Tier.HARD), "3de9e5f6896da6d6"),
        (Slot.weekly, "711256e7037421c2"),
        (Slot.monthly, "3eb5c98792d0a2de"),
    ],
    ids=["easy", "medium", "hard", "weekly", "monthly"],
)
def test_a_year_of_dated_puzzles_never_changes(slot_of, expected):
    assert digest(map(make_dated, dict.fromkeys(map(slot_of, YEAR_BEFORE_THE_CLIMB)))) == expected


def test_the_climb_leaves_the_other_dailies_as_they_were_released():
    days = [CLIMB_BEGINS + timedelta(days) for days in range(7)]
    slots = [slot for day in days for slot in dailies_of(day)[:2]]
    assert digest(map(make_dated, slots)) == "8d13ae982e9eaaf2"


def test_the_hard_daily_climbs_through_each_week_and_never_changes():
    days = [date(2027, 2, 1) + timedelta(days) for days in range(91)]
    made = [make_dated(Slot.daily(day, Tier.HARD)) for day in days]
    for day, (_, _, rating) in zip(days, made, strict=True):
        fewest, most = TRIALS_BY_WEEKDAY[day.weekday()]
        opening = takewhile(lambda step: not step.cases, rating.steps)
        assert fewest <= sum(bool(step.cases) for step in rating.steps) <= most
        assert sum(len(step.cells) for step in opening) >= 16
    assert digest(made) == "b57f99231b969c99"


def test_the_big_puzzles_take_more_effort_than_their_dailies_and_never_change():
    days = [CLIMB_BEGINS + timedelta(days) for days in range(59)]
    slots = dict.fromkeys(slot for day in days for slot in (Slot.weekly(day), Slot.monthly(day)))
    big = {slot: make_dated(slot) for slot in slots}
    for day in days:
        hardest = max(make_dated(slot).rating.effort for slot in dailies_of(day))
        weekly, monthly = big[Slot.weekly(day)], big[Slot.monthly(day)]
        assert monthly.rating.effort > hardest
        assert weekly.rating.effort > hardest or day.weekday() >= 5
        assert (weekly.puzzle.width, monthly.puzzle.width) == (10, 12)
    assert {made.rating.difficulty for made in big.values()} == {Tier.HARD}
    assert digest(big.values()) == "3383ccef35ea5bde"


@pytest.mark.parametrize(
    ("flag", "slot_of"), [("--weekly", Slot.weekly), ("--monthly", Slot.monthly)]
)
def test_the_command_gives_the_big_puzzle_that_holds_a_date(run, flag, slot_of):
    status, out, _ = run("daily", flag, "--date", "2027-02-10", "--json")
    expected = make_dated(slot_of(date(2027, 2, 10)))
    assert status == 0 and json.loads(out)["code"] == code_of(expected.puzzle)
    assert run("daily", flag, "--rush")[0] == 2


def test_steepness_rises_from_monday_once_the_climb_has_begun():
    week = [steepness(date(2027, 2, 1) + timedelta(days)) for days in range(7)]
    assert [steep.grade for steep in week] == [1, 2, 2, 3, 3, 4, 4]
    assert steepness(date(2027, 1, 31)) is None


def test_a_month_of_dailies_is_fair_and_each_easy_one_has_a_gentle_start():
    for days in range(31):
        made = [make_dated(slot) for slot in dailies_of(date(2028, 2, 1) + timedelta(days))]
        kinds = [(each.puzzle.width, each.rating.difficulty) for each in made]
        assert kinds == [(6, Tier.EASY), (7, Tier.MEDIUM), (8, Tier.HARD)]
        assert trivial_lines(made[0].puzzle)
        for each in made:
            assert_fair(each)


def test_a_climbing_daily_is_recognised_and_its_making_can_be_cancelled():
    slot = Slot.daily(CLIMB_BEGINS, Tier.HARD)
    puzzle = make_dated(slot).puzzle
    assert dated_holding(puzzle, CLIMB_BEGINS, never) == slot
    assert dated_holding(puzzle, CLIMB_BEGINS + timedelta(1), never) is None
    with pytest.raises(Stopped):
        make_dated(slot, lambda: True)


def test_a_week_runs_from_monday_to_sunday():
    weeks = [Slot.weekly(date(2026, 12, 27) + timedelta(days)).group for days in range(9)]
    assert weeks == ["2026-12-21", *["2026-12-28"] * 7, "2027-01-04"]
