"""Decoding a picture for the engine. Pillow and numpy are slow to import, so import this late."""

import io
import warnings
from functools import cache
from math import ceil

import numpy as np
from PIL import Image, ImageOps

import assets
from engine.formats.fields import MOST_PIXELS, Cause, ReadError, Reading
from engine.formats.pictures.blobs import Array
from engine.formats.pictures.glyphs import Model
from engine.formats.pictures.reader import read_picture
from engine.formats.source import Watcher

MODEL_FILE = assets.FOLDER / "digits.npz"
_WORKING_PIXELS = 9_000_000  # a 4K screen is read whole, and anything larger is shrunk


def read_picture_file(data: bytes, size: tuple[int, int] | None, watcher: Watcher) -> list[Reading]:
    pixels = pixels_of(Image.frombuffer("RGBA", size, data)) if size else decoded(data)
    return read_picture(pixels, digit_model(), watcher)


@cache
def digit_model() -> Model:
    with np.load(MODEL_FILE, allow_pickle=False) as file:
        values = [file[name].astype(np.float32) for name in file.files]
    return list(zip(values[::2], values[1::2], strict=True))


def decoded(data: bytes) -> Array:
    """The red, green and blue of a PNG or JPEG."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return pixels_of(Image.open(io.BytesIO(data), formats=("PNG", "JPEG")))
    except Image.DecompressionBombError as error:
        raise ReadError(Cause.HUGE_PICTURE) from error
    except (OSError, SyntaxError, ValueError) as error:
        raise ReadError(Cause.BROKEN_PICTURE) from error


def pixels_of(picture: Image.Image) -> Array:
    area = picture.width * picture.height
    if area > MOST_PIXELS:
        raise ReadError(Cause.HUGE_PICTURE)
    picture = ImageOps.exif_transpose(picture)
    if picture.mode == "I;16":
        picture = Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8))
    if picture.has_transparency_data:
        picture = _on_a_ground(picture.convert("RGBA"))
    return np.asarray(picture.convert("RGB").reduce(ceil((area / _WORKING_PIXELS) ** 0.5)))


def _on_a_ground(picture: Image.Image) -> Image.Image:
    """A pale grey, on which both black and white ink show."""
    return Image.alpha_composite(Image.new("RGBA", picture.size, "#d0d0d0"), picture)
