"""This module letters titles and messages for a PDF, with the system's fonts to help ours."""

import pygame
from pygame import Surface

from game.modes.studio.gift import Gift, plain_text
from game.system.contents import ImageData
from game.system.paper.title import Title
from game.ui.paint import fonts
from game.ui.paint.fonts import Boldness

_SIZE = 96  # With this many pixels, a title is printed at about 400 to the inch.
_GIFT_WIDTH, _TITLE_SIZE, _MESSAGE_SIZE = 1000, 72, 48  # These are pixels too.


def lettered(typed: str) -> Title:
    text = plain_text(typed)
    if text.isascii():
        return Title(text)
    pygame.font.init()  # The command line has no window to have done so.
    letters = fonts.drawn(text, _SIZE, Boldness.BOLD, (0, 0, 0))
    return Title(text, _on_white([letters], letters.width))


def gift_lettering(gift: Gift) -> ImageData:
    """Draw a gift's title over its message, as the window does."""
    parts = (
        (gift.title, _TITLE_SIZE, Boldness.BOLD),
        (gift.message, _MESSAGE_SIZE, Boldness.REGULAR),
    )
    lines = [
        fonts.drawn(line, size, weight, (0, 0, 0))
        for text, size, weight in parts
        for line in fonts.wrapped(text or " ", size, weight, _GIFT_WIDTH)
    ]
    return _on_white(lines, _GIFT_WIDTH)


def _on_white(lines: list[Surface], width: int) -> ImageData:
    image, top = Surface((max(width, 1), max(sum(line.height for line in lines), 1))), 0
    image.fill("white")
    for line in lines:
        image.blit(line, ((width - line.width) // 2, top))
        top += line.height
    return ImageData(pygame.image.tobytes(image, "RGBA"), image.size)
