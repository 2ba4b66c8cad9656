from datetime import datetime, timedelta

import numpy as np
import pygame
import pytest

from audit import contrast, faults, laid_out
from engine.rules.puzzle import Mark
from gallery_arcade import (
    COUNTDOWN_SECONDS,
    FRIEND,
    clear_boards,
    run_down_to,
    run_of,
    shade_solution,
    slip,
)
from game.cli import window
from game.cli.errors import UsageError
from game.cli.main import main
from game.modes.arcade.challenges import Challenge, challenge_in
from game.modes.arcade.rules import RULES
from game.progress.items.runs import ArcadeMode, RunRecord
from game.scenes.arcade.front import ArcadeScene
from game.scenes.arcade.tally import TallyScene
from game.scenes.common.routes import Arcade, ArcadeRun, Race
from game.ui.arcade.heat import arcade_backdrop
from game.ui.audio.sounds import Music, Sound
from game.ui.paint.backdrops import Backdrop, painted
from game.ui.paint.theme import THEMES, Ink
from game.ui.tree.node import State

RUSH, DAILY, SURVIVAL, SPRINT, EXPEDITION = ArcadeMode


@pytest.fixture
def start(launch):
    def start(mode, rival=None):
        game = launch(ArcadeRun(mode, rival))
        game.wait(COUNTDOWN_SECONDS)
        return game

    return start


@pytest.fixture
def rush(start):
    return start(RUSH)


def time_up(game):
    run_down_to(game, -0.01)
    game.wait(2)


def listen(game, monkeypatch):
    """It hears the run from now on, and marks from the next board on."""
    heard = []
    monkeypatch.setattr(game.context.speaker, "play", lambda sound, step=0: heard.append(sound))
    return heard


@pytest.mark.parametrize("key", ["G", "Enter", "1"])
def test_the_countdown_hides_the_board_and_costs_no_time(home, key):
    home.press("R", key, "S", "Space")
    home.wait(1.5)
    assert home.text("countdown") == "1" and not home.has("board")
    assert run_of(home).seconds_left == 180 and not any(home.marks)
    home.wait(0.4)
    home.press("X")
    assert home.marks[0] is Mark.CROSSED


def test_a_solved_board_is_seen_whole_and_the_next_is_live_within_seven_tenths_of_a_second(rush):
    first = rush.attempt.puzzle
    shade_solution(rush)
    left = run_of(rush).seconds_left
    rush.wait(0.3)
    assert rush.node("board").state.is_won and rush.text("news/points") == "+176"
    rush.wait(0.2)
    assert rush.attempt.puzzle != first and rush.text("score") == "176"
    rush.tap(0)
    rush.press("Right", "Space")
    rush.wait(0.19)
    assert not any(rush.marks) and run_of(rush).seconds_left == left
    rush.press("X")
    assert rush.marks[0] is Mark.CROSSED


def test_lights_and_music_build_with_the_combo_and_a_new_size_gets_a_banner(rush):
    backdrops = {rush.scene.backdrop}
    for combo in (2, 3, 4, 5):
        assert rush.has("banner") == (combo == 5)
        clear_boards(rush, 1, seconds=2)
        backdrops.add(rush.scene.backdrop)
        assert (rush.text("combo"), rush.scene.music) == (f"Combo ×{combo}", (Music.BEAT, combo))
        if combo == 4:
            assert rush.text("banner") == "5×5 Easy"
            others = [node for node in rush.layout.nodes if node.on_press or node.id == "clock"]
            assert rush.node("banner").rect.collidelist([node.rect for node in others]) == -1
    assert len(backdrops) == 5


def test_the_time_bar_moves_above_three_minutes_and_the_fuse_burns(rush):
    clear_boards(rush, 3)
    before = rush.node("time")
    rush.wait(15)
    after = rush.node("time")
    assert 1 > before.seconds / before.full > after.seconds / after.full and after.seconds > 180
    assert rush.node("combo").fuse == pytest.approx(0.66, abs=0.01)


@pytest.mark.parametrize("is_reduced", [False, True])
def test_a_wrong_shade_shows_its_cost_and_never_sounds_like_a_mark(rush, monkeypatch, is_reduced):
    rush.change_setting("reduced_motion", is_reduced)
    heard = listen(rush, monkeypatch)
    clear_boards(rush, 1)
    heard.clear()
    rush.press("H", "H")
    slip(rush)
    assert heard == [Sound.REFUSED, Sound.COMBO_LOST, Sound.MISTAKE]
    assert (rush.text("news/stake"), rush.text("news/combo")) == ("−10 s", "Combo lost")
    assert rush.text("place") == "Board 2 · worth 80" and rush.text("news/worth") == "Half points"
    assert rush.states(f"cell/{rush.marks.index(Mark.CROSSED)}") >= {State.WRONG}
    assert bool(rush.scene.effects.running) != is_reduced


def test_a_drag_ends_at_its_first_wrong_cell(rush):
    solution = run_of(rush).solution
    row = next(r for r in range(0, 16, 4) if solution[r : r + 4].count(Mark.CROSSED) > 1)
    rush.drag(rush.at(row), rush.at(row + 3))
    assert run_of(rush).record.mistakes == 1


def sleep(game):
    game.when += timedelta(hours=1)  # the monotonic clock does not move
    game.wait(0.1)


@pytest.mark.parametrize(
    "pause",
    [
        lambda game: game.press("Esc"),
        lambda game: game.press("P"),
        lambda game: game.post(pygame.WINDOWFOCUSLOST),
        lambda game: game.press("F1", "Esc"),
        sleep,
    ],
)
def test_a_pause_hides_the_board_and_stops_the_clock_until_esc(rush, pause):
    left = run_of(rush).seconds_left
    pause(rush)
    rush.wait(20)
    assert rush.has("paused") and not rush.has("board") and rush.scene.music[0] is None
    rush.press("Esc")
    assert rush.has("board") and run_of(rush).seconds_left == left


def test_the_last_ten_seconds_tick_and_time_up_freezes_the_board(rush, monkeypatch):
    run_down_to(rush, 10.5)
    assert not rush.has("alarm")
    heard = listen(rush, monkeypatch)
    rush.wait(10.4)
    assert rush.has("alarm") and rush.text("clock") == "0:01"
    rush.wait(0.2)
    rush.tap(run_of(rush).solution.index(Mark.SHADED))
    rush.press("Space", "Esc")
    assert heard == [*[Sound.TICK] * 10, Sound.TIME_UP]
    assert rush.text("banner") == "Time's up!" and not any(rush.marks)


def test_the_tally_and_one_key_to_start_again(rush, launch):
    clear_boards(rush, 3)
    slip(rush)
    shade_solution(rush, leaving=2)
    right = run_of(rush).record.shades + rush.marks.count(Mark.SHADED)
    run_down_to(rush, -0.01)
    rush.wait(1.3)
    rush.press("Space")  # meant for the board
    said = [rush.text(id) for id in ("boards", "best_combo", "accuracy", "score", "medal", "place")]
    assert said == ["3", "×4", f"{100 * right // (right + 1)}%", "1,052", "Bronze", "A new best!"]
    assert sum(State.HINTED in rush.states(f"cell/{cell}") for cell in range(25)) == 2
    assert State.SELECTED in rush.states("table/rush/1")
    rush.wait(0.5)
    rush.press("Space")
    rush.wait(1.9)
    assert rush.has("board") and rush.text("race/goal") == "Best 1,052"
    assert "Waiting: Rush" in launch().text("arcade")
    rush.wait(260)
    assert "Best 1,052" in launch().text("arcade")


def test_a_run_cut_short_keeps_its_score_and_one_never_begun_leaves_none(rush, launch):
    clear_boards(rush, 2)
    game = launch()
    game.press("R", "2", "Esc", "Q")
    assert isinstance(game.scene, ArcadeScene) and game.text("table/rush/1/score") == "526"
    assert not game.progress.daily_rush(game.context.today)


def test_the_first_daily_rush_is_recorded_and_shared_and_the_rest_are_practice(start):
    game = start(DAILY)
    assert game.attempt.puzzle == RULES[DAILY].make_board("2026-12-31", 0).puzzle
    clear_boards(game, 1)
    game.press("Esc", "Q", "Q")
    game.wait(1)
    game.press("G")
    game.wait(COUNTDOWN_SECONDS)
    clear_boards(game, 3)
    game.press("Esc", "Q")
    game.wait(1)
    assert (game.text("score"), game.text("place")) == ("1,052", "Practice")
    game.press("Esc", "R")
    game.click("daily", "daily/share")
    assert challenge_in(pygame.scrap.get_text()).score == 175
    assert [run.score for run in game.progress.top_ten(DAILY)] == [175]


@pytest.mark.parametrize(
    ("mode", "cost"), [(RUSH, "10 seconds"), (DAILY, "10 seconds"), (SURVIVAL, "a life")]
)
def test_the_cost_of_a_wrong_shade_is_told_before_the_run(home, mode, cost):
    home.press("R")
    if mode is not RUSH:
        home.click(mode)
    assert f"costs {cost} and half" in home.text(f"{mode}/cost")
    home.click("play")
    assert f"costs {cost} and half" in home.text("cost")


def test_the_expedition_says_what_a_slip_is(home):
    home.click("arcade", "expedition")
    assert home.text("expedition/cost") == "A wrong shade is a slip, and spills 12 seconds of oil."


def test_the_daily_rush_that_counts_says_so_and_asks_before_it_is_ended(launch):
    game = launch(ArcadeRun(DAILY))
    assert "This run counts" in game.text("rules")
    game.wait(COUNTDOWN_SECONDS)
    game.press("Esc", "Q")
    assert "Today's score will be 0" in game.text("ending/text")
    game.press("Enter")
    clear_boards(game, 1)
    game.press("Esc", "Q", "Q")
    assert game.text("score") == "175" and game.progress.daily_rush(game.context.today).score == 175


def test_the_time_bar_never_grows_as_time_runs_out(rush):
    shares = []
    for left in (20, 11, 9, 5):
        run_down_to(rush, left)
        shares.append(rush.node("time").seconds / rush.node("time").full)
    assert shares == sorted(shares, reverse=True)


def test_the_tally_is_whole_from_the_start_and_says_why_a_run_has_no_place(rush):
    rush.press("Esc", "Q")
    rush.wait(0.5)
    shown = rush.picture()
    for id in ("top_ten", "last_board"):
        rect = rush.node(id).rect
        assert shown.get_at((rect.left + 8, rect.centery))[:3] == THEMES["dark"].panel
    assert rush.text("place") == "No board solved"


def test_discard_waits_for_a_trial(start):
    game = start(SURVIVAL)
    assert State.DISABLED in game.states("discard")
    game.press("T")
    game.tap(0)
    game.click("discard")
    assert State.DISABLED in game.states("discard") and not game.attempt.position.has_trial


def test_survival_put_down_between_boards_goes_on_with_the_next(start):
    game = start(SURVIVAL)
    shade_solution(game)
    game.press("Esc", "Q", "R")
    game.click("survival")
    assert game.text("survival/status") == "Resume board 2 · 3 lives"
    game.press("3", "Enter")
    game.wait(COUNTDOWN_SECONDS + 1)
    clear_boards(game, 1)
    assert game.text("score") == "660"
    assert game.attempt.puzzle == run_of(game).make_board(2).puzzle


def test_the_last_life_ends_survival_for_good(start, launch):
    game = start(SURVIVAL)
    clear_boards(game, 1)
    for _ in range(3):
        slip(game)
    assert game.text("banner") == "Out of lives" and not launch().progress.runs_under_way()
    game.wait(2)
    assert isinstance(game.scene, TallyScene) and game.text("table/survival/1/score") == "160"


def test_a_friend_pastes_the_shared_text_and_races_on_the_same_boards(rush, launch):
    first = rush.attempt.puzzle
    clear_boards(rush, 2, seconds=10)
    time_up(rush)
    rush.press("Ctrl+C")
    friend = launch()
    friend.paste(f"can you beat this?\n{pygame.scrap.get_text()}")
    assert "511 points" in friend.text("rules")
    friend.wait(COUNTDOWN_SECONDS)
    assert friend.attempt.puzzle == first and friend.text("race/lead") == "Neck and neck"
    clear_boards(friend, 1, seconds=5)
    assert friend.text("race/lead") == "173 ahead"
    friend.wait(16)
    assert friend.text("race/lead") == "338 behind"
    clear_boards(friend, 2)
    assert friend.text("race/lead") == "Friend beaten!"
    time_up(friend)
    assert friend.text("race") == "You beat your friend by 521 points!"


def test_a_damaged_code_or_none_gets_a_message(home):
    home.paste(FRIEND.code[:-3])
    assert "damaged" in home.text("message") and home.has("today")
    home.press("Esc", "R")
    pygame.scrap.put_text("hello")
    home.click("paste")
    assert "no challenge code" in home.text("message") and isinstance(home.scene, ArcadeScene)


def test_a_score_from_format_1_is_listed_and_raced_but_cannot_be_shared(home):
    old = RunRecord("old", RUSH, "", datetime(2026, 5, 1), score=2400, boards=8, seconds=300)
    home.saves.keep_work("old", None, "visit", None, old)
    home.press("R")
    assert "2,400" in home.text("table/rush/1") and State.DISABLED in home.states("rush/share")
    home.press("G")
    assert home.text("race/goal") == "Best 2,400"


@pytest.mark.parametrize(
    ("arguments", "route"),
    [
        (["--arcade", "Survival"], ArcadeRun(SURVIVAL)),
        ([FRIEND.code], Race(FRIEND.code, waits=False)),
    ],
)
def test_play_opens_on_a_run(monkeypatch, arguments, route):
    opened = []
    monkeypatch.setattr(window, "open_window", lambda first, _: opened.append(first) or 0)
    assert main(["play", *arguments]) == 0 and opened == [route]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [([FRIEND.code[:-1]], "damaged"), (["--arcade", "rush", "--daily", "easy"], "cannot go with")],
)
def test_play_refuses_before_opening_a_window(monkeypatch, arguments, cause):
    monkeypatch.setattr(window, "open_window", None)
    with pytest.raises(UsageError, match=cause):
        main(["play", *arguments])


@pytest.mark.parametrize(("key", "mode"), list(zip("12345", ArcadeMode, strict=True)))
def test_each_digit_on_the_front_starts_its_mode(launch, key, mode):
    game = launch(Arcade())
    game.press(key)
    assert run_of(game).record.mode is mode


def test_one_key_restarts_a_rush_and_keeps_its_score(rush):
    clear_boards(rush, 1)
    was = run_of(rush).record
    rush.press("R")
    rush.wait(COUNTDOWN_SECONDS)
    assert run_of(rush).record.seed != was.seed and rush.text("score") == "0"
    assert [run.score for run in rush.progress.top_ten(RUSH)] == [was.score]
    assert len(rush.progress.runs_under_way()) == 1


def test_restarting_asks_before_it_ends_the_days_daily_rush(start):
    game = start(DAILY)
    was = run_of(game).record.id
    game.press("R", "R")
    assert game.has("ending")
    game.press("Enter")
    assert game.has("board") and run_of(game).record.id == was


def test_the_fuse_is_seen_to_pay_and_to_drop_the_combo(rush):
    clear_boards(rush, 2)
    assert rush.text("news/worth") == "+31 for the fuse" and rush.text("combo") == "Combo ×3"
    rush.wait(16 * RULES[RUSH].fuse.seconds_per_cell + 0.5)
    assert rush.text("news/combo") == "The fuse is out" and rush.text("combo") == "Combo ×2"


def test_survival_lists_ways_and_tries_one_at_no_cost(start):
    game = start(SURVIVAL)
    game.press("Q", "Space")
    assert game.has("ways/row") and game.attempt.position.has_trial and run_of(game).lives == 3


def test_a_sprint_of_the_chosen_size_counts_up_and_shows_splits_against_the_best(launch):
    game = launch(Arcade())
    game.click("sprint", "variant/4", "play")
    game.wait(COUNTDOWN_SECONDS)
    assert game.attempt.puzzle.width == 4
    slip(game)
    assert game.text("news/stake") == "+10 s" and game.text("score").startswith("0:10")
    clear_boards(game, 5, seconds=4)
    game.wait(2)
    assert game.text("score") == game.text("table/sprint/1/score") == "0:30.00"
    assert [*faults(laid_out(game, (600, 1000), 125))] == []
    game.press("G")
    game.wait(COUNTDOWN_SECONDS)
    clear_boards(game, 1, seconds=5)
    assert game.attempt.puzzle.width == 4 and game.text("split/1/gap") == "−9.00 s"


def test_a_reply_says_who_won_and_counts_once_in_the_tally_with_that_friend(launch):
    game = launch(Arcade())
    game.click("name")
    game.type("Ann 1")
    game.click("play")
    game.wait(COUNTDOWN_SECONDS)
    clear_boards(game, 1)
    time_up(game)
    game.press("Ctrl+C")
    sent = challenge_in(pygame.scrap.get_text())
    assert sent.name == "Ann 1"
    for _ in range(2):
        game.paste(Challenge(RUSH, sent.seed, ((9, 900),), name="{Bo}").code)
        assert (game.text("race"), game.text("rivalry")) == ("{Bo} wins.", "Won 0 · Lost 1")
    game.press("G")
    assert run_of(game).record.seed != sent.seed and not run_of(game).record.is_practice
    game.go(Arcade())
    assert game.text("friend/1") == "{Bo} Won 0 · Lost 1"


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_quiet_text_reads_on_every_pixel_of_the_backdrops(theme):
    """An act's few lamps stand in the bottom corners, where nothing is written."""
    whole, above_lamps = np.s_[:, :], np.s_[:, :310]
    backdrops = [(arcade_backdrop(theme, combo), whole) for combo in range(1, 6)]
    backdrops += [(Backdrop(f"act-{act}"), above_lamps) for act in (1, 2, 3)]
    backdrops += [(Backdrop(f"act-{act}"), np.s_[170:470, :]) for act in (1, 2, 3)]
    faint = {}
    for place, (backdrop, part) in enumerate(backdrops):
        image = painted(backdrop, THEMES[theme], (640, 400))
        colours = np.unique(pygame.surfarray.array2d(image)[part])
        quiet = THEMES[theme].inks[Ink.QUIET]
        if (worst := min(contrast(quiet, image.unmap_rgb(int(c))) for c in colours)) < 4.5:
            faint[place] = worst
    assert not faint


@pytest.mark.parametrize("mode", ArcadeMode)
def test_the_front_shows_its_friends_whole_in_the_smallest_window(launch, mode):
    game = launch(Arcade())
    game.resize((600, 480))
    if mode is not RUSH:
        game.click(mode)
    assert game.node("page/scroll").rect.contains(game.node("friends").rect)
