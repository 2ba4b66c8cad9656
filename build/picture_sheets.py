"""This module draws contact sheets: each picture by night, by day and as bare shading."""

from collections.abc import Sequence
from math import ceil
from pathlib import Path

import pygame

from engine.rules.puzzle import Mark
from game.modes.picture import Colour, Picture

ACROSS = 4
LARGE, SMALL, GAP = 240, 108, 24
NIGHT, DAY, CAPTION = (44, 46, 98), (196, 226, 244), (240, 238, 255)
SHADED, UNSHADED = (255, 226, 160), (24, 24, 58)


def _panel(
    colours: Sequence[Colour | None], picture: Picture, side: int, backdrop: Colour
) -> pygame.Surface:
    cells = pygame.Surface((picture.width, picture.height))
    for cell, colour in enumerate(colours):
        cells.set_at((cell % picture.width, cell // picture.width), colour or backdrop)
    large = pygame.transform.scale_by(cells, side // (max(cells.size) + 1))
    panel = pygame.Surface((side, side))
    panel.fill(backdrop)
    panel.blit(large, large.get_rect(center=panel.get_rect().center))
    return panel


def save_sheet(captioned: Sequence[tuple[str, Picture]], file: Path) -> None:
    pygame.font.init()
    font = pygame.font.Font(None, GAP)
    width, height = LARGE + SMALL + GAP, LARGE + GAP
    sheet = pygame.Surface((ACROSS * width, ceil(len(captioned) / ACROSS) * height))
    sheet.fill(NIGHT)
    for place, (caption, picture) in enumerate(captioned):
        left, top = place % ACROSS * width, place // ACROSS * height + GAP
        bare = [SHADED if mark is Mark.SHADED else None for mark in picture.shading]
        sheet.blit(font.render(caption, True, CAPTION), (left + GAP // 2, top - font.get_height()))
        sheet.blit(_panel(picture.colours, picture, LARGE, NIGHT), (left, top))
        sheet.blit(_panel(picture.colours, picture, SMALL, DAY), (left + LARGE, top + GAP // 2))
        sheet.blit(_panel(bare, picture, SMALL, UNSHADED), (left + LARGE, top + LARGE // 2))
    pygame.image.save(sheet, file)
