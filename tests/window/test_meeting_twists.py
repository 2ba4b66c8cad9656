"""Levels, Free play and Print offer the twists, and the first sight of each explains it."""

import pytest
from pypdf import PdfReader

from conftest import attempt_at
from engine.generation.kinds import Kind
from engine.reasoning.techniques import Tier
from engine.rules.rulers import TWISTS, Twist
from game.modes.journey.murals import murals
from game.play.slots import Slot
from game.scenes.common.routes import FreePlay, Levels, Play, Print, Start
from game.text.breaking import lines_of_text
from game.text.puzzles.twists import twist_idea
from game.ui.tree.node import State


@pytest.mark.parametrize("twist", TWISTS)
def test_a_twist_is_explained_until_one_is_solved(launch, twist):
    game = launch(Levels())
    game.click(f"pack/twists-{twist}", Slot.level(f"twists-{twist}", 1).key)
    assert game.text("first_sight/text") == twist_idea(twist)
    assert game.has("lesson") == (twist is Twist.MINUS)
    game.solve()
    game.go(Start(Kind(5, Tier.EASY, twist=twist)))
    assert not game.has("first_sight")


def test_pasted_weights_of_no_family_offer_the_minus_lesson_until_that_is_dismissed(launch):
    game = launch(Play(attempt := attempt_at("h20.m7-v11.m30-a20.m7-d11.m30")))
    assert attempt.puzzle.twist is Twist.OTHER
    game.press("L")
    assert "Minus weights" in game.scene.title
    game.press("Esc", "K")
    game.close()
    assert game.has("board") and not launch(Play(attempt)).has("first_sight")


def test_free_play_reads_an_older_choice_and_moves_it_to_the_nearest_that_a_twist_has(launch):
    game = launch()
    game.saves.remember("free_play/kind", [10, int(Tier.EXPERT), False])
    game.go(FreePlay())
    assert all(State.SELECTED in game.states(id) for id in ("size/10", "tier/expert"))
    game.click("twist/primes")
    assert not game.node("size/10").on_press and State.SELECTED in game.states("size/9")
    game.click("size/5")
    game.close()
    again = launch(FreePlay())
    again.click("go")
    assert "5×5 Medium (Primes)" in again.scene.title


def test_print_makes_a_fresh_set_and_a_pack_of_a_twist(launch):
    game = launch(Print())
    game.click("twist/odd", "go", "what/pack", "group/twists", "pack/twists-minus", "go")
    fresh, pack = (PdfReader(path) for path in sorted(game.context.documents.glob("*.pdf")))
    assert "(Odd)" in fresh.pages[0].extract_text() and "(Minus)" in pack.pages[0].extract_text()


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("It is only 1 + 4 − 2.", ["It is only", "1 + 4 − 2."]),
        ("1 + 4 + 11 + 13 − 2 = 27", ["1 + 4 + 11", "+ 13 − 2 = 27"]),
        ("2+3+11+13+17+19", ["2+3+11+13+17", "+19"]),
    ],
)
def test_an_addition_is_split_only_if_it_must_be_and_then_before_a_sign(text, lines):
    assert lines_of_text(text, lambda line: len(line) <= 14) == lines


def test_a_murals_board_explains_its_twist(launch):
    game = launch(Start(murals()[4].slots[9]))
    assert game.text("first_sight/text") == twist_idea(game.attempt.puzzle.twist)
