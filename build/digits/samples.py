"""Make training samples: sheets of signs, spoilt as screenshots are and cut up by the reader."""

import io
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from engine.formats.images.blobs import IS_DARK, Array, find_blobs, heights, widths
from engine.formats.images.glyphs import (
    JOINED,
    MISSING_SIGN,
    OTHER,
    could_be_digits,
    features_of,
    patches_of,
    running_totals,
)

# No letters that some typeface draws just as another draws a digit.
_LETTERS = "abcdefhkmnprtuvwyACEFGHKLMNPRTUVWY#%&+=<>()[]/*@"
_UNLABELLED = -1


@lru_cache(64)
def font_at(file: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)


def spoilt(image: Image.Image, scale: float, rng: Random) -> Image.Image:
    """Scale an image, and more often than not save it as a JPEG."""
    if scale != 1:
        way = rng.choice([Image.Resampling[name] for name in ("BILINEAR", "BICUBIC", "LANCZOS")])
        image = image.resize((round(image.width * scale), round(image.height * scale)), way)
    if rng.random() < 0.6:
        image.save(file := io.BytesIO(), "JPEG", quality=rng.randint(40, 92))
        return Image.open(file)
    return image


def samples_of(families: Sequence[Sequence[Path]], rng: Random) -> tuple[Array, Array]:
    """Draw one sheet, and return the features and the kinds of the blobs on it."""
    size = round(10 * 5 ** rng.random())
    sheet, truth = _sheet(font_at(rng.choice(rng.choice(families)), size), size, rng)
    if rng.random() < 0.2:
        sheet = sheet.filter(ImageFilter.GaussianBlur(rng.uniform(0.01, 0.04) * size))
    scale = rng.choice([1, rng.uniform(10, 22) / size, rng.uniform(0.9, 2.2) * min(1, 24 / size)])
    grey = np.asarray(spoilt(sheet, scale, rng))
    truth[:, :4] *= grey.shape[1] / sheet.width
    blobs = could_be_digits(find_blobs(grey, [rng.uniform(0.18, 0.62)]))
    kinds = _kinds(blobs, truth)
    # Digits that touch are cut apart by guesswork, so some are learnt from rough boxes.
    rough = truth[truth[:, 5] < 10][:: 3 if JOINED in kinds else 12]
    rough[:, [0, 2]] += [[rng.gauss(0, 0.025) * size * scale for _ in "lr"] for _ in rough]
    # Cutting up the halo around two digits must not give digits.
    rough[::4, IS_DARK], rough[::4, 5] = 1 - rough[::4, IS_DARK], OTHER
    blobs = np.concatenate([blobs, np.rint(rough[:, :5]).astype(int)])
    kinds = np.concatenate([kinds, rough[:, 5].astype(int)])
    is_kept = np.array([kind != OTHER or rng.random() < 0.35 for kind in kinds], bool)
    is_kept &= (kinds != _UNLABELLED) & (heights(blobs) > 4)
    blobs = blobs[is_kept]
    return features_of(patches_of(running_totals(grey), blobs), blobs), kinds[is_kept]


def _sheet(font: ImageFont.FreeTypeFont, size: int, rng: Random) -> tuple[Image.Image, Array]:
    """Draw a sheet, and return it with the box, the darkness and the kind of each sign on it."""
    wide, tall, ground = (
        round(size * 2.7),
        round(size * 2.2),
        rng.choice([255, rng.randint(0, 255)]),
    )
    sheet = Image.new("L", (wide * 7, tall * 6), ground)
    pen, truth = ImageDraw.Draw(sheet), []
    pen.fontmode = "1" if rng.random() < 0.06 else "L"
    spacing = rng.uniform(-0.07, 0.05) * size
    for x, y in ((col * wide, row * tall) for row in range(6) for col in range(7)):
        behind, box = ground, (x + 2, y + 1, x + wide - 3, y + tall - 2)
        if rng.random() < 0.25:
            behind = rng.randint(0, 255)
            pen.rounded_rectangle(box, rng.uniform(0, size), behind, rng.randint(0, 255))
        elif rng.random() < 0.15:
            disc = (x + wide / 2 - size, y + 1, x + wide / 2 + size, y + 1 + 2 * size)
            behind = rng.choice([ground, rng.randint(0, 255)])
            pen.ellipse(disc, behind, rng.randint(0, 255), rng.randint(0, 1 + size // 8))
        ink = rng.choice([level for level in range(0, 256, 5) if abs(level - behind) > 55])
        if rng.random() < 0.1:
            _doodle(pen, x + size, y + size * 0.6, size * rng.uniform(0.5, 1), ink, rng)
            continue
        signs = rng.choices(["0123456789", _LETTERS, "???xX×"], [15, 3, 2])[0]
        text = rng.choices(signs, k=1 if "?" in signs else rng.choice([1, 2, 2, 3]))
        left = x + (wide - font.getlength("".join(text))) / 2
        for sign in text:
            pen.text((round(left), y + size // 2), sign, ink, font)
            mask, (dx, dy) = font.getmask2(sign, "L")
            if inked := mask.getbbox():
                corner = [round(left) + dx, y + size // 2 + dy] * 2
                kind = int(sign) if sign.isdigit() else MISSING_SIGN if "?" in signs else OTHER
                truth.append([*np.add(inked, corner), ink < behind, kind])
            left += font.getlength(sign) + spacing
        if text[0].isdigit() and rng.random() < 0.16:
            _strike(pen, np.array(truth[-len(text) :]), size, ink, rng)
    return sheet, np.array(truth, float)


def _strike(pen: ImageDraw.ImageDraw, digits: Array, size: int, ink: int, rng: Random) -> None:
    """Strike digits through, as some games do once a sum is met."""
    (left, top), (right, bottom) = digits[:, :2].min(0), digits[:, 2:4].max(0)
    beyond, y = rng.uniform(0.02, 0.14) * size, top + (bottom - top) * rng.uniform(0.42, 0.64)
    rise = (bottom - top) * rng.uniform(0.3, 0.55) if rng.random() < 0.2 else 0
    width = max(1, round(size * rng.uniform(0.04, 0.09)))
    pen.line([left - beyond, y + rise, right + beyond, y - rise], ink, width)


def _doodle(
    pen: ImageDraw.ImageDraw, x: float, y: float, size: float, ink: int, rng: Random
) -> None:
    """Draw a tick, a gauge's arc or a cell, such as stand near sums."""
    box, width = (x, y, x + size, y + size), max(1, round(size * rng.uniform(0.05, 0.2)))
    match rng.randrange(4):
        case 0:
            pen.line([x, y + size * 0.55, x + size * 0.35, y + size, x + size, y], ink, width)
        case 1:
            start = rng.randrange(360)
            around = (x - size / 3, y - size / 3, x + size * 1.3, y + size * 1.3)
            pen.arc(around, start, start + rng.randint(40, 300), ink, width)
        case 2:
            pen.rectangle(box, rng.choice([ink, None]), ink)
        case _:
            pen.ellipse(box, ink)


def _kinds(blobs: Array, truth: Array) -> Array:
    """Say what kind each blob is, by how much of each sign's box it covers."""
    near = np.maximum(blobs[:, None, :2], truth[:, :2])
    shared = np.maximum(0, np.minimum(blobs[:, None, 2:4], truth[:, 2:4]) - near).prod(2)
    shared *= blobs[:, IS_DARK, None] == truth[:, IS_DARK]
    covered = shared / (widths(truth) * heights(truth))
    fits = heights(blobs)[:, None] < 1.35 * heights(truth) + 2
    is_whole = (covered > 0.6) & fits
    kind = truth[covered.argmax(1), 5].astype(int)
    digits, signs = (is_whole & (truth[:, 5] < 10)).sum(1), is_whole.sum(1)
    is_hook = (kind == MISSING_SIGN) & (covered * fits > 0.4).any(1)  # a question mark, undotted
    is_in_doubt = (signs == 0) & (kind < 10) & (covered * fits > 0.4).any(1)
    return np.select(
        [(digits > 1) & (digits == signs), (signs == 1) | is_hook, is_in_doubt],
        [JOINED, kind, _UNLABELLED],
        OTHER,
    )
