"""The work of a screen's first frames is spread out, and an idle game does little."""

import subprocess
import sys

import pygame

from game.app.transition import PUSH_SECONDS, Push
from game.scenes.common import routes
from game.ui.widgets.text import Text


def frames_of_a_push(game):
    game.still_picture()
    game.go(routes.Levels())
    frames = []
    for _ in range(5):
        frames.append(pygame.image.tobytes(game.picture(), "RGB"))
        game.wait(PUSH_SECONDS / 4)
    game.press("Esc")
    return frames


def test_a_screen_that_slides_in_is_painted_only_as_it_comes_into_view(home, monkeypatch):
    home.still_picture()
    painted = []
    monkeypatch.setattr(Text, "paint", lambda text, _: painted.append(text))
    home.go(routes.Levels())
    home.picture()
    at_first = len(painted)
    home.still_picture()
    assert 0 < 2 * at_first < len({text.id for text in painted})


def test_it_looks_as_if_it_were_all_painted(home, monkeypatch):
    frames_of_a_push(home)  # This paints the backdrops.
    monkeypatch.setattr("game.app.app.LEFT_ALONE_SECONDS", 0)  # Home's scenery holds still.
    spread = frames_of_a_push(home)
    monkeypatch.setattr(Push, "in_view", lambda *_: None)
    assert [one == other for one, other in zip(spread, frames_of_a_push(home), strict=True)] == [
        True
    ] * 5


def test_importing_the_scenes_ahead_loads_no_large_library():
    script = "import sys, game.app.screens as screens; screens.import_scenes(); print(*sys.modules)"
    paths = f"import sys; sys.path[:0] = {sys.path!r};"
    loaded = subprocess.check_output([sys.executable, "-c", paths + script], text=True).split()
    assert "game.scenes.play.playing" in loaded
    assert not {"PIL", "reportlab", "numpy"} & {*loaded}


def test_the_game_rests_only_while_neither_the_player_nor_the_scene_is_busy(game):
    game.wait(6)
    assert game.app.is_resting
    game.scene.tasks.after(1, lambda: None)
    assert not game.app.is_resting
    game.wait(1.5)
    assert game.app.is_resting
    game.tap(0)
    assert not game.app.is_resting
