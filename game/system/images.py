"""Decode a PNG, a JPEG or a pasted image into the pixels that the engine reads.

Pillow and numpy are slow to import, so import this module only when there is an image.
"""

import io
import warnings
from functools import cache
from math import ceil

import numpy as np
from PIL import ExifTags, Image

import assets
from engine.formats.fields import MOST_PIXELS, Cause, ReadError, Reading
from engine.formats.images.blobs import Array
from engine.formats.images.glyphs import Model
from engine.formats.images.reader import read_image
from engine.formats.scan import Watcher

MODEL_FILE = assets.FOLDER / "digits.npz"
_WORKING_PIXELS = 9_000_000  # a 4K screen is read whole, and anything larger is shrunk
_GROUND = "#d0d0d0"  # behind a see-through image, since both black and white ink show on it
_TURN_FOR_ORIENTATION = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def readings_in_image(data: bytes, size: tuple[int, int] | None, watcher: Watcher) -> list[Reading]:
    """Find the puzzles in an image, which is given as for `decoded`."""
    return read_image(decoded(data, size), digit_model(), watcher)


@cache
def digit_model() -> Model:
    """Load the network that tells digits apart."""
    with np.load(MODEL_FILE, allow_pickle=False) as file:
        values = [file[name].astype(np.float32) for name in file.files]
    return list(zip(values[::2], values[1::2], strict=True))


def decoded(data: bytes, size: tuple[int, int] | None = None) -> Array:
    """Return the red, green and blue of a PNG, a JPEG or, given their size, raw RGBA bytes."""
    try:
        with warnings.catch_warnings(action="ignore"):
            if size:
                return pixels_of(Image.frombuffer("RGBA", size, data))
            return pixels_of(Image.open(io.BytesIO(data), formats=("PNG", "JPEG")))
    except ReadError:
        raise
    except (Image.DecompressionBombError, MemoryError) as error:
        raise ReadError(Cause.HUGE_IMAGE) from error
    except Exception as error:  # Pillow's parsers let many kinds through from a damaged file.
        raise ReadError(Cause.BROKEN_IMAGE) from error


def pixels_of(image: Image.Image) -> Array:
    """Return an image's red, green and blue: upright, opaque, and shrunk if it is large."""
    area = image.width * image.height
    if area > MOST_PIXELS:
        raise ReadError(Cause.HUGE_IMAGE)
    times = ceil((area / _WORKING_PIXELS) ** 0.5)
    size = ceil(image.width / times), ceil(image.height / times)
    image.draft(None, size)  # A JPEG can be decoded at half size, in a quarter of the memory.
    image.load()
    turn = _turn_for(image)
    if image.mode == "I;16":
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    mode = "RGBA" if image.has_transparency_data else "RGB"
    image = (image if image.mode == mode else image.convert(mode)).resize(
        size, Image.Resampling.BOX
    )
    if mode == "RGBA":
        image = Image.alpha_composite(Image.new("RGBA", size, _GROUND), image).convert("RGB")
    return np.asarray(image if turn is None else image.transpose(turn))


def _turn_for(image: Image.Image) -> Image.Transpose | None:
    """Say how to turn a photograph upright. `exif_transpose` fails on tags that do not matter."""
    try:
        return _TURN_FOR_ORIENTATION.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    except Exception:  # The pixels are still good when the camera's notes are not.
        return None
