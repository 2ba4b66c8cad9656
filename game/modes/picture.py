"""This module defines a picture: pixel art that is uncovered by solving one puzzle or many."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from engine.generation.generate import RatedPuzzle
from engine.reasoning.rating import rate
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Marks, Puzzle

Colour: TypeAlias = tuple[int, int, int]  # These are red, green and blue, from 0 to 255.


class Piece(NamedTuple):
    """A piece is the rectangle of a picture that one puzzle uncovers."""

    puzzle: Puzzle
    top: int = 0  # This many of the picture's rows are above it.
    left: int = 0
    tier: Tier = Tier.UNRATED  # The maker states it, so that showing it needs no solving.


@dataclass(frozen=True)
class Picture:
    """A picture has a colour and a mark for each cell, row by row, and is cut into pieces.

    A cell need not be in any piece. Making a picture whose parts disagree raises ValueError.
    """

    name: str
    width: int
    colours: tuple[Colour | None, ...]  # None is the background.
    shading: Marks
    pieces: tuple[Piece, ...]

    def __post_init__(self) -> None:
        if self.width < 1 or not len(self.colours) == len(self.shading) == self.width * self.height:
            raise ValueError("The colours and the shading must fill the same whole rows.")
        for piece in self.pieces:
            self._check(piece)
        covered = [cell for piece in self.pieces for cell in self.cells_of(piece)]
        if len(set(covered)) < len(covered):
            raise ValueError("Two pieces overlap.")

    def _check(self, piece: Piece) -> None:
        puzzle = piece.puzzle
        fits_down = 0 <= piece.top <= self.height - puzzle.height
        if not (fits_down and 0 <= piece.left <= self.width - puzzle.width):
            raise ValueError("A piece reaches outside the picture.")
        drawn = Puzzle.from_shading(
            self.shading_of(piece), puzzle.width, puzzle.across, puzzle.down
        )
        if any(drawn.sum_of(line) != total for line, total in puzzle.printed):
            raise ValueError("A piece's sums are not those of its shading.")

    @property
    def height(self) -> int:
        return len(self.shading) // self.width

    def cells_of(self, piece: Piece) -> list[int]:
        """Return where each cell of the piece's puzzle lies in the picture."""
        return [
            (piece.top + row) * self.width + piece.left + column
            for row in range(piece.puzzle.height)
            for column in range(piece.puzzle.width)
        ]

    def colours_of(self, piece: Piece) -> tuple[Colour | None, ...]:
        return tuple(self.colours[cell] for cell in self.cells_of(piece))

    def shading_of(self, piece: Piece) -> Marks:
        return tuple(self.shading[cell] for cell in self.cells_of(piece))

    def make(self, piece: Piece) -> RatedPuzzle:
        """Return the piece's puzzle with its solution and its rating, which takes solving it."""
        return RatedPuzzle(piece.puzzle, self.shading_of(piece), rate(piece.puzzle))
