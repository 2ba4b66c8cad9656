"""Measuring, wrapping and rendering text. Sizes here are in pixels."""

from enum import StrEnum
from functools import lru_cache

import pygame

import assets
from game.ui.theme import Colour

CAP_HEIGHT = 0.727  # of Inter, as a share of its size


class Weight(StrEnum):
    REGULAR = "Regular"
    MEDIUM = "Medium"
    BOLD = "Bold"


@lru_cache(maxsize=64)
def font(size: int, weight: Weight) -> pygame.font.Font:
    return pygame.font.Font(assets.FOLDER / "fonts" / f"Inter-{weight}.otf", size)


@lru_cache(maxsize=4096)
def width_of(text: str, size: int, weight: Weight) -> int:
    return font(size, weight).size(text)[0]


@lru_cache(maxsize=512)
def rendered(text: str, size: int, weight: Weight, colour: Colour) -> tuple[pygame.Surface, int]:
    """The text, and how far down it the middle of a capital is."""
    face = font(size, weight)
    return face.render(text, True, colour), round(face.get_ascent() - size * CAP_HEIGHT / 2)


@lru_cache(maxsize=256)
def wrapped(text: str, size: int, weight: Weight, width: int) -> tuple[str, ...]:
    """Lines no wider than `width`. A word that is too long, such as a path, is split."""

    def fits(line: str) -> bool:
        return font(size, weight).size(line)[0] <= width

    # A file's name can hold bytes that are not text, and SDL cannot draw those.
    text = text.encode(errors="replace").decode()
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if fits(longer := f"{line} {word}".lstrip()):
                line = longer
                continue
            if line:
                lines.append(line)
            line = ""
            for sign in word:
                if line and not fits(line + sign):
                    lines.append(line)
                    line = ""
                line += sign
        lines.append(line)
    return tuple(lines)
