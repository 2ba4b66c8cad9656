"""Exact times, and the pages of Statistics."""

import json

import msgspec
import pytest
from msgspec.structs import replace

from audit import faults, laid_out
from conftest import HARD, attempt_at
from engine.reasoning.techniques import Tier
from engine.rules.rulers import Twist
from gallery import add_history
from gallery_menus import add_racing
from game.cli.main import main
from game.progress.items.results import Result
from game.progress.items.runs import ArcadeMode
from game.progress.languages import LANGUAGES
from game.progress.stats import Stats
from game.scenes.common import routes
from game.text.formats import result_time
from game.text.messages import using_language
from game.text.modes.attempts import how_it_compares, win_time
from game.ui.screen_reader.outline import outline
from game.ui.tree.scroll import Scroll


def wins(game, *times, **fields):
    first = Result("", "", "", 5, 5, Tier.EASY, 0, 45, (), game.when, None, 0)
    return [
        msgspec.structs.replace(
            first,
            id=str(n),
            slot=f"level/easy-5/{n + 1}",
            code=str(n),
            seconds=time,
            order=n,
            **fields,
        )
        for n, time in enumerate(times)
    ]


@pytest.mark.parametrize(
    ("seconds", "english", "german"),
    [
        (1.07, "0:01.07", "0:01,07"),
        (0, "0:00.00", "0:00,00"),
        (59.99, "0:59.99", "0:59,99"),
        (59.996, "1:00", "1:00"),
        (61.9, "1:01", "1:01"),
    ],
)
def test_a_result_under_a_minute_has_hundredths(seconds, english, german):
    assert result_time(seconds) == english
    with using_language("de"):
        assert result_time(seconds) == german


@pytest.mark.parametrize(
    ("best", "seconds", "margin"),
    [
        (10.05, 9.95, "a whisker"),
        (10.9, 9.1, "1.80 seconds"),
        (60.9, 59.5, "a whisker"),
        (65.7, 48.37, "16.63 seconds"),
        (70.1, 68.9, "2 seconds"),
    ],
)
def test_a_margin_is_the_difference_of_the_times_that_are_shown(home, best, seconds, margin):
    results = wins(home, best, seconds)
    assert how_it_compares(Stats(results).win(results[1])).endswith(f"by {margin}!")


@pytest.mark.parametrize(
    ("par", "seconds", "is_within"),
    [(45, 45.0, True), (45, 45.01, False), (60, 60.9, True), (60, 61, False)],
)
def test_par_is_judged_by_the_time_that_is_shown(home, par, seconds, is_within):
    attempt = replace(attempt_at(HARD), par=par, seconds=seconds)
    assert Result.of(attempt, home.when, "id", 1, 1).is_unaided_within_par == is_within


def test_a_medal_that_was_won_by_whole_seconds_is_kept(home):
    results = wins(home, 45.6)
    assert Stats(results).par_medals == 1 and win_time(results[0]) == "0:45"


def test_the_lists_and_averages_count_only_what_they_should(home):
    results = wins(home, 3.5, 30, 10, 50, 2, 20, 41.5, 1)
    results[4] = msgspec.structs.replace(results[4], hints=("too_big",))
    results[7] = msgspec.structs.replace(results[7], code="0")  # This one is a replay.
    home.progress.take(results)
    home.press("T")
    top, latest = ([home.text(f"{id}/{n}") for n in (1, 2, 3)] for id in ("top", "latest"))
    assert [line.split()[1] for line in top] == ["0:03.50", "0:10.00", "0:20.00"]
    assert [line.split()[0] for line in latest] == ["0:41.50", "0:20.00", "0:02.00"]
    assert "1 hint" in latest[2]
    assert home.text("figure/last_5").startswith("0:30.50")
    assert home.text("figure/last_12").startswith("–")


def test_the_command_gives_the_same_times(home, capsys):
    add_history(home)
    home.press("T")
    main(["stats", "--json"])
    kind = json.loads(capsys.readouterr().out)["kinds"][0]
    main(["stats"])
    table = capsys.readouterr().out
    shown = {
        "top/1": kind["top_ten"][0]["seconds"],
        "figure/last_5": kind["average_of_5"],
        "figure/last_12": kind["average_of_12"],
    }
    for id, seconds in shown.items():
        assert result_time(seconds) in home.text(id) and result_time(seconds) in table


def test_a_screen_reader_can_read_every_run_of_every_mode(home):
    add_racing(home)
    home.press("T", "2")
    for mode in ArcadeMode:
        home.click(f"topic/{mode}")
        said = []
        for _ in range(2):
            items = outline(home.layout.root, "").walk()
            said = [item.name for item in items if item.id.startswith("run/")] + said
            home.press("B")
        assert len(said) == 40 and said[-1].startswith("31 December")
        assert len([each for each in said if each.endswith("Best")]) == 1
        assert mode is not ArcadeMode.SPRINT or all(":" in each for each in said)


@pytest.mark.parametrize("route", [routes.Statistics(), routes.Settings()])
def test_no_page_scrolls_at_the_usual_size_in_any_language(home, route):
    add_racing(home)
    for size in range(4, 13):  # These kinds have the longest names.
        kind = {"height": size, "width": size, "has_missing_sums": True, "twist": [*Twist][-1]}
        win = wins(home, 9, tier=Tier.MEDIUM, **kind)[0]
        home.progress.take([msgspec.structs.replace(win, id=f"k{size}", code=f"k{size}")])
    home.go(route)
    pages = [node.id for node in home.layout.nodes if node.id.startswith("topic/") and node.action]
    for id in pages:
        home.click(id)
        if home.has("topic/expedition"):
            home.click("topic/expedition")
        for code in LANGUAGES:
            with using_language(code):
                layout = laid_out(home, (1280, 800), 100)
                assert not [*faults(layout)], (id, code)
            assert not any(n.overflow for n in layout.nodes if isinstance(n, Scroll)), (id, code)
