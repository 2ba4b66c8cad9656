"""This module letters a title for a PDF, with the system's fonts to help ours."""

import pygame

from game.modes.studio.gift import plain_text
from game.system.contents import ImageData
from game.system.paper.title import Title
from game.ui.paint import fonts

_SIZE = 96  # With this many pixels, a title is printed at about 400 to the inch.


def lettered(typed: str) -> Title:
    text = plain_text(typed)
    if text.isascii():
        return Title(text)
    pygame.font.init()  # The command line has no window to have done so.
    letters = fonts.drawn(text, _SIZE, fonts.Boldness.BOLD, (0, 0, 0))
    image = pygame.Surface((max(letters.width, 1), max(letters.height, 1)))
    image.fill("white")
    image.blit(letters)
    return Title(text, ImageData(pygame.image.tobytes(image, "RGBA"), image.size))
