"""Measure the fitting of weights, on kinds of drawing that the climb was not tuned on.

The drawings are the symbols and dingbats of DejaVu Sans, shrunk until each pixel is a cell. The
photograph's stand-in is seeded clouds of colour, with detail at every scale.
"""

import io
from collections.abc import Iterator
from functools import partial
from random import Random

from PIL import Image, ImageFont

from benchmarks.figures import Figure, timed, within
from engine.rules.puzzle import Mark, Marks
from game.modes.picture import Picture
from game.modes.studio.fitting import fit_picture
from game.modes.studio.gift import Gift
from game.modes.studio.gift_code import gift_code
from game.modes.studio.shading import shading_for
from game.system.tracing import Original

SYMBOLS = [chr(code) for code in (*range(0x2600, 0x2670), *range(0x2729, 0x274C))]
LIMITS = {6: 100, 8: 100, 10: 100, 12: 500}  # These are milliseconds, for each side.
PHOTOGRAPHS = 5


def fitting() -> Iterator[Figure]:
    font, boards = ImageFont.truetype("DejaVuSans.ttf", 96), []
    for side, limit in LIMITS.items():
        drawings = [_drawing(font, symbol, side) for symbol in SYMBOLS]
        runs = [timed(partial(_verdict, shading, side)) for shading in drawings]
        boards += [len(picture.pieces) for _, picture in runs]
        work = f"Fit and rate {len(runs)} drawings of {side}×{side}"
        yield within(work, [time for time, _ in runs], 95, limit)
    whole = boards.count(1) / len(boards)
    yield Figure("Drawings up to 12×12 that stay one board", f"{whole:.1%}", "95%", whole >= 0.95)
    times = [timed(partial(_gift_of, _clouds(seed)))[0] for seed in range(PHOTOGRAPHS)]
    yield within("Make a 48×48 gift of a 9-megapixel JPEG", times, 95, 3000)


def _drawing(font: ImageFont.FreeTypeFont, symbol: str, side: int) -> Marks:
    mask = font.getmask(symbol)
    image = Image.frombytes("L", mask.size, bytes(mask))
    levels = image.crop(image.getbbox()).resize((side, side), Image.Resampling.BOX).tobytes()
    average = sum(levels) / len(levels)
    return tuple(Mark.SHADED if level >= average else Mark.CROSSED for level in levels)


def _verdict(shading: Marks, side: int) -> Picture:
    picture = fit_picture("", side, (None,) * len(shading), shading)
    for piece in picture.pieces:
        picture.make(piece)  # The par needs the rating.
    return picture


def _clouds(seed: int) -> bytes:
    random, image = Random(seed), Image.new("RGB", (3000, 3000))
    for layer, side in enumerate((4, 12, 40, 200), 1):
        noise = Image.frombytes("RGB", (side, side), random.randbytes(3 * side * side))
        image = Image.blend(image, noise.resize(image.size), 1 / layer)
    image.save(file := io.BytesIO(), "JPEG")
    return file.getvalue()


def _gift_of(data: bytes) -> str:
    width, colours = Original(data).traced(48)
    return gift_code(Gift(fit_picture("", width, colours, shading_for(colours, width))))
