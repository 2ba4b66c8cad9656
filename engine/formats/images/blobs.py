"""Find blobs of ink: connected pixels that are darker, or lighter, than those around them."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]

# A blob is a row of five integers. Its right and bottom are just past it.
LEFT, TOP, RIGHT, BOTTOM, IS_DARK = range(5)
_SHORTEST = 5
_LEAST_CONTRAST = 22
_TILE, _MOST_GRAINY_TILES = 32, 300
_GROUND_TILE, _FEWEST_GROUND_TILES = 16, 100


def find_blobs(grey: Array, levels: Sequence[float]) -> Array:
    """Return the blobs at each level, which is a share of the strongest ink nearby.

    A low level joins up thin strokes, and a high one parts digits that touch.
    """
    is_grainy = _grainy_tiles(grey)
    if is_grainy.sum() > _MOST_GRAINY_TILES and is_grainy.all():
        return np.zeros((0, 5), int)
    lightest, darkest = _nearby(grey, np.maximum), _nearby(grey, np.minimum)
    contrast, found = lightest - darkest, []
    if is_grainy.sum() > _MOST_GRAINY_TILES:  # millions of specks would take many seconds
        contrast[is_grainy.repeat(_TILE, 0).repeat(_TILE, 1)[: len(grey), : grey.shape[1]]] = 0
    for level in levels:
        needed = (contrast * np.uint16(level * 256) >> 8).astype(np.uint8)
        needed[contrast < _LEAST_CONTRAST] = 255
        for is_dark, strength in ((True, lightest - grey), (False, grey - darkest)):
            boxes = _boxes(strength > needed)
            boxes = boxes[heights(boxes) >= _SHORTEST]
            found.append(np.column_stack([boxes, np.full(len(boxes), is_dark)]))
    return np.unique(np.concatenate(found), axis=0)


def is_noise(grey: Array) -> bool:
    """Say whether a large image has no patch mostly of one shade, as a board's ground is."""
    rows, cols = (side // _GROUND_TILE for side in grey.shape)
    if rows * cols < _FEWEST_GROUND_TILES:  # a small one is soon searched
        return False
    tiles = grey[: rows * _GROUND_TILE, : cols * _GROUND_TILE].reshape(rows, _GROUND_TILE, cols, -1)
    low, high = np.percentile(tiles, (25, 75), axis=(1, 3))
    return bool((high - low).min() > _LEAST_CONTRAST)


def widths(blobs: Array) -> Array:
    return np.asarray(blobs[:, RIGHT] - blobs[:, LEFT])


def heights(blobs: Array) -> Array:
    return np.asarray(blobs[:, BOTTOM] - blobs[:, TOP])


def centres(blobs: Array) -> Array:
    x, y = blobs[:, LEFT] + blobs[:, RIGHT], blobs[:, TOP] + blobs[:, BOTTOM]
    return np.asarray((x + 1j * y) / 2)


def _grainy_tiles(grey: Array) -> Array:
    """Mark the tiles in which no ink stands out, since every pixel differs much from the next."""
    padded = np.pad(grey, [(0, -side % _TILE) for side in grey.shape], mode="reflect")
    sample = padded[::4].reshape(len(padded) // _TILE, _TILE // 4, -1, _TILE).astype(np.int16)
    return np.asarray(abs(np.diff(sample)).mean((1, 3)) > 0.14 * np.ptp(sample, axis=(1, 3)) + 0.5)


def _nearby(grey: Array, pick: np.ufunc) -> Array:
    """Return for each pixel the most, or the least, within three pixels each way."""
    picked = np.pad(grey, 3, mode="edge")
    for shift in (1, 2, 3):
        picked = pick(picked[shift:], picked[:-shift])
        picked = pick(picked[:, shift:], picked[:, :-shift])
    return picked


def _boxes(ink: Array) -> Array:
    """Return the box around each connected piece, found by joining the runs of ink in each row."""
    stride = ink.shape[1] + 2
    flat = np.pad(ink, ((0, 0), (1, 1))).ravel()
    edges = np.flatnonzero(flat[1:] != flat[:-1])
    starts, ends = edges[::2], edges[1::2]
    # The runs that each one touches in the row below are consecutive.
    first = np.searchsorted(ends, starts + stride)
    touched = np.searchsorted(starts, ends + stride, side="right") - first
    upper = np.repeat(np.arange(len(starts)), touched)
    lower = np.arange(len(upper)) + np.repeat(first - np.cumsum(touched) + touched, touched)
    roots = _roots(len(starts), upper, lower)
    is_root = roots == np.arange(len(roots))
    pieces = (np.cumsum(is_root) - 1)[roots]
    rows, lefts = np.divmod(starts, stride)
    sides = [lefts, rows, lefts + ends - starts, rows + 1]
    boxes = [side[is_root] for side in sides]
    for box, side, pick in zip(boxes, sides, [np.minimum] * 2 + [np.maximum] * 2, strict=True):
        pick.at(box, pieces, side)
    return np.column_stack(boxes)


def _roots(count: int, ones: Array, others: Array) -> Array:
    """Return for each of `count` things the lowest that a chain of those pairs joins it to."""
    roots = np.arange(count)
    while len(ones):
        roots[np.maximum(ones, others)] = np.minimum(ones, others)
        while not np.array_equal(roots, higher := roots[roots]):
            roots = higher
        ones, others = roots[ones], roots[others]
        are_apart = ones != others
        ones, others = ones[are_apart], others[are_apart]
    return roots
