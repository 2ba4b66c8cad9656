"""Check the weights that were read, and judge which sums they belong with."""

import re
from collections.abc import Mapping, Sequence
from enum import Enum, auto

from engine.core.network import after_guesses
from engine.formats.fields import Cause, ReadError
from engine.rules.puzzle import LARGEST_SIDE, Puzzle
from engine.rules.rulers import LARGEST_WEIGHT, Ruler, classic_ruler, totals_of
from engine.rules.solve import Status, count_solutions

_MOST_GUESSES = 20
_LARGEST_SUM = LARGEST_SIDE * LARGEST_WEIGHT
_WEIGHT = re.compile(r"([+-]?0*[0-9]{1,3})(?:\.0+)?")
_SAYS_WEIGHTS = re.compile(r"weight|ruler|multiplier|^(?:across|down)$", re.I)


class Side(Enum):
    """A side is what the name of a list of weights says about where they stand."""

    ACROSS = auto()
    DOWN = auto()
    ROWS = auto()  # either each row's own weight, or those that rows add up
    COLUMNS = auto()
    BOTH = auto()


_SIDE_WORDS = {
    Side.ACROSS: re.compile(r"across|horiz|^x|\bx$|_x$", re.I),
    Side.DOWN: re.compile(r"down|vert|^y|\by$|_y$", re.I),
    Side.ROWS: re.compile(r"row", re.I),
    Side.COLUMNS: re.compile(r"col", re.I),
}


def side_named(name: str) -> Side | None:
    """Return the side whose weights a name stands for, or None if it does not name weights."""
    if not _SAYS_WEIGHTS.search(name):
        return None
    return next((side for side, words in _SIDE_WORDS.items() if words.search(name)), Side.BOTH)


def is_counting(fields: Sequence[str]) -> bool:
    """Say whether fields are 1, 2, 3…"""
    return all(field == str(place) for place, field in enumerate(fields, 1))


def with_weights(
    puzzle: Puzzle, across: Sequence[str], down: Sequence[str], line: int | None
) -> Puzzle:
    """Give a puzzle the weights in two lists of fields, or raise ReadError if it cannot have them.

    An empty list stands for the classic weights.
    """
    rulers = [
        _ruler_from(fields, line) if fields else classic_ruler(length)
        for fields, length in ((across, puzzle.width), (down, puzzle.height))
    ]
    if [len(ruler) for ruler in rulers] != [puzzle.width, puzzle.height]:
        raise ReadError(Cause.WEIGHT_COUNT, line, counts=(puzzle.height, puzzle.width))
    for total in puzzle.sums:
        if total and abs(total) > _LARGEST_SUM:
            raise ReadError(Cause.HUGE_SUM, line, str(total))
    return Puzzle(puzzle.rows, puzzle.cols, rulers[0], rulers[1])


def _ruler_from(fields: Sequence[str], line: int | None) -> Ruler:
    weights: list[int] = []
    for field in fields:
        number = _WEIGHT.fullmatch(field) if len(field) < 20 else None
        if not number or not 0 < abs(weight := int(number[1])) <= LARGEST_WEIGHT:
            raise ReadError(Cause.NOT_A_WEIGHT, line, field)
        if weight in weights:
            raise ReadError(Cause.REPEATED_WEIGHT, line, field)
        weights.append(weight)
    return tuple(weights)


def with_named_weights(puzzle: Puzzle, lists: Mapping[Side, Sequence[str]], line: int) -> Puzzle:
    """Give a puzzle the weights that are named beside it. Its sums settle an unclear name."""
    if all(map(is_counting, lists.values())):
        return puzzle
    across, down, rows, cols, both = (lists.get(side, ()) for side in Side)
    # One list serves the shorter side of a rectangle with its first weights.
    is_cut = len(both) == max(puzzle.height, puzzle.width)
    wide, tall = (both[: puzzle.width], both[: puzzle.height]) if is_cut else (both, both)
    meanings = [(cols, rows), (rows, cols), (cols or rows, rows or cols)]
    return likeliest(
        [(puzzle, across or one or wide, down or other or tall) for one, other in meanings], line
    )


def likeliest(choices: Sequence[tuple[Puzzle, Sequence[str], Sequence[str]]], line: int) -> Puzzle:
    """Choose among sums with weights across and down: the first that suit each other best.

    If none of them makes a puzzle, raise the ReadError of the first.
    """
    puzzles, errors = [], []
    for choice in choices:
        try:
            puzzles.append(with_weights(*choice, line))
        except ReadError as error:
            errors.append(error)
    if not puzzles:
        raise errors[0]
    misfits = {puzzle: impossible_sums(puzzle) for puzzle in puzzles}
    best = [puzzle for puzzle, count in misfits.items() if count == min(misfits.values())]
    return next(filter(may_be_solved, best), best[0]) if len(best) > 1 else best[0]


def impossible_sums(puzzle: Puzzle) -> int:
    """Count the sums that no choice among their line's weights makes."""
    count = 0
    for sums, ruler in ((puzzle.rows, puzzle.across), (puzzle.cols, puzzle.down)):
        totals = totals_of(ruler)
        count += sum(total is not None and total not in totals for total in sums)
    return count


def may_be_solved(puzzle: Puzzle) -> bool:
    """Say whether a short search leaves it possible that the puzzle has a solution."""
    return count_solutions(puzzle, after_guesses(_MOST_GUESSES)).status is not Status.NONE
