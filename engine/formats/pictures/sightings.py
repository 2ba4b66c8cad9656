"""One board, from the numbers around it to a reading."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple, TypeAlias

import numpy as np

from engine.formats.boards import Board, Figure, Frame, sums_beside
from engine.formats.fields import Doubt, Reading, Sight, require_size
from engine.formats.pictures.blobs import Array
from engine.formats.pictures.checking import Seen, checked
from engine.formats.pictures.colours import is_blank, shaded_cells
from engine.formats.pictures.numbers import Numbers
from engine.rules.lines import sums_are_met
from engine.rules.puzzle import LARGEST_SIDE, Line, Mark, Puzzle, full_sum, marked

_Sides: TypeAlias = tuple[list[Figure | None], list[Figure | None]]


class Sighting(NamedTuple):
    reading: Reading
    frame: Frame
    has_weights: bool
    clear_sums: int

    @property
    def merit(self) -> tuple[bool, bool, bool, int]:
        doubt = self.reading.doubt
        return not doubt, self.has_weights, doubt is not Doubt.UNBALANCED, self.clear_sums

    def overlaps(self, other: "Sighting") -> bool:
        return self.frame.holds(other.frame.middle) or other.frame.holds(self.frame.middle)


def box_around(frames: Sequence[Frame], pixels: Array, cells: float) -> tuple[int, int, int, int]:
    points = [
        frame.point(row, col)
        for frame in frames
        for row in (-cells, frame.height - 1 + cells)
        for col in (-cells, frame.width - 1 + cells)
    ]
    xs = np.clip([point.real for point in points], 0, pixels.shape[1])
    ys = np.clip([point.imag for point in points], 0, pixels.shape[0])
    return int(xs.min()), int(ys.min()), int(xs.max()), int(ys.max())


class View(NamedTuple):
    """The picture, and where in it one look's points are."""

    pixels: Array
    corner: complex
    zoom: float

    def point(self, point: complex) -> complex:
        return self.corner + point / self.zoom


def sighting_of(board: Board, numbers: Numbers, view: View) -> Sighting | None:
    """Some games show what each line makes so far. Those totals are a puzzle too, but not it."""
    figures = list(numbers.runs)
    sides = _sides(board, figures)
    first = _sighting(board, sides, numbers, view)
    if not first or not _is_met(first.reading):
        return first
    used = {glyph for side in sides for figure in side if figure for glyph in numbers.runs[figure]}
    others = [figure for figure in figures if used.isdisjoint(numbers.runs[figure])]
    second = _sighting(board, _sides(board, others), numbers, view)
    if second and second.clear_sums > 0.7 * first.clear_sums and any(second.reading.puzzle.sums):
        return second
    return first if any(first.reading.puzzle.sums) else None


def _is_met(reading: Reading) -> bool:
    puzzle, shaded = reading.puzzle, reading.sight.shaded if reading.sight else ()
    return sums_are_met(puzzle, marked(puzzle.blank, shaded, Mark.SHADED))


def _sides(board: Board, figures: Sequence[Figure]) -> _Sides:
    return (
        sums_beside(board.frame, figures, True, board.sums_are_right),
        sums_beside(board.frame, figures, False, board.sums_are_below),
    )


def _sighting(board: Board, sides: _Sides, numbers: Numbers, view: View) -> Sighting | None:
    frame, (rows, cols) = board.frame, sides
    if not any(rows) or not any(cols) or 5 * sum(map(bool, rows + cols)) < 2 * len(rows + cols):
        return None
    if board.rulers:
        require_size(frame.height, frame.width, None)
    elif max(frame.height, frame.width) > LARGEST_SIDE:
        return None
    numbers.learn_from(board)
    sums = [*_seen(rows, frame.down, numbers, view), *_seen(cols, frame.across, numbers, view)]
    puzzle, doubt, doubtful = checked(sums, frame.height, is_size_sure=bool(board.rulers))
    clear_sums = sum(sums[n].is_clear for n, line in enumerate(puzzle.lines) if _fits(puzzle, line))
    if not _is_a_board(board, puzzle, doubt, clear_sums):
        return None
    frame = frame._replace(
        first=view.point(frame.first), across=frame.across / view.zoom, down=frame.down / view.zoom
    )
    shaded = shaded_cells(view.pixels, frame, puzzle)
    left, top, right, bottom = box_around([frame], view.pixels, 1.85)
    part = view.pixels[top:bottom, left:right]
    sight = Sight(part.tobytes(), (right - left, bottom - top), shaded, doubt, doubtful)
    return Sighting(Reading(puzzle, sight=sight), frame, bool(board.rulers), clear_sums)


def _fits(puzzle: Puzzle, line: Line) -> bool:
    total = puzzle.sum_of(line)
    return total is not None and total <= full_sum(len(line.cells))


def _is_a_board(board: Board, puzzle: Puzzle, doubt: Doubt | None, clear_sums: int) -> bool:
    """A page of text has short runs of 1, 2, 3, and squares, by chance."""
    if sum(ruler.seen for ruler in board.rulers) >= 10:
        return True
    if min(puzzle.height, puzzle.width) < 4 or max(filter(None, puzzle.sums), default=0) < 3:
        return False
    sides = puzzle.rows, puzzle.cols
    like_weights = sum(total == n for sums in sides for n, total in enumerate(sums, 1))
    if not board.rulers and like_weights >= 0.75 * len(puzzle.sums):
        return False  # a digit misread in both rulers would still balance
    return not (doubt or puzzle.missing) or clear_sums >= 0.55 * len(puzzle.sums)


def _seen(side: list[Figure | None], step: complex, numbers: Numbers, view: View) -> list[Seen]:
    found = {index: figure for index, figure in enumerate(side) if figure}
    height = median(figure.height for figure in found.values())
    firsts = [figure.at - index * step for index, figure in found.items()]
    first = complex(median(at.real for at in firsts), median(at.imag for at in firsts))
    reach = abs(step) * (0.5 if abs(step.real) > abs(step.imag) else 1)
    sums = []
    for index, figure in enumerate(side):
        at = first + index * step
        if figure and figure.height > 0.66 * height:
            sums.append(Seen(numbers.values_of(figure), not numbers.has_ink_beside(figure, reach)))
        else:
            others = [view.point(first + step * other) for other in (-1, *found)]
            is_empty = is_blank(view.pixels, view.point(at), height / view.zoom, others)
            sums.append(Seen([(None, 1)], is_empty or numbers.is_missing_sign(at, height)))
    return sums
