"""The lessons, their practice, the rules' picture and the replay."""

import pytest

import brute
from conftest import board
from engine.formats.notation import solution_rows
from engine.generation.rng import Rng
from engine.reasoning.hints import find_hint
from engine.reasoning.techniques import Technique
from engine.rules.lines import is_solved
from engine.rules.puzzle import Mark
from game.model.lessons import LESSONS
from game.model.practice import MISSING_SUMS, RULES, find_drill
from game.scenes.common.routes import Screen, Study
from game.scenes.help import EXAMPLE, EXAMPLE_MARKS

TAUGHT = [name for name in LESSONS if name != RULES]


def next_step(game):
    attempt = game.board.pen.attempt
    return find_hint(attempt.puzzle, attempt.marks, attempt.solution)


def test_there_is_a_lesson_for_the_rules_each_technique_and_missing_sums():
    assert list(LESSONS) == [RULES, *(technique.id for technique in Technique), MISSING_SUMS]


def test_the_first_launch_offers_the_first_lesson_until_it_is_skipped(launch):
    game = launch()
    assert "New to Kakurasu?" in game.words and "Start here" in game.words
    game.click("Skip")
    assert "New to Kakurasu?" not in launch().words


def test_the_first_lesson_by_keyboard_leads_to_todays_puzzle(home):
    home.press("Enter", "Right", "S")
    assert "With that mark, row 1 needs 2 more" in home.words
    home.press("Right", "S", "Left", "Left", "S")
    assert "Teal means" in home.words
    home.press("Right", "X", "Down", "S", "Down", "S")
    assert "Now finish the board" in home.words
    home.solve()
    assert "Well done" in home.words
    home.press("G")
    assert home.scene.title.startswith("Daily")


@pytest.mark.parametrize("name", TAUGHT)
def test_each_board_of_a_lesson_shows_what_the_lesson_claims(name):
    for puzzle, solution, marks, step in [
        *LESSONS[name].drills(),
        *(find_drill(name, Rng(n)) for n in range(2)),
    ]:
        assert brute.solutions(*puzzle) == [solution_rows(solution, puzzle.width)]
        assert all(mark in (Mark.OPEN, right) for mark, right in zip(marks, solution, strict=True))
        assert find_hint(puzzle, marks, solution) == step
        if name == MISSING_SUMS:
            assert None in [
                puzzle.sum_of(line) for cell in step.cells for line in puzzle.lines_through(cell)
            ]
        else:
            assert step.technique.id == name


@pytest.mark.parametrize("name", TAUGHT)
def test_a_lesson_plays_through_into_practice(launch, name):
    game = launch(Study(name))
    while "Your turn" not in game.words:
        game.press("Enter")
    for done in range(3):
        step, before = next_step(game), game.marks
        game.tap(step.cells[0], button=3 if step.shade else 1)
        assert "Not quite" in game.words and game.marks == before
        game.press("H")
        assert "Like this" in game.words
        game.mark(step.applied_to(before))
        assert "Well done" in game.words
        game.press("P")
        assert f"Practice · {done} done" in game.words
    game.go(Screen.LEARN)
    assert "1 of 12 lessons" in game.words


def test_a_wrong_move_gets_its_reason(launch):
    game = launch(Study("too_big"))
    game.press("N", "N")
    game.tap(next_step(game).cross[0])
    assert "more than its sum" in game.words


def test_the_worked_picture_in_help_is_a_solved_board():
    assert is_solved(EXAMPLE, EXAMPLE_MARKS)


def test_replay_lists_the_techniques_and_steps_through_either_solution(game):
    game.solve()
    game.press("V")
    assert "Try a line × 1" in game.words and "Zero line" not in game.words
    game.press("N", "Right", "B")
    assert "ways to make" in game.words
    game.press("W")
    game.wait(200)
    assert "Solved, with no guess." in game.words
    game.press("M")
    assert "You took 25 moves." in game.words
    game.click("Next", "Next")
    assert "Move 2 of 25." in game.words
    game.press("Esc")
    assert board(game).startswith("###xx") and len(game.saves.everything().results) == 1
