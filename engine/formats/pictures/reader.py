"""Reading the boards in a picture. What is in doubt is looked at again in other ways."""

from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

import numpy as np

from engine.formats.boards import Board, Figure, Frame, find_boards, sums_beside
from engine.formats.fields import Cause, Doubt, ReadError, Reading, Sight, require_size
from engine.formats.pictures.blobs import Array, find_blobs
from engine.formats.pictures.checking import Seen, checked
from engine.formats.pictures.colours import is_blank, shaded_cells
from engine.formats.pictures.glyphs import Model, read_glyphs
from engine.formats.pictures.grids import find_grids
from engine.formats.pictures.numbers import Numbers
from engine.formats.source import Watcher, unwatched
from engine.rules.puzzle import Line, Puzzle, full_sum

_BRIGHTNESS = (77, 150, 29)
_MOST_PIXELS, _MOST_BOARDS = 9_000_000, 60


class _Look(NamedTuple):
    zoom: float = 1
    levels: tuple[float, ...] = (0.3, 0.5)
    mix: tuple[int, int, int] = _BRIGHTNESS  # of red, green and blue, out of 256


_MANY_LEVELS = (0.18, 0.28, 0.42, 0.62)
_LOOKS = (
    _Look(),
    _Look(1, _MANY_LEVELS),
    _Look(0.5),
    _Look(2, _MANY_LEVELS),
    _Look(mix=(256, 0, 0)),
    _Look(mix=(0, 0, 256)),
    _Look(mix=(0, 256, 0)),
    _Look(0.25),
)


class _Sighting(NamedTuple):
    reading: Reading
    frame: Frame
    has_weights: bool
    clear_sums: int

    @property
    def merit(self) -> tuple[bool, bool, bool, int]:
        doubt = self.reading.doubt
        return not doubt, self.has_weights, doubt is not Doubt.UNBALANCED, self.clear_sums

    def overlaps(self, other: "_Sighting") -> bool:
        return self.frame.holds(other.frame.middle) or other.frame.holds(self.frame.middle)


def read_picture(pixels: Array, model: Model, watcher: Watcher = unwatched) -> list[Reading]:
    """Every board, in reading order. A reading with a `doubt` must not be taken as right."""
    best: list[_Sighting] = []
    region = (0, 0, pixels.shape[1], pixels.shape[0])
    for number, look in enumerate(_LOOKS):
        watcher(number / len(_LOOKS))
        for new in _sightings(pixels, region, look, model):
            if all(new.merit > old.merit for old in best if old.overlaps(new)):
                best = [old for old in best if not old.overlaps(new)] + [new]
        # Beside a real board, some other table of numbers is not worth a doubt.
        most = max((each.clear_sums for each in best), default=0)
        best = [each for each in best if not each.reading.doubt or each.clear_sums >= 0.45 * most]
        doubted = [each.frame for each in best if each.reading.doubt]
        if best and not doubted:
            break
        if most >= 8:  # too many for chance, so the rest of the picture can be left
            region = _around(doubted, pixels, 5)
    if not best:
        raise ReadError(Cause.NO_BOARD)
    return [each.reading for each in _in_reading_order(best)]


def _in_reading_order(sightings: list[_Sighting]) -> list[_Sighting]:
    def place(each: _Sighting) -> tuple[float, float]:
        level = [o for o in sightings if -1 < o.frame.place(each.frame.middle)[0] < o.frame.height]
        return min(other.frame.middle.imag for other in level), each.frame.middle.real

    return sorted(sightings, key=place)


def _around(frames: Sequence[Frame], pixels: Array, cells: float) -> tuple[int, int, int, int]:
    points = [
        frame.point(row, col)
        for frame in frames
        for row in (-cells, frame.height - 1 + cells)
        for col in (-cells, frame.width - 1 + cells)
    ]
    xs = np.clip([point.real for point in points], 0, pixels.shape[1])
    ys = np.clip([point.imag for point in points], 0, pixels.shape[0])
    return int(xs.min()), int(ys.min()), int(xs.max()), int(ys.max())


def _sightings(
    pixels: Array, region: tuple[int, int, int, int], look: _Look, model: Model
) -> Iterator[_Sighting]:
    left, top, right, bottom = region
    width, height = (right - left) * look.zoom, (bottom - top) * look.zoom
    if width * height > _MOST_PIXELS or min(width, height) < 40:
        return
    grey = _grey(pixels[top:bottom, left:right], look)
    numbers = Numbers(read_glyphs(grey, find_blobs(grey, look.levels), model))
    figures, view = list(numbers.runs), _View(pixels, complex(left, top), look.zoom)
    sure: list[Frame] = []
    for board in find_boards(figures, shortest=4, gaps=1)[:_MOST_BOARDS]:
        if any(frame.holds(board.frame.middle) for frame in sure):
            continue
        if sighting := _sighting(board, numbers, view):
            sure += [] if sighting.reading.doubt else [board.frame]
            yield sighting
    if not sure:
        yield from filter(None, (_sighting(b, numbers, view) for b in find_grids(grey, figures)))


def _grey(pixels: Array, look: _Look) -> Array:
    mixed = sum(
        pixels[..., band] * np.uint16(share) for band, share in enumerate(look.mix) if share
    )
    grey = np.asarray(mixed) >> 8
    if look.zoom < 1:
        side = round(1 / look.zoom)
        rows, cols = grey.shape[0] // side, grey.shape[1] // side
        grey = grey[: rows * side, : cols * side].reshape(rows, side, cols, side).mean((1, 3))
    elif look.zoom > 1:
        grey = np.pad(grey.repeat(2, 0).repeat(2, 1), 1, mode="edge")
        grey = grey[2:] + 2 * grey[1:-1] + grey[:-2]
        grey = (grey[:, 2:] + 2 * grey[:, 1:-1] + grey[:, :-2]) >> 4
    return np.asarray(grey, np.uint8)


class _View(NamedTuple):
    """The picture, and where in it one look's points are."""

    pixels: Array
    corner: complex
    zoom: float

    def point(self, point: complex) -> complex:
        return self.corner + point / self.zoom


def _sighting(board: Board, numbers: Numbers, view: _View) -> _Sighting | None:
    frame = board.frame
    rows = sums_beside(frame, numbers.runs, True, board.sums_are_right)
    cols = sums_beside(frame, numbers.runs, False, board.sums_are_below)
    if not any(rows) or not any(cols) or 5 * sum(map(bool, rows + cols)) < 2 * len(rows + cols):
        return None
    if board.rulers:
        require_size(frame.height, frame.width, None)
    elif max(frame.height, frame.width) > 16:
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
    left, top, right, bottom = _around([frame], view.pixels, 1.85)
    part = view.pixels[top:bottom, left:right]
    sight = Sight(part.tobytes(), (right - left, bottom - top), shaded, doubt, doubtful)
    return _Sighting(Reading(puzzle, sight=sight), frame, bool(board.rulers), clear_sums)


def _fits(puzzle: Puzzle, line: Line) -> bool:
    total = puzzle.sum_of(line)
    return total is not None and total <= full_sum(len(line.cells))


def _is_a_board(board: Board, puzzle: Puzzle, doubt: Doubt | None, clear_sums: int) -> bool:
    """A page of text has short runs of 1, 2, 3, and squares, by chance."""
    if sum(ruler.seen for ruler in board.rulers) >= 10:
        return True
    if min(puzzle.height, puzzle.width) < 4 or max(filter(None, puzzle.sums), default=0) < 3:
        return False
    return not (doubt or puzzle.missing) or clear_sums >= 0.55 * len(puzzle.sums)


def _seen(side: list[Figure | None], step: complex, numbers: Numbers, view: _View) -> list[Seen]:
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
