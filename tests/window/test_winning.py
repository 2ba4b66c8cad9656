"""A win, and records that tell the truth."""

import pygame
import pytest

from conftest import HARD, attempt_at, board
from engine.generation.kinds import Kind
from engine.reasoning.techniques import Tier
from game.modes.dailies import dailies_of
from game.modes.levels import make_level, packs
from game.play.attempt import Attempt
from game.play.commands import ApplyHint
from game.play.moves import Assists
from game.play.slots import Slot
from game.scenes.common.routes import Pack, Play, Start
from game.ui.effects.particles import Firework
from game.ui.tree.node import State


def win(game, slot, seconds=0):
    game.go(Start(slot))
    game.wait(seconds)
    game.solve()


def fireworks(game):
    return [effect for effect, _ in game.scene.effects.running if isinstance(effect, Firework)]


def earned(game):
    return [
        a
        for a in ("star", "par", "streak")
        if game.has(f"win/{a}") and game.node(f"win/{a}").is_earned
    ]


def test_a_win_locks_the_board_and_is_recorded_once(launch):
    game = launch(Play(attempt_at(HARD)))
    game.wait(20)
    game.solve()
    solved = game.marks
    game.press("U", "X", "Ctrl+R")
    game.tap(0)
    game.wait(5)
    assert (game.marks, game.text("win/time")) == (solved, "0:20.00")
    game.close()
    again = launch(Start(game.attempt.slot))
    assert again.has("win") and again.progress.stats.solved == 1 and not again.scene.effects.running


@pytest.mark.parametrize(("over_par", "awards"), [(-5, ["star", "par"]), (5, ["star"])])
def test_the_time_is_set_against_par(game, over_par, awards):
    game.wait(game.attempt.par + over_par)
    game.solve()
    assert earned(game) == awards and game.text("win/par_time").startswith("Par ")


def test_pressing_only_hint_wins_but_sets_no_record(home):
    win(home, Slot.level("medium-7", 1), 200)
    home.go(Start(Slot.level("medium-7", 2)))
    home.press(*["H"] * 100)
    assert earned(home) == [] and "Your best" not in home.text("win/comparison")
    assert not fireworks(home) and home.progress.stats.kinds[0].best_seconds == 200


def test_only_a_new_best_gets_fireworks(home):
    shows = []
    for number, seconds in enumerate((30, 40, 11), 1):
        win(home, Slot.level("easy-5", number), seconds)
        shows.append(bool(fireworks(home)))
    assert shows == [False, False, True]
    assert home.text("win/comparison") == "Your best 5×5 Easy, by 19 seconds!"


def test_a_replay_is_called_one_wherever_it_is_shown_or_shared(game):
    game.press("H")
    game.wait(60)
    game.solve()
    game.press("A")
    assert board(game) == "" and game.text("clock") == "0:00"
    game.solve()
    game.click("share")
    assert (game.text("win/title"), earned(game)) == ("Replayed", ["star"])
    assert "Replayed in 0:00" in pygame.scrap.get_text() and "★" not in pygame.scrap.get_text()


def test_the_board_that_was_started_over_can_be_had_back(game):
    game.solve()
    game.press("A", "X", "P")
    game.click("other_board")
    assert game.has("win")
    game.click("other_board")
    assert board(game) == "x"


def test_a_shared_result_has_no_spoiler_and_opens_for_a_friend(game):
    game.press("Ctrl+C")
    assert pygame.scrap.get_text() == HARD
    game.solve()
    game.press("Ctrl+C")
    shared = pygame.scrap.get_text()
    assert "no hints ★" in shared and "#" not in shared
    game.paste(shared)
    assert game.text("card/title") == "One solution"


def test_finishing_a_days_three_dailies_is_an_occasion(home):
    seen = []
    for slot in dailies_of(home.context.today):
        win(home, slot, 61)
        seen.append(("streak" in earned(home), home.has("share_day"), bool(fireworks(home))))
    assert seen == [(True, False, False), (False, False, False), (False, True, True)]
    home.click("share_day")
    assert pygame.scrap.get_text().splitlines() == [
        "Kakurasu · Thursday 31 December",
        *(f"{tier} 1:01 ★ within par" for tier in ("Easy", "Medium", "Hard")),
    ]


def test_a_finished_pack_is_celebrated_and_shows_its_boards(home):
    *most, last = packs()["easy-5"].slots
    for slot in most:
        attempt = Attempt.of(slot, make_level(slot))
        home.saves.record_win(
            attempt.apply(ApplyHint(attempt.solution), Assists()).attempt, home.when
        )
    win(home, last, 9)
    assert home.text("win/title") == "Pack complete!" and fireworks(home)
    solution = home.attempt.solution
    home.go(Pack("easy-5"))
    assert home.has("trophy") and home.text(last.key).split("\n") == [
        "30",
        "0:09.00",
        "Star",
        "Par medal",
    ]
    assert solution in [getattr(node, "marks", None) for node in home.node(last.key).walk()]


def test_next_puzzle_goes_on_through_a_pack(home):
    win(home, Slot.level("easy-5", 1))
    home.press("N")
    assert home.attempt.slot == Slot.level("easy-5", 2)


def test_free_play_remembers_its_choice_and_destroys_no_game(launch):
    game = launch()
    game.click("puzzles", "free_play", "size/7", "tier/medium", "go")
    game.press("S", "Esc", "G")
    game.press("X", "Esc")
    game.close()
    again = launch()
    again.press("F")
    assert State.SELECTED in again.states("size/7") & again.states("tier/medium")
    assert len([node for node in again.layout.nodes if node.id.endswith("/status")]) == 2


def test_keys_pressed_while_a_puzzle_is_made_reach_it_and_esc_cancels(home):
    home.scene.go(Start(Kind(9, Tier.EXPERT)))
    home.app.turn([], home.now)
    home.key_down("Esc")
    assert home.has("today")
    home.scene.go(Start(Kind(9, Tier.HARD)))
    home.app.turn([], home.now)
    home.press("S")
    assert board(home) == "#"


def test_a_review_steps_through_the_solution_or_the_players_moves(game):
    game.solve()
    game.press("V")
    assert "Try a line" in game.text("card/text")
    game.press("M", "N", "Right")
    assert [State.SHADED in game.states(f"cell/{cell}") for cell in range(3)] == [True, True, False]
    game.press("W")
    game.wait(10)
    assert State.DISABLED in game.states("next")
