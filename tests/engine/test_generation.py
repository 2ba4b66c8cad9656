from collections import Counter
from itertools import islice

import pytest

import brute
from engine.core.network import Stopped
from engine.core.trials import short_trials_finish
from engine.formats.notation import code_of
from engine.generation import generate as generation
from engine.generation.draw_rulers import draw_ruler
from engine.generation.generate import generate, generate_distinct
from engine.generation.kinds import Kind, NoneTurnedUp, NotOffered, RanDry
from engine.generation.rng import Rng
from engine.reasoning.ladder import climb
from engine.reasoning.techniques import Technique, Tier
from engine.rules.puzzle import Mark
from engine.rules.rulers import TWISTS, Twist, is_ruler, twist_of
from engine.rules.sums import network_of
from fairness import EVERY_KIND, assert_fair


@pytest.mark.parametrize("kind", EVERY_KIND, ids=lambda kind: kind.id)
def test_every_kind_meets_the_guarantees(kind):
    for made in islice(generate_distinct(kind, Rng("test")), 2):
        assert_fair(made)
        assert made.puzzle.width == made.puzzle.height == kind.size
        assert kind.tier in (None, made.rating.difficulty)
        assert bool(made.puzzle.missing) == kind.missing_sums
        assert made.puzzle.twist is kind.twist


@pytest.mark.parametrize("tier", [Tier.MEDIUM, Tier.HARD, Tier.EXPERT])
def test_short_trials_in_any_order_finish_all_but_expert_puzzles(tier, monkeypatch):
    monkeypatch.setattr(generation, "short_trials_finish", lambda _: False)
    for made in islice(generate_distinct(Kind(8, tier), Rng("any order")), 10):
        assert short_trials_finish(network_of(made.puzzle)) == (tier is not Tier.EXPERT)


def test_both_trials_occur_in_hard_puzzles():
    hard = islice(generate_distinct(Kind(8, Tier.HARD), Rng("trials")), 30)
    assert {Technique.TRY_LINE, Technique.TRY_CELL} <= {
        step.technique for made in hard for step in made.rating.steps
    }


@pytest.mark.parametrize(
    ("kind", "puzzles"),
    [(Kind(5, Tier.HARD), 12), (Kind(6, Tier.HARD), 6), (Kind(7, Tier.EXPERT), 1)],
)
def test_trials_up_to_hards_limit_are_the_shortest_there_are(kind, puzzles):
    for made in islice(generate_distinct(kind, Rng("shortest")), puzzles):
        board = {}
        for step, marks in climb(made.puzzle):
            if step.cases:
                expected = step.length if step.length <= 6 else None
                assert brute.shortest_trial(made.puzzle, board, min(step.length, 6)) == expected
            board = {
                (c // kind.size + 1, c % kind.size + 1): m is Mark.SHADED
                for c, m in enumerate(marks)
                if m
            }


def test_a_fully_thinned_6x6_usually_prints_nine_sums_and_needs_them_all():
    rng, printed = Rng("thin"), Counter()
    for _ in range(100):
        puzzle = generate(Kind(6, None, True), rng).puzzle
        printed[len(puzzle.printed)] += 1
        for line, _ in puzzle.printed:
            assert len(brute.stall(*puzzle.without([line]), easy_only=False)) < 36
    assert 55 <= printed[9] <= 85


@pytest.mark.parametrize(
    "kind",
    [
        Kind(4, Tier.HARD),
        Kind(13, Tier.EASY),
        Kind(6, Tier.EXPERT),
        Kind(7, Tier.EXPERT, True),
        Kind(10, None, True),
        Kind(4, Tier.EASY, twist=Twist.ODD),
        Kind(10, Tier.EASY, twist=Twist.ODD),
        Kind(7, Tier.HARD, twist=Twist.PRIMES),
        Kind(6, Tier.EASY, True, Twist.WILD),
        Kind(6, Tier.EASY, twist=Twist.OTHER),
    ],
)
def test_another_kind_is_refused(kind):
    with pytest.raises(NotOffered):
        generate(kind, Rng(1))


def test_generation_gives_up(monkeypatch):
    monkeypatch.setattr(generation, "MOST_ATTEMPTS", 3)
    with pytest.raises(NoneTurnedUp) as raised:
        generate(Kind(10, Tier.EXPERT), Rng(1))
    assert raised.value.attempts == 3


def test_a_kind_that_runs_dry_says_so(monkeypatch):
    monkeypatch.setattr(generation, "MOST_REPEATS", 1)
    with pytest.raises(RanDry):
        list(generate_distinct(Kind(4, Tier.EASY), Rng(1)))


def test_generation_can_be_cancelled():
    with pytest.raises(Stopped):
        generate(Kind(10, Tier.EXPERT), Rng(1), should_stop=lambda: True)


def test_a_seed_always_gives_the_same_puzzle():
    assert (
        code_of(generate(Kind(7, Tier.HARD), Rng(1)).puzzle)
        == "r14.7.13.13.10.20.25-c12.5.19.19.17.7.26"
    )


@pytest.mark.parametrize("twist", TWISTS)
def test_drawn_rulers_belong_to_their_twist(twist):
    rng = Rng("rulers")
    pairs = [(draw_ruler(twist, 5, rng), draw_ruler(twist, 5, rng)) for _ in range(500)]
    assert all(twist_of(*pair) is twist and all(map(is_ruler, pair)) for pair in pairs)
    assert (len(set(pairs)) == 1) == (twist in (Twist.ODD, Twist.HIGH, Twist.PRIMES))
