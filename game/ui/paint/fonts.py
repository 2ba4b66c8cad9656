"""These functions measure, wrap and draw text in the game's typeface."""

from enum import StrEnum
from functools import lru_cache

import pygame

import assets
from game.text.breaking import lines_of_text, words_of
from game.text.formats import encodable
from game.ui.paint.cache import sprite
from game.ui.paint.theme import Colour

CAP_HEIGHT = 0.705  # as a share of the size


class Boldness(StrEnum):
    REGULAR = "SemiBold"
    BOLD = "ExtraBold"
    BLACK = "Black"


@lru_cache(maxsize=48)
def _font(size: int, weight: Boldness) -> pygame.font.Font:
    return pygame.font.Font(assets.FOLDER / "fonts" / f"Kakurasu-{weight}.ttf", max(size, 1))


def _drawable(text: str) -> str:
    return encodable(text).replace("\0", "?")


@lru_cache(maxsize=4096)
def width_of(text: str, size: int, weight: Boldness) -> int:
    return _font(size, weight).size(_drawable(text))[0]


@lru_cache(maxsize=256)
def middle_of(size: int, weight: Boldness) -> int:
    """Return how far the middle of a capital is below the top of drawn text."""
    return round(_font(size, weight).get_ascent() - size * CAP_HEIGHT / 2)


@sprite
def drawn(text: str, size: int, weight: Boldness, colour: Colour) -> pygame.Surface:
    return _font(size, weight).render(_drawable(text), True, colour)


@sprite
def drawn_upwards(text: str, size: int, weight: Boldness, colour: Colour) -> pygame.Surface:
    return pygame.transform.rotate(drawn(text, size, weight, colour), 90)


@lru_cache(maxsize=1024)
def fitted(text: str, size: int, weight: Boldness, width: int, smallest: float = 0.7) -> int:
    """Return the largest size at which one line fits, down to `smallest` times `size`."""
    sizes = range(size, round(size * smallest), -1)
    return next((s for s in sizes if width_of(text, s, weight) <= width), round(size * smallest))


def widest_word(text: str, size: int, weight: Boldness) -> str:
    words = [word.strip() for line in text.split("\n") for word in words_of(line)]
    return max(words, key=lambda word: width_of(word, size, weight), default="")


@lru_cache(maxsize=512)
def fitted_by_word(text: str, size: int, weight: Boldness, width: int) -> int:
    """Return the size for wrapped text: a little smaller, if that keeps a long word whole."""
    word = widest_word(text, size, weight)
    smaller = fitted(word, size, weight, width)
    return smaller if width_of(word, smaller, weight) <= width else size


@lru_cache(maxsize=512)
def wrapped(text: str, size: int, weight: Boldness, width: int) -> tuple[str, ...]:
    return tuple(lines_of_text(text, lambda line: width_of(line, size, weight) <= width))
