"""Reading the diagrams in an image. What is in doubt is looked at again in other ways."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from engine.formats.diagrams import Grid, find_diagrams
from engine.formats.fields import Cause, ReadError, Reading
from engine.formats.images.blobs import Array, find_blobs, is_noise
from engine.formats.images.cells import find_by_cells
from engine.formats.images.corners import find_by_corners
from engine.formats.images.glyphs import Model, read_glyphs
from engine.formats.images.numbers import Numbers
from engine.formats.images.sightings import Sighting, View, box_around, sighting_of
from engine.formats.scan import Watcher, unwatched

_BRIGHTNESS = (77, 150, 29)
_MOST_PIXELS, _MOST_DIAGRAMS = 9_000_000, 60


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


def read_image(pixels: Array, model: Model, watcher: Watcher = unwatched) -> list[Reading]:
    """Every diagram, in reading order. A reading with a `doubt` must not be taken as right."""
    best: list[Sighting] = []
    region = (0, 0, pixels.shape[1], pixels.shape[0])
    for number, look in enumerate(_LOOKS):
        watcher(number / len(_LOOKS))
        for new in _sightings(pixels, region, look, model):
            if all(new.merit > old.merit for old in best if old.overlaps(new)):
                best = [old for old in best if not old.overlaps(new)] + [new]
        # Beside a real diagram, some other table of numbers is not worth a doubt.
        most = max((each.clear_sums for each in best), default=0)
        best = [each for each in best if not each.reading.doubt or each.clear_sums >= 0.45 * most]
        doubted = [each.grid for each in best if each.reading.doubt]
        if best and not doubted:
            break
        # Shrunk, so that a photograph's own grain does not count.
        if not best and number == 0 and is_noise(_grey(pixels, _Look(0.25))):
            break
        if most >= 8:  # too many for chance, so the rest of the image can be left
            region = box_around(doubted, pixels, 5)
    if not best:
        raise ReadError(Cause.NO_DIAGRAM)
    return [each.reading for each in _in_reading_order(best)]


def _in_reading_order(sightings: list[Sighting]) -> list[Sighting]:
    def place(each: Sighting) -> tuple[float, float]:
        level = [o for o in sightings if -1 < o.grid.place(each.grid.middle)[0] < o.grid.height]
        return min(other.grid.middle.imag for other in level), each.grid.middle.real

    return sorted(sightings, key=place)


def _sightings(
    pixels: Array, region: tuple[int, int, int, int], look: _Look, model: Model
) -> Iterator[Sighting]:
    left, top, right, bottom = region
    width, height = (right - left) * look.zoom, (bottom - top) * look.zoom
    if width * height > _MOST_PIXELS or min(width, height) < 40:
        return
    grey = _grey(pixels[top:bottom, left:right], look)
    numbers = Numbers(read_glyphs(grey, find_blobs(grey, look.levels), model))
    numerals, view = list(numbers.runs), View(pixels, grey, complex(left, top), look.zoom)
    sure: list[Grid] = []
    ruled = find_diagrams(numerals, shortest=4, gaps=1)
    for diagrams in (ruled, find_by_cells(grey, numerals), find_by_corners(numbers.runs)):
        for diagram in islice(diagrams, _MOST_DIAGRAMS):
            if any(grid.holds(diagram.grid.middle) for grid in sure):
                continue
            if sighting := sighting_of(diagram, numbers, view):
                sure += [] if sighting.reading.doubt else [diagram.grid]
                yield sighting
        if sure:
            return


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
