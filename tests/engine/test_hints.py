import random

import pytest

from engine.formats.codes import puzzle_of
from engine.formats.notation import marks_from
from engine.formats.text import read_puzzles
from engine.generation.generate import generate
from engine.generation.rng import Rng
from engine.reasoning.hints import Reveal, WrongMark, find_hint
from engine.reasoning.steps import Step
from engine.rules.puzzle import Mark, marked
from engine.rules.solve import count_solutions
from fairness import EVERY_KIND


@pytest.mark.parametrize("kind", EVERY_KIND, ids=lambda kind: kind.id)
def test_a_player_is_never_stuck(kind):
    rng = random.Random(kind.id)
    puzzle, solution, _ = generate(kind, Rng("stuck"))
    for share in (0, 0.02, 0.05, 0.1, 0.3, 0.6):
        marks = tuple(mark if rng.random() < share else Mark.OPEN for mark in solution)
        cell = rng.randrange(len(marks))
        wrong = Mark.CROSSED if solution[cell] is Mark.SHADED else Mark.SHADED
        assert find_hint(puzzle, marked(marks, [cell], wrong), solution) == WrongMark(
            cell, wrong, 0
        )
        while Mark.OPEN in marks:
            step = find_hint(puzzle, marks, solution, rng.sample(puzzle.lines, 2))
            assert isinstance(step, Step)
            assert step.cells and not any(marks[cell] for cell in step.cells)
            marks = step.applied_to(marks)
        assert marks == solution


def test_among_equal_steps_the_line_last_touched_comes_first():
    puzzle = puzzle_of("r0.3.0-c2.2.0")
    solution = marks_from("xxx ##x xxx")
    for line in (puzzle.lines[2], puzzle.lines[5]):
        assert find_hint(puzzle, puzzle.blank, solution, [line]).line == line
    assert find_hint(puzzle, puzzle.blank, solution, [puzzle.lines[1]]).line == puzzle.lines[0]


def test_a_puzzle_that_outruns_the_techniques_is_finished_with_reveals(published):
    (reading,) = read_puzzles((published / "inputs" / "unique-but-unrated.txt").read_text())
    puzzle, kinds = reading.puzzle, set()
    marks, solution = puzzle.blank, count_solutions(puzzle).solution
    while Mark.OPEN in marks:
        hint = find_hint(puzzle, marks, solution)
        kinds.add(type(hint))
        marks = hint.applied_to(marks)
    assert (marks, kinds) == (solution, {Step, Reveal})


def test_a_search_that_runs_out_of_time_offers_a_reveal():
    puzzle = puzzle_of("r6.10.10.8.5-c7.6.10.6.8")
    solution = count_solutions(puzzle).solution
    assert find_hint(puzzle, puzzle.blank, solution, should_stop=lambda: True) == Reveal((24,), ())
