"""This module defines a picture: pixel art that is uncovered by solving one puzzle or many."""

from itertools import pairwise
from math import ceil
from typing import NamedTuple, TypeAlias, TypeVar

from msgspec import Struct

from engine.generation.generate import RatedPuzzle
from engine.reasoning.rating import rate
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import Cell, Marks, Puzzle

T = TypeVar("T")
Colour: TypeAlias = tuple[int, int, int]  # These are red, green and blue, from 0 to 255.


def colour_from(digits: str) -> Colour:
    """Read six hexadecimal digits as a colour, or raise ValueError."""
    red, green, blue = bytes.fromhex(digits)
    return red, green, blue


class Area(NamedTuple):
    """An area is the rows and the columns of a picture that one board, or one date, covers."""

    rows: range
    columns: range

    def cells(self, picture_width: int) -> list[Cell]:
        return [row * picture_width + column for row in self.rows for column in self.columns]

    def part_of(self, values: tuple[T, ...], picture_width: int) -> tuple[T, ...]:
        """Take its own cells from a whole picture's marks or colours."""
        return tuple(values[cell] for cell in self.cells(picture_width))

    def piece(self, puzzle: Puzzle, tier: Tier) -> "Piece":
        return Piece(puzzle, self.rows.start, self.columns.start, tier)

    def cut(self, longest: int) -> list["Area"]:
        """Cut it into the fewest areas, as even as can be, that have no longer side."""
        bands = _even_parts(self.rows, ceil(len(self.rows) / longest))
        across = _even_parts(self.columns, ceil(len(self.columns) / longest))
        return [Area(rows, columns) for rows in bands for columns in across]

    def bricks(self, bands: int, count: int) -> list["Area"]:
        """Cut it into `count` areas, laid in bands like bricks, so that any number may fit."""
        shares = zip(_even_parts(self.rows, bands), _even_parts(range(count), bands), strict=True)
        return [
            Area(rows, columns)
            for rows, in_band in shares
            for columns in _even_parts(self.columns, len(in_band))
        ]


def _even_parts(span: range, parts: int) -> list[range]:
    """Cut a span into this many parts, whose lengths differ by one at most."""
    edges = (len(span) * part // parts for part in range(parts + 1))
    return [span[start:stop] for start, stop in pairwise(edges)]


class Piece(NamedTuple):
    """A piece is the rectangle of a picture that one puzzle uncovers."""

    puzzle: Puzzle
    top: int = 0  # This many of the picture's rows are above it.
    left: int = 0
    tier: Tier = Tier.UNRATED  # The maker states it, so that showing it needs no solving.

    @property
    def area(self) -> Area:
        rows = range(self.top, self.top + self.puzzle.height)
        return Area(rows, range(self.left, self.left + self.puzzle.width))


class Picture(Struct, frozen=True):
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
        return piece.area.cells(self.width)

    def colours_of(self, piece: Piece) -> tuple[Colour | None, ...]:
        return piece.area.part_of(self.colours, self.width)

    def shading_of(self, piece: Piece) -> Marks:
        return piece.area.part_of(self.shading, self.width)

    def make(self, piece: Piece) -> RatedPuzzle:
        """Return the piece's puzzle with its solution and its rating, which takes solving it."""
        return RatedPuzzle(piece.puzzle, self.shading_of(piece), rate(piece.puzzle))
