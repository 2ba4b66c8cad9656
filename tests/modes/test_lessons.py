import pytest

import brute
from engine.formats.notation import signs_of, solution_rows
from engine.generation.rng import Rng
from engine.reasoning.hints import find_hint
from engine.reasoning.techniques import Technique
from engine.reasoning.where_to_try import is_stalled, lines_to_try
from engine.rules.puzzle import Mark, cells_with
from game.modes.lessons import events
from game.modes.lessons.course import LESSONS, TRIAL_LESSONS, example_of, lesson_after, task_of
from game.modes.lessons.drills import MINUS_WEIGHTS, MISSING_SUMS, RULES, WHERE_TO_TRY, find_drill
from game.modes.lessons.lesson import Lesson, Phase
from game.play.commands import KeepTrial, Place, TryWay, Undo
from game.play.events import Won
from game.play.moves import Assists
from game.play.position import Way
from game.text.modes.lessons import lesson_heading, lesson_pages, lesson_slide, lesson_subtitle

TAUGHT = LESSONS[1:]
OPPOSITE = {Mark.SHADED: Mark.CROSSED, Mark.CROSSED: Mark.SHADED}


def play(lesson, command):
    """With settings that a lesson must not follow."""
    happened = lesson.apply(command, Assists(crosses_met_lines=True, finishes=False))
    assert lesson_heading(lesson) and lesson_slide(lesson).text
    return happened


def tap(lesson, cell, mark=None):
    return play(lesson, Place((cell,), mark or lesson.attempt.solution[cell]))


def guess_wrong(lesson, cell):
    return tap(lesson, cell, OPPOSITE[lesson.attempt.solution[cell]])


def at_its_task(name):
    lesson = Lesson(name)
    for _ in lesson.pages:
        assert not lesson.takes_marks and lesson_slide(lesson).text
        lesson.turn(1)
    assert lesson.phase is Phase.TASK
    return lesson


def do_the_step(lesson):
    return [event for cell in lesson.exercise.drill.step.cells for event in tap(lesson, cell)]


def test_there_is_a_lesson_for_each_technique_and_three_more():
    techniques = {each.id for each in Technique}
    assert set(LESSONS) == {RULES, WHERE_TO_TRY, MISSING_SUMS, *techniques}
    assert lesson_after("try_line") == WHERE_TO_TRY and lesson_after(LESSONS[-1]) is None


@pytest.mark.parametrize("name", TAUGHT)
def test_each_board_of_a_lesson_shows_what_the_lesson_claims(name):
    drills = [example_of(name), task_of(name), *(find_drill(name, Rng(n)) for n in range(2))]
    for puzzle, solution, marks, step in drills:
        assert brute.solutions(*puzzle) == [solution_rows(solution, puzzle.width)]
        assert all(mark in (Mark.OPEN, right) for mark, right in zip(marks, solution, strict=True))
        assert all(step.applied_to(marks)[cell] is solution[cell] for cell in step.cells)
        if name == WHERE_TO_TRY:
            assert is_stalled(puzzle, marks) and step.line == lines_to_try(puzzle, marks)[0].line
            continue
        assert find_hint(puzzle, marks, solution) == step
        if name == MISSING_SUMS:
            lines = [line for cell in step.cells for line in puzzle.lines_through(cell)]
            assert None in map(puzzle.sum_of, lines)
        else:
            assert step.technique.id == name


def test_the_first_lesson_ends_by_meeting_the_last_sum():
    lesson = Lesson(RULES)
    (refusal,) = tap(lesson, 1, Mark.SHADED)
    assert isinstance(refusal, events.BreaksLine)
    assert "Row 1 needs 2 more" in lesson_slide(lesson).text
    said = []
    for cell in (0, 2, 1, 4, 7):
        tap(lesson, cell)
        said.append(lesson_slide(lesson).text.split()[0])
    assert said == ["Row", "Teal", "Columns", "Columns", "One"]
    assert signs_of(lesson.attempt.marks) == "#x#.#..#."
    assert tap(lesson, 3)[-2:] == [Won(), events.GoalReached(is_unaided=True)]
    assert signs_of(lesson.attempt.marks) == "#x###xx#x" and lesson.phase is Phase.PROVED


def test_undo_takes_the_first_lesson_back_a_task():
    lesson = Lesson(RULES)
    tap(lesson, 0)
    tap(lesson, 2)
    assert lesson.first_task == 1
    play(lesson, Undo())
    assert lesson.first_task == 0 and signs_of(lesson.attempt.marks) == "#........"


def test_show_me_in_the_first_lesson_leads_to_a_whole_fresh_board():
    lesson = Lesson(RULES)
    tap(lesson, 0)
    lesson.show_answer()
    assert list(lesson_slide(lesson).ghosts) == [2]
    for expected in (Phase.HELPED, Phase.PROVED):
        for cell in cells_with(lesson.attempt.solution, Mark.SHADED):
            tap(lesson, cell)
        assert lesson.phase is expected
        lesson.supply(find_drill(RULES, Rng(1)))
        lesson.try_another()
    lesson.show_answer()
    assert lesson_slide(lesson).ghosts and lesson.first_task is None


@pytest.mark.parametrize("name", TAUGHT)
def test_a_lesson_done_unaided_passes_and_leads_into_practice(name):
    lesson = at_its_task(name)
    assert do_the_step(lesson)[-1] == events.GoalReached(is_unaided=True)
    assert lesson.phase is Phase.PROVED and play(lesson, Undo()) == []
    lesson.practise()
    assert lesson.phase is Phase.WAITING and lesson.wants_drill and not lesson.takes_marks
    lesson.supply(find_drill(name, Rng(0)))
    do_the_step(lesson)
    assert lesson_subtitle(lesson) == "Practice · 1 done"


@pytest.mark.parametrize("help_taken", ["a wrong guess", "Show me"])
@pytest.mark.parametrize("name", TAUGHT)
def test_being_told_the_answer_does_not_pass(name, help_taken):
    lesson = at_its_task(name)
    if help_taken == "Show me":
        lesson.show_answer()
        assert lesson.phase is Phase.ANSWER and lesson_slide(lesson).text
    else:
        before = lesson.attempt
        (refusal,) = guess_wrong(lesson, lesson.exercise.drill.step.cells[0])
        assert isinstance(refusal, events.WrongGuess) and lesson.attempt is before
        assert lesson_slide(lesson).wrong == refusal.cells
    do_the_step(lesson)
    assert lesson.phase is Phase.HELPED
    told = lesson.attempt.puzzle
    lesson.supply(find_drill(name, Rng(0)))
    lesson.try_another()
    do_the_step(lesson)
    assert (
        lesson.attempt.puzzle != told and lesson.phase is Phase.PROVED and not lesson.is_practising
    )


def test_each_kind_of_refusal_gets_its_reason():
    lesson = at_its_task("too_big")
    tap(lesson, 4, Mark.SHADED)
    assert "already right" in lesson_slide(lesson).text
    tap(lesson, 0)
    assert "Too big does not show it" in lesson_slide(lesson).text
    assert not lesson.exercise.was_told
    guess_wrong(lesson, 5)
    assert "dead end" in lesson_slide(lesson).text
    guess_wrong(lesson, lesson.exercise.drill.step.cross[0])
    assert "more than its sum" in lesson_slide(lesson).text


def test_a_drag_grows_over_the_marks_that_were_set_and_is_one_move():
    lesson = at_its_task("already_enough")
    line, start = lesson.exercise.drill.step.line, lesson.attempt.history
    cells = tuple(line.cells)
    for length in range(1, len(cells)):
        play(lesson, Place(cells[:length], Mark.CROSSED, drag_start=start))
    assert lesson.phase is Phase.PROVED and lesson.attempt.history.current.place == 1

    lesson = at_its_task("zero_line")
    cells = tuple(lesson.exercise.drill.step.line.cells)
    play(lesson, Place(cells[:2], Mark.CROSSED))
    play(lesson, Undo())
    assert not any(lesson.attempt.marks)

    lesson = at_its_task("single_weight")
    given = lesson.exercise.drill.marks
    assert play(lesson, Place((2, 7, 12), Mark.SHADED)) == [] and lesson.attempt.marks == given


def test_trial_marks_are_not_judged_until_they_are_kept():
    assert [name for name in LESSONS if Lesson(name).allows_trials] == list(TRIAL_LESSONS)
    lesson = at_its_task("try_line")
    step = lesson.exercise.drill.step
    wrong = step.cases[0]
    assert wrong.breaks
    play(lesson, TryWay(Way(step.line, tuple(map(step.line.weight, wrong.shade)))))
    assert lesson.attempt.position.has_trial and not lesson.exercise.was_told
    assert isinstance(play(lesson, KeepTrial())[0], events.WrongGuess)
    play(lesson, Undo())
    assert not lesson.attempt.position.has_trial


def test_where_to_try_accepts_any_line_that_proves_something():
    lesson = at_its_task(WHERE_TO_TRY)
    advised, *others = lesson.exercise.goals
    assert not lesson_slide(lesson).lines
    tap(lesson, next(cell for goal in others for cell in goal.cells if cell not in advised.cells))
    assert lesson.phase is Phase.PROVED


def test_pages_turn_both_ways_and_an_answer_stops_at_its_end():
    lesson = Lesson("try_line")
    assert not lesson.can_turn(-1) and tap(lesson, 0) == []
    lesson.turn(1)
    assert lesson.phase is Phase.EXAMPLE
    lesson.turn(-1)
    assert lesson.phase is Phase.IDEA
    lesson = at_its_task("try_line")
    lesson.show_answer()
    for _ in lesson.pages:
        lesson.turn(1)
    assert lesson.phase is Phase.ANSWER and not lesson.can_turn(1)


def test_the_last_lesson_shows_a_met_line_that_does_need_more_cells():
    lesson = Lesson(LESSONS[-1])
    idea, step, warning = lesson_pages(lesson)
    assert lesson.id == MINUS_WEIGHTS and "out of reach" in idea.text
    assert step.text == "Row 3 needs 4. Without the 4, it adds at most 3. So shade the 4."
    assert warning.text.startswith("Row 2 has met its sum of 5, but 1 + 2 − 3 adds 0")
    _, solution, marks, _ = lesson.worked_drill
    assert any(solution[c] is Mark.SHADED and not marks[c] for c in warning.lines[0].cells)
