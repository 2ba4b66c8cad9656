"""Find the cells of pixel art, even after it has been enlarged and saved as a JPEG."""

from itertools import product

import numpy as np
from PIL import Image

from engine.formats.images.blobs import Array
from game.modes.studio.fitting import SIDES

_LONGEST_SIDE = 1200  # A larger image is looked at in a smaller copy.
_NOISE = 12  # A JPEG changes a colour by about this much, out of 255.
# This share of the edges may lie off the grid. An exact grid comes first, so no detail is lost.
_STRAY_EDGES = (0, 0.02, 0.15)
_MOST_UNEVEN_CELLS = 0.06
_LEAST_SHARPNESS = 0.35  # This is 1 when each change of colour takes one step, and less in a blur.


def cells_of_pixel_art(image: Image.Image) -> Array | None:
    """Return the RGBA of each cell of enlarged pixel art, or None for any other image."""
    smaller = image.copy()
    smaller.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE), Image.Resampling.NEAREST, None)
    pixels = np.array(smaller, np.int16)
    pixels[pixels[..., 3] < 128] = 0
    height, width = pixels.shape[:2]
    down, across = _edges(pixels), _edges(pixels.swapaxes(0, 1))
    contrast = _contrast(pixels)
    # Cells are square, so the count along the longer side gives the other.
    grids = [
        (round(height * count / max(height, width)), round(width * count / max(height, width)))
        for count in SIDES
        if 2 * count <= max(height, width)
    ]
    strays = {
        (rows, columns): max(_off_grid(down, rows), _off_grid(across, columns))
        for rows, columns in grids
        if min(rows, columns) in SIDES
    }
    for allowed, (rows, columns) in product(_STRAY_EDGES, strays):
        if strays[rows, columns] <= allowed:
            samples = _samples(pixels, rows, columns)
            cells = np.median(samples, axis=(1, 3))
            spread = np.abs(samples - cells[:, None, :, None]).max(axis=4).mean(axis=(1, 3))
            is_flat = (spread > 2 * _NOISE).mean() <= _MOST_UNEVEN_CELLS
            if is_flat and contrast >= _LEAST_SHARPNESS * _contrast(cells) * width / columns:
                return cells.astype(np.uint8)
    return None


def _contrast(pixels: Array) -> float:
    """Add up the squares of the changes between neighbours, across and down."""
    changes = (np.diff(pixels, axis=axis).astype(np.float32) for axis in (0, 1))
    return sum(float(np.square(change).sum()) for change in changes)


def _edges(pixels: Array) -> Array:
    """Measure how sharply the colour changes between each row of pixels and the next."""
    change = np.abs(np.diff(pixels, axis=0)).max(axis=2).astype(np.float32)
    return np.asarray((np.maximum(change - _NOISE, 0) ** 2).sum(axis=1))


def _off_grid(edges: Array, count: int) -> float:
    """Return the share of the edges that lie off the lines that cut a side into so many cells."""
    cell = (len(edges) + 1) / count
    places = np.arange(1, len(edges) + 1)
    distance = np.abs(places - np.round(places / cell) * cell)
    slack = 1.01 if cell >= 8 else 0.51  # An edge falls between whole pixels, and may be blurred.
    return float(edges[distance > slack].sum() / max(edges.sum(), 1))


def _samples(pixels: Array, rows: int, columns: int) -> Array:
    """Take nine pixels from the inside of each cell, as an array of row, 3, column, 3 and RGBA."""

    def places(length: int, count: int) -> Array:
        return ((np.arange(count)[:, None] + (0.3, 0.5, 0.7)) * length / count).astype(int).ravel()

    height, width = pixels.shape[:2]
    taken = pixels[np.ix_(places(height, rows), places(width, columns))]
    return np.asarray(taken.reshape(rows, 3, columns, 3, 4))
