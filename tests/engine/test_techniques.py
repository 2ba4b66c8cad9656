from collections import Counter
from itertools import product

import pytest

import brute
from engine.reasoning.techniques import LINE_TECHNIQUES, Technique, easiest_on_line
from engine.rules.lines import LineState, Standing


def every_line_state(length):
    states = set()
    for marks, total in product(product(".#x", repeat=length), range(sum(range(length + 1)) + 2)):
        shaded = sum(w for w, mark in enumerate(marks, 1) if mark == "#")
        states.add(
            LineState(
                length,
                total,
                total - shaded,
                tuple(w for w, mark in enumerate(marks, 1) if mark == "."),
            )
        )
    return states


@pytest.mark.parametrize("length", range(2, 8))
def test_each_technique_is_sound_on_every_line_state(length):
    fired = Counter()
    for state in every_line_state(length):
        ways = brute.ways(state.need, state.open)
        assert sorted(map(sorted, ways)) == sorted(map(list, state.ways()))
        assert state.standing.is_broken == (not ways)
        found = easiest_on_line(state)
        assert (
            found and (found.technique.id, set(found.shade), set(found.cross))
        ) == brute.technique(*state)
        for technique, decide in LINE_TECHNIQUES.items() if ways else ():
            shade, cross = decide(state)
            assert all(way >= set(shade) and not way & set(cross) for way in ways), (
                technique,
                state,
            )
        fired[found and found.technique] += 1
    assert length < 5 or fired.keys() >= LINE_TECHNIQUES.keys()


@pytest.mark.parametrize(
    ("technique", "total", "need", "still_open"),
    [
        (Technique.ZERO_LINE, 3, 0, (1, 2)),
        (Technique.FULL_LINE, 14, 14, (1, 2, 3, 4, 5)),
        (Technique.ALREADY_ENOUGH, 4, 1, (1, 2)),
        (Technique.REST_OF_LINE, 5, 5, (1, 2, 3)),
        (Technique.SINGLE_WEIGHT, 3, 3, (1, 2, 3)),
        (Technique.SINGLE_WEIGHT, 7, 7, (3, 4, 5)),
        (Technique.TOO_BIG, 5, 5, (1, 4, 5)),
        (Technique.CANNOT_SKIP, 5, 5, (1, 4, 5)),
        (Technique.EVERY_WAY, 5, 5, (1, 2, 3, 4, 5)),
    ],
)
def test_a_technique_does_not_fire_where_it_must_not(technique, total, need, still_open):
    assert LINE_TECHNIQUES[technique](LineState(5, total, need, still_open)) == ((), ())


def test_the_simpler_name_wins_where_two_apply():
    assert easiest_on_line(LineState(5, 3, 0, (1, 2))).technique is Technique.ALREADY_ENOUGH
    assert easiest_on_line(LineState(5, 3, 3, (1, 2))).technique is Technique.REST_OF_LINE


@pytest.mark.parametrize(
    ("total", "need", "still_open", "standing"),
    [
        (3, 0, (1, 2), Standing.MET),
        (3, -1, (1, 2), Standing.OVER),
        (4, 4, (2, 3), Standing.UNREACHABLE),
        (0, 0, (1, 2, 3, 4), Standing.PLAIN),
        (0, 0, (1, 2, 3), Standing.MET),
        (5, 5, (2, 3), Standing.PLAIN),
    ],
)
def test_the_colour_of_a_sum(total, need, still_open, standing):
    assert LineState(4, total, need, still_open).standing is standing
