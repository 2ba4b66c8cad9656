from datetime import date, timedelta
from itertools import groupby, pairwise

import pytest

from engine.formats.codes import puzzle_of
from engine.formats.notation import code_of
from engine.generation.generate import trivial_lines
from engine.reasoning.hints import find_hint
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Mark
from engine.rules.solve import count_solutions
from fairness import assert_fair
from game.model.dailies import dailies_of, make_dated
from game.model.slots import Slot
from game.services.packs import make_level, packs


def test_there_are_750_levels_and_no_two_alike_even_when_transposed():
    puzzles = [puzzle_of(code) for pack in packs().values() for code in pack.codes]
    assert [len(pack.codes) for pack in packs().values()] == [30] * 25
    assert len({frozenset((puzzle, puzzle.transposed())) for puzzle in puzzles}) == 750


@pytest.mark.parametrize("pack", packs().values(), ids=packs())
def test_a_packs_levels_are_fair_rise_in_effort_and_fall_to_hints_alone(pack):
    levels = [make_level(slot) for slot in pack.slots]
    for puzzle, solution, rating in levels:
        assert count_solutions(puzzle).solution == solution
        assert pack.name.startswith(f"{puzzle.height}×{puzzle.width}")
        assert pack.group in (rating.difficulty.title, "Giant", "Missing sums")
        assert bool(puzzle.missing) == (pack.group == "Missing sums")
        marks, touched = puzzle.blank, ()
        while Mark.OPEN in marks:
            step = find_hint(puzzle, marks, solution, touched)
            assert step.tier <= rating.ladder
            marks, touched = step.applied_to(marks), puzzle.lines_through(step.cells[-1])
        assert marks == solution
    for made in levels:
        assert_fair(made)
    ratings = [made.rating for made in levels]
    assert [r.difficulty for r in ratings] == sorted(r.difficulty for r in ratings)
    for _, alike in groupby(ratings, lambda rating: rating.difficulty):
        assert all(a.effort <= b.effort for a, b in pairwise(alike))
    assert ratings[-1].effort >= 2.5 * ratings[0].effort
    if pack.group == "Hard":
        assert all(sum(bool(step.cases) for step in rating.steps) >= 3 for rating in ratings[-6:])
    if pack.name in ("5×5 Easy", "6×6 Easy"):
        assert all(trivial_lines(made.puzzle) for made in levels[:5])


def test_a_month_of_dailies_is_fair_and_each_easy_one_has_a_gentle_start():
    for days in range(31):
        made = [make_dated(slot) for slot in dailies_of(date(2028, 2, 1) + timedelta(days))]
        assert [(m.puzzle.width, m.rating.difficulty) for m in made] == [
            (6, Tier.EASY),
            (7, Tier.MEDIUM),
            (8, Tier.HARD),
        ]
        assert trivial_lines(made[0].puzzle)
        for each in made:
            assert_fair(each)


@pytest.mark.parametrize(
    ("key", "code"),
    [
        ("daily/2026-12-31/easy", "r4.0.14.10.7.17-c5.6.13.11.9.13"),
        ("daily/2026-12-31/medium", "r6.20.28.16.2.17.8-c18.20.15.10.12.9.15"),
        ("daily/2026-12-31/hard", "r14.11.15.2.14.13.6.12-c18.21.16.9.12.16.5.5"),
        ("daily/2028-02-29/hard", "r9.18.26.16.28.21.28.29-c18.24.36.30.25.18.22.25"),
        ("weekly/2026-12-28/", "r6.33.31.17.6.35.26.16.28.47-c22.8.25.35.41.38.17.41.28.12"),
        (
            "monthly/2027-01-01/",
            "r43.35.63.36.39.0.16.67.69.57.76.14-c57.40.72.72.48.68.49.45.32.38.28.43",
        ),
    ],
)
def test_dated_puzzles_never_change(key, code):
    assert code_of(make_dated(Slot.from_key(key)).puzzle) == code


def test_a_week_runs_from_monday_to_sunday():
    weeks = [Slot.weekly(date(2026, 12, 27) + timedelta(days)).group for days in range(9)]
    assert weeks == ["2026-12-21", *["2026-12-28"] * 7, "2027-01-04"]
