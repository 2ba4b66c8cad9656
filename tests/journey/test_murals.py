"""The murals' boards are fair, worth solving and fixed, and their tool says what is wrong."""

import pygame
import pytest

import bake_murals
from bake_murals import digest_file, digest_of, dullness, main
from engine.reasoning.techniques import Tier
from engine.rules.rulers import TWISTS, Twist
from fairness import assert_proved
from game.modes.journey.artwork import ArtworkError
from game.modes.journey.chapters import chapters
from game.modes.journey.murals import Mural, MuralArtwork, murals
from game.modes.journey.palette import PALETTE

each_mural = pytest.mark.parametrize("mural", murals(), ids=lambda mural: mural.id)

HEAD = "name: Kites\nheights: 5\nwidths: 5 5\ntwists: classic odd\ntiers: easy\n"
GRID = "bbRbbbYYbb\nbRRRbYYYYb\nRRRRbbYYbb\nbRRbbbbYbY\nbbRbRbbbYb\n"


@each_mural
def test_each_board_is_fair_and_as_its_file_says(mural):
    picture = mural.picture
    for plan, piece in zip(mural.artwork.plans, picture.pieces, strict=True):
        made = picture.make(piece)
        assert_proved(made)
        assert made.rating.ladder is piece.tier is plan.tier <= Tier.HARD
        assert piece.puzzle.twist is plan.twist


@each_mural
def test_each_board_is_worth_solving(mural):
    assert [fault for plan in mural.artwork.plans for fault in dullness(plan)] == []


@each_mural
def test_the_boards_cover_a_large_picture_of_its_chapter(mural):
    picture = mural.picture
    assert mural.chapter.id == mural.id
    assert picture.width >= 24 and picture.height >= 18 and None not in picture.colours
    assert sum(len(picture.cells_of(piece)) for piece in picture.pieces) == len(picture.shading)


@each_mural
def test_the_boards_stay_the_same(mural):
    assert digest_of(mural) == digest_file(mural).read_text().strip()


def test_the_eight_murals_have_enough_boards_of_each_tier():
    assert tuple(mural.chapter for mural in murals()) == chapters()
    tiers = [piece.tier for mural in murals() for piece in mural.picture.pieces]
    assert len(tiers) >= 128 and tiers.count(Tier.MEDIUM) >= 30 and tiers.count(Tier.HARD) >= 10


def test_the_first_is_mostly_classic_and_the_last_mixes_the_twists_of_the_others():
    first, *middle, last = ([plan.twist for plan in mural.artwork.plans] for mural in murals())
    assert set(first) == {Twist.CLASSIC, Twist.SHUFFLED}
    assert first.count(Twist.CLASSIC) >= 0.75 * len(first)
    commonest = [max(twists, key=twists.count) for twists in middle]
    assert commonest[:4] == [Twist.SHUFFLED, Twist.ODD, Twist.HIGH, Twist.MINUS]
    assert set(commonest) == set(TWISTS) <= set(last)


def test_no_name_or_board_comes_twice():
    puzzles = [piece.puzzle for mural in murals() for piece in mural.picture.pieces]
    assert len(set(puzzles)) == len(puzzles) > 0
    assert len({mural.artwork.name for mural in murals()}) == len(murals())


@pytest.mark.parametrize(
    ("grid", "cause"),
    [
        ("Rbbbb bRbbb bbRbb bbbRb bbbRR", "6 of 25"),
        ("bRRRR RbRRR RRbRR RRRbR RRRbb", "19 of 25"),
        ("RbRbR bRbRb RbRbR bRbRb RbRbR", "2 of its rows"),
        ("RRbbb bbRRR RRRRR RRbbb bbRRR", "2 of its columns"),
        ("RRRRR bbbbb RRbRb bRRbb bbbbb", "3 of its lines"),
    ],
)
def test_a_dull_board_is_found_out(grid, cause):
    head = "name: A\nheights: 5\nwidths: 5\ntwists: classic\ntiers: easy\n"
    [plan] = MuralArtwork.read(head + grid.replace(" ", "\n")).plans
    assert any(cause in fault for fault in dullness(plan))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("widths: 5 5", "widths: 5 6", "add up to 11"),
        ("widths: 5 5", "widths: 4 6", "'4'"),
        ("heights: 5\n", "", "heights add up to 0"),
        (GRID, "", "has 0 cells"),
        ("odd", "even", "'even'"),
        ("easy", "easy easy easy", "3 tiers"),
        ("bbRbb", "..R..", "each dot"),
        ("Kites", "Kites\ncolours: b=blue", "'b=blue'"),
    ],
)
def test_a_faulty_file_is_refused_with_its_cause(old, new, cause):
    with pytest.raises(ArtworkError, match=cause):
        MuralArtwork.read((HEAD + GRID).replace(old, new))


def test_a_mural_may_give_a_letter_a_colour_of_its_own():
    colours = MuralArtwork.read(HEAD + "colours: r=0A0b0C\n" + GRID).uncut.colours
    assert colours[1:3] == (PALETTE["b"], (10, 11, 12))


@pytest.fixture
def kites(tmp_path, monkeypatch):
    mural = Mural(tmp_path / "1-garden.txt")
    mural.file.write_text(HEAD + GRID)
    monkeypatch.setattr(bake_murals, "murals", lambda: [mural])
    monkeypatch.setattr(bake_murals, "SHEETS", tmp_path)
    return mural


def test_baking_fits_each_twist_and_draws_the_mural(kites, tmp_path):
    assert main(["1"]) == 0
    assert [piece.puzzle.twist for piece in kites.picture.pieces] == [Twist.CLASSIC, Twist.ODD]
    assert pygame.image.load(tmp_path / "mural-1.png").get_at((0, 0))[:3] == PALETTE["b"]


def test_baking_keeps_weights_that_still_fit(kites):
    weights = "1 2 3 4 5 / 1 2 3 4 5\n9 7 5 3 1 / 1 3 5 7 9\n"
    kites.weights_file.write_text(weights)
    assert main(["1"]) == 0 and kites.weights_file.read_text() == weights


def test_baking_names_a_board_that_cannot_reach_its_tier(kites, capsys):
    kites.file.write_text(HEAD.replace("easy", "hard easy") + GRID)
    assert main(["1"]) == 1
    assert "board 1, from r1c1: it cannot be made hard" in capsys.readouterr().out
