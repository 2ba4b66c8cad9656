"""Find which sum was mistyped, when the rows and the columns do not balance."""

from collections.abc import Iterator

from engine.core.network import ShouldStop, after_guesses, never
from engine.rules.puzzle import Line, Puzzle
from engine.rules.rulers import reach_of
from engine.rules.solve import balance, count_solutions

_MOST_GUESSES = 100  # for each correction; a published puzzle needs almost none


def corrections(puzzle: Puzzle, should_stop: ShouldStop = never) -> Iterator[tuple[Line, int]]:
    """Yield each line, with a sum for it, that alone would give the puzzle one solution."""
    rows, columns = balance(puzzle)
    for line, total in puzzle.printed if rows != columns and not puzzle.missing else ():
        gap = columns - rows if line.is_row else rows - columns
        change, remainder = divmod(gap, line.crossing_weight)
        mended = total + change
        if (
            not remainder
            and mended >= reach_of(line.ruler).least
            and _solves_readily(puzzle.with_sum(line, mended), should_stop)
        ):
            yield line, mended


def _solves_readily(puzzle: Puzzle, should_stop: ShouldStop) -> bool:
    is_spent = after_guesses(_MOST_GUESSES)
    return bool(count_solutions(puzzle, lambda: is_spent() or should_stop()).solution)
