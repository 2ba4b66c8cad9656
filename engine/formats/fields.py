"""Define what every reader shares: a reading, the faults that prevent one, and the limits.

A field is one number, or one sign for a missing sum, as it was written.
"""

import re
from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from engine.rules.puzzle import LARGEST_SIDE, SMALLEST_SIDE, Cell, Line, Puzzle, Sum, full_sum
from engine.rules.solve import balances

LARGEST_INPUT = 10 * 1024 * 1024
MOST_PUZZLES = 100_000
MOST_DIAGRAMS = 2_000
LARGEST_IMAGE_FILE = 40 * 1024 * 1024
MOST_PIXELS = 65_000_000  # a phone's "64 MP" is a little over 64 million

MISSING_SIGNS = frozenset(("", "-", "?", "x", "X", "_", "null", "None", "nil"))
_WHOLE_NUMBER = re.compile(r"([+-]?)0*([0-9]{1,4})(?:\.0+)?")
_COMMON: dict[str, Sum] = {str(total): total for total in range(137)}
_COMMON |= dict.fromkeys(MISSING_SIGNS)


class Cause(Enum):
    """A cause says why some input did not open. `game.text.puzzles.reading` words each."""

    EMPTY = auto()
    NO_PUZZLE = auto()
    NOT_TEXT = auto()
    TOO_LARGE = auto()  # counts: the limit, in bytes
    TOO_MANY = auto()
    NOT_A_SUM = auto()
    HUGE_SUM = auto()
    STRAY_MINUS = auto()
    NOT_A_WEIGHT = auto()
    REPEATED_WEIGHT = auto()
    WEIGHT_COUNT = auto()  # counts: height, width
    BAD_SIZE = auto()  # counts: height, width
    NOT_A_CODE = auto()
    HALF_A_CODE = auto()
    HALF_A_TWIST_CODE = auto()
    GAP_IN_CODE = auto()
    NEWER_CODE = auto()  # quoted: the part that is not known
    BROKEN_JSON = auto()  # counts: the column
    OPEN_BRACKET = auto()
    ROWS_ALONE = auto()
    COLUMNS_ALONE = auto()
    LIST_ALONE = auto()
    SINGLE_SUM = auto()
    DOWN_THE_PAGE = auto()
    ROW_COUNT = auto()  # counts: called for, found
    COLUMN_COUNT = auto()
    ODD_COUNT = auto()  # counts: found
    SUMS_ASKEW = auto()
    NO_WEIGHTS = auto()
    WEIGHTS_ASKEW = auto()
    UNMATCHED_WEIGHTS = auto()
    UNREAD_WEIGHTS = auto()
    NO_DIAGRAM = auto()
    # These are met on the way to the text or the image.
    FOLDER = auto()
    UNREADABLE = auto()  # quoted: the system's reason
    PDF = auto()
    DOCUMENT = auto()
    BACKUP = auto()
    OTHER_IMAGE = auto()
    BROKEN_IMAGE = auto()
    HUGE_IMAGE = auto()
    EMPTY_CLIPBOARD = auto()


class ReadError(ValueError):
    """Every reader raises this, and nothing else, for input that does not open."""

    def __init__(
        self, cause: Cause, line: int | None = None, quoted: str = "", counts: tuple[int, ...] = ()
    ) -> None:
        self.cause, self.line, self.counts = cause, line, counts
        self.quoted = quoted  # This is the piece of the input that is at fault.


class Notice(Enum):
    """A notice names a guess that the reader made, which the player should be told of."""

    ROWS_FIRST = auto()
    COLUMNS_FIRST = auto()
    PADDING = auto()
    BLANKS = auto()
    DASHES = auto()


class Doubt(Enum):
    """A doubt says why the sums read from an image may be wrong."""

    UNBALANCED = auto()
    UNSOLVABLE = auto()
    UNCLEAR = auto()
    OVERLOOKED = auto()  # some sums are missing, and the rest were not shown to be enough


class Sight(NamedTuple):
    """A sight holds what an image showed besides its puzzle, and what is in doubt."""

    rgb: bytes  # the part that holds the board and its numbers
    size: tuple[int, int]
    shaded: tuple[Cell, ...] = ()
    doubt: Doubt | None = None
    doubtful: tuple[Line, ...] = ()


class Reading(NamedTuple):
    """A reading is a puzzle that was read, with how far it can be trusted."""

    puzzle: Puzzle
    notices: tuple[Notice, ...] = ()
    sight: Sight | None = None

    @property
    def doubt(self) -> Doubt | None:
        return self.sight.doubt if self.sight else None

    @property
    def may_be_swapped(self) -> bool:
        """The order of the rows and the columns was guessed."""
        return Notice.ROWS_FIRST in self.notices or Notice.COLUMNS_FIRST in self.notices


def sum_from(field: str, line: int | None) -> Sum:
    """Return the sum in a field, or None for a missing one, or raise ReadError."""
    if field in _COMMON:
        return _COMMON[field]
    if number := _WHOLE_NUMBER.fullmatch(field):
        return int(number[1] + number[2])
    is_number = field.isascii() and field.removeprefix("-").isdigit()
    raise ReadError(Cause.HUGE_SUM if is_number else Cause.NOT_A_SUM, line, field)


def require_size(height: int, width: int, line: int | None) -> None:
    """Refuse a board that is too small or too large."""
    if not (SMALLEST_SIDE <= height <= LARGEST_SIDE and SMALLEST_SIDE <= width <= LARGEST_SIDE):
        raise ReadError(Cause.BAD_SIZE, line, counts=(height, width))


def puzzle_from(
    rows: Sequence[str], cols: Sequence[str], row_line: int | None, col_line: int | None
) -> Puzzle:
    """Make a classic puzzle of two lists of fields, or raise ReadError with the line at fault."""
    require_size(len(rows), len(cols), row_line)
    try:
        return Puzzle(tuple([_COMMON[f] for f in rows]), tuple([_COMMON[f] for f in cols]))
    except KeyError:
        return Puzzle(
            tuple([sum_from(field, row_line) for field in rows]),
            tuple([sum_from(field, col_line) for field in cols]),
        )


def require_lengths(puzzle: Puzzle, size: Sequence[int], row_line: int, col_line: int) -> None:
    """Refuse a puzzle that is not of the height and width that its text stated."""
    if puzzle.height != size[0]:
        raise ReadError(Cause.ROW_COUNT, row_line, counts=(size[0], puzzle.height))
    if puzzle.width != size[1]:
        raise ReadError(Cause.COLUMN_COUNT, col_line, counts=(size[1], puzzle.width))


def require_no_stray_minus(puzzle: Puzzle, line: int | None) -> None:
    """Refuse a classic puzzle with a sum below 0, which is a slip or has lost its weights."""
    least = min(filter(None, puzzle.sums), default=0)
    if least < 0 and puzzle.is_classic:
        raise ReadError(Cause.STRAY_MINUS, line, str(least))


def is_trivial(puzzle: Puzzle) -> bool:
    """Say whether two lists look more like cells, weights or line numbers than like sums."""
    rows, cols = ([n for n in sums if n is not None] for sums in (puzzle.rows, puzzle.cols))
    return max(rows + cols, default=0) <= 1 or all(
        a < b for sums in (rows, cols) for a, b in pairwise(sums)
    )


def is_plausible(puzzle: Puzzle) -> bool:
    """Say whether sums add up as a classic puzzle's do, and as chance numbers seldom do."""
    return (
        (2 * puzzle.missing <= len(puzzle.sums) if puzzle.missing else balances(puzzle))
        and min(filter(None, puzzle.sums), default=0) >= 0
        and max(filter(None, puzzle.rows), default=0) <= full_sum(puzzle.width)
        and max(filter(None, puzzle.cols), default=0) <= full_sum(puzzle.height)
        and not is_trivial(puzzle)
    )
