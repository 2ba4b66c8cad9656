import pygame
import pytest

from engine.rules.puzzle import Mark


@pytest.fixture
def running(home):
    home.press("R", "Enter")
    home.wait(3.5)
    return home


def shade_board(game):
    game.wait(1)
    game.mark(
        [mark if mark is Mark.SHADED else Mark.OPEN for mark in game.board.pen.attempt.solution]
    )


def test_the_countdown_hides_the_board_and_costs_no_time(home):
    home.press("R", "G", "S")
    home.wait(2.5)
    assert "4×4 board" not in [widget.label for widget in home.layout.widgets]
    assert home.scene.rush.seconds_left == 180 and not any(home.marks)


def test_shading_alone_solves_and_the_next_board_is_there_at_once(running):
    for number in range(2, 6):
        shade_board(running)
        assert f"Board {number}" in running.words and not any(running.marks)
    assert "5×5 Easy" in running.words and running.scene.rush.seconds_left > 180


def test_hints_are_off_and_a_wrong_shade_says_what_it_cost(running):
    running.press("H", "H")
    assert not any(running.marks)
    running.tap(running.board.pen.attempt.solution.index(Mark.CROSSED))
    assert "Wrong shade: −10 s" in running.words


@pytest.mark.parametrize("by_key", [True, False])
def test_pausing_or_leaving_the_window_hides_the_board_and_stops_the_clock(running, by_key):
    left = running.scene.rush.seconds_left
    running.press("P") if by_key else running.post(pygame.WINDOWFOCUSLOST)
    running.wait(500)
    assert "4×4 board" not in [widget.label for widget in running.layout.widgets]
    assert running.scene.rush.seconds_left == left


def test_a_run_is_paused_when_the_computer_wakes(running):
    running.now += 3600
    running.wait(1)
    assert "Paused" in running.words


def test_a_run_ends_in_the_top_ten_and_a_late_tap_starts_no_other(running, launch):
    shade_board(running)
    while "A new best!" not in running.words:
        running.wait(0.5)
    running.press("Space")
    assert "1 board solved, with 0 wrong shades." in running.words
    assert "Best score 160" in launch().words


def test_a_run_cut_short_keeps_its_score(running, launch):
    shade_board(running)
    shade_board(running)
    assert [run.score for run in launch().saves.top_ten()] == [480]
