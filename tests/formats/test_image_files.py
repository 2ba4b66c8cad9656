"""Image files of any size or state open, or are refused with our own error."""

import io
import struct
from contextlib import suppress
from random import Random

import numpy as np
import pytest
from PIL import Image, ImageOps

from conftest import HARD
from engine.formats.fields import LARGEST_IMAGE_FILE, LARGEST_INPUT, Cause, ReadError
from engine.formats.notation import code_of
from gallery_opening import screenshot_of
from game.system.contents import ImageData, read_stream, readings_in
from game.system.images import decoded
from game.text.puzzles.reading import fault_text

ORIENTATION, X_RESOLUTION = 0x0112, 0x011A


def saved(image, kind, **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def codes_in(data):
    readings = readings_in(read_stream(io.BytesIO(data)))
    return [code_of(reading.puzzle) for reading in readings if not reading.doubt]


@pytest.fixture
def board(tmp_path):
    return Image.open(screenshot_of(HARD, [], tmp_path / "hard.png"))


def test_a_phones_photograph_of_50_megapixels_and_over_10_mb_opens(board):
    photograph = Image.new("L", (8160, 6144), 240)
    photograph.paste(board.convert("L").resize((2400, 2400)), (3000, 2000))
    # Phones put a short film after the image.
    assert codes_in(saved(photograph, "JPEG") + bytes(LARGEST_INPUT)) == [HARD]


def test_an_image_file_over_its_limit_is_refused_without_being_read_to_its_end():
    stream = io.BytesIO(b"\xff\xd8\xff" + bytes(LARGEST_IMAGE_FILE + 100))
    with pytest.raises(ReadError) as refusal:
        read_stream(stream)
    assert "limit of 40 MB" in fault_text(refusal.value) and stream.read()


@pytest.mark.parametrize("orientation", range(10))
def test_a_photograph_is_turned_as_its_camera_says(orientation):
    image = Image.fromarray(np.random.default_rng(0).integers(0, 256, (4, 6, 3), np.uint8))
    (exif := Image.Exif())[ORIENTATION] = orientation
    data = saved(image, "PNG", exif=exif)
    assert np.array_equal(decoded(data), ImageOps.exif_transpose(Image.open(io.BytesIO(data))))


def test_a_photograph_is_turned_though_another_tag_has_the_wrong_type(board):
    tags = struct.pack(">HHIH2xHHI4s", ORIENTATION, 3, 1, 6, X_RESOLUTION, 2, 3, b"72")
    exif = b"Exif\0\0MM\0*\0\0\0\x08\0\x02" + tags + bytes(4)
    assert codes_in(saved(board.rotate(90, expand=True), "JPEG", exif=exif)) == [HARD]


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_damaged_file_is_decoded_or_refused(kind):
    (exif := Image.Exif()).update({ORIENTATION: 6, X_RESOLUTION: 72.0, 0x010F: "Maker"})
    whole, rng = saved(Image.new("RGB", (24, 16), "teal"), kind, exif=exif), Random(kind)
    opened = 0
    for _ in range(600):
        data = bytearray(whole[: rng.choice([len(whole), rng.randrange(8, len(whole))])])
        for _ in range(rng.randint(1, 4)):
            data[rng.randrange(4, min(len(data), 160))] = rng.choice([0, 1, 2, 7, 255])
        with suppress(ReadError):
            opened += decoded(bytes(data)).shape[2] == 3
    assert 0 < opened < 600


@pytest.mark.parametrize(("data", "size"), [(bytes(10), (20, 20)), (b"", (0, 0)), (b"", (-1, 5))])
def test_a_pasted_image_that_is_not_of_its_stated_size_is_refused(data, size):
    with pytest.raises(ReadError) as refusal:
        readings_in(ImageData(data, size))
    assert refusal.value.cause is Cause.BROKEN_IMAGE
