"""A screen reader hears each figure with its name, each price, and a passing message once."""

import pytest

pytest.importorskip("accesskit", reason="it is not made for Windows on ARM")

from listening import Listener

from gallery_arcade import COUNTDOWN_SECONDS, clear_boards, reach_stall, run_of, slip, take_door
from game.progress.items.runs import ArcadeMode
from game.scenes.common import routes
from game.text.modes.expedition import charm_name, charm_rule


def begin(game, mode):
    reader = Listener(game)
    game.go(routes.ArcadeRun(mode))
    game.wait(COUNTDOWN_SECONDS)
    return reader


def test_a_message_and_an_award_are_not_said_again_on_the_next_screen(game):
    reader = Listener(game)
    game.solve()
    game.wait(3.5)
    game.press("Ctrl+C")
    heard = reader.heard()
    assert "new award" in heard and "Copied" in heard
    game.go(routes.Statistics())
    assert game.context.new_awards and game.context.message
    assert not reader.heard()


def test_an_expeditions_figures_are_read_once_each_with_their_names(home):
    heard = begin(home, ArcadeMode.EXPEDITION).after("Ctrl+I")
    assert "Board 1 of 12" in heard and "sparks, 0. glow, 1." in heard
    assert heard.count("in your purse") == 1


def test_a_slip_does_not_repeat_the_cards(home):
    reader = begin(home, ArcadeMode.EXPEDITION)
    reader.heard()
    slip(home)
    heard = reader.heard()
    assert "Wrong mark" in heard and "sparks" not in heard


def test_a_stall_gives_the_lantern_the_prices_and_each_doors_reward_before_its_weights(home):
    reader = begin(home, ArcadeMode.EXPEDITION)
    reach_stall(home)
    heard = reader.heard()
    assert "Lantern: " in heard
    for ware in run_of(home).stall.wares:
        assert f"{charm_name(ware.charm)}. {charm_rule(ware.charm)} Price: {ware.price}." in heard
    assert reader.node("ware/3").label.endswith(f"{charm_rule(ware.charm)} Price: {ware.price}.")
    assert reader.node("door/1").label == "5×5 Easy, No reward, Classic, 1, 2, 3, 4, 5"


def test_a_tally_names_its_figures_and_passes_over_empty_places(home):
    reader = begin(home, ArcadeMode.SPRINT)
    clear_boards(home, 5)
    home.wait(3)
    assert "This run. Boards, 5. Mistakes, 0. Accuracy, 100%." in (heard := reader.after("Ctrl+I"))
    assert "Platinum. Platinum" not in heard


def test_statistics_name_their_figures_and_pass_over_empty_places(game):
    game.solve()
    game.go(routes.Statistics())
    heard = Listener(game).after("Ctrl+I")
    assert "Solved, 1. Pictures, 0." in heard and "9. 10." not in heard


def test_a_sprint_counts_its_boards_aloud(home):
    reader = begin(home, ArcadeMode.SPRINT)
    clear_boards(home, 1)
    assert "Board 2 of 5" in reader.heard()


def test_a_boards_total_and_tip_are_not_said_again_on_leaving_the_stall(home):
    reader = begin(home, ArcadeMode.EXPEDITION)
    reach_stall(home)
    assert f"= {run_of(home).record.score}" in reader.heard()
    take_door(home)
    assert reader.heard() == "5×5 board."
