"""Puzzles on random rulers, minus weights included, are checked against the referee."""

import random
from collections import Counter
from itertools import compress

import pytest

import brute
from engine.formats.notation import solution_rows
from engine.generation.generate import RatedPuzzle
from engine.generation.left_open import cells_left_open
from engine.reasoning.hints import find_hint
from engine.reasoning.rating import rate
from engine.reasoning.steps import Step
from engine.reasoning.techniques import Tier
from engine.rules.mistypes import corrections
from engine.rules.puzzle import Mark, Puzzle
from engine.rules.rulers import Twist, is_ruler, twist_of
from engine.rules.solve import Status, SumTooLarge, SumTooSmall, Unbalanced, count_solutions
from fairness import assert_proved

EXAMPLE = Puzzle((3, 1, -6, -1, -1), (7, 4, 7, -5, 4), (1, -2, 3, 4, -5), (-1, 2, 3, -4, 5))


def random_ruler(rng, length):
    """Small weights give lines many ways, and so give boards that are hard or ambiguous."""
    largest = rng.choice((length, length, length + 3, 99))
    minus_share = rng.choice((0, 0.3, 0.7))
    sizes = rng.sample(range(1, largest + 1), length)
    return tuple(-size if rng.random() < minus_share else size for size in sizes)


def random_puzzle(rng, smallest, largest):
    height, width = rng.randint(smallest, largest), rng.randint(smallest, largest)
    across, down = random_ruler(rng, width), random_ruler(rng, height)
    shading = tuple(rng.choice((Mark.SHADED, Mark.CROSSED)) for _ in range(height * width))
    return Puzzle.from_shading(shading, width, across, down), shading


def test_a_classic_puzzle_is_the_same_however_it_was_made():
    plain, spelt_out = Puzzle((3, 0), (1, 1, 0)), Puzzle((3, 0), (1, 1, 0), (1, 2, 3), (1, 2))
    assert len({plain, spelt_out, plain.transposed().transposed()}) == 1
    assert plain.is_classic and plain != Puzzle(plain.rows, plain.cols, (2, 1, 3))


def test_a_line_carries_its_weights_apart_from_its_place():
    row, column = EXAMPLE.lines_through(3 * 5 + 1)
    assert (row.number, row.crossing_weight, row.weight(16), row.cell(-5)) == (4, -4, -2, 19)
    assert (column.number, column.crossing_weight, column.ruler) == (2, -2, EXAMPLE.down)
    assert EXAMPLE.transposed().lines[1].ruler == EXAMPLE.down
    assert EXAMPLE.without([row])[2:] == EXAMPLE[2:]


@pytest.mark.parametrize(
    ("across", "down", "twist"),
    [
        ((1, 2, 3, 4), (1, 2, 3), Twist.CLASSIC),
        ((1, 2, 3, 4), (3, 2, 1), Twist.SHUFFLED),
        ((7, 3, 5, 1), (1, 3, 5), Twist.ODD),
        ((3, 4, 5, 6), (5, 4, 3), Twist.HIGH),
        ((2, 3, 5, 7), (2, 3, 5), Twist.PRIMES),
        ((2, 3, 7, 8, 10, 13), (1, 2, 3), Twist.WILD),
        ((1, 3, 5, 7), (2, 3, 5), Twist.WILD),
        ((1, -2, 3, 4), (-3, 2, -1), Twist.MINUS),
        ((1, -2, 3, 4), (1, 2, 3), Twist.OTHER),
        ((-1, -2, -3, -4), (1, -2, 3), Twist.OTHER),
        ((10, 20, 30, 40), (1, 2, 3), Twist.OTHER),
    ],
)
def test_rulers_belong_to_one_twist(across, down, twist):
    assert twist_of(across, down) is twist_of(down, across) is twist


def test_a_ruler_has_no_zero_no_repeat_and_nothing_huge():
    assert is_ruler((-99, 99, 1))
    assert not any(map(is_ruler, [(0, 1), (2, 2), (1, 100), (-100, 1)]))


def test_counting_agrees_with_brute_force():
    rng, statuses = random.Random(1), Counter()
    for _ in range(600):
        puzzle, shading = random_puzzle(rng, 2, 5)
        assert solution_rows(shading, puzzle.width) in brute.solutions(*puzzle)
        for line, total in puzzle.printed:
            changed = None if rng.random() < 0.15 else total + (rng.random() < 0.04)
            puzzle = puzzle.with_sum(line, changed)
        expected, found = brute.solutions(*puzzle), count_solutions(puzzle)
        assert len(found.solutions) == min(len(expected), 2)
        assert all(solution_rows(each, puzzle.width) in expected for each in found.solutions)
        statuses[found.status] += 1
    assert min(statuses[status] for status in (Status.UNIQUE, Status.MULTIPLE, Status.NONE)) > 50


def test_the_largest_board_with_the_largest_weights_is_solved():
    rng = random.Random(2)
    across, down = (tuple(rng.sample([*range(-99, 0), *range(1, 100)], 16)) for _ in range(2))
    # Lines near an end of their reach have few ways, which keeps the search short.
    shading = tuple(
        Mark.SHADED if (weight > 0) != (rng.random() < 0.1) else Mark.CROSSED
        for weight in across * 16
    )
    assert count_solutions(Puzzle.from_shading(shading, 16, across, down)).solution == shading


def test_the_techniques_stall_where_the_referees_do():
    rng = random.Random(3)
    for _ in range(100):
        puzzle, _ = random_puzzle(rng, 4, 8)
        for tier in (Tier.EASY, Tier.MEDIUM):
            decided = brute.stall(*puzzle, easy_only=tier is Tier.EASY)
            cells = range(len(puzzle.blank))
            is_open = [(c // puzzle.width + 1, c % puzzle.width + 1) not in decided for c in cells]
            assert cells_left_open(puzzle, tier) == list(compress(cells, is_open))


def test_ratings_are_honest_and_every_right_position_has_a_hint():
    rng, tiers = random.Random(4), Counter()
    while min(tiers[tier] for tier in (Tier.EASY, Tier.MEDIUM, Tier.HARD)) < 12:
        puzzle, shading = random_puzzle(rng, 5, 7)
        if not count_solutions(puzzle).solution:
            continue
        rating = rate(puzzle)
        if rating.ladder is Tier.UNRATED or tiers[rating.ladder] >= 12:
            continue
        tiers[rating.ladder] += 1
        assert_proved(RatedPuzzle(puzzle, shading, rating))
        for share in (0.05, 0.2, 0.5):
            marks = tuple(mark if rng.random() < share else Mark.OPEN for mark in shading)
            while Mark.OPEN in marks:
                step = find_hint(puzzle, marks, shading)
                assert isinstance(step, Step) and step.cells
                marks = step.applied_to(marks)
            assert marks == shading


def test_no_solution_comes_with_its_cause():
    row = EXAMPLE.lines[0]
    assert count_solutions(EXAMPLE).status is Status.UNIQUE
    assert count_solutions(EXAMPLE.with_sum(row, 9)).fault == SumTooLarge(row, 9, 8)
    assert count_solutions(EXAMPLE.with_sum(row, -8)).fault == SumTooSmall(row, -8, -7)
    assert count_solutions(EXAMPLE.with_sum(row, 4)).fault == Unbalanced(-21, -20)


def test_any_one_mistyped_sum_is_found():
    for line, total in EXAMPLE.printed:
        assert (line, total) in corrections(EXAMPLE.with_sum(line, total + 1))
