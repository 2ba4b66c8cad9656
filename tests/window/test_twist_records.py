"""A twist is a kind of its own, wherever times are compared or a fresh puzzle is made."""

import json

import pytest

from engine.formats.codes import puzzle_of
from engine.generation.kinds import Kind
from engine.reasoning.techniques import Tier
from engine.rules.rulers import TWISTS, Twist
from game.scenes.common.routes import Start, Statistics

CLASSIC, ODD = Kind(5, Tier.EASY), Kind(5, Tier.EASY, twist=Twist.ODD)


def card_text(game):
    return " ".join(node.label for node in game.node("about").walk())


def test_a_twists_times_are_kept_apart_from_classic_ones(launch, run):
    game = launch(Start(CLASSIC))
    game.wait(3)
    game.solve()
    game.go(Start(ODD))
    game.click("skip")
    assert "Your best" not in card_text(game)
    game.wait(3)
    game.solve()
    game.wait(5)
    game.press("Enter")
    assert game.attempt.puzzle.twist is Twist.ODD and not game.attempt.has_moves
    assert "Your best 5×5 Easy (Odd)" in card_text(game)
    game.go(Statistics())
    assert game.has("kind/easy-5x5") and "(Odd)" in game.text("kind/easy-5x5-odd")
    game.close()
    kinds = json.loads(run("stats", "--json")[1])["kinds"]
    assert [(kind["twist"], kind["solved"]) for kind in kinds] == [("classic", 1), ("odd", 1)]
    assert "5×5 Easy (Odd)" in run("stats")[1]


@pytest.mark.parametrize("twist", TWISTS)
def test_generate_makes_each_twist(run, twist):
    status, out, _ = run("generate", "--size", 5, "--weights", twist, "--seed", 1, "--json")
    assert status == 0 and puzzle_of(json.loads(out)["code"]).twist is twist


def test_generate_names_the_sizes_that_a_twist_has(run):
    status, _, error = run("generate", "--size", 5, "--weights", "primes", "--difficulty", "hard")
    assert status and "Hard 8-9" in error
