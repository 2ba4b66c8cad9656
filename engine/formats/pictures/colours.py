"""What colours tell: which cells are shaded, and whether a sum's place is really blank."""

from collections.abc import Sequence

import numpy as np

from engine.formats.boards import Frame
from engine.formats.pictures.blobs import Array
from engine.rules.puzzle import Cell, Mark, Puzzle, marked

_SHADING = 60  # the least difference in red, green or blue
_INK = 12


def shaded_cells(pixels: Array, frame: Frame, puzzle: Puzzle) -> tuple[Cell, ...]:
    rows, cols = np.divmod(np.arange(frame.height * frame.width), frame.width)
    cells = _colours(pixels, frame, rows, cols)
    corners = np.array([-1, frame.height] * 2), np.repeat([-1, frame.width], 2)
    ground = np.median(_colours(pixels, frame, *corners), axis=0)
    nearest = cells[_apart(cells, ground).argmin()]
    farthest = cells[_apart(cells, nearest).argmax()]
    if _apart(farthest, nearest) < _SHADING:
        return ()
    # Open cells are most often the more like the page, but the sums know better.
    choices = [
        tuple(np.flatnonzero(_apart(cells, shade) < 0.35 * _apart(farthest, nearest)).tolist())
        for shade in (farthest, nearest)
    ]
    shaded = min(choices, key=lambda shaded: _lines_over(puzzle, shaded))
    is_pale = _apart(farthest, nearest) < 2 * _SHADING
    return () if is_pale and _is_a_pointer(puzzle, shaded) else shaded


def _is_a_pointer(puzzle: Puzzle, cells: Sequence[Cell]) -> bool:
    """Many games tint the row and the column that the pointer is in."""
    crosses = (puzzle.lines_through(cell) for cell in range(len(puzzle.blank)))
    return any(all(c in row.cells or c in col.cells for c in cells) for row, col in crosses)


def _lines_over(puzzle: Puzzle, shaded: Sequence[Cell]) -> int:
    marks = marked(puzzle.blank, shaded, Mark.SHADED)
    return sum(sum(line.weights(marks, Mark.SHADED)) > total for line, total in puzzle.printed)


def is_blank(pixels: Array, at: complex, height: float, others: Sequence[complex]) -> bool:
    """True of a dash or a dot too, but not of a blot: its ground must be like another place's."""
    patch = _patch(pixels, at, 0.42 * height)
    if not patch.size:
        return False  # the picture was cut short of it
    contrast = np.ptp(patch.sum(2, dtype=int), axis=1) / 3
    is_inked = contrast > max(_INK, 0.4 * contrast.max())
    grounds = [_patch(pixels, other, 0.8 * height) for other in others]
    ground = np.median(patch, (0, 1))
    return bool(is_inked.mean() < 0.45 and not is_inked[0]) and any(
        _apart(np.median(other, (0, 1)), ground) < _SHADING for other in grounds if other.size
    )


def _patch(pixels: Array, at: complex, reach: float) -> Array:
    top, bottom, left, right = (
        max(0, round(middle + way * reach)) for middle in (at.imag, at.real) for way in (-1, 1)
    )
    return pixels[top:bottom, left:right]


def _colours(pixels: Array, frame: Frame, rows: Array, cols: Array) -> Array:
    """Each cell's main colour, whatever sign is written in it."""
    spread = np.linspace(-0.27, 0.27, 6)
    spots = (spread[:, None] * frame.down + spread * frame.across).ravel()
    points = (frame.first + rows * frame.down + cols * frame.across)[:, None] + spots
    ys = np.clip(points.imag.astype(int), 0, pixels.shape[0] - 1)
    xs = np.clip(points.real.astype(int), 0, pixels.shape[1] - 1)
    return np.asarray(np.median(pixels[ys, xs], axis=1))


def _apart(colours: Array, colour: Array) -> Array:
    return np.asarray(abs(colours - colour).max(-1))
