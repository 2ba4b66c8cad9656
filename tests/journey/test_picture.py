"""A picture is a value, of one piece or many."""

import pytest
from msgspec.structs import replace

from engine.formats.notation import marks_from
from engine.rules.puzzle import Puzzle
from game.modes.journey.artwork import Artwork
from game.modes.picture import Picture, Piece

LEFT = Piece(Puzzle((1, 3), (3, 2)))
RIGHT = Piece(Puzzle((8, 3), (2, 9), across=(5, 3), down=(2, 7)), top=1, left=3)
COLOURS = tuple((cell, 0, 0) for cell in range(15))
MURAL = Picture("Mural", 5, COLOURS, marks_from("#xxxx ##x## xxxx#"), (LEFT, RIGHT))


def test_each_piece_has_its_own_place_colours_and_rulers():
    assert [red for red, _, _ in MURAL.colours_of(RIGHT)] == [8, 9, 13, 14]
    assert MURAL.make(LEFT).solution == marks_from("#x ##")
    assert MURAL.make(RIGHT)[:2] == (RIGHT.puzzle, marks_from("## x#"))


def test_pictures_that_are_drawn_alike_are_equal():
    one, same, other = (Artwork.read(f"name: A\n{rows}\nRR").picture for rows in ("R.", "R.", "B."))
    assert len({one, same, other}) == 2


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"width": 4}, "whole rows"),
        ({"width": 0}, "whole rows"),
        ({"colours": COLOURS[1:]}, "whole rows"),
        ({"pieces": (LEFT, LEFT)}, "overlap"),
        ({"pieces": (RIGHT._replace(left=4),)}, "outside"),
        ({"pieces": (RIGHT._replace(top=-1),)}, "outside"),
        ({"pieces": (RIGHT._replace(top=0),)}, "sums"),
    ],
)
def test_a_picture_whose_parts_disagree_is_refused(change, cause):
    with pytest.raises(ValueError, match=cause):
        replace(MURAL, **change)
