"""Screenshots of this game are read back as the puzzle and the shading that they show."""

import pygame
import pytest

from conftest import HARD, attempt_at
from engine.formats.notation import code_of, marks_from
from engine.rules.puzzle import Mark, cells_with
from game.scenes.common.routes import Home, Play
from game.system.contents import ImageData, readings_in

THINNED = "r17.11.13.19.10.11.8-cx.x.3.0.16.x.10"


def reading_of(surface):
    (reading,) = readings_in(ImageData(pygame.image.tobytes(surface, "RGBA"), surface.size))
    assert not reading.doubt
    return reading


@pytest.mark.parametrize("theme", ["dark", "light", "contrast"])
@pytest.mark.parametrize(
    ("code", "marks"),
    [(THINNED, ""), ("r13.10.8.11.7-c11.12.1.12.10", ""), (HARD, "#.... .#... ..... ..... ....#")],
    ids=["crosses", "shades", "played"],
)
def test_what_a_hint_colours_is_not_shaded(launch, theme, code, marks):
    game = launch(Play(attempt_at(code)))
    game.change_setting("theme", theme)
    game.mark(marks_from(marks))
    game.press("H")
    reading = reading_of(game.still_picture())
    assert code_of(reading.puzzle) == code
    assert list(reading.sight.shaded) == cells_with(game.marks, Mark.SHADED)


@pytest.mark.parametrize(
    ("code", "covered"),
    [(THINNED, 6), ("r13.9.14.0.18.x-c3.6.8.15.8.14", 5), ("r13.9.14.0.18.10-c3.6.8.15.8.x", 11)],
)
def test_a_line_whose_weight_is_covered_is_still_read(launch, code, covered):
    game = launch(Play(attempt_at(code)))
    screen, line = game.still_picture().copy(), game.attempt.puzzle.lines[covered]
    screen.fill("black", game.node("board").geometry.weight(line))
    assert code_of(reading_of(screen).puzzle) == code


@pytest.mark.parametrize(
    ("theme", "code"),
    [
        ("dark", "h3.1.m6.m1.m1-v7.4.7.m5.4-a1.m2.3.4.m5-dm1.2.3.m4.5"),
        ("light", "h6.3.12.10-v2.11.3.6-a1.3.5.7-d2.6.1.5"),
        ("contrast", "h18.10.x.16.10-v15.13.5.17.10-a2.3.4.5.6-d2.3.4.5.6"),
    ],
)
def test_a_screenshot_of_a_twist_is_dropped_and_played_with_its_weights(
    launch, tmp_path, theme, code
):
    game = launch(Play(attempt_at(code)))
    game.change_setting("theme", theme)
    pygame.image.save(game.still_picture(), tmp_path / "twist.png")
    game.go(Home())
    game.drop(tmp_path / "twist.png")
    assert game.scene.title == "Check the picture"
    game.press("Enter")
    assert code_of(game.attempt.puzzle) == code
