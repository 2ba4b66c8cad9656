"""This module reads a picture from text: `field: value` lines, and then a grid of letters.

A capital is a shaded cell, a small letter is an unshaded cell that takes its colour on the win, and
a dot is background.
"""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from engine.formats.notation import line_id
from engine.reasoning.techniques import Tier
from engine.rules.puzzle import LARGEST_SIDE, SMALLEST_SIDE, Line, Mark, Puzzle, lines_of
from game.modes.journey.palette import PALETTE
from game.modes.picture import Colour, Picture, Piece

T = TypeVar("T")

BACKGROUND = "."
TIERS = {tier.id: tier for tier in Tier}
_FIELDS = ("name", "tier", "teaches", "missing")


class ArtworkError(ValueError):
    """A picture's file has a fault. The message is for its artist, since no player meets one."""


class Artwork(Struct, frozen=True, dict=True):
    """An artwork is the text form of a Journey picture, in the letters of the palette."""

    name: str  # It is in English.
    rows: tuple[str, ...]
    tier: Tier = Tier.UNRATED
    teaches: tuple[str, ...] = ()  # These are the ids of the lessons that no earlier picture needs.
    missing: tuple[Line, ...] = ()  # These lines have no sum.

    @classmethod
    def read(cls, text: str) -> "Artwork":
        fields, rows = fields_and_rows(text, _FIELDS)
        sides = range(SMALLEST_SIDE, LARGEST_SIDE + 1)
        if len(rows) not in sides or len(rows[0]) not in sides:
            raise ArtworkError(
                f"The grid must have {SMALLEST_SIDE} to {LARGEST_SIDE} cells a side."
            )
        return cls(
            fields["name"],
            rows,
            one_of(TIERS, "tiers", fields.get("tier", Tier.UNRATED.id)),
            tuple(fields.get("teaches", "").split()),
            _lines_named(fields.get("missing", "").split(), len(rows), len(rows[0])),
        )

    @property
    def letters(self) -> str:
        return "".join(self.rows)

    @cached_property
    def picture(self) -> Picture:
        """This is the picture that the letters draw, as a single piece."""
        uncut = picture_from(self.name, self.rows)
        puzzle = Puzzle.from_shading(uncut.shading, uncut.width).without(self.missing)
        return replace(uncut, pieces=(Piece(puzzle, tier=self.tier),))

    @property
    def puzzle(self) -> Puzzle:
        return self.picture.pieces[0].puzzle


def fields_and_rows(text: str, known: Sequence[str]) -> tuple[dict[str, str], tuple[str, ...]]:
    """Split a file into its fields, which must include a name, and the rows of its grid."""
    lines = [line.strip() for line in text.splitlines()]
    pairs = (line.split(":", 1) for line in lines if ":" in line)
    fields = {field.strip(): value.strip() for field, value in pairs}
    rows = tuple(line for line in lines if line and ":" not in line)
    if unknown := [field for field in fields if field not in known]:
        raise ArtworkError(f"{unknown[0]!r} is not one of the fields: {', '.join(known)}.")
    if not fields.get("name"):
        raise ArtworkError("The picture needs a line such as 'name: Fox'.")
    _check_grid(rows)
    return fields, rows


def one_of(choices: Mapping[str, T], plural: str, word: str) -> T:
    """Return what a word stands for, or raise an ArtworkError that lists the choices."""
    if word not in choices:
        raise ArtworkError(f"{word!r} is not one of the {plural}: {', '.join(choices)}.")
    return choices[word]


def picture_from(
    name: str, rows: Sequence[str], palette: Mapping[str, Colour] = PALETTE
) -> Picture:
    """Return the picture that some rows of letters draw, not yet cut into pieces."""
    letters = "".join(rows)
    shading = tuple(Mark.SHADED if letter.isupper() else Mark.CROSSED for letter in letters)
    return Picture(name, len(rows[0]), tuple(map(palette.get, letters.lower())), shading, ())


def _check_grid(rows: tuple[str, ...]) -> None:
    for number, row in enumerate(rows, 1):
        if strange := [each for each in row if each != BACKGROUND and each.lower() not in PALETTE]:
            raise ArtworkError(f"Row {number} has {strange[0]!r}, which is not a letter or a dot.")
        if len(row) != len(rows[0]):
            raise ArtworkError(f"Row {number} has {len(row)} cells, but row 1 has {len(rows[0])}.")


def _lines_named(names: list[str], height: int, width: int) -> tuple[Line, ...]:
    lines = {line_id(line): line for line in lines_of(height, width)}
    if unknown := [name for name in names if name not in lines]:
        raise ArtworkError(f"{unknown[0]!r} is not a line of this grid, as r1 and c2 are.")
    return tuple(lines[name] for name in names)
