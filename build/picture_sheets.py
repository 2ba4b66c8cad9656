"""Contact sheets of drawings: each in colour by night and by day, and as the bare shading."""

from collections.abc import Sequence
from math import ceil
from pathlib import Path

import pygame

from engine.rules.puzzle import Mark
from game.modes.journey.drawing import Drawing
from game.modes.journey.palette import Colour

ACROSS = 4
LARGE, SMALL, GAP = 240, 108, 24
NIGHT, DAY, CAPTION = (44, 46, 98), (196, 226, 244), (240, 238, 255)
SHADED, UNSHADED = (255, 226, 160), (24, 24, 58)


def _panel(
    colours: Sequence[Colour | None], drawing: Drawing, side: int, backdrop: Colour
) -> pygame.Surface:
    cells = pygame.Surface((drawing.width, drawing.height))
    for cell, colour in enumerate(colours):
        cells.set_at((cell % drawing.width, cell // drawing.width), colour or backdrop)
    large = pygame.transform.scale_by(cells, side // (max(cells.size) + 1))
    panel = pygame.Surface((side, side))
    panel.fill(backdrop)
    panel.blit(large, large.get_rect(center=panel.get_rect().center))
    return panel


def save_sheet(captioned: Sequence[tuple[str, Drawing]], file: Path) -> None:
    pygame.font.init()
    font = pygame.font.Font(None, GAP)
    width, height = LARGE + SMALL + GAP, LARGE + GAP
    sheet = pygame.Surface((ACROSS * width, ceil(len(captioned) / ACROSS) * height))
    sheet.fill(NIGHT)
    for place, (caption, drawing) in enumerate(captioned):
        left, top = place % ACROSS * width, place // ACROSS * height + GAP
        bare = [SHADED if mark is Mark.SHADED else None for mark in drawing.solution]
        sheet.blit(font.render(caption, True, CAPTION), (left + GAP // 2, top - font.get_height()))
        sheet.blit(_panel(drawing.colours, drawing, LARGE, NIGHT), (left, top))
        sheet.blit(_panel(drawing.colours, drawing, SMALL, DAY), (left + LARGE, top + GAP // 2))
        sheet.blit(_panel(bare, drawing, SMALL, UNSHADED), (left + LARGE, top + LARGE // 2))
    pygame.image.save(sheet, file)
