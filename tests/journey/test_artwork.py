"""A picture's file, and the script that rates it."""

import pygame
import pytest

import brute
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Puzzle
from game.modes.journey.artwork import Artwork, ArtworkError
from game.modes.journey.palette import PALETTE
from game.modes.journey.stations import station_at
from game.play.slots import Slot
from rate_picture import main, suggestions

CAT, SNAKE = (station_at(Slot.picture(id)) for id in ("cat", "snake"))


def test_capitals_are_shaded_and_small_letters_only_coloured():
    artwork = Artwork.read("name: Flag \r\ntier: easy\r\nmissing: c2\r\n\r\nRw.\r\n.BB\r\n")
    assert (artwork.name, artwork.tier) == ("Flag", Tier.EASY)
    assert artwork.puzzle == Puzzle((1, 5), (1, None, 2))
    assert artwork.picture.colours == (
        PALETTE["r"],
        PALETTE["w"],
        None,
        None,
        PALETTE["b"],
        PALETTE["b"],
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("RR\nRR", "name: Fox"),
        ("name: A", "2 to 16"),
        ("name: A\nRR\nR", "Row 2 has 1 cells"),
        ("name: A\nRR\nR#", "Row 2 has '#'"),
        ("name: A\ntier: tough\nRR\nRR", "'tough'"),
        ("name: A\nmising: r1\nRR\nRR", "'mising'"),
        ("name: A\nmissing: r3\nRR\nRR", "'r3'"),
    ],
)
def test_a_faulty_file_is_refused_with_its_cause(text, cause, tmp_path, capsys):
    with pytest.raises(ArtworkError):
        Artwork.read(text)
    (tmp_path / "bad.txt").write_text(text)
    assert main([str(tmp_path)]) == 2 and cause in capsys.readouterr().err


def test_the_script_points_to_where_two_solutions_differ(tmp_path, capsys):
    (tmp_path / "twin.txt").write_text("name: Twin\n\n..R\n..R\nRR.\n")
    assert main([str(tmp_path)]) == 1
    assert "several solutions, two of which differ at r1c1" in capsys.readouterr().out


def test_a_suggestion_reaches_the_tier_and_changes_no_more_than_it_says():
    count, changed = next(suggestions(CAT.artwork, Tier.MEDIUM, None, lambda: False))
    assert 0 < count == sum(map(str.__ne__, CAT.artwork.letters, changed.letters))
    assert len(brute.stall(*changed.puzzle, easy_only=True)) < 64
    assert len(brute.stall(*changed.puzzle, easy_only=False)) == 64


def test_an_artwork_that_is_already_right_needs_no_change():
    assert [*suggestions(SNAKE.artwork, Tier.HARD, 1, lambda: False)] == [(0, SNAKE.artwork)]


def test_the_sheet_shows_the_pictures_colours(tmp_path, capsys):
    assert main([str(CAT.file), "--sheet", str(tmp_path / "cat.png")]) == 0
    assert "8x8, easy" in capsys.readouterr().out
    sheet = pygame.image.load(tmp_path / "cat.png")
    assert pygame.mask.from_threshold(sheet, PALETTE["o"], (1, 1, 1)).count() > 10_000
