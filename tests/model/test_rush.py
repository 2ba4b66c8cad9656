from engine.rules.puzzle import Mark, cells_with
from game.model.rush import Rush, make_board
from rush_players import PLAYERS, play


def shade(rush, cells):
    rush.attempt.history.move_to(rush.attempt.history.now.inked(cells, Mark.SHADED))
    return rush.judge()


def finish(rush, seconds):
    rush.tick(seconds)
    shade(rush, cells_with(rush.attempt.solution, Mark.SHADED))
    assert rush.is_board_done
    earned = rush.bank()
    rush.deal(make_board("seed", rush.boards))
    return earned


def test_clean_quick_boards_raise_the_multiplier_and_a_slow_one_holds_it():
    rush = Rush(make_board("seed", 0))
    assert [finish(rush, seconds)[0] for seconds in (5, 100, 5)] == [160, 320, 320]
    assert rush.multiplier == 3


def test_a_wrong_shade_costs_time_the_combo_and_half_the_points_but_only_once():
    rush = Rush(make_board("seed", 0))
    finish(rush, 5)
    rush.tick(1)
    left, empty = rush.seconds_left, rush.attempt.solution.index(Mark.CROSSED)
    assert shade(rush, [empty]) == shade(rush, [empty]) == [empty]
    assert (rush.seconds_left, rush.multiplier, rush.attempt.marks[empty]) == (
        left - 10,
        1,
        Mark.CROSSED,
    )
    assert finish(rush, 1)[0] == 80


def test_a_tap_meant_for_the_last_board_is_not_charged():
    rush = Rush(make_board("seed", 0))
    finish(rush, 5)
    assert shade(rush, [rush.attempt.solution.index(Mark.CROSSED)]) == []
    assert (rush.mistakes, any(rush.attempt.marks)) == (0, False)


def test_runs_end_in_good_time_and_thinking_beats_clicking():
    *thinkers, clicker = ([play(player, seed) for seed in range(3)] for player in PLAYERS)
    for runs in thinkers:
        assert all(2.5 * 60 <= run.seconds_played <= 11 * 60 for run in runs)
        assert min(run.score for run in runs) > max(run.score for run in clicker)
