"""Turn an image into the coloured cells of a drawing.

Pillow and numpy are slow to import, so import this module only when there is an image.
"""

from io import BytesIO
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter

from engine.formats.images.blobs import Array
from game.modes.studio.fitting import SIDES, Colours
from game.system.images import decoded, pixels_of
from game.system.pixel_art import cells_of_pixel_art

USUAL_SIZE = 32  # A photograph is clear at this many cells on its longer side.
_PHOTOGRAPH_COLOURS = 28
_ART_COLOURS = 64  # Pixel art keeps this many colours exactly.
_SMALL_CELLS, _SMALL_COLOURS = 144, 20  # With more colours, a small gift would not be short.
_WORKING_SIDE = 768
_JPEG_NOISE = (7, 22, 22)  # A JPEG keeps lightness well, and smears the two parts of hue.
_LEAST_CONTRAST = 140  # A dull photograph is stretched to span this much of 255, at most twofold.
_REFINEMENTS = 8
_EYE = np.array((0.6, 0.8, 0.45), np.float32)  # The eye notices green most, and blue least.

Crop = tuple[float, float, float, float]  # Left, top, right and bottom run from 0 to 1.
WHOLE: Crop = (0, 0, 1, 1)


class Tracing(NamedTuple):
    width: int
    colours: Colours


class Original:
    """An original is an image that has been decoded once, so that each tracing of it is quick."""

    def __init__(self, data: bytes, size: tuple[int, int] | None = None) -> None:
        """Decode a PNG, a JPEG or, given their size, raw RGBA bytes. Raise ReadError."""
        self.image = _upright(data, size)
        self.pixel_art = _as_pixel_art(self.image, is_lossy=not size and data[:1] == b"\xff")
        self._is_flat = bool(self.image.getcolors(2 if self.pixel_art is None else _ART_COLOURS))
        shrinking = Image.Resampling.NEAREST if self._is_flat else Image.Resampling.BOX
        self.image.thumbnail((_WORKING_SIDE, _WORKING_SIDE), shrinking, None)

    def traced(self, size: int = USUAL_SIZE, crop: Crop = WHOLE) -> Tracing:
        """Shrink a crop to `size` cells on its longer side, and reduce it to a few colours."""
        image = self.image
        left, top, right, bottom = (
            part * side for part, side in zip(crop, image.size * 2, strict=True)
        )
        box, longer = (left, top, right, bottom), max(right - left, bottom - top)
        width, height = (
            max(round(size * side / longer), SIDES[0]) for side in (right - left, bottom - top)
        )
        if self._is_flat:  # Blending would add colours that were not drawn.
            cells = np.asarray(image.resize((width, height), Image.Resampling.NEAREST, box))
            return _tracing(_reduced(cells, _PHOTOGRAPH_COLOURS))
        small = image.resize((width, height), Image.Resampling.LANCZOS, box)
        return _tracing(_reduced(_brightened(small), _PHOTOGRAPH_COLOURS))


def _upright(data: bytes, size: tuple[int, int] | None) -> Image.Image:
    """Decode an image as the puzzle reader does, but keep what is see-through."""
    pixels = decoded(data, size)  # This refuses a damaged or huge image.
    image = Image.frombuffer("RGBA", size, data) if size else Image.open(BytesIO(data))
    if image.has_transparency_data:
        image = image.convert("RGBA")
        opacity = pixels_of(image.getchannel("A"))[..., 0]
        pixels = np.dstack((pixels_of(image.convert("RGB")), opacity))
    return Image.fromarray(pixels).convert("RGBA")


def _as_pixel_art(image: Image.Image, is_lossy: bool) -> Tracing | None:
    """Take a small image pixel for pixel, and a larger one cell for cell if it has cells."""
    if max(image.size) <= SIDES[-1]:
        # Background is added to an image that is too narrow for a drawing.
        width, height = (max(side, SIDES[0]) for side in image.size)
        cells = np.asarray(image.crop((0, 0, width, height)))
    elif (found := cells_of_pixel_art(image)) is None:
        return None
    else:
        cells = found
    return _tracing(_reduced(_merged(cells) if is_lossy else cells, _ART_COLOURS))


def _merged(cells: Array) -> Array:
    """Give one colour to each group of cells whose colours differ only by a JPEG's noise."""
    merged = cells.reshape(-1, 4).copy()
    points = np.asarray(Image.fromarray(cells[..., :3]).convert("YCbCr")).reshape(-1, 3)
    scaled = (points / _JPEG_NOISE).astype(np.float32)
    is_near = _distances(scaled, scaled) <= 1
    waiting = np.ones(len(merged), bool)
    while waiting.any():
        commonest = ((is_near & waiting).sum(axis=1) * waiting).argmax()
        group = waiting & is_near[commonest]
        merged[group] = np.median(merged[group], axis=0)
        waiting &= ~group
    return merged.reshape(cells.shape)


def _brightened(small: Image.Image) -> Array:
    """Restore the edges and the contrast that shrinking takes away."""
    cells = np.array(small, np.float32)
    is_opaque = cells[..., 3] >= 128
    if is_opaque.all():  # Sharpening would draw the colour of see-through cells into the outline.
        cells = np.array(small.filter(ImageFilter.UnsharpMask(1, 45, 0)), np.float32)
        dark, light = np.percentile(cells[..., :3].mean(axis=2), (1, 99))
        gain = np.clip(_LEAST_CONTRAST / max(light - dark, 1), 1, 2)
        middle = (dark + light) / 2
        cells[..., :3] = middle + (cells[..., :3] - middle) * gain
    return np.asarray(cells.clip(0, 255).round(), np.uint8)


def _reduced(cells: Array, most: int) -> Array:
    """Leave at most so many colours, by k-means.

    It starts from colours that lie far apart, so a small feature such as an eye keeps its own.
    """
    is_opaque = cells[..., 3] >= 128
    most = _SMALL_COLOURS if is_opaque.size <= _SMALL_CELLS else most
    colours = cells[is_opaque][:, :3]
    if len(np.unique(colours, axis=0)) <= most:
        return cells
    points = colours * _EYE
    centres = points[:1]
    while len(centres) < most:
        centres = np.vstack((centres, points[_distances(points, centres).min(axis=1).argmax()]))
    for _ in range(_REFINEMENTS):
        nearest = _distances(points, centres).argmin(axis=1)
        used, nearest = np.unique(nearest, return_inverse=True)
        centres = np.array([points[nearest == each].mean(axis=0) for each in range(len(used))])
    reduced = cells.copy()
    reduced[is_opaque, :3] = (centres / _EYE).round()[nearest]
    return reduced


def _distances(points: Array, centres: Array) -> Array:
    return np.asarray(sum((points[:, None, part] - centres[:, part]) ** 2 for part in range(3)))


def _tracing(cells: Array) -> Tracing:
    rgba = cells.reshape(-1, 4).tolist()
    colours = ((red, green, blue) if alpha >= 128 else None for red, green, blue, alpha in rgba)
    return Tracing(cells.shape[1], tuple(colours))
