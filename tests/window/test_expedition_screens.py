"""An Expedition is played through its screens."""

import pytest

from engine.rules.puzzle import Mark
from gallery_arcade import (
    COUNTDOWN_SECONDS,
    carry,
    reach_stall,
    run_down_to,
    run_of,
    shade_solution,
    take_door,
)
from game.modes.arcade.challenges import Challenge
from game.modes.expedition.charms import CHARMS
from game.modes.expedition.trail import BOARDS, Guardian
from game.modes.introductions import twist_due
from game.progress.items.runs import ArcadeMode
from game.scenes.common.routes import Arcade, ArcadeRun
from game.text.formats import number
from game.text.modes.expedition import charm_rule, guardian_rule
from game.text.puzzles.twists import twist_idea
from game.ui.arcade.emblems import pictures
from game.ui.audio.sounds import Sound
from game.ui.board.state import sum_id
from game.ui.paint.canvas import Canvas
from game.ui.paint.icons import Glyph
from game.ui.tree.node import State

EXPEDITION = ArcadeRun(ArcadeMode.EXPEDITION)


@pytest.fixture
def game(launch):
    game = launch(EXPEDITION)
    game.wait(COUNTDOWN_SECONDS)
    return game


def kit(game):
    return run_of(game).kit


def under(game, guardian):
    run = run_of(game)
    run.door = run.door._replace(guardian=guardian)
    carry(game)


def test_every_charm_and_guardian_has_an_emblem_of_its_own():
    drawn = [pictures()[name] for name in (*CHARMS, *Guardian)]
    assert len(set(drawn)) == len(drawn) and {*map(len, drawn)} == {11 * 11}


@pytest.mark.parametrize("is_reduced", [False, True])
def test_the_total_is_made_step_by_step_and_a_charm_lights_and_sounds(
    game, monkeypatch, is_reduced
):
    game.change_setting("reduced_motion", is_reduced)
    heard, seen, lit = [], [], False
    monkeypatch.setattr(game.context.speaker, "play", lambda sound, step=0: heard.append(sound))
    carry(game, "acorn")
    purse = game.text("score")
    shade_solution(game)
    assert game.text("score") == purse
    while game.has("board"):
        seen.append(int(game.text("sparks")))
        lit |= game.node("charm/acorn").is_lit
        total = game.has("banner") and game.text("banner")
        game.wait(0.05)
    assert seen == sorted(seen) and len(set(seen)) > 4 and lit and Sound.CHARM in heard
    assert total == f"{seen[-1]} × {kit(game).glow} = {run_of(game).record.score}"
    assert game.text("purse") == number(kit(game).purse)


def test_a_press_skips_the_counting_and_the_next_one_opens_no_door(game):
    shade_solution(game)
    game.wait(0.4)
    game.press("Space", "Space", "1")
    assert game.has("stall") and not kit(game).charms


def test_the_lantern_waits_at_the_stall_where_keys_buy_and_choose(game, launch):
    game.wait(40)
    reach_stall(game)
    carry(game, purse=5000)
    left, ware = run_of(game).seconds_left, run_of(game).stall.wares[1]
    game.wait(20)
    game.press("2", "Enter", "O")
    assert [each.id for each in kit(game).charms] == [ware.charm] and game.text("ware/2") == "Sold"
    assert game.text("ware/1").startswith("Buy · ")
    assert game.text("oil") == "Oil: +30 s for 15"
    again = launch(EXPEDITION)
    again.wait(0.5)
    assert again.has("stall") and run_of(again).seconds_left == left + 30
    door = run_of(again).doors[2]
    again.press("6")
    again.wait(1)
    assert again.attempt.puzzle.across == door.weights and again.scene.takes_marks


def test_a_trade_that_cannot_be_made_says_why_and_a_charm_can_be_let_go(game):
    reach_stall(game)
    carry(game, "anchor", "snail", "owl", "comet", "moth", purse=-kit(game).purse)
    game.click("restock")
    assert f"{run_of(game).stall.restock_price} short" in game.text("message")
    game.click("ware/1")
    assert "make room" in game.text("message")
    game.click("charm/owl", "let_go")
    assert len(kit(game).charms) == 4 and game.text("purse") == "25"


def test_a_charm_is_read_by_click_by_key_and_in_the_pause_in_a_small_window(game):
    game.resize((600, 480))
    carry(game, "anchor")
    game.click("charm/anchor")
    assert charm_rule("anchor") in game.text("message") and game.focused == "board"
    game.context.message = None
    game.press("Tab", "Enter")
    assert charm_rule("anchor") in game.text("message")
    game.press("P")
    assert charm_rule("anchor") in game.text("charms")


def test_a_twist_is_explained_until_one_board_of_it_is_solved(game):
    reach_stall(game)
    take_door(game, 2)
    puzzle = game.attempt.puzzle
    assert game.text("tip") == twist_idea(twist_due(puzzle, game.progress))
    reach_stall(game)
    assert not twist_due(puzzle, game.progress)


def test_a_total_stands_between_no_signs_that_could_be_read_as_arithmetic(game, monkeypatch):
    shade_solution(game)
    while not game.has("banner"):
        game.wait(0.1)
    drawn = set()
    monkeypatch.setattr(Canvas, "icon", lambda _, glyph, *rest, **named: drawn.add(glyph))
    game.wait(0.4)
    game.picture()
    assert Glyph.SPARKLE in drawn and not drawn & {Glyph.FORWARD, Glyph.BACK}


def test_a_door_without_a_reward_says_so_and_does_not_promise_an_easy_board(game):
    reach_stall(game)
    assert game.text("door/1").endswith("No reward")


def test_the_owl_gives_one_hint(game):
    assert not game.has("hint")
    carry(game, "owl")
    game.press("H")
    hinted = game.marks
    game.press("H")
    assert Mark.SHADED in hinted and game.marks == hinted and not game.has("hint")


@pytest.mark.parametrize("guardian", [Guardian.BAT, Guardian.MIRROR])
def test_a_guardian_that_hides_the_figures_hides_them_everywhere(game, guardian):
    game.press("W")
    assert game.has("needs") and game.has("ways/row")
    under(game, guardian)
    line, total = next(iter(game.attempt.puzzle.printed))
    shown = 10 - total if guardian is Guardian.MIRROR else total
    assert game.text(sum_id(line)) == f"Row 1: sum {shown}"
    assert guardian_rule(guardian) in game.text("guardian")
    assert not any(map(game.has, ("needs", "ways", "ways/row")))


def test_the_sphinx_disables_cross(game):
    under(game, Guardian.SPHINX)
    assert State.DISABLED in game.states("mark/crossed")


def test_the_lantern_going_out_ends_the_run(game):
    run_down_to(game, -0.01)
    assert game.text("banner") == "The lantern is out"
    game.wait(2)
    assert game.has("result")


def test_a_whole_run_teaches_announces_its_guardians_and_opens_the_next_depth(game, launch):
    assert game.has("tip")
    backdrops = set()
    for board in range(1, BOARDS):
        backdrops.add(game.scene.backdrop.name)
        reach_stall(game)
        announced = game.text("guardian")
        if board == 3:
            assert number(run_of(game).stall_before(4).oil_price) in game.text("advice")
        take_door(game)
        assert game.has("guardian") == (board % 4 == 3)
        assert not game.has("guardian") or game.text("guardian") in announced
    reach_stall(game)
    assert "Depth 2 is open" in game.text("victory/text") and len(backdrops) == 3
    game = launch(EXPEDITION)  # The win is still celebrated if the game was closed before it.
    assert game.has("victory")
    game.press("G")
    take_door(game)
    assert game.text("trail") == "Board 13 of 24"
    game.go(Arcade())
    game.click("expedition", "variant/2")
    assert State.DISABLED in game.states("variant/3")
    game.press("G")
    game.wait(COUNTDOWN_SECONDS)
    assert run_of(game).record.variant == 2 and not game.has("tip")


def test_a_rematch_after_a_race_is_on_new_boards_and_counts(home):
    home.paste(Challenge(ArcadeMode.EXPEDITION, "7", ((9.0, 40),), 1, "Sam").code)
    home.wait(COUNTDOWN_SECONDS)
    home.press("Esc")
    home.click("end")
    home.wait(1)
    assert home.text("again") == "Rematch"
    home.click("again")
    assert run_of(home).record.seed != "7" and not run_of(home).record.is_practice


def test_a_board_is_seen_solved_just_after_its_last_shade(game):
    shade_solution(game)
    assert not game.node("board").state.is_won
    game.wait(3 / 60)
    assert game.node("board").state.is_won
