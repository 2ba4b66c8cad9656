"""No run is lost, and no run's record is had unfairly."""

from datetime import datetime, timedelta

import pygame
import pytest

from conftest import attempt_at
from engine.formats.notation import code_of
from engine.rules.puzzle import Mark
from gallery_arcade import COUNTDOWN_SECONDS, FRIEND, clear_boards, run_of, shade_solution, slip
from game.modes.arcade.challenges import Challenge
from game.modes.arcade.events import BoardDealt, RunEnded
from game.modes.arcade.rules import RULES
from game.progress.items.runs import ArcadeMode
from game.scenes.arcade.front import ArcadeScene
from game.scenes.common.routes import Arcade, ArcadeRun, Play

RUSH, DAILY, SURVIVAL, SPRINT, EXPEDITION = ArcadeMode


@pytest.fixture
def start(launch):
    def start(mode, rival=None, **options):
        game = launch(ArcadeRun(mode, rival), **options)
        game.wait(COUNTDOWN_SECONDS)
        return game

    return start


def resume(game):
    game.click("resume")
    game.wait(COUNTDOWN_SECONDS)


def listed(game):
    game.go(Arcade())
    return [game.text(node.id) for node in game.layout.nodes if is_run_tile(node)]


def is_run_tile(node):
    return node.id.startswith("under_way/") and node.on_press


@pytest.mark.parametrize("mode", [RUSH, DAILY, SURVIVAL, SPRINT])
def test_a_killed_run_resumes_paused_with_its_clock_and_its_undo_history(start, launch, mode):
    game = start(mode)
    clear_boards(game, 2)
    slip(game)
    shade_solution(game, leaving=3)
    game.wait(7.2)
    was, again = run_of(game), launch(Arcade())
    if mode is not RUSH:
        assert "Resume board 3" in again.text("under_way/1")
        again.click(mode)
    assert again.text(f"{mode}/status").startswith("Resume board 3")
    again.click(mode)
    again.wait(60)
    assert again.has("paused") and not again.has("board")
    again.click("resume")
    again.wait(1.81)
    run = run_of(again)
    assert run.attempt.history.last.path() == was.attempt.history.last.path()
    assert (run.record.score, run.lives, run.wrong_shades) == (
        was.record.score,
        was.lives,
        was.wrong_shades,
    )
    assert 0 <= run.seconds_left - was.seconds_left <= 1 and not run.record.is_practice
    if mode is SURVIVAL:
        again.press("U")
        assert again.marks.count(Mark.SHADED) == game.marks.count(Mark.SHADED) - 1


def test_closing_keeps_the_clock_to_the_moment_and_the_days_run_still_counts(start):
    game = start(DAILY)
    game.wait(3.3)
    game.post(pygame.QUIT)
    again = start(DAILY)
    assert run_of(again).seconds_left == run_of(game).seconds_left
    clear_boards(again, 1)
    assert again.progress.daily_rush(again.context.today).score == 174


def test_pasting_a_challenge_puts_the_daily_rush_down_and_ends_nothing(start):
    game = start(DAILY)
    clear_boards(game, 1)
    game.paste(FRIEND.code)
    assert "Your other run is saved" in game.text("message")
    game.press("Esc", "Q", "R", "2")
    resume(game)
    assert game.text("score") == "175" and run_of(game).record.counts_for_its_day


def test_every_run_under_way_is_listed_and_resumes_where_it_was(start):
    game = start(SURVIVAL)
    clear_boards(game, 1)
    races = [FRIEND._replace(mode=SURVIVAL, seed=seed).code for seed in ("1", "2")]
    for boards, code in enumerate(races, 2):
        game.paste(code)
        game.wait(COUNTDOWN_SECONDS)
        clear_boards(game, boards)
    tiles = listed(game)
    assert [tile.split("Resume board ")[1][0] for tile in tiles] == ["4", "3", "2"]
    assert ["friend" in tile for tile in tiles] == [True, True, False]
    game.click("survival")
    assert game.text("survival/status") == "Resume board 2 · 3 lives"
    game.click("under_way/2")
    assert run_of(game).board_number == 3 and run_of(game).rival.code == races[0]
    game.paste(races[1])
    assert run_of(game).board_number == 4


def test_racing_your_own_code_goes_on_with_the_run_and_shows_no_answer(start):
    game = start(SURVIVAL)
    clear_boards(game, 2)
    own = run_of(game).record
    game.paste(Challenge.of(own).code)
    assert "already have a run" in game.text("message") and run_of(game).record.id == own.id
    assert len(game.progress.runs_under_way()) == 1


def test_a_second_window_catches_up_with_the_run_before_it_plays_on(start):
    stale = start(SURVIVAL)
    stale.post(pygame.WINDOWFOCUSLOST)
    clear_boards(start(SURVIVAL), 3)
    resume(stale)
    slip(stale)
    assert run_of(stale).board_number == 4 and len(stale.progress.runs_under_way()) == 1


def test_a_run_that_another_window_has_finished_is_not_played_again(start):
    stale = start(RUSH)
    stale.press("Esc")
    start(RUSH).press("Esc", "Q")
    stale.press("Esc")
    assert "finished somewhere else" in stale.text("message") and not stale.has("paused")


def test_ending_one_version_of_a_run_does_not_give_away_the_others_answer(start):
    one, other = start(SURVIVAL), start(SURVIVAL)
    shade_solution(one, leaving=2)
    slip(other)
    other.press("Esc")
    other.click("end")
    other.wait(1)
    assert "would count as a hint" in other.text("withheld") and not other.has("board")
    other.click("show_answer")
    assert other.has("board")
    one.press("Esc", "Esc")
    assert "scores nothing" in one.text("message") and one.text("place") == "Board 1 · worth 0"


def test_a_hint_on_a_copy_of_a_paused_runs_board_forfeits_that_board(start):
    game = start(RUSH)
    game.go(Play(attempt_at(code_of(game.attempt.puzzle.transposed()))))
    game.press("H", "Esc", "Esc", "Esc")
    assert game.text("place") == "Board 1 · worth 0"


def test_the_answer_shown_after_a_run_is_a_hint_on_that_puzzle(start):
    game = start(RUSH)
    code = code_of(game.attempt.puzzle)
    game.press("Esc", "Q")
    game.go(Play(attempt_at(code)))
    game.solve()
    assert game.progress.stats.solved == 1 and not game.progress.stats.stars


TOMORROW = Challenge(DAILY, "2027-01-01", ((9, 160),))


@pytest.mark.parametrize(("answer", "is_practice"), [("race/anyway", True), ("wait", False)])
def test_racing_tomorrows_daily_rush_asks_and_makes_that_day_practice(
    home, start, answer, is_practice
):
    home.paste(TOMORROW.code)
    home.wait(9)
    assert "will be practice" in home.text("early/text") and not home.has("board")
    home.click(answer)
    home.wait(COUNTDOWN_SECONDS)
    game = start(DAILY, when=datetime(2027, 1, 1, 9))
    assert run_of(game).record.is_practice is is_practice
    assert bool(game.progress.daily_rush(game.context.today)) is not is_practice


@pytest.mark.parametrize("is_paused", [True, False])
def test_a_countdown_that_runs_past_midnight_is_for_the_new_day(launch, is_paused):
    game = launch(ArcadeRun(DAILY), when=datetime(2026, 12, 31, 23, 59, 59))
    if is_paused:
        game.press("Esc")
        game.when += timedelta(hours=8)
        game.wait(0.1)
        game.press("Esc")
    game.wait(2 * COUNTDOWN_SECONDS)
    assert game.attempt.puzzle == RULES[DAILY].make_board("2027-01-01", 0).puzzle
    assert [str(run.day) for run in game.progress.runs_on(DAILY, "2027-01-01")] == ["2027-01-01"]
    assert not game.progress.runs_on(DAILY, "2026-12-31")


def test_a_daily_rush_resumed_the_next_day_names_its_own_date(start, launch):
    clear_boards(start(DAILY), 1)
    game = launch(Arcade(), when=datetime(2027, 1, 1, 9))
    game.click("daily")
    assert game.text("daily/status") == "Play today's"
    game.click("under_way/1", "resume")
    assert "counts for 31 December" in game.text("rules")
    game.press("Esc", "Q")
    assert game.text("ending/text") == "The score for 31 December will be 175."


@pytest.mark.parametrize("signal", [pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED])
def test_a_board_that_stays_shown_keeps_its_clock_running(start, signal):
    game = start(RUSH)
    game.change_setting("veil_when_away", False)
    left = run_of(game).seconds_left
    game.post(signal)
    game.wait(20)
    assert game.has("board") == (signal == pygame.WINDOWFOCUSLOST)
    assert left - run_of(game).seconds_left == pytest.approx(20 if game.has("board") else 0)


def test_a_runs_own_events_go_the_way_of_a_boards(start, monkeypatch):
    game = start(RUSH)
    monkeypatch.setattr(game.app, "_pass_on_events", lambda: None)  # which would take them
    clear_boards(game, 1)
    game.wait(300)
    assert {BoardDealt, RunEnded} <= {*map(type, game.context.events)}


def test_save_and_leave_keeps_a_rush(home):
    home.press("R", "1")
    home.wait(COUNTDOWN_SECONDS)
    home.press("Esc")
    home.click("leave")
    assert isinstance(home.scene, ArcadeScene) and "Resume" in home.text("rush/status")


def test_help_in_another_window_forfeits_a_board_that_stayed_shown(start, launch):
    game = start(RUSH)
    game.change_setting("veil_when_away", False)
    game.post(pygame.WINDOWFOCUSLOST)
    game.wait(1)
    later = game.when + timedelta(seconds=5)
    launch(Play(attempt_at(code_of(game.attempt.puzzle))), when=later).press("H")
    game.post(pygame.WINDOWFOCUSGAINED)
    assert game.text("place") == "Board 1 · worth 0"


def test_pasting_your_own_code_during_a_race_keeps_the_friends_ghost(start):
    game = start(RUSH, FRIEND)
    clear_boards(game, 1)
    own = Challenge.of(run_of(game).record, "Me").code
    clear_boards(game, 1)
    game.paste(own)
    assert run_of(game).rival == FRIEND
