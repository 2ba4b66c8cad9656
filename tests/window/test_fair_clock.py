"""In ordinary play the clock runs exactly while the board can be read."""

from datetime import timedelta

import pygame
import pytest

from audit import faults, laid_out
from conftest import HARD, attempt_at, board
from engine.formats.fields import Reading
from engine.generation.kinds import Kind
from engine.reasoning.techniques import Tier
from game.play.slots import Slot
from game.scenes.common.routes import Play, Preview, Start
from game.ui.input.inputs import Signal
from game.ui.screen_reader.outline import outline

LEVEL = Slot.level("easy-5", 1)
LEAVE, RETURN = pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED


def is_readable(game):
    return game.has("board")


def veil(game):
    game.post(LEAVE)
    game.wait(11)
    assert game.has("veil")


def sleep_for_an_hour(game):
    game.when += timedelta(hours=1)
    game.wait(0)


def test_thinking_in_another_window_counts_for_as_long_as_the_board_shows(game):
    game.wait(3)
    game.post(LEAVE)
    game.wait(9.8)
    assert is_readable(game) and game.text("clock") == "0:12"
    game.wait(0.4)
    assert not is_readable(game)
    game.wait(30)
    game.post(RETURN)
    assert is_readable(game) and game.attempt.seconds == pytest.approx(13)


def test_each_absence_has_its_own_ten_seconds_and_they_all_count(game):
    for _ in range(3):
        game.post(LEAVE)
        game.wait(8)
        assert is_readable(game)
        game.post(RETURN)
    assert game.attempt.seconds == 24


def test_a_board_opened_without_the_focus_is_veiled_ten_seconds_later(home):
    home.post(LEAVE)
    home.wait(30)
    home.go(Start(LEVEL))
    home.wait(9)
    assert is_readable(home)
    home.wait(9)
    assert not is_readable(home) and home.attempt.seconds == 10


def test_with_the_veil_turned_off_the_board_stays_and_its_clock_runs(game):
    game.change_setting("veil_when_away", False)
    game.post(LEAVE)
    game.wait(30)
    assert is_readable(game) and game.text("clock") == "0:30"


@pytest.mark.parametrize("veils", [True, False])
def test_minimising_hides_the_board_at_once_and_coming_back_shows_it(game, veils):
    game.change_setting("veil_when_away", veils)
    game.wait(3)
    game.post(pygame.WINDOWMINIMIZED)
    assert not is_readable(game)
    game.wait(20)
    game.post(RETURN)
    assert is_readable(game) and game.attempt.seconds == 3


def test_a_board_that_is_made_while_minimised_starts_no_clock(home):
    home.change_setting("veil_when_away", False)
    home.scene.go(Start(Kind(9, Tier.HARD)))
    home.post(pygame.WINDOWMINIMIZED)
    home.finish_work()
    home.wait(20)
    assert home.has("veil") and home.attempt.seconds == 0


@pytest.mark.parametrize("straight_in", [False, True])
def test_a_puzzle_that_is_opened_while_minimised_starts_no_clock(home, straight_in):
    home.change_setting("veil_when_away", False)
    home.scene.go(Preview(Reading(attempt_at(HARD).puzzle), straight_in))
    home.post(pygame.WINDOWMINIMIZED)
    home.finish_work()
    home.wait(20)
    home.post(RETURN)
    if not straight_in:
        home.click("go")
    assert home.attempt.seconds == 0


def test_sleep_pauses(game):
    game.wait(3)
    sleep_for_an_hour(game)
    game.wait(5)
    assert game.has("paused") and not is_readable(game) and game.attempt.seconds == 3


def test_sleep_while_away_veils_even_a_board_that_is_kept_shown(game):
    game.change_setting("veil_when_away", False)
    game.post(LEAVE)
    sleep_for_an_hour(game)
    game.wait(5)
    assert not is_readable(game)
    game.post(RETURN)
    assert is_readable(game) and game.attempt.seconds == 0


@pytest.mark.parametrize("absence", [LEAVE, pygame.WINDOWMINIMIZED])
def test_coming_back_does_not_end_a_pause(game, absence):
    game.press("P")
    game.post(absence)
    game.wait(20)
    game.post(RETURN)
    assert game.has("paused")
    game.press("P")
    assert is_readable(game) and game.attempt.seconds == 0


def test_losing_the_pad_pauses_and_never_resumes(game):
    for _ in range(2):
        game.scene.notice(Signal.PAD_UNPLUGGED)
        game.post(pygame.WINDOWEXPOSED)
        assert game.has("paused")


@pytest.mark.parametrize("order", ["focus first", "focus, then a slow frame", "click first"])
def test_the_click_that_brings_the_focus_back_marks_nothing(game, order):
    cell = game.at(0)
    veil(game)
    if order != "click first":
        game.post(RETURN)
    if order == "focus, then a slow frame":
        game.now += 1
    game.post(pygame.MOUSEBUTTONDOWN, pos=cell, button=1)
    game.wait(1.5)
    game.post(pygame.MOUSEMOTION, pos=game.at(1), rel=(0, 0), buttons=(1, 0, 0))
    game.post(pygame.MOUSEBUTTONUP, pos=game.at(1), button=1)
    assert board(game) == ""
    game.tap(0)
    assert board(game) == "#"


def test_a_click_on_a_board_that_is_still_shown_marks_its_cell(game):
    game.post(LEAVE)
    game.wait(5)
    game.post(RETURN)
    game.tap(0)
    assert board(game) == "#"


def test_the_veil_looks_and_reads_the_same_whatever_is_under_it(launch):
    seen = []
    for code, keys in ((HARD, ["W", "S", "H"]), ("r7.6.10.6.8-c6.10.10.8.5", ["X"])):
        game = launch(Play(attempt_at(code)))
        game.press(*keys)
        veil(game)
        spoken = [item.name for item in outline(game.layout.root, game.scene.title).walk()]
        seen.append((spoken, pygame.image.tobytes(game.still_picture(), "RGB")))
    assert seen[0] == seen[1]


def test_a_hint_is_still_there_when_the_veil_lifts(game):
    game.press("H")
    hint = game.text("card/text")
    veil(game)
    game.post(RETURN)
    assert game.text("card/text") == hint and len(game.attempt.hints) == 1


def test_a_solved_board_is_never_hidden(game):
    game.solve()
    game.post(pygame.WINDOWMINIMIZED)
    sleep_for_an_hour(game)
    game.wait(11)
    assert is_readable(game) and game.has("win")


def test_the_time_up_to_the_veil_is_saved(launch):
    game = launch(Start(LEVEL))
    game.press("X")
    game.wait(2)
    veil(game)
    assert launch(Start(LEVEL)).text("clock") == "0:12"


def test_a_window_whose_clock_runs_on_takes_no_move_from_the_one_in_use(launch):
    idle = launch(Start(LEVEL))
    idle.press("X")
    idle.post(LEAVE)
    busy = launch(Start(LEVEL))
    busy.press("Right", "S")
    idle.wait(11)
    busy.press("Right", "X")
    idle.post(RETURN)
    assert board(idle) == board(busy) == "x#x"
    assert not idle.progress.has_other_board(LEVEL)


@pytest.mark.parametrize("size", [(600, 480), (600, 1000), (1280, 800)])
def test_the_veil_fits_any_window(game, size):
    veil(game)
    assert not list(faults(laid_out(game, size, 125)))
