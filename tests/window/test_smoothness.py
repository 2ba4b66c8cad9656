"""The work of a screen's first frames is spread out, and an idle game does little."""

import subprocess
import sys
import threading
import time

import pygame
import pytest

from game.app.transition import PUSH_SECONDS, Push
from game.scenes.common import routes
from game.system.jobs import Job, ahead_of_jobs
from game.ui.paint import fonts
from game.ui.paint.canvas import Stamp
from game.ui.paint.compositor import Compositor
from game.ui.paint.system_fonts import has_character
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
    home.wait(1 / 60)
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


def test_a_job_pauses_during_a_frame_unless_the_frame_waits_for_it(monkeypatch):
    monkeypatch.setattr("game.system.jobs._LONGEST_PAUSE", 60)
    asked = threading.Event()

    def work(should_stop):
        asked.set()
        return should_stop()

    with ahead_of_jobs():
        job = Job(work)
        asked.wait()
        time.sleep(0.02)
        assert not job.is_done()
        assert job.result() is False


def test_a_job_that_waits_for_another_does_not_end_the_pause(monkeypatch):
    monkeypatch.setattr("game.system.jobs._LONGEST_PAUSE", 60)
    with ahead_of_jobs():
        earlier = Job(lambda should_stop: should_stop())
        later = Job(lambda _: earlier.result())
        time.sleep(0.05)
        assert not earlier.is_done()
        assert later.result() is False


def test_a_faded_sprite_is_drawn_the_same_in_patches_as_whole():
    sprite = pygame.Surface((20, 20), pygame.SRCALPHA)
    for x in range(20):
        sprite.fill((12 * x, 200, 40, 255 - 9 * x), (x, x // 2, 1, 9))
    backdrop, patched, whole = (pygame.Surface((40, 40)) for _ in range(3))
    faded = Stamp(sprite, (7, 9, 15, 16), (5, 4, 15, 16), 128, 0)
    passing = Stamp(sprite, (12, 11, 5, 5), (0, 0, 5, 5), 255, 0)
    compositor = Compositor()
    compositor.draw(patched, backdrop, [faded, passing])
    compositor.draw(patched, backdrop, [faded])
    sprite.set_alpha(128)
    whole.blit(sprite, faded.rect, faded.source)
    pixels = zip(*(pygame.image.tobytes(each, "RGB") for each in (patched, whole)), strict=True)
    assert any(pygame.image.tobytes(whole, "RGB")) and max(abs(a - b) for a, b in pixels) <= 2


@pytest.mark.parametrize("weight", fonts.Boldness)
def test_the_typeface_has_every_character_that_is_not_looked_for_in_it(game, weight):
    font = fonts._font(fonts._PROBE_SIZE, weight)
    assumed = filter(str.isprintable, map(chr, range(ord(fonts._LAST_SURELY_OURS) + 1)))
    assert [each for each in assumed if not has_character(font, each)] == []
