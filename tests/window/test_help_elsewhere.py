"""Help belongs to the puzzle, wherever it was given."""

import pygame
import pytest

from conftest import HARD, attempt_at
from engine.formats.notation import code_of
from game.modes.levels import make_level
from game.play.slots import Slot
from game.scenes.common.routes import Play, Start

LEVEL = Slot.level("easy-5", 1)
PUZZLE = make_level(LEVEL).puzzle
COPIES = {
    "itself": PUZZLE,
    "swapped": PUZZLE.transposed(),
    "less a sum": PUZZLE.without(PUZZLE.lines[:1]),
}


def win_level(game):
    game.go(Start(LEVEL))
    game.solve()
    return game.progress.win(LEVEL)


@pytest.mark.parametrize("copy", COPIES)
def test_a_hint_on_any_copy_costs_the_star_the_medal_and_the_best_time(launch, copy):
    launch(Play(attempt_at(code_of(COPIES[copy])))).press("H")
    game = launch(Start(LEVEL))
    assert "counts as a hint" in game.text("message")
    win = win_level(game)
    assert not (win.has_star or win.has_par_medal or game.progress.stats.kinds[0].best_seconds)


def test_solving_the_swapped_copy_is_help_too_but_only_looking_at_it_is_not(launch):
    game = launch(Play(attempt_at(code_of(COPIES["swapped"]))))
    game.press("X")
    assert not launch(Start(LEVEL)).attempt.hints
    game.press("U")
    game.solve()
    assert not win_level(game).has_star


def test_help_in_another_window_counts_even_if_this_one_never_hears_of_it(launch):
    game = launch(Start(LEVEL))
    launch(Play(attempt_at(code_of(COPIES["swapped"])))).press("H")
    game.solve()
    assert not game.progress.win(LEVEL).has_star


def test_a_replay_can_still_earn_the_star(launch):
    game = launch(Play(attempt_at(code_of(COPIES["swapped"]))))
    game.press("H")
    win_level(game)
    game.click("start_over")
    game.solve()
    assert game.progress.stats.record(LEVEL).has_star


@pytest.mark.parametrize("has_answers", [True, False])
def test_an_answer_page_is_a_hint_and_the_game_says_so_first(launch, has_answers):
    game = launch(Start(LEVEL))
    game.press("Ctrl+P")
    if has_answers:
        game.click("answers")
    assert game.has("answers/note") == has_answers
    game.click("go", "back")
    game.solve()
    assert game.progress.win(LEVEL).has_star != has_answers


@pytest.mark.parametrize("flags", [["--solutions"], []])
def test_so_is_one_printed_on_the_command_line(launch, run, tmp_path, flags):
    _, told, _ = run("print", code_of(COPIES["swapped"]), "--output", tmp_path / "a.pdf", *flags)
    assert ("count as a hint" in told) == bool(flags) != win_level(launch()).has_star


@pytest.mark.parametrize(
    ("code", "leaves"), [(code_of(PUZZLE), True), (code_of(PUZZLE), False), (HARD, False)]
)
def test_time_spent_reading_a_preview_goes_on_the_puzzles_clock(home, code, leaves):
    home.paste(code)
    home.wait(300)
    home.post(pygame.WINDOWMINIMIZED)
    home.wait(50)
    home.post(pygame.WINDOWFOCUSGAINED)
    home.press("Esc" if leaves else "G")
    if leaves:
        home.go(Start(LEVEL))
    assert home.text("clock") == "5:00"
