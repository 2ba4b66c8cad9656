"""The Needs panel adds up the pointed row and column, and never moves the board."""

from audit import laid_out
from conftest import attempt_at
from game.modes.lessons.drills import RULES
from game.scenes.common.routes import Play, Study
from twists import MINUS, SIZES


def needs(game):
    return [game.node(f"needs/{line}").text for line in ("row", "column")]


def test_needs_follow_the_pointer_or_else_the_cursor(game):
    assert needs(game) == ["Needs 6 · Can skip 9", "Needs 7 · Can skip 8"]
    game.press("Down", "X", "Right", "S")
    assert needs(game) == ["Needs 8 · Can skip 4", "Needs 4 · Can skip 9"]
    game.move(game.at(24))
    assert game.text("needs/row") == "Row 5 · Needs 5 · Can skip 10"
    game.move(game.where("sum/c3"))
    assert needs(game) == ["Needs 8 · Can skip 4", "Needs 10 · Can skip 5"]


def test_needs_give_the_reach_while_a_minus_weight_is_open(launch):
    minus = launch(Play(attempt_at(MINUS)))
    assert needs(minus) == ["Needs 0 · Reach −3 to 7", "Needs 1 · Reach −4 to 3"]
    minus.tap(1)
    assert needs(minus)[0] == "Needs 3 · Can skip 4"


def test_needs_name_a_missing_sum(launch):
    assert needs(launch(Play(attempt_at("r3.0-cx.x.x"))))[1] == "no sum"


def test_a_lesson_has_needs_while_it_takes_marks(launch):
    assert launch(Study(RULES)).has("needs")


def test_the_setting_takes_the_needs_away_and_the_board_never_moves(game):
    def boards():
        return [laid_out(game, size, 100).by_id["board"].rect for size in SIZES]

    with_needs = boards()
    assert all("needs" in laid_out(game, size, 125).by_id for size in SIZES)
    game.change_setting("show_needs", False)
    assert not game.has("needs") and boards() == with_needs
