"""Boards among numbers that have positions, whether they were typed or seen in a picture.

Weights counting 1, 2, 3… mark two sides of a board, and the sums stand on the sides opposite.
A position is a complex number, x + yj, so that a board may lie a little askew.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

_DRIFT = 0.22  # how far a weight may be from its place, in cells
_REACH = 2.6  # how far the weights and sums may be from the middle of the outer cells


class Figure(NamedTuple):
    text: str
    at: complex  # its centre
    width: float
    height: float


class Ruler(NamedTuple):
    first: complex
    step: complex
    length: int
    seen: int  # how many of its weights were read


class Frame(NamedTuple):
    """Where a board's cells are."""

    first: complex  # the middle of the top left cell
    across: complex  # from one column to the next
    down: complex
    height: int
    width: int

    def point(self, row: float, col: float) -> complex:
        """Counted from 0."""
        return self.first + row * self.down + col * self.across

    def place(self, point: complex) -> tuple[float, float]:
        """The row and column at a point: the inverse of `point`."""
        offset, area = point - self.first, _cross(self.across, self.down)
        return _cross(self.across, offset) / area, _cross(offset, self.down) / area

    @property
    def middle(self) -> complex:
        return self.point((self.height - 1) / 2, (self.width - 1) / 2)

    def holds(self, point: complex) -> bool:
        row, col = self.place(point)
        return -0.5 < row < self.height - 0.5 and -0.5 < col < self.width - 0.5


class Board(NamedTuple):
    frame: Frame
    rulers: tuple[Ruler, ...]  # none if it was found by its cells
    sums_are_right: bool
    sums_are_below: bool


def _cross(one: complex, other: complex) -> float:
    return one.real * other.imag - one.imag * other.real


def find_boards(figures: Sequence[Figure], shortest: int, gaps: int = 0) -> list[Board]:
    """The largest first. They may overlap. A ruler may lack `gaps` weights in a row."""
    by_text = defaultdict(list)
    for figure in figures:
        by_text[figure.text].append(figure)
    across, down = (
        [r for r in _rulers(by_text, way, gaps) if r.length >= shortest and r.seen > 0.7 * r.length]
        for way in (1, 1j)
    )
    boards = [board for pair in product(across, down) if (board := _board(*pair))]
    return sorted(boards, key=lambda board: -sum(ruler.seen for ruler in board.rulers))


def _rulers(by_text: dict[str, list[Figure]], way: complex, gaps: int) -> Iterator[Ruler]:
    followed: set[complex] = set()
    for low, high in ((1, 2), (1, 3), (2, 3))[: 3 if gaps else 1]:
        for one, other in product(by_text[str(low)], by_text[str(high)]):
            step = (other.at - one.at) / (high - low)
            along = step / way
            if (
                0.9 * one.height < along.real < 8 * one.height
                and abs(along.imag) < 0.1 * along.real + 0.15 * one.height
                and 0.6 < one.height / other.height < 1.7
                and not {one.at, other.at} <= followed
            ):
                seen = _followed(by_text, {low: one.at, high: other.at}, one.height, gaps)
                if len(seen) > 3:
                    followed.update(seen.values())
                yield _ruler_through(seen)


def _followed(
    by_text: dict[str, list[Figure]], seen: dict[int, complex], height: float, gaps: int
) -> dict[int, complex]:
    low, last = min(seen), max(seen)
    weight = last + 1
    while weight <= last + 1 + gaps:
        step = (seen[last] - seen[low]) / (last - low)
        due = seen[last] + step * (weight - last)
        for figure in by_text[str(weight)]:
            if abs(figure.at - due) < _DRIFT * abs(step) and 0.6 < figure.height / height < 1.7:
                seen[weight], last = figure.at, weight
                break
        weight += 1
    return seen


def _ruler_through(seen: dict[int, complex]) -> Ruler:
    middle, centre = sum(seen) / len(seen), sum(seen.values()) / len(seen)
    step = sum((n - middle) * at for n, at in seen.items()) / sum((n - middle) ** 2 for n in seen)
    return Ruler(centre - step * (middle - 1), step, max(seen), len(seen))


def _board(across: Ruler, down: Ruler) -> Board | None:
    if not 0.4 < abs(across.step) / abs(down.step) < 2.5:
        return None
    frame = Frame(across.first, across.step, down.step, down.length, across.length)
    frame = frame._replace(first=frame.point(frame.place(down.first)[0], 0))
    row, col = frame.place(across.first)[0], frame.place(down.first)[1]
    if is_beside(row, frame.height) and is_beside(col, frame.width):
        return Board(frame, (across, down), col < 0, row < 0)
    return None


def is_beside(place: float, cells: int) -> bool:
    return 0.55 < max(-place, place - (cells - 1)) < _REACH


def sums_beside(
    frame: Frame, figures: Iterable[Figure], of_rows: bool, is_after: bool
) -> list[Figure | None]:
    """For each row or column, its sum on one side: from the fullest, boldest, nearest line."""
    lines, cells = (frame.height, frame.width) if of_rows else (frame.width, frame.height)
    beside: list[tuple[int, float, float, Figure]] = []
    step, along = (frame.across, frame.down) if of_rows else (frame.down, frame.across)
    edge = frame.middle + step * (cells / 2 + 1) * (1 if is_after else -1)
    radius = abs(along) * lines / 2 + abs(step) * _REACH
    for figure in [figure for figure in figures if abs(figure.at - edge) < radius]:
        row, col = frame.place(figure.at)
        line, place = (row, col) if of_rows else (col, row)
        distance, index = place - (cells - 1) if is_after else -place, round(line)
        if 0.5 < distance < _REACH and 0 <= index < lines:
            tall, wide = figure.height / abs(frame.down), figure.width / abs(frame.across)
            breadth, depth = (tall, wide) if of_rows else (wide, tall)
            if abs(line - index) + breadth / 2 < 0.56 and tall < 0.78:
                beside.append((index, distance, depth, figure))
    wholes = [[entry[3] for entry in beside if entry[0] == index] for index in range(lines)]
    beside = [one for one in beside if not any(_is_part(one[3], w) for w in wholes[one[0]])]
    best: list[Figure | None] = [None] * lines
    best_score = 0.0
    for middle, thickness in {(round(entry[1], 1), round(entry[2], 1)) for entry in beside}:
        sums: list[Figure | None] = [None] * lines
        for index, distance, depth, figure in beside:
            is_in_line = abs(distance - middle) < max(0.45, (depth + thickness) / 2)
            if is_in_line and _size(figure) > _size(sums[index]):
                sums[index] = figure
        score = sum(figure.height**2 for figure in sums if figure) / (3 + middle)
        if score > best_score:
            best, best_score = sums, score
    return best


def _size(figure: Figure | None) -> float:
    """A sum beats the small print beside it."""
    return figure.height * (1 + 0.05 * min(3, len(figure.text))) if figure else 0


def _is_part(part: Figure, whole: Figure) -> bool:
    return (
        len(part.text) < len(whole.text)
        and abs(part.at - whole.at) < whole.width / 2
        and part.height < 1.25 * whole.height
    )
