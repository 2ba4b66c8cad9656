from hashlib import sha256

import pytest
from msgspec.structs import replace

from arcade_runs import clear, empty_cells, of_kind, shade, solve, start, state_of
from engine.formats.notation import code_of
from engine.generation.kinds import Kind
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Mark
from game.modes.arcade import events as on
from game.modes.arcade.medals import Medal, medal_for, next_medal
from game.modes.arcade.rules import RULES
from game.modes.arcade.run import Run, accuracy
from game.play.commands import KeepTrial, Place, Undo
from game.play.events import Marked, Moved, Won
from game.play.moves import Assists
from game.progress.items.runs import ArcadeMode
from game.storage.items.board_writer import attempt_of
from rush_players import PLAYERS, play

RUSH, DAILY, SURVIVAL, SPRINT, EXPEDITION = ArcadeMode
TIME_UP = on.RunEnded(on.Ending.TIME_UP)


@pytest.mark.parametrize(
    ("mode", "seed", "digest"),
    [
        (RUSH, "7", "c14804bc4323"),
        (DAILY, "2027-01-01", "05ce16be5dbd"),
        (SURVIVAL, "7", "7ccc6c3ed938"),
    ],
)
def test_a_seed_always_deals_the_same_boards(mode, seed, digest):
    """Or old challenge codes, and other copies' Daily Rush, would differ."""
    codes = " ".join(code_of(RULES[mode].make_board(seed, index).puzzle) for index in range(22))
    assert sha256(codes.encode()).hexdigest()[:12] == digest


def test_clean_quick_boards_raise_the_combo_and_are_paid_for_the_fuse_that_is_left():
    run = start(RUSH)
    events = [*clear(run, 1, 7), *clear(run, 1, 14), *clear(run, 1, 100)]
    assert [event.points for event in of_kind(on.BoardCleared, events)] == [172, 336, 320]
    assert of_kind(on.FusePaid, events) == [on.FusePaid(12), on.FusePaid(16)]
    assert of_kind(on.ComboRose, events) == [on.ComboRose(2), on.ComboRose(3)]
    assert of_kind(on.SteppedUp, events) == [on.SteppedUp(Kind(5, Tier.EASY))]
    assert not of_kind(Won, events) and run.record.pace == ((7, 172), (21, 508), (121, 828))


def test_a_burnt_fuse_drops_the_combo_one_step_as_it_goes_out():
    run = start(RUSH)
    clear(run, 4)
    assert run.tick(43) == [] and run.tick(1) == [on.ComboDropped(4)] and run.tick(57) == []
    assert of_kind(on.BoardCleared, solve(run)) == [on.BoardCleared(4 * 250)] and run.combo == 4


def test_the_combo_stops_at_five_and_a_kind_is_announced_only_once():
    run = start(RUSH)
    events = clear(run, 9)
    assert (run.combo, run.record.best_combo, len(of_kind(on.SteppedUp, events))) == (5, 5, 3)


def test_the_fuse_burns_down_and_a_slip_puts_it_out():
    run = start(RUSH)
    run.tick(7)
    assert run.fuse == 0.75
    shade(run, empty_cells(run)[0])
    assert run.fuse == 0


def test_a_wrong_shade_is_refused_and_costs_time_the_combo_and_half_the_points_once():
    run = start(RUSH)
    clear(run)
    left, cell = run.seconds_left, empty_cells(run)[0]
    crossing = [Marked(cell, Mark.CROSSED, Mark.OPEN), Moved(Place((cell,), Mark.CROSSED))]
    refused = [on.WrongShade((cell,)), *crossing]
    assert shade(run, cell) == [*refused, on.ComboLost(2), on.TimeLost(10)]
    assert run.attempt.marks[cell] is Mark.CROSSED
    run.apply(Undo(), Assists())
    assert shade(run, cell) == refused
    assert (run.seconds_left, run.combo, run.record.mistakes) == (left - 10, 1, 1)
    assert of_kind(on.BoardCleared, solve(run)) == [on.BoardCleared(80)]


def test_a_drag_keeps_the_cells_before_its_wrong_one():
    run = start(RUSH)
    right, wrong = run.solution.index(Mark.SHADED), empty_cells(run)[0]
    drag_start = run.attempt.history
    shade(run, right, drag_start=drag_start)
    assert shade(run, right, wrong, drag_start=drag_start)[0] == on.WrongShade((wrong,))
    run.end()
    assert run.attempt.marks[right] is Mark.SHADED and accuracy(run.record) == 50


def test_the_clock_waits_between_boards():
    run = start(RUSH)
    solve(run, 5)
    run.tick(50)
    assert run.seconds_left == pytest.approx(175 + 1.4 * 16) and run.board_number == 1


def test_the_last_ten_seconds_are_counted_and_time_up_freezes_the_board():
    run = start(RUSH)
    events = [event for _ in range(500) for event in run.tick(0.4)]
    assert events == [*map(on.LastSeconds, range(10, 0, -1)), TIME_UP]
    assert run.record.seconds == pytest.approx(180) and solve(run) == [] == run.end()
    assert accuracy(run.record) is None


def test_a_mistake_can_use_the_last_of_the_time():
    run = start(RUSH)
    run.tick(171)
    assert shade(run, empty_cells(run)[0])[-1] == TIME_UP and run.seconds_left == 0


def test_three_wrong_shades_end_survival_and_time_does_not():
    run = start(SURVIVAL)
    run.tick(10**6)
    events = [event for cell in empty_cells(run)[:4] for event in shade(run, cell)]
    assert of_kind(on.LivesLost, events) == [on.LivesLost(1)] * 3
    assert events[-1] == on.RunEnded(on.Ending.NO_LIVES)


def test_three_clean_boards_in_a_row_win_back_a_life_but_never_a_fourth():
    run = start(SURVIVAL)
    assert not of_kind(on.LifeWon, clear(run, 3))
    for lives in (2, 1):
        shade(run, empty_cells(run)[0])
        assert not of_kind(on.LifeWon, clear(run, 3)) and run.lives == lives
    assert of_kind(on.LifeWon, clear(run)) and run.lives == 2


def test_trial_marks_cost_nothing_until_they_are_kept():
    run = start(SURVIVAL)
    shade(run, *empty_cells(run)[:2], in_trial=True)
    assert run.lives == 3
    assert on.LivesLost(2) in run.apply(KeepTrial(), Assists())


def test_survival_climbs_through_missing_sums_to_expert():
    kinds = [start(SURVIVAL).rules.kind_of_board(index) for index in range(40)]
    assert all(kind.is_offered for kind in kinds) and kinds[-1].tier is Tier.EXPERT
    assert {kind.tier for kind in kinds if kind.missing_sums} == {Tier.EASY, Tier.MEDIUM, Tier.HARD}


@pytest.mark.parametrize("mode", [RUSH, SURVIVAL])
@pytest.mark.parametrize("is_between_boards", [False, True])
def test_a_resumed_run_goes_on_as_if_it_had_never_stopped(mode, is_between_boards):
    def figures(run):
        return replace(state_of(run), board=None), run.attempt.history.last.path(), run.fuse

    run = start(mode)
    shade(run, empty_cells(run)[0])
    clear(run, 4)
    run.tick(3)
    shade(run, empty_cells(run)[0])
    shade(run, empty_cells(run)[1], in_trial=True)
    if is_between_boards:
        solve(run)
    saved = state_of(run)
    resumed = Run(saved, attempt_of(run.attempt.slot, saved.board))
    assert figures(resumed) == figures(run) and resumed.is_live != is_between_boards
    for each in (run, resumed):
        shade(each, empty_cells(each)[0])
        clear(each, 2)
    assert figures(resumed) == figures(run)


def test_a_board_that_had_help_scores_nothing_and_the_next_scores_again():
    run = start(SURVIVAL)
    assert run.forfeit_board() == [on.BoardForfeited()] and run.forfeit_board() == []
    assert [event.points for event in of_kind(on.BoardCleared, clear(run, 2))] == [0, 250]


def test_medals():
    assert [medal_for(score, DAILY) for score in (399, 400, 10**6)] == [None, 1, Medal.PLATINUM]
    assert [next_medal(score, RUSH) for score in (399, 400, 10**6)] == [1, Medal.SILVER, None]


def test_survivals_crown_takes_an_expert_board():
    run = start(SURVIVAL)
    while run.attempt.difficulty is not Tier.EXPERT:
        clear(run)
    assert next_medal(run.record.score, SURVIVAL) is Medal.CROWN
    solve(run)
    assert medal_for(run.record.score, SURVIVAL) is Medal.CROWN


def test_runs_of_rush_end_in_good_time_and_earn_more_than_clicking():
    for player in PLAYERS[:4]:
        run = play(player, RUSH, 0)
        assert 2.5 * 60 <= run.seconds <= 11 * 60 and run.score > 100


@pytest.mark.parametrize("mode", [RUSH, SURVIVAL])
def test_random_clicking_earns_no_medal_nor_one_clean_boards_points(mode):
    best = max(play(PLAYERS[-1], mode, seed).score for seed in range(20))
    assert best < 160 and medal_for(best, mode) is None


def test_rating_a_hard_board_keeps_asking_whether_to_stop():
    """Only then can it give way to a frame. This board is found within a few attempts."""
    asked = []
    made = RULES[RUSH].make_board("2027", 20, should_stop=lambda: asked.append(1))
    assert len(asked) > 1000 and made == RULES[RUSH].make_board("2027", 20)
