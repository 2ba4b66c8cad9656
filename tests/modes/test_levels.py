from hashlib import sha256
from itertools import groupby, pairwise

import pytest

from engine.formats.codes import puzzle_of
from engine.generation.generate import trivial_lines
from engine.reasoning.hints import find_hint
from engine.rules.puzzle import Mark
from engine.rules.solve import count_solutions
from fairness import assert_fair
from game.modes.levels import Group, level_holding, level_par, make_level, packs
from game.play.attempt import Attempt
from game.play.slots import Slot


def test_there_are_930_levels_and_no_two_alike_even_when_transposed():
    puzzles = [puzzle_of(code) for pack in packs().values() for code in pack.codes]
    assert [len(pack.codes) for pack in packs().values()] == [30] * 31
    assert len({frozenset((puzzle, puzzle.transposed())) for puzzle in puzzles}) == 930


@pytest.mark.parametrize("pack", packs().values(), ids=packs())
def test_a_packs_levels_are_fair_rise_in_effort_and_fall_to_hints_alone(pack):
    levels = [make_level(slot) for slot in pack.slots]
    for puzzle, solution, rating in levels:
        assert count_solutions(puzzle).solution == solution
        assert puzzle.height == puzzle.width and puzzle.twist is pack.twist
        assert puzzle.width == pack.size or pack.group is Group.TWISTS
        assert pack.group in (rating.difficulty.id, Group.GIANT, Group.MISSING, Group.TWISTS)
        assert bool(puzzle.missing) == (pack.group is Group.MISSING)
        marks, touched = puzzle.blank, ()
        while Mark.OPEN in marks:
            step = find_hint(puzzle, marks, solution, touched)
            assert step.tier <= rating.ladder
            marks, touched = step.applied_to(marks), puzzle.lines_through(step.cells[-1])
        assert marks == solution
    for made in levels:
        assert_fair(made)
    ratings = [made.rating for made in levels]
    assert [rating.effort for rating in ratings] == pack.efforts
    assert level_par(pack.slots[-1]) == Attempt.of(pack.slots[-1], levels[-1]).par
    assert [r.difficulty for r in ratings] == sorted(r.difficulty for r in ratings)
    for _, alike in groupby(ratings, lambda rating: rating.difficulty):
        assert all(a.effort <= b.effort for a, b in pairwise(alike))
    assert ratings[-1].effort >= 2.5 * ratings[0].effort
    if pack.group is Group.HARD:
        assert all(sum(bool(step.cases) for step in rating.steps) >= 3 for rating in ratings[-6:])
    if pack.id in ("easy-5", "easy-6") or pack.group is Group.TWISTS:
        assert all(trivial_lines(made.puzzle) for made in levels[:5])


def test_the_levels_are_those_that_were_released():
    codes = [code for pack in packs().values() for code in pack.codes]
    digests = [
        sha256(" ".join(part).encode()).hexdigest()[:16] for part in (codes[:750], codes[750:])
    ]
    assert digests == ["e77ef38ae6047fa4", "f6dde4bcfeebd44b"]


def test_a_level_is_found_by_its_code():
    assert level_holding(packs()["missing-5"].codes[3]) == Slot.level("missing-5", 4)
    assert level_holding("r1.2-c1.2") is None
