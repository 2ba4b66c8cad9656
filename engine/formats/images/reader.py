"""Read every puzzle in an image. What is in doubt is looked at again in other ways."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

import numpy as np

from engine.formats.diagrams import Grid, find_diagrams
from engine.formats.fields import Cause, ReadError, Reading
from engine.formats.images.blobs import Array, find_blobs, is_noise
from engine.formats.images.cells import find_by_cells
from engine.formats.images.corners import find_by_four_sides, find_by_sums, find_corners
from engine.formats.images.glyphs import Model, read_glyphs
from engine.formats.images.numbers import Numbers
from engine.formats.images.sightings import Look, Sighting, box_around, sighting_of
from engine.formats.scan import Watcher, unwatched

_BRIGHTNESS = (77, 150, 29)
_MOST_PIXELS, _MOST_DIAGRAMS = 9_000_000, 60


class _Way(NamedTuple):
    """A way of looking is a scale, some thresholds for ink, and a mix of colours."""

    zoom: float = 1
    levels: tuple[float, ...] = (0.3, 0.5)
    mix: tuple[int, int, int] = _BRIGHTNESS  # of red, green and blue, out of 256


_MANY_LEVELS = (0.18, 0.28, 0.42, 0.62)
_WAYS = (
    _Way(),
    _Way(1, _MANY_LEVELS),
    _Way(0.5),
    _Way(2, _MANY_LEVELS),
    _Way(mix=(256, 0, 0)),
    _Way(mix=(0, 0, 256)),
    _Way(mix=(0, 256, 0)),
    _Way(0.25),
)


def read_image(pixels: Array, model: Model, watcher: Watcher = unwatched) -> list[Reading]:
    """Return every puzzle in reading order. A reading with a `doubt` must not be taken as right."""
    best: list[Sighting] = []
    region = (0, 0, pixels.shape[1], pixels.shape[0])
    for number, way in enumerate(_WAYS):
        watcher(number / len(_WAYS))
        for new in _sightings(pixels, region, way, model):
            if all(new.merit > old.merit for old in best if old.overlaps(new)):
                best = [old for old in best if not old.overlaps(new)] + [new]
        # Beside a real puzzle, some other table of numbers is not worth a doubt.
        most = max((each.clear_sums for each in best), default=0)
        best = [each for each in best if not each.reading.doubt or each.clear_sums >= 0.45 * most]
        doubted = [each.grid for each in best if each.reading.doubt]
        if best and not doubted:
            break
        # The image is shrunk for this, so that a photograph's own grain does not count.
        if not best and number == 0 and is_noise(_grey(pixels, _Way(0.25))):
            break
        if most >= 8:  # That is too many for chance, so the rest of the image can be left.
            region = box_around(doubted, pixels, 5)
    if not best:
        raise ReadError(Cause.NO_DIAGRAM)
    # The player can put a sum right, but a doubt cannot say whether a weight is at fault.
    if any(each.reading.doubt and each.departures for each in best):
        raise ReadError(Cause.UNREAD_WEIGHTS)
    return [each.reading for each in _in_reading_order(best)]


def _in_reading_order(sightings: list[Sighting]) -> list[Sighting]:
    def place(each: Sighting) -> tuple[float, float]:
        level = [o for o in sightings if -1 < o.grid.place(each.grid.middle)[0] < o.grid.height]
        return min(other.grid.middle.imag for other in level), each.grid.middle.real

    return sorted(sightings, key=place)


def _sightings(
    pixels: Array, region: tuple[int, int, int, int], way: _Way, model: Model
) -> Iterator[Sighting]:
    """Look at a region in one way. Diagrams are found by their weights, or else by other signs."""
    left, top, right, bottom = region
    width, height = (right - left) * way.zoom, (bottom - top) * way.zoom
    if width * height > _MOST_PIXELS or min(width, height) < 40:
        return
    grey = _grey(pixels[top:bottom, left:right], way)
    numbers = Numbers(grey, read_glyphs(grey, find_blobs(grey, way.levels), model))
    numerals, look = list(numbers.runs), Look(pixels, complex(left, top), way.zoom, numbers)
    corners = list(find_corners(numbers.runs))
    with_weights = chain(
        find_diagrams(numerals, shortest=4, gaps=1), find_by_four_sides(corners, numerals)
    )
    sure: list[Grid] = []
    for diagrams in (with_weights, find_by_cells(grey, numerals), find_by_sums(corners)):
        for diagram in islice(diagrams, _MOST_DIAGRAMS):
            if any(grid.holds(diagram.grid.middle) for grid in sure):
                continue
            if sighting := sighting_of(diagram, look):
                sure += [] if sighting.reading.doubt else [diagram.grid]
                yield sighting
        if sure:
            return


def _grey(pixels: Array, way: _Way) -> Array:
    """Mix the colours into one grey, and halve, quarter or double the size."""
    mixed = sum(pixels[..., band] * np.uint16(share) for band, share in enumerate(way.mix) if share)
    grey = np.asarray(mixed) >> 8
    if way.zoom < 1:
        side = round(1 / way.zoom)
        rows, cols = grey.shape[0] // side, grey.shape[1] // side
        grey = grey[: rows * side, : cols * side].reshape(rows, side, cols, side).mean((1, 3))
    elif way.zoom > 1:
        grey = np.pad(grey.repeat(2, 0).repeat(2, 1), 1, mode="edge")
        grey = grey[2:] + 2 * grey[1:-1] + grey[:-2]
        grey = (grey[:, 2:] + 2 * grey[:, 1:-1] + grey[:, :-2]) >> 4
    return np.asarray(grey, np.uint8)
