"""These functions draw the characters that the game's typeface lacks, in the system's own."""

from functools import cache, lru_cache
from unicodedata import bidirectional

import pygame

from game.ui.paint.theme import Colour

# Between them these cover most scripts and the emoji, on Linux, Windows and macOS.
_FAMILIES = (
    *("Noto Sans", "DejaVu Sans", "Noto Sans CJK JP", "Noto Color Emoji", "Noto Sans Arabic"),
    *("Noto Sans Hebrew", "Noto Sans Devanagari", "Noto Sans Thai", "Droid Sans Fallback"),
    *("Segoe UI", "Yu Gothic", "Microsoft YaHei", "Malgun Gothic", "Nirmala UI", "Leelawadee UI"),
    *("Segoe UI Emoji", "Segoe UI Symbol", "Arial Unicode MS", "Apple Color Emoji", "Unifont"),
)
_PROBE_SIZE, _NO_CHARACTER = 64, "\U0010ffff"
_RIGHT_TO_LEFT = {"R": "Hebr", "AL": "Arab"}


def has_character(font: pygame.font.Font, character: str) -> bool:
    """Tell whether a font has a character. One that it lacks measures the same as its blank box."""
    return font.metrics(character) != font.metrics(_NO_CHARACTER)


def right_to_left_script(character: str) -> str | None:
    return _RIGHT_TO_LEFT.get(bidirectional(character))


@cache
def _installed() -> dict[str, pygame.font.Font]:
    paths = filter(None, map(pygame.font.match_font, _FAMILIES))
    return {path: pygame.font.Font(path, _PROBE_SIZE) for path in paths}


def file_with(character: str) -> str:
    """Return the path of a font that has the character, or empty text if none does."""
    return next((path for path, font in _installed().items() if has_character(font, character)), "")


@lru_cache(maxsize=16)
def _font(path: str, size: int) -> pygame.font.Font:
    return pygame.font.Font(path, size)


def drawn(text: str, path: str, size: int, colour: Colour) -> tuple[pygame.Surface, int]:
    """Draw text in a font of the system's, and return it with the height of its baseline."""
    font, script = _font(path, size), right_to_left_script(text[0])
    font.set_direction(pygame.DIRECTION_RTL if script else pygame.DIRECTION_LTR)
    font.set_script(script or "Zyyy")
    if not font.size(text)[0]:  # pygame refuses to draw text of no width.
        return pygame.Surface((0, 0)), 0
    image = font.render(text, True, colour)
    if image.height > 2 * size:  # Emoji may come in one large size only.
        return pygame.transform.smoothscale_by(image, 1.15 * size / image.height), size
    return image, font.get_ascent()
