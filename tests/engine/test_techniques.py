import random
from collections import Counter
from itertools import compress, product

import pytest

import brute
from engine.reasoning.techniques import LINE_TECHNIQUES, Technique, easiest_on_line
from engine.rules.lines import LineState, Standing
from engine.rules.rulers import classic_ruler


def every_line_state(ruler):
    weights = tuple(sorted(ruler))
    least, most = sum(w for w in weights if w < 0), sum(w for w in weights if w > 0)
    states = set()
    for marks in product(".#x", repeat=len(weights)):
        shaded, still_open = (tuple(compress(weights, map(sign.__eq__, marks))) for sign in "#.")
        totals = range(least - 1, most + 2)
        states |= {LineState(weights, total, total - sum(shaded), still_open) for total in totals}
    return states


def random_ruler(seed):
    return tuple(random.Random(seed).sample([*range(-9, 0), *range(1, 13)], 5))


@pytest.mark.parametrize(
    "ruler",
    [
        *map(classic_ruler, range(2, 8)),
        (1, -2, 3, 4, -5, 6),
        (2, 3, 5, 7, 11),
        (-1, -2, -4),
        (-3, 3, 1, 2),
        *map(random_ruler, range(4)),
    ],
    ids=str,
)
def test_each_technique_is_sound_on_every_line_state(ruler):
    fired = Counter()
    for state in every_line_state(ruler):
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
    silent = {technique.id for technique in LINE_TECHNIQUES.keys() - fired.keys()}
    if ruler == classic_ruler(6):
        assert silent <= {"out_of_reach"}
    if ruler == (1, -2, 3, 4, -5, 6):
        assert silent == {"zero_line", "full_line"}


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
    assert LINE_TECHNIQUES[technique](LineState(classic_ruler(5), total, need, still_open)) == (
        (),
        (),
    )


def test_the_simpler_name_wins_where_two_apply():
    assert (
        easiest_on_line(LineState(classic_ruler(5), 3, 0, (1, 2))).technique
        is Technique.ALREADY_ENOUGH
    )
    assert (
        easiest_on_line(LineState(classic_ruler(5), 3, 3, (1, 2))).technique
        is Technique.REST_OF_LINE
    )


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
    assert LineState(classic_ruler(4), total, need, still_open).standing is standing


@pytest.mark.parametrize(
    ("total", "need", "still_open", "standing", "has_enough"),
    [
        (1, -3, (-3, 1, 2), Standing.PLAIN, False),  # it is over, but can come back
        (0, -4, (-3, 1, 2), Standing.UNREACHABLE, False),
        (1, -3, (1, 2), Standing.OVER, False),
        (-3, -3, (1, 2, 4), Standing.UNREACHABLE, False),
        (4, 0, (-3, 1, 2), Standing.MET, False),  # 1 + 2 − 3 is 0
        (4, 0, (-3, 2), Standing.MET, True),
    ],
)
def test_the_colour_of_a_sum_with_a_minus_weight(total, need, still_open, standing, has_enough):
    state = LineState((-3, 1, 2, 4), total, need, still_open)
    assert (state.standing, state.has_enough) == (standing, has_enough)
