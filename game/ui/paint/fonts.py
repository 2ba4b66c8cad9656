"""These functions measure, wrap and draw text in the game's typeface."""

from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from itertools import groupby

import pygame

import assets
from game.text.breaking import lines_of_text, words_of
from game.text.formats import encodable
from game.ui.paint import system_fonts
from game.ui.paint.cache import sprite
from game.ui.paint.theme import Colour

CAP_HEIGHT = 0.705  # This is a share of the size.
_PROBE_SIZE = 64
_LAST_SURELY_OURS = "ÿ"  # The typeface has all of Latin-1, so the launch need not look.
_HINTING_LEEWAY = 1.1  # Hinting keeps a text's width only roughly in proportion to its size.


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
def _stand_in_for(character: str) -> str:
    """Return the path of the system's font that draws a character, or empty text for our own."""
    if character <= _LAST_SURELY_OURS or character.isspace():
        return ""
    is_ours = system_fonts.has_character(_font(_PROBE_SIZE, Boldness.REGULAR), character)
    return "" if is_ours else system_fonts.file_with(character)


def _needs_stand_ins(text: str) -> bool:
    return not text.isascii() and any(map(_stand_in_for, _drawable(text)))


def _runs(text: str) -> Iterator[tuple[str, str]]:
    """Yield each part of a text that has one font and one direction, after that font's path."""
    keys = [(_stand_in_for(each), system_fonts.right_to_left_script(each)) for each in text]
    for place in range(1, len(text) - 1):  # Words that run from right to left keep their order.
        if text[place] == " " and keys[place - 1] == keys[place + 1]:
            keys[place] = keys[place - 1]
    for (path, _), pairs in groupby(zip(keys, text, strict=True), lambda pair: pair[0]):
        yield path, "".join(character for _, character in pairs)


def _drawn_in_runs(text: str, size: int, weight: Boldness, colour: Colour) -> pygame.Surface:
    """Draw text that needs several fonts, with every run on the baseline of our own."""
    own, runs = _font(size, weight), []
    for path, run in _runs(text):
        if path:
            runs.append(system_fonts.drawn(run, path, size, colour))
        elif own.size(run)[0]:
            runs.append((own.render(run, True, colour), own.get_ascent()))
    whole = pygame.Surface(
        (sum(image.width for image, _ in runs), own.get_height()), pygame.SRCALPHA
    )
    left = 0
    for image, ascent in runs:
        whole.blit(image, (left, own.get_ascent() - ascent))
        left += image.width
    return whole


@lru_cache(maxsize=4096)
def width_of(text: str, size: int, weight: Boldness) -> int:
    if _needs_stand_ins(text):
        return _drawn_in_runs(_drawable(text), size, weight, (0, 0, 0)).width
    return _font(size, weight).size(_drawable(text))[0]


@lru_cache(maxsize=256)
def middle_of(size: int, weight: Boldness) -> int:
    """Return how far the middle of a capital is below the top of drawn text."""
    return round(_font(size, weight).get_ascent() - size * CAP_HEIGHT / 2)


@sprite
def drawn(text: str, size: int, weight: Boldness, colour: Colour) -> pygame.Surface:
    if _needs_stand_ins(text) or not width_of(text, size, weight):
        return _drawn_in_runs(_drawable(text), size, weight, colour)
    return _font(size, weight).render(_drawable(text), True, colour)


@sprite
def drawn_upwards(text: str, size: int, weight: Boldness, colour: Colour) -> pygame.Surface:
    return pygame.transform.rotate(drawn(text, size, weight, colour), 90)


@lru_cache(maxsize=1024)
def fitted(text: str, size: int, weight: Boldness, width: int, smallest: float = 0.7) -> int:
    """Return the largest size at which one line fits, down to `smallest` times `size`."""
    # Measuring at a new size is slow, so those that are plainly too large are not tried.
    in_proportion = size * width / max(width_of(text, size, weight), 1)
    sizes = range(min(size, int(in_proportion * _HINTING_LEEWAY) + 1), round(size * smallest), -1)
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
