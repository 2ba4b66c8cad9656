"""Name things for the player to read. A name is never a key, and nothing sorts by it."""

from typing import NamedTuple

from engine.generation.kinds import Kind
from engine.reasoning.techniques import Technique, Tier
from engine.rules.puzzle import Cell, Line, Puzzle
from game.modes.levels import Group
from game.progress.items.results import PuzzleKind
from game.text.formats import sentences
from game.text.messages import say, translatable, translatable_as
from game.text.puzzles.twists import with_twist

_TIERS = {
    Tier.EASY: translatable("Easy"),
    Tier.MEDIUM: translatable("Medium"),
    Tier.HARD: translatable("Hard"),
    Tier.EXPERT: translatable("Expert"),
    Tier.UNRATED: translatable("Unrated"),
}
_GROUPS = {
    Group.EASY: translatable("Easy"),
    Group.MEDIUM: translatable("Medium"),
    Group.HARD: translatable("Hard"),
    Group.MISSING: translatable("Missing sums"),
    Group.EXPERT: translatable("Expert"),
    Group.GIANT: translatable("Giant"),
    Group.TWISTS: translatable("Twists"),
}
# Each technique's name, and its idea.
_TECHNIQUES = {
    Technique.ZERO_LINE: (
        translatable("Zero line"),
        translatable("A line with a sum of 0 has nothing shaded, so cross all of it."),
    ),
    Technique.FULL_LINE: (
        translatable("Full line"),
        translatable("A line whose sum is all of its weights together is shaded from end to end."),
    ),
    Technique.ALREADY_ENOUGH: (
        translatable("Already enough"),
        translatable("Once a line has reached its sum, cross the rest of it."),
    ),
    Technique.REST_OF_LINE: (
        translatable("Rest of the line"),
        translatable("When the open weights total just what a line needs, shade them all."),
    ),
    Technique.SINGLE_WEIGHT: (
        translatable("Single weight"),
        translatable("When one weight alone is the only way left, shade it and cross the others."),
    ),
    Technique.TOO_BIG: (
        translatable("Too big"),
        translatable("A weight larger than what the line still needs cannot be shaded."),
    ),
    Technique.CANNOT_SKIP: (
        translatable("Cannot skip"),
        translatable(
            '"Needs 17 · Can skip 4" means that the open weights total 4 more than the line needs. '
            "Shade any weight that is too big to skip."
        ),
    ),
    Technique.OUT_OF_REACH: (
        translatable("Out of reach"),
        translatable(
            "A line's reach runs from its open minus weights' total to its open plus weights' "
            "total. If one mark would put its need out of reach, make the other."
        ),
    ),
    Technique.EVERY_WAY: (
        translatable("Every way"),
        translatable("List a line's ways. Shade what they all use, and cross what none uses."),
    ),
    Technique.TRY_LINE: (
        translatable("Try a line"),
        translatable(
            "Follow each way of one line into the lines that cross it. "
            "Keep what the survivors share."
        ),
    ),
    Technique.TRY_CELL: (
        translatable("Try a cell"),
        translatable(
            "Follow one cell shaded, then crossed. If one case breaks a line, the other is true."
        ),
    ),
}
_NEED_PLUS_WEIGHTS = {
    Technique.ZERO_LINE,
    Technique.FULL_LINE,
    Technique.ALREADY_ENOUGH,
    Technique.REST_OF_LINE,
    Technique.TOO_BIG,
    Technique.CANNOT_SKIP,
}
# By form: a row's name, and a column's. A language with more cases adds its forms here.
_LINES = {
    "": (translatable("row {number}"), translatable("column {number}")),
    "start": (translatable("Row {number}"), translatable("Column {number}")),
    "in": (translatable("in row {number}"), translatable("in column {number}")),
    "start_in": (translatable("In row {number}"), translatable("In column {number}")),
    "object": (
        translatable_as("object", "row {number}"),
        translatable_as("object", "column {number}"),
    ),
    "label": (
        translatable_as("label", "Row {number}"),
        translatable_as("label", "Column {number}"),
    ),
}
LINE_FORMS = tuple(_LINES)


class LineName(NamedTuple):
    """This stands for a line in a message, which picks the form that its grammar needs.

    `{line}` gives "row 4", `{line:start}` gives "Row 4" and `{line:in}` gives "in row 4".
    """

    line: Line

    def __format__(self, form: str) -> str:
        row, column = _LINES[form]
        return say(row if self.line.is_row else column, number=self.line.number)


def line_name(line: Line) -> str:
    """Name a line as a label. A sentence takes a `LineName` instead."""
    return format(LineName(line), "label")


def cell_name(puzzle: Puzzle, cell: Cell) -> str:
    """Name a cell as a label. A sentence takes the values of `place_of` instead."""
    return say("Row {row}, column {column}", **place_of(puzzle, cell))


def place_of(puzzle: Puzzle, cell: Cell) -> dict[str, int]:
    """Return the values for a message that names a cell's {row} and {column}."""
    row, column = puzzle.lines_through(cell)
    return {"row": row.number, "column": column.number}


def tier_name(tier: Tier) -> str:
    return say(_TIERS[tier])


def technique_name(technique: Technique) -> str:
    return say(_TECHNIQUES[technique][0])


def technique_idea(technique: Technique, with_caveat: bool = True) -> str:
    """Explain the technique. The caveat, that minus weights can undo it, suits no beginner."""
    has_caveat = with_caveat and technique in _NEED_PLUS_WEIGHTS
    caveat = say("Minus weights can change this.") if has_caveat else ""
    return sentences(say(_TECHNIQUES[technique][1]), caveat)


def size_name(height: int, width: int) -> str:
    return say("{height}×{width}", height=height, width=width)


def puzzle_name(puzzle: Puzzle, tier: Tier) -> str:
    return puzzle_kind_name(PuzzleKind(puzzle.height, puzzle.width, tier, False, puzzle.twist))


def kind_name(kind: Kind) -> str:
    size, tier, missing_sums, twist = kind
    if tier:
        return puzzle_kind_name(PuzzleKind(size, size, tier, missing_sums, twist))
    return with_twist(say("{size} with missing sums", size=size_name(size, size)), twist)


def puzzle_kind_name(kind: PuzzleKind) -> str:
    """Name a kind, such as "6×6 Easy" or "6×6 Easy (Odd)"."""
    size, tier = size_name(kind.height, kind.width), tier_name(kind.tier)
    if kind.missing_sums:
        return with_twist(say("{size} {tier} with missing sums", size=size, tier=tier), kind.twist)
    return with_twist(say("{size} {tier}", size=size, tier=tier), kind.twist)


def group_name(group: Group) -> str:
    return say(_GROUPS[group])
