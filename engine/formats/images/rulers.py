"""Read the weights along one side of a diagram in an image, and tell whether they are classic."""

from collections.abc import Iterable, Sequence
from statistics import median
from typing import NamedTuple

from engine.formats.diagrams import Diagram, Grid, Numeral, numerals_beside
from engine.formats.images.colours import has_marks_beside
from engine.formats.images.numbers import Numbers
from engine.rules.rulers import Ruler, classic_ruler, is_ruler

_LIKELY, _OUT_OF_THE_QUESTION = 0.6, 0.03


class SeenRuler(NamedTuple):
    """This is what an image shows where a ruler would stand."""

    weights: Ruler | None  # classic if none are shown, and None if they cannot be read
    is_shown: bool = False
    departures: int = 0  # how many of the numbers there plainly differ from 1, 2, 3…


def seen_ruler(diagram: Diagram, of_rows: bool, numbers: Numbers) -> SeenRuler:
    """Read the weights of the rows, or of the columns, on the side opposite their sums."""
    grid, numerals = diagram.grid, list(numbers.runs)
    has_sums_after = diagram.sums_are_right if of_rows else diagram.sums_are_below
    sums = aligned_beside(grid, numerals, of_rows, has_sums_after)
    if diagram.rulers:
        ruler = diagram.rulers[of_rows]
        numerals = [n for n in numerals if abs(((n.at - ruler.first) / ruler.step).imag) < 0.3]
    side = aligned_beside(grid, numerals, of_rows, not has_sums_after)
    texts = [numeral.text if numeral else "" for numeral in side]
    # Some games put running totals on that side, or the sums again.
    are_sums = texts.count("0") > 1 or texts == [each.text if each else "" for each in sums]
    if diagram.rulers or (share_filled(side) > 0.5 and not are_sums):
        return ruler_from(side, numbers)
    rows = grid if of_rows else grid.transposed()
    if not are_sums and has_marks_beside(numbers.grey[..., None], rows, not has_sums_after):
        return SeenRuler(None)
    return SeenRuler(classic_ruler(len(side)))


def aligned_beside(
    grid: Grid, numerals: Iterable[Numeral], of_rows: bool, is_after: bool
) -> list[Numeral | None]:
    """Return each line's numeral on one side, if it is in line with the others and of their size.

    Stray text beside a grid is seldom so.
    """
    side = numerals_beside(grid, numerals, of_rows, is_after)
    step = grid.down if of_rows else grid.across
    firsts = {each: (each.at - n * step - grid.first) / step for n, each in enumerate(side) if each}
    if not firsts:
        return side
    aside = median(first.imag for first in firsts.values())
    height = median(each.height for each in firsts)
    aligned = {
        each
        for each, first in firsts.items()
        if abs(first.imag - aside) < 0.3 and 0.7 < each.height / height < 1.4
        if abs(first.real) < (0.17 if of_rows else 0.3)
    }
    return [each if each in aligned else None for each in side]


def share_filled(side: Sequence[Numeral | None]) -> float:
    return sum(map(bool, side)) / len(side)


def ruler_from(side: Sequence[Numeral | None], numbers: Numbers) -> SeenRuler:
    """Read numerals as weights. Where those read count from either end, the gaps are filled in."""
    chances = [
        dict(numbers.values_of(numeral, may_be_minus=True)) if numeral else {} for numeral in side
    ]
    read = [next((n for n, chance in each.items() if chance > _LIKELY), None) for each in chances]

    def departures_from(ruler: Ruler) -> int:
        return sum(
            weight is not None and each.get(due, 0) < _OUT_OF_THE_QUESTION
            for weight, each, due in zip(read, chances, ruler, strict=True)
        )

    counting = classic_ruler(len(side))
    departures = departures_from(counting)
    if 2 * read.count(None) < len(read):
        for ruler in (counting, counting[::-1]):
            if not departures_from(ruler):
                return SeenRuler(ruler, True, departures)
    weights = tuple(weight or 0 for weight in read)
    return SeenRuler(weights if is_ruler(weights) else None, True, departures)
