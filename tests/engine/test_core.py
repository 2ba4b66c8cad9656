"""The core is tested on a puzzle that is not Kakurasu."""

import random
from functools import reduce
from itertools import permutations
from operator import or_

import pytest

from engine.core.network import Network, Stopped, find_solutions, propagate
from engine.core.table import BROKEN, TableDeductions
from engine.core.trials import find_trial


def all_different(side, stride=1):
    rows = [
        sum(1 << place * stride * side + value for place, value in enumerate(row))
        for row in permutations(range(side))
    ]
    return TableDeductions(reduce(or_, rows), side, rows)


def latin_square(side):
    row, column = all_different(side), all_different(side, stride=side)
    rows = [(r * side * side, row.scope, row) for r in range(side)]
    columns = [(c * side, column.scope, column) for c in range(side)]
    return Network(side * side, side, rows + columns)


def givens(network, picture):
    signs = picture.replace(" ", "")
    return sum(
        network.choices(0, cell)[int(sign)] for cell, sign in enumerate(signs) if sign != "."
    )


@pytest.mark.parametrize(("side", "count"), [(2, 2), (3, 12), (4, 576)])
def test_it_counts_the_latin_squares(side, count):
    assert len(set(find_solutions(latin_square(side), 1000))) == count


def test_propagation_finishes_a_latin_square():
    square = latin_square(3)
    assert propagate(square.constraints, givens(square, "0.. .2. ...")) == givens(
        square, "012 120 201"
    )


def test_propagation_finds_a_contradiction():
    square = latin_square(3)
    assert propagate(square.constraints, givens(square, "0.. ... 0..")) == BROKEN


def test_a_trial_on_a_latin_square_is_true_of_every_solution():
    square = latin_square(5)
    stalled = propagate(square.constraints, givens(square, "2.... .41.. ..31. .1... .3..."))
    trial = find_trial(square, stalled, 12)
    solutions = find_solutions(square, 1000, given=stalled)
    assert trial.conclusion and not trial.conclusion & stalled
    assert solutions and all(
        solution & trial.conclusion == trial.conclusion for solution in solutions
    )


def test_a_search_stops_when_told_to():
    with pytest.raises(Stopped):
        find_solutions(latin_square(4), 2, lambda: True)


def test_a_much_used_table_answers_as_a_new_one_does():
    used, rng = all_different(5), random.Random(1)
    for _ in range(300):
        known, new = rng.getrandbits(25) & rng.getrandbits(25), all_different(5)
        assert used[known] == new[known]
        assert list(used.ways(known)) == list(new.ways(known))
        assert used.count_ways(known) == new.count_ways(known)
    assert used._index and not new._index
