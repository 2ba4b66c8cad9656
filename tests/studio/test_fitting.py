"""Any shading becomes fair boards, as `brute` judges them."""

from random import Random

import pytest

import brute
from engine.core.network import Stopped
from engine.fitting import weights
from engine.fitting.proof import cells_in_doubt, proved_tier, settling_changes
from engine.generation.generate import RatedPuzzle
from engine.generation.rng import Rng
from engine.reasoning.rating import rate
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Mark, Puzzle, flipped
from engine.rules.rulers import TWISTS, Twist
from fairness import assert_proved
from game.modes.studio.fitting import fit_picture, pieces_below, pieces_to_solve
from game.modes.studio.shading import darker_in_each_board, darker_overall, shading_for

TIERS = (Tier.EASY, Tier.MEDIUM, Tier.HARD)
BLACK, GREY, WHITE = (0, 0, 0), (90, 90, 90), (255, 255, 255)


def marks(text):
    return tuple(Mark.SHADED if sign == "#" else Mark.CROSSED for sign in text if sign != " ")


def noise(cells, seed):
    return marks(Random(seed).choices("#.", k=cells))


def chequerboard(width, height):
    return marks("#."[(row + column) % 2] for row in range(height) for column in range(width))


def fitted(shading, width, tier=None, **more):
    return fit_picture("", width, (None,) * len(shading), shading, tier, **more)


def assert_covered_fairly(picture):
    covered = sorted(cell for piece in picture.pieces for cell in picture.cells_of(piece))
    assert covered == list(range(len(picture.shading)))
    for piece in {piece.puzzle: piece for piece in picture.pieces}.values():
        made = picture.make(piece)
        assert_proved(made)
        assert made.rating.difficulty is piece.tier <= Tier.HARD


@pytest.mark.parametrize(
    ("width", "height"), [(4, 4), (7, 7), (12, 12), (4, 48), (13, 9), (48, 48)]
)
def test_a_chequerboard_is_made_fair(width, height):
    assert_covered_fairly(fitted(chequerboard(width, height), width))


@pytest.mark.parametrize("tier", TIERS)
def test_noise_stays_one_board_and_reaches_the_tier(tier):
    picture = fitted(noise(56, seed=1), 8, tier)
    assert_covered_fairly(picture)
    assert [piece.tier for piece in picture.pieces] == [tier]
    assert picture == fitted(noise(56, seed=1), 8, tier)


def test_it_fits_even_when_no_climb_succeeds(monkeypatch):
    monkeypatch.setattr(weights, "_STAGES", ())
    assert_covered_fairly(fitted(chequerboard(23, 11), 23, Tier.HARD))


def test_classic_weights_are_kept_whenever_they_are_fair_and_shuffled_ones_come_next():
    twists = set()
    for seed in range(60):
        shading = noise(36, seed)
        classic = Puzzle.from_shading(shading, 6)
        puzzle = fitted(shading, 6).pieces[0].puzzle
        if len(brute.stall(*classic, easy_only=False)) == 36:
            assert puzzle == classic
        twists.add(puzzle.twist)
    assert twists == {Twist.CLASSIC, Twist.SHUFFLED}


def test_the_maker_is_told_when_a_drawing_cannot_be_hard():
    picture = fitted(marks("#### .... #### ...."), 4, Tier.HARD)
    assert [piece.tier for piece in pieces_below(picture, Tier.HARD)] == [Tier.EASY]


def test_blank_and_full_boards_are_laid_down():
    picture = fitted(marks(("." * 8 + "#" * 8 + "##..#...") * 5), 24)
    assert len(picture.pieces) == 3
    assert [piece.left for piece in pieces_to_solve(picture)] == [16]


def test_fitting_can_be_stopped():
    with pytest.raises(Stopped):
        fitted(chequerboard(12, 12), 12, should_stop=iter([False, False, True]).__next__)


@pytest.mark.parametrize(("tier", "side"), [(Tier.EASY, 5), (Tier.MEDIUM, 7), (Tier.HARD, 8)])
@pytest.mark.parametrize("twist", TWISTS)
def test_a_board_is_fitted_to_a_twist_and_a_tier(twist, tier, side):
    shading = noise(side * side, seed=5)
    puzzle, reached = weights.fit_twist(shading, side, twist, tier, Rng(1))
    assert (puzzle.twist, reached) == (twist, tier)
    assert_proved(RatedPuzzle(puzzle, shading, rate(puzzle, tier)))


def test_the_cells_in_doubt_and_the_changes_that_settle_them():
    shading = marks("..#. ..#. ##.. ....")
    puzzle = Puzzle.from_shading(shading, 4)
    first, second = ("".join(rows) for rows in brute.solutions(*puzzle))
    assert proved_tier(puzzle) is None
    assert cells_in_doubt(puzzle, shading) == [n for n in range(16) if first[n] != second[n]]
    changed = {cell: Puzzle.from_shading(flipped(shading, [cell]), 4) for cell in range(16)}
    settling = [(cell,) for cell in changed if len(brute.solutions(*changed[cell])) == 1]
    assert [cells for cells, _ in settling_changes(puzzle, shading)] == settling


@pytest.mark.parametrize("pair", [(BLACK, GREY), (GREY, WHITE), (WHITE, None)])
def test_of_two_colours_the_darker_or_the_opaque_is_exactly_what_is_shaded(pair):
    shading = marks("#" * 200 + "." * 30 + "#" + "." * 25)
    assert shading_for(tuple(pair[mark - 1] for mark in shading), 16) == shading


def test_a_small_drawing_on_a_background_is_shaded_by_its_shape():
    assert shading_for((None, BLACK, WHITE, None) * 4, 4) == marks(".##." * 4)


def test_each_board_of_a_dark_corner_is_still_worth_solving():
    colours = tuple((column * 4 + 190 * (column > 7),) * 3 for column in range(16)) * 8
    assert darker_overall(colours)[:16] == marks("######## ........")
    assert darker_in_each_board(colours, 16)[:16] == marks("######.. ##......")
