"""Everything on a board works with a twist's weights."""

import pytest

from audit import faint_texts, faults, laid_out
from conftest import attempt_at
from engine.rules.puzzle import Mark, cells_with
from game.play.commands import Place
from game.scenes.common.routes import Play
from game.text.messages import using_language
from game.ui.board.sums import share_made
from game.ui.effects.flights import Flight
from game.ui.tree.node import State
from messages import TRANSLATED
from twists import MINUS, RULERS, SIZES, open_twist


@pytest.fixture
def minus(launch):
    return launch(Play(attempt_at(MINUS)))


def ways(game):
    return [node.label for node in game.node("ways/row").walk() if hasattr(node, "chosen")]


@pytest.mark.parametrize("name", RULERS)
def test_a_twist_is_won_by_clicking_its_solution(launch, name):
    game = open_twist(launch, name)
    if name == "widest":  # clicking all of its cells would be slow
        game.control.run(Place(cells_with(game.attempt.solution, Mark.SHADED)[:-1], Mark.SHADED))
    game.solve()
    assert game.has("win")


def test_weights_fly_with_their_signs(minus):
    minus.tap(1)
    flights = [(e.text, e.end) for e, _ in minus.scene.effects.running if isinstance(e, Flight)]
    assert flights == [("−3", "sum/r1"), ("+1", "sum/c2")]


def test_the_pointed_lines_show_their_own_weights(minus):
    minus.move(minus.at(4))
    assert [minus.node(f"cell/{cell}").weight for cell in (5, 6, 7, 0, 8)] == [-3, 2, 4, 1, -4]


def test_labels_speak_the_weights_and_real_minus_signs(minus):
    assert minus.text("cell/9") == (
        "Row 3, column 2: open, worth −3 to its row and −4 to its column"
    )
    assert minus.text("sum/r3") == "Row 3: sum −3, −3 to go"


def test_a_gauge_empties_again_when_a_line_that_can_come_back_goes_past_its_sum(minus):
    def shares():
        return [share_made(minus.node(f"sum/{line}").state) for line in ("r1", "r2", "c2")]

    minus.tap(4, 7, 2)
    assert shares() == [0, 0.75, 0] and State.BROKEN not in minus.states("sum/r2")
    minus.tap(9)
    assert shares()[2] == pytest.approx(2 / 3)


def test_a_met_sum_crosses_the_rest_only_if_that_is_its_only_way(minus):
    minus.tap(7)
    minus.click("sum/r2")
    assert not any(minus.marks[4:7]) and "add up to 0" in minus.text("message")
    minus.tap(4, button=3)
    minus.click("sum/r2")
    assert minus.marks[4:7] == (Mark.CROSSED,) * 3


def test_ways_subtract_and_a_met_line_lists_its_other_ways(minus):
    minus.press("W", "Down")
    assert ways(minus) == ["4", "1 + 2 + 4 − 3"]
    assert minus.node("way/r2/4").open == [1, -3, 2, 4]
    minus.tap(7)
    assert minus.text("ways/row/count") == "2 ways to add 0"
    assert ways(minus) == ["nothing more", "1 + 2 − 3"]
    minus.click("way/r2/-3+1+2+4")
    assert cells_with(minus.attempt.position.trial, Mark.SHADED) == [4, 5, 6]


@pytest.mark.parametrize(
    ("name", "theme"), [("minus", "dark"), ("primes", "light"), ("widest", "contrast")]
)
def test_twist_boards_pass_the_layout_audit_in_every_language(launch, name, theme):
    game, found = open_twist(launch, name), []
    game.change_setting("theme", theme)
    for keys in ([], ["S", "W"], ["T", "Down", "S"]):
        game.press(*keys)
        found += faint_texts(game)
        cases = [("en", size, 100) for size in SIZES]
        cases += [(code, size, 125) for code in TRANSLATED for size in ((600, 480), (600, 1000))]
        for code, size, text_size in cases:
            with using_language(code):
                layout = laid_out(game, size, text_size)
                found += [f"{keys} {code} {size}: {fault}" for fault in faults(layout)]
    assert not found, "\n".join(found)
