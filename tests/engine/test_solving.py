import json
import random
from collections import Counter
from itertools import count, product

import brute
from engine.formats.notation import marks_from, solution_rows
from engine.reasoning.rating import rate
from engine.rules.puzzle import Mark, Puzzle
from engine.rules.solve import Status, SumTooLarge, Unbalanced, count_solutions, nearest_solution


def sums_of(grid):
    def total(line):
        return sum(weight * bit for weight, bit in enumerate(line, 1))

    return tuple(map(total, grid)), tuple(map(total, zip(*grid, strict=True)))


def test_counting_agrees_with_brute_force_on_every_4x4():
    shadings = Counter(map(sums_of, product(product((0, 1), repeat=4), repeat=4)))
    assert Counter(shadings.values()) == {1: 64_382, 2: 577}
    for sums, solutions in shadings.items():
        assert len(count_solutions(Puzzle(*sums)).solutions) == solutions


def test_counting_agrees_with_brute_force_on_rectangles_with_missing_and_wrong_sums():
    rng, statuses = random.Random(1), Counter()
    for _ in range(600):
        height, width = rng.randint(2, 5), rng.randint(2, 5)
        grid = [[rng.randint(0, 1) for _ in range(width)] for _ in range(height)]
        rows, cols = (
            [None if rng.random() < 0.15 else t + (rng.random() < 0.04) for t in sums]
            for sums in sums_of(grid)
        )
        expected, found = (
            brute.solutions(rows, cols),
            count_solutions(Puzzle(tuple(rows), tuple(cols))),
        )
        assert len(found.solutions) == min(len(expected), 2)
        assert all(solution_rows(solution, width) in expected for solution in found.solutions)
        statuses[found.status] += 1
    assert min(statuses[status] for status in (Status.UNIQUE, Status.MULTIPLE, Status.NONE)) > 50


def test_published_puzzles_give_their_solution_and_ladder(published):
    entries = [json.loads(line) for line in (published / "janko.jsonl").read_text().splitlines()]
    assert len(entries) == 140
    for entry in entries:
        puzzle = Puzzle(tuple(entry["rows"]), tuple(entry["cols"]))
        assert solution_rows(count_solutions(puzzle).solution, puzzle.width) == entry["solution"]
        assert rate(puzzle).ladder.id == entry["ladder"]


def test_a_spent_budget_gives_unknown():
    rng = random.Random(2)
    puzzle = Puzzle(*sums_of([[rng.randint(0, 1) for _ in range(16)] for _ in range(16)]))
    asked = count()
    found = count_solutions(puzzle, lambda: next(asked) >= 20)
    assert (found.status, found.solution, next(asked)) == (Status.UNKNOWN, None, 21)


def test_no_solution_comes_with_its_cause():
    overfull = Puzzle((1, 16, 1, 1, 1), (1,) * 5)
    assert count_solutions(overfull).fault == SumTooLarge(overfull.lines[1], 16, 15)
    assert count_solutions(overfull.transposed()).fault.line == overfull.lines[5 + 1]
    mistyped = Puzzle((6, 10, 10, 8, 5), (7, 6, 10, 6, 9))
    assert count_solutions(mistyped).fault == Unbalanced(113, 118)


def test_the_nearest_solution_keeps_the_players_choice_among_several():
    puzzle = Puzzle((3, 0), (None, None, None))
    found = count_solutions(puzzle)
    first, last = found.differing[0], found.differing[-1]
    for mine, other in (found.solutions, found.solutions[::-1]):
        marks = [Mark.OPEN] * 6
        marks[first] = mine[first]
        assert nearest_solution(puzzle, tuple(marks)) == mine
        marks[last] = other[last]
        assert nearest_solution(puzzle, tuple(marks)) == mine
    assert nearest_solution(Puzzle((1, 1), (0, 0)), marks_from("....")) is None
