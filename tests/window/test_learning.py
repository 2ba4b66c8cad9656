"""The lessons, on the screen."""

import pytest

from conftest import board
from engine.rules.lines import is_solved
from engine.rules.puzzle import Mark
from game.modes.lessons.course import LESSONS
from game.modes.lessons.lesson import Phase
from game.scenes.common.routes import Learn, Study
from game.scenes.menus.help import EXAMPLE, EXAMPLE_MARKS, TIPS
from game.ui.board.sketch import SKETCHES
from game.ui.effects.flights import Flight
from game.ui.tree.node import State


def do_the_task(game):
    step = game.scene.lesson.exercise.drill.step
    for cell in step.cells:
        if game.scene.lesson.takes_marks:
            game.tap(cell, button=1 if cell in step.shade else 3)
    game.wait(0.5)


def to_the_task(game):
    game.press(*["N"] * len(game.scene.lesson.pages))


def test_the_first_lesson_is_won_by_meeting_the_last_sum(launch):
    game = launch(Study("rules"))
    game.press("S", "Right", "Right", "S", "Left", "X", "Down", "S", "Down", "S", "Up", "Left", "S")
    game.wait(0.5)
    assert game.attempt.is_solved and game.progress.recall("lesson/rules", bool)
    game.press("G")
    assert game.attempt.slot.key == "daily/2026-12-31/easy"


@pytest.mark.parametrize("lesson", LESSONS[1:])
def test_a_lesson_plays_through_into_practice(launch, lesson):
    game = launch(Learn())
    game.click(f"lesson/{lesson}")
    to_the_task(game)
    do_the_task(game)
    assert game.scene.lesson.phase is Phase.PROVED
    game.click("practise")
    assert game.scene.lesson.phase is Phase.TASK
    game.press("Esc")
    assert "Passed" in game.text(f"lesson/{lesson}")


def test_a_wrong_move_is_never_made_and_being_told_does_not_pass(launch):
    game = launch(Study("too_big"))
    to_the_task(game)
    before, cell = board(game), game.scene.lesson.exercise.drill.step.cross[0]
    game.tap(cell)
    assert board(game) == before and State.WRONG in game.states(f"cell/{cell}")
    assert not any(isinstance(effect, Flight) for effect, _ in game.scene.effects.running)
    do_the_task(game)
    assert not game.progress.recall("lesson/too_big", bool)
    game.press("N")
    do_the_task(game)
    assert game.progress.recall("lesson/too_big", bool)


def test_a_trial_lesson_allows_ways_trial_marks_and_undo(launch):
    game = launch(Study("try_line"))
    to_the_task(game)
    game.press("W", "Q", "Space")
    assert Mark.SHADED in game.attempt.position.trial
    game.press("U")
    assert not game.attempt.position.has_trial


def test_the_pictures_in_help_and_learn_are_true():
    assert is_solved(EXAMPLE, EXAMPLE_MARKS) and list(SKETCHES) == list(LESSONS)
    for total, signs, ruler in (*SKETCHES.values(), *(tip.sketch for tip in TIPS)):
        if total is not None and not {".", "?"} & set(signs):
            assert total == sum(
                weight for weight, sign in zip(ruler, signs, strict=True) if sign in "#St"
            )
