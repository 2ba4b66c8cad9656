"""Each chapter's tiles keep their contrast and the meaning of teal and red, and can be read."""

from colorsys import rgb_to_hsv

import pygame
import pytest

from audit import contrast
from conftest import HARD, attempt_at
from engine.formats.notation import code_of, marks_from
from engine.rules.puzzle import Mark, cells_with
from game.modes.album.tilesets import CHOSEN_TILES
from game.modes.journey.chapters import chapters
from game.scenes.common.routes import Play, Start
from game.system.contents import ImageData, readings_in
from game.ui.paint.theme import THEMES, Face
from game.ui.paint.tilesets import TILESETS, with_tileset

SCENIC = ["dark", "light"]


def hues_apart(one, other):
    turn = abs(rgb_to_hsv(*one)[0] - rgb_to_hsv(*other)[0])
    return 360 * min(turn, 1 - turn)


def test_each_chapter_has_tiles_of_its_own():
    assert list(TILESETS) == [chapter.id for chapter in chapters()]
    for part in zip(*TILESETS.values(), strict=True):
        assert len(set(part)) == len(TILESETS)


@pytest.mark.parametrize("name", SCENIC)
@pytest.mark.parametrize("chapter_id", TILESETS)
def test_tiles_have_contrast_and_are_neither_teal_nor_red(name, chapter_id):
    theme = with_tileset(THEMES[name], chapter_id)
    face = theme.faces[Face.SHADED]
    for shade in (face.top, face.bottom):
        grounds = (theme.well, theme.lit_well, theme.hinted_well, theme.plate)
        assert min(contrast(shade, other) for other in (*grounds, face.ink)) >= 4
        assert contrast(shade, theme.shaded_weight) >= 4.5
    assert contrast(theme.motif_colour, theme.shaded_weight) >= 4.5
    for meaning in (Face.MET, Face.BROKEN):
        assert hues_apart(face.bottom, theme.faces[meaning].bottom) > 30


def test_high_contrast_stays_flat():
    assert all(with_tileset(THEMES["contrast"], id) is THEMES["contrast"] for id in TILESETS)


@pytest.mark.parametrize("name", SCENIC)
def test_a_screenshot_is_read_in_every_tileset(launch, name):
    game = launch(Play(attempt_at(HARD)), size=(900, 640))
    game.change_setting("theme", name)
    game.mark(marks_from("#.#.. .#... x.... ..... ....#"))
    for chapter_id in TILESETS:
        game.saves.remember(CHOSEN_TILES, chapter_id)
        game.post(pygame.WINDOWEXPOSED)
        screen = game.still_picture()
        (reading,) = readings_in(ImageData(pygame.image.tobytes(screen, "RGBA"), screen.size))
        assert (code_of(reading.puzzle), bool(reading.doubt)) == (HARD, False), chapter_id
        assert list(reading.sight.shaded) == cells_with(game.marks, Mark.SHADED), chapter_id


def test_a_picture_has_its_chapters_tiles_whatever_is_chosen(launch):
    game = launch(Start(chapters()[4].slots[1]))
    game.saves.remember(CHOSEN_TILES, "2-farm")
    game.tap(0)
    red, _, blue, _ = game.still_picture().get_at(game.node("cell/0").rect.move(-18, 0).center)
    assert blue > red + 30
