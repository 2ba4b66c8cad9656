"""Name things for the player to read. A name is never a key, and nothing sorts by it."""

from typing import NamedTuple

from engine.generation.kinds import Kind
from engine.reasoning.techniques import Technique, Tier
from engine.rules.puzzle import Cell, Line, Puzzle
from game.modes.journey.chapters import picture_at
from game.modes.levels import Group, packs
from game.play.slots import Slot, Source
from game.text.formats import day_name, month_and_year, sentences, short_date
from game.text.messages import later, meaning, say
from game.text.twists import with_twist

_TIERS = {
    Tier.EASY: later("Easy"),
    Tier.MEDIUM: later("Medium"),
    Tier.HARD: later("Hard"),
    Tier.EXPERT: later("Expert"),
    Tier.UNRATED: later("Unrated"),
}
_GROUPS = {
    Group.EASY: later("Easy"),
    Group.MEDIUM: later("Medium"),
    Group.HARD: later("Hard"),
    Group.MISSING: later("Missing sums"),
    Group.EXPERT: later("Expert"),
    Group.GIANT: later("Giant"),
}
_SOURCES = {
    Source.DAILY: later("Daily"),
    Source.WEEKLY: later("Weekly"),
    Source.MONTHLY: later("Monthly"),
    Source.JOURNEY: later("Journey"),
    Source.FREE: later("Free play"),
    Source.OPENED: later("Opened puzzle"),
}
# Each technique's name, and its idea.
_TECHNIQUES = {
    Technique.ZERO_LINE: (
        later("Zero line"),
        later("A line with a sum of 0 has nothing shaded, so cross all of it."),
    ),
    Technique.FULL_LINE: (
        later("Full line"),
        later("A line whose sum is all of its weights together is shaded from end to end."),
    ),
    Technique.ALREADY_ENOUGH: (
        later("Already enough"),
        later("Once a line has reached its sum, cross the rest of it."),
    ),
    Technique.REST_OF_LINE: (
        later("Rest of the line"),
        later("When the open weights total just what a line needs, shade them all."),
    ),
    Technique.SINGLE_WEIGHT: (
        later("Single weight"),
        later("When one weight alone is the only way left, shade it and cross the others."),
    ),
    Technique.TOO_BIG: (
        later("Too big"),
        later("A weight larger than what the line still needs cannot be shaded."),
    ),
    Technique.CANNOT_SKIP: (
        later("Cannot skip"),
        later(
            "A line can skip its open weights' total less what it needs. "
            "Shade any weight that is too big to skip."
        ),
    ),
    Technique.OUT_OF_REACH: (
        later("Out of reach"),
        later(
            "A line's reach runs from its open minus weights' total to its open plus weights' "
            "total. If one mark would put its need out of reach, make the other."
        ),
    ),
    Technique.EVERY_WAY: (
        later("Every way"),
        later("List a line's ways. Shade what they all use, and cross what none uses."),
    ),
    Technique.TRY_LINE: (
        later("Try a line"),
        later(
            "Follow each way of one line into the lines that cross it. "
            "Keep what the survivors share."
        ),
    ),
    Technique.TRY_CELL: (
        later("Try a cell"),
        later(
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
    "": (later("row {number}"), later("column {number}")),
    "start": (later("Row {number}"), later("Column {number}")),
    "in": (later("in row {number}"), later("in column {number}")),
    "start_in": (later("In row {number}"), later("In column {number}")),
    "object": (meaning("object", "row {number}"), meaning("object", "column {number}")),
    "label": (meaning("label", "Row {number}"), meaning("label", "Column {number}")),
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
    """Name a cell as a label. A sentence takes the numbers of `place_of` instead."""
    row, column = place_of(puzzle, cell)
    return say("Row {row}, column {column}", row=row, column=column)


def place_of(puzzle: Puzzle, cell: Cell) -> tuple[int, int]:
    row, column = puzzle.lines_through(cell)
    return row.number, column.number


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
    """Name a puzzle by its kind, such as "6×6 Easy" or "6×6 Easy (Odd)"."""
    size = size_name(puzzle.height, puzzle.width)
    return with_twist(say("{size} {tier}", size=size, tier=tier_name(tier)), puzzle.twist)


def kind_name(kind: Kind) -> str:
    return with_twist(_classic_kind_name(kind), kind.twist)


def _classic_kind_name(kind: Kind) -> str:
    size = size_name(kind.size, kind.size)
    if kind.tier is None:
        return say("{size} with missing sums", size=size)
    if kind.missing_sums:
        return say("{size} {tier} with missing sums", size=size, tier=tier_name(kind.tier))
    return say("{size} {tier}", size=size, tier=tier_name(kind.tier))


def group_name(group: Group) -> str:
    return say(_GROUPS[group])


def pack_name(pack_id: str) -> str:
    pack = packs()[pack_id]
    return say("{size} {group}", size=size_name(pack.size, pack.size), group=group_name(pack.group))


def slot_title(slot: Slot) -> str:
    if slot.source is Source.LEVEL:
        return say("Level {number}", number=slot.item)
    if picture := picture_at(slot):
        return say("Picture {number}", number=picture.number)
    return say(_SOURCES[slot.source])


def slot_period(slot: Slot) -> str:
    """Name the day, week or month that the puzzle belongs to, or return nothing."""
    if slot.source is Source.DAILY:
        return day_name(slot.day)
    if slot.source is Source.WEEKLY:
        return say("Week of {date}", date=short_date(slot.day))
    return month_and_year(slot.day) if slot.source is Source.MONTHLY else ""
