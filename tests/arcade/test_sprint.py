import pytest

from arcade_runs import clear, empty_cells, of_kind, shade, solve, start
from game.modes.arcade import events as on
from game.modes.arcade.challenges import Challenge, challenge_in
from game.modes.arcade.ghost import Ghost
from game.modes.arcade.medals import Medal, medal_for, seconds_for
from game.modes.arcade.rivals import Outcome, outcome
from game.progress.items.runs import ArcadeMode
from game.progress.progress import Progress
from game.text.modes.arcade import result_figure

SPRINT = ArcadeMode.SPRINT


def sprint(seconds, size=5, run_id="id"):
    run = start(SPRINT, variant=size, run_id=run_id)
    clear(run, 4, seconds)
    assert solve(run, seconds)[-1] == on.RunEnded(on.Ending.FINISHED)
    return run


def test_a_wrong_shade_adds_ten_seconds_once_and_time_never_runs_out():
    run = start(SPRINT)
    for cost in ([on.TimeLost(10)], []):
        assert of_kind(on.TimeLost, shade(run, empty_cells(run)[0])) == cost
    events = clear(run, 2, 1000.26)
    assert run.record.pace == ((1010.26, 0), (2010.52, 0)) and not of_kind(on.ComboRose, events)


def test_bests_are_kept_by_size_and_the_splits_are_against_the_best():
    progress, unfinished = Progress(), start(SPRINT)
    clear(unfinished, 2, 9.5)
    runs = [sprint(20, 5, "slow"), sprint(10, 5, "fast"), sprint(2, 4, "small"), unfinished]
    progress.take([run.record for run in runs])
    assert [run.id for run in progress.top_ten(SPRINT, 5)] == ["fast", "slow"]
    assert Ghost.of(unfinished.record, None, progress).split(unfinished.record) == -1


@pytest.mark.parametrize("size", [4, 8])
def test_a_medals_time_is_what_earns_it(size):
    each = seconds_for(Medal.GOLD, start(SPRINT, variant=size).rules) / 5
    medals = [medal_for(sprint(each + late, size).record.score, SPRINT) for late in (0, 0.1)]
    assert medals == [Medal.GOLD, Medal.SILVER]


def test_the_faster_wins_by_a_hundredth_and_giving_up_loses():
    mine, quitter = sprint(900).record, start(SPRINT)
    clear(quitter, 4)
    others = sprint(900.002), sprint(900), sprint(899.998), quitter
    outcomes = [outcome(mine, Challenge.of(other.record)) for other in others]
    assert outcomes == [Outcome.WON, Outcome.DRAWN, Outcome.LOST, Outcome.WON]


def test_help_from_elsewhere_makes_it_practice():
    run = start(SPRINT)
    assert run.forfeit_board() and run.record.is_practice


def test_two_results_a_hundredth_apart_are_shown_ranked_and_sent_apart():
    progress, slow, fast = Progress(), sprint(9.01, 4, "slow"), sprint(9.008, 4, "fast")
    progress.take([slow.record, fast.record])
    ranked = progress.top_ten(SPRINT, 4)
    assert [*map(result_figure, ranked)] == ["0:45.04", "0:45.05"]
    assert [challenge_in(Challenge.of(run).code).pace[-1][0] for run in ranked] == [45.04, 45.05]
