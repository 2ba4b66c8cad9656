"""This module reads a picture from text: `field: value` lines, and then a grid of letters.

A capital is a shaded cell, a small letter is an unshaded cell that takes its colour on the win, and
a dot is background.
"""

from dataclasses import dataclass
from functools import cached_property

from engine.reasoning.techniques import Tier
from engine.rules.puzzle import LARGEST_SIDE, SMALLEST_SIDE, Line, Mark, Puzzle, lines_of
from game.modes.journey.palette import PALETTE
from game.modes.picture import Picture, Piece

BACKGROUND = "."
_FIELDS = ("name", "tier", "teaches", "missing")
_TIERS = {tier.id: tier for tier in Tier}


class DrawingError(ValueError):
    """A picture's file has a fault. The message is for its artist, since no player meets one."""


@dataclass(frozen=True)
class Drawing:
    """A drawing is the text form of a Journey picture, in the letters of the palette."""

    name: str  # It is in English.
    rows: tuple[str, ...]
    tier: Tier = Tier.UNRATED
    teaches: tuple[str, ...] = ()  # These are the ids of the lessons that no earlier picture needs.
    missing: tuple[Line, ...] = ()  # These lines have no sum.

    @classmethod
    def read(cls, text: str) -> "Drawing":
        lines = [line.strip() for line in text.splitlines()]
        pairs = (line.split(":", 1) for line in lines if ":" in line)
        fields = {field.strip(): value.strip() for field, value in pairs}
        rows = tuple(line for line in lines if line and ":" not in line)
        _check_fields(fields)
        _check_grid(rows)
        return cls(
            fields["name"],
            rows,
            _TIERS[fields.get("tier", Tier.UNRATED.id)],
            tuple(fields.get("teaches", "").split()),
            _lines_named(fields.get("missing", "").split(), len(rows), len(rows[0])),
        )

    @property
    def letters(self) -> str:
        return "".join(self.rows)

    @cached_property
    def picture(self) -> Picture:
        """This is the picture that the letters draw, as a single piece."""
        letters, width = self.letters, len(self.rows[0])
        colours = tuple(PALETTE.get(letter.lower()) for letter in letters)
        shading = tuple(Mark.SHADED if letter.isupper() else Mark.CROSSED for letter in letters)
        puzzle = Puzzle.from_shading(shading, width).without(self.missing)
        return Picture(self.name, width, colours, shading, (Piece(puzzle, tier=self.tier),))

    @property
    def puzzle(self) -> Puzzle:
        return self.picture.pieces[0].puzzle


def _check_fields(fields: dict[str, str]) -> None:
    if unknown := [field for field in fields if field not in _FIELDS]:
        raise DrawingError(f"{unknown[0]!r} is not one of the fields: {', '.join(_FIELDS)}.")
    if not fields.get("name"):
        raise DrawingError("The picture needs a line such as 'name: Fox'.")
    if "tier" in fields and fields["tier"] not in _TIERS:
        raise DrawingError(f"{fields['tier']!r} is not one of the tiers: {', '.join(_TIERS)}.")


def _check_grid(rows: tuple[str, ...]) -> None:
    for number, row in enumerate(rows, 1):
        if strange := [each for each in row if each != BACKGROUND and each.lower() not in PALETTE]:
            raise DrawingError(f"Row {number} has {strange[0]!r}, which is not a letter or a dot.")
        if len(row) != len(rows[0]):
            raise DrawingError(f"Row {number} has {len(row)} cells, but row 1 has {len(rows[0])}.")
    sides = range(SMALLEST_SIDE, LARGEST_SIDE + 1)
    if len(rows) not in sides or len(rows[0]) not in sides:
        raise DrawingError(f"The grid must have {SMALLEST_SIDE} to {LARGEST_SIDE} cells a side.")


def _lines_named(names: list[str], height: int, width: int) -> tuple[Line, ...]:
    lines = {
        f"{'r' if line.is_row else 'c'}{line.number}": line for line in lines_of(height, width)
    }
    if unknown := [name for name in names if name not in lines]:
        raise DrawingError(f"{unknown[0]!r} is not a line of this grid, as r1 and c2 are.")
    return tuple(lines[name] for name in names)
