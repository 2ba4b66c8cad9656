"""Motion, effects, sound and settings, as they reach the window."""

import pygame
import pytest

from audit import faults, laid_out
from game.progress.settings import Settings
from game.scenes.common import routes
from game.scenes.menus.settings import SECTIONS
from game.ui.audio.sounds import Music, Sound
from game.ui.effects.flights import Flight
from game.ui.paint import sprites
from game.ui.paint.canvas import Canvas
from game.ui.paint.compositor import Compositor
from game.ui.paint.metrics import Metrics
from game.ui.paint.motion import Motion
from game.ui.paint.theme import THEMES, Face
from game.ui.tree.node import State


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def frames_drawn(game, seconds):
    drawn = 0
    for _ in range(round(seconds * 60)):
        game.wait(1 / 60)
        drawn += game.app.draw()
    return drawn


def test_shading_a_cell_sends_its_weights_to_its_two_sums(game):
    game.tap(8)
    flights = [(e.text, e.end) for e, _ in game.scene.effects.running if isinstance(e, Flight)]
    assert flights == [("+4", "sum/r2"), ("+2", "sum/c4")]


def test_drawing_only_what_changed_gives_the_same_picture_as_drawing_it_all(game):
    game.still_picture()
    for cell, mark in enumerate(game.attempt.solution):
        if mark.name == "SHADED":
            game.tap(cell)
            frames_drawn(game, 0.1)
    for _ in range(6):
        frames_drawn(game, 0.2)
        in_parts = pixels(game.picture())
        game.post(pygame.WINDOWEXPOSED)
        assert pixels(game.picture()) == in_parts


def test_an_idle_board_is_drawn_only_for_its_clock(game):
    game.still_picture()
    assert frames_drawn(game, 3.2) == 3


def test_the_clock_ticks_in_the_same_view_and_gains_room_for_a_new_digit(game):
    game.wait(595.2 - game.attempt.seconds)
    layout, clock = game.layout, game.node("clock").rect
    before = pixels(game.still_picture().subsurface(clock))
    game.wait(1)
    assert game.layout is layout and pixels(game.picture().subsurface(clock)) != before
    game.wait(600.01 - game.attempt.seconds)
    assert game.text("clock") == "10:00" and game.node("clock").rect.width > clock.width


@pytest.mark.parametrize("scale", [0.85, 1, 1.35, 2.7])
def test_a_large_shape_drawn_from_its_ends_looks_like_the_whole(game, scale):
    theme, rect, radius = THEMES["dark"], pygame.Rect(7, 5, 1201, 333), round(22 * scale)
    line, lip, colours = max(1, 1.4 * scale), round(5 * scale), theme.faces[Face.GOLD]

    def picture(paint):
        sky = pygame.Surface((1220, 370))
        sky.fill("white")
        canvas, surface = Canvas(theme, Metrics(scale), Motion(), sky.get_rect()), sky.copy()
        paint(canvas)
        Compositor().draw(surface, sky, canvas.stamps)
        return pixels(surface)

    panel = sprites.box(rect.size, radius, theme.panel, theme.edge, line, theme.shadow, lip)
    in_parts = picture(lambda c: c.box(rect, radius, theme.panel, theme.edge, line, drop=lip))
    assert in_parts == picture(lambda c: c.image(panel, rect.topleft))
    key = sprites.key(rect.size, radius, colours, lip, line, 3)
    in_parts = picture(lambda c: c.key(rect, radius, colours, lip, line, 3))
    assert in_parts == picture(lambda c: c.image(key, rect.topleft))


def test_ambient_motion_stops_when_unfocused_or_left_alone(home):
    home.still_picture()
    assert 15 < frames_drawn(home, 1) <= 30
    home.post(pygame.WINDOWFOCUSLOST)
    home.picture()
    assert frames_drawn(home, 1) == 0
    home.post(pygame.WINDOWFOCUSGAINED)
    assert frames_drawn(home, 1)
    home.wait(60)
    home.picture()
    assert frames_drawn(home, 1) == 0


def test_a_change_of_screen_moves(home):
    home.still_picture()
    home.press("S")
    assert frames_drawn(home, 0.2) == 12


def test_the_first_screen_after_home_slides_in_with_its_own_backdrop(home):
    home.still_picture()
    home.key_down("S")
    home.picture()
    assert not home.app.display.backdrops.is_painting


def test_reduced_motion_holds_still_and_loses_nothing(game):
    game.change_setting("reduced_motion", True)
    game.still_picture()
    game.mark(game.attempt.solution)
    game.picture()
    game.finish_work()  # for the backdrop
    at_once = pixels(game.picture())
    assert not game.scene.effects.running and game.has("win")
    assert pixels(game.still_picture()) == at_once


@pytest.mark.parametrize("size", [(600, 480), (800, 600), (600, 1000), (1280, 800)])
def test_a_passing_message_covers_no_button_and_leaves_the_board_in_place(launch, size):
    game = launch(size=size)
    game.press("1")
    before = game.node("cell/0").rect
    game.press("Ctrl+C")
    assert game.has("message") and game.node("cell/0").rect == before
    assert not [*faults(game.layout)]
    game.wait(5)
    assert not game.has("message")
    game.context.tell("This message is a very long one. " * 8)
    assert not [fault for fault in faults(laid_out(game, size, 125)) if "message" in fault]


def test_keys_are_shown_only_once_the_keyboard_is_in_use(game):
    game.click("mark/shaded")
    game.still_picture()
    corner = game.node("hint").rect.move(0, -8).move_to(height=8)
    plain = pixels(game.picture().subsurface(corner))
    game.press("Up")
    assert pixels(game.picture().subsurface(corner)) != plain


def test_sums_differ_in_shape_and_not_only_in_colour(game):
    game.change_setting("theme", "contrast")
    game.tap(0, 1, 2, 8, 9, 7)
    assert State.MET in game.states("sum/r1") and State.BROKEN in game.states("sum/r2")
    grey = pygame.transform.grayscale(game.still_picture())
    rects = [game.node(f"sum/r{n}").rect.scale_by(0.8) for n in (1, 2, 3)]
    lit = [(grey.get_at(r.topleft).r > 99, grey.get_at(r.midleft).r > 99) for r in rects]
    assert lit == [(False, True), (True, True), (False, False)]


def test_every_setting_has_its_row():
    listed = [name for rows in SECTIONS.values() for name in rows]
    assert sorted([*listed, "language"]) == sorted(Settings._fields)


@pytest.mark.parametrize(
    "choice", ["theme/light", "text_size/125", "swap_sides/True", "hide_clock", "show_to_go"]
)
def test_a_setting_changes_the_board_at_once_and_is_saved(game, launch, choice):
    game.change_setting("reduced_motion", True)
    game.click("cell/8")
    before = pixels(game.still_picture())
    game.go(routes.Settings())
    game.click("topic/help" if choice == "show_to_go" else "topic/look", choice, "back")
    game.click("mark/shaded")
    assert pixels(game.still_picture()) != before
    assert launch().context.settings == game.context.settings != Settings(reduced_motion=True)


def test_marking_follows_its_settings(game):
    for name in ("auto_cross", "straight_drags", "sparing_drags"):
        game.change_setting(name, True)
    game.tap(6, button=3)
    game.drag(game.at(5), game.at(7), game.at(17))
    game.drag(game.at(0), game.at(2))
    assert [mark.value for mark in game.marks[:10]] == [1, 1, 1, 2, 2, 1, 2, 1, 0, 0]


def test_play_is_heard_and_only_home_has_music(launch, monkeypatch):
    game, heard, pieces = launch(), [], []
    monkeypatch.setattr(game.context.speaker, "play", lambda sound, step=0: heard.append(sound))
    monkeypatch.setattr(game.context.speaker, "set_music", lambda music, _: pieces.append(music))
    game.wait(0)
    game.press("1")
    game.solve()
    game.wait(3)
    assert {Sound.PRESS, Sound.SHADE, Sound.LINE_MET} < set(heard)
    assert heard[-6:] == [Sound.WIN, Sound.REVEAL, Sound.STAR, Sound.PAR, Sound.STREAK, Sound.AWARD]
    assert (pieces[0], pieces[-1]) == (Music.GARDEN, None)
