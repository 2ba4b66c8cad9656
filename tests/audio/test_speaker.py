import subprocess
import sys
import time
import weakref
from itertools import pairwise

import numpy as np
import pytest
from pygame import mixer

from game.ui.audio import effects
from game.ui.audio.music import Loop
from game.ui.audio.sounds import EFFECT_CHANNELS, MUSIC_CHANNELS, Music, Sound
from game.ui.audio.speaker import Speaker


@pytest.fixture
def opened(monkeypatch):
    """Opens a speaker on a device of this kind, with the slow piece already wanted."""
    speaker = Speaker()

    def open_on(driver):
        monkeypatch.setenv("SDL_AUDIODRIVER", driver)
        speaker.set_music(Music.LANTERNS)
        speaker.open()
        speaker.wait()
        return speaker

    yield open_on
    speaker.close()


def beat_with(layers):
    loop = Loop(Music.BEAT)
    list(loop.mix(layers))
    return loop.sound.get_raw()


def playing(channels):
    return [sound for n in channels if (sound := mixer.Channel(n).get_sound())]


def playing_effects():
    return playing(range(MUSIC_CHANNELS, MUSIC_CHANNELS + EFFECT_CHANNELS))


def playing_music():
    return playing(range(MUSIC_CHANNELS))


def test_effects_follow_their_volume_and_the_focus(opened):
    speaker = opened("dummy")
    speaker.set_volumes(0, 1)
    speaker.play(Sound.WIN)
    speaker.set_volumes(0.4, 1)
    speaker.set_focus(False)
    speaker.play(Sound.WIN)
    assert not playing_effects()
    speaker.set_focus(True)
    speaker.play(Sound.FANFARE)
    [fanfare] = playing_effects()
    assert fanfare.get_volume() == pytest.approx(0.4, abs=0.01)
    for step in range(40):
        speaker.play(Sound.SHADE, step)
    assert fanfare in playing_effects()


def test_music_starts_when_it_is_made_and_gains_layers_without_starting_again(opened):
    speaker = opened("dummy")
    assert len(playing_music()) == 1
    mixer.stop()
    speaker.set_volumes(1, 0.5)
    speaker.set_music(Music.BEAT)
    speaker.wait()
    [beat] = playing_music()
    for layers in (3, 3, 5, 1):
        speaker.set_music(Music.BEAT, layers)
        speaker.wait()
        assert playing_music() == [beat] and beat.get_raw() == beat_with(layers)
    assert beat.get_volume() == 0.5


def test_layers_come_and_go_in_steps_too_small_to_click(opened, monkeypatch):
    speaker = opened("dummy")
    mixer.stop()
    speaker.set_music(Music.BEAT, 5)
    speaker.wait()
    [beat] = playing_music()
    heard = [beat.get_raw()]
    monkeypatch.setattr(time, "sleep", lambda _: heard.append(beat.get_raw()))
    for layers in (1, 4, 2):  # each overtakes the last
        speaker.set_music(Music.BEAT, layers)
    speaker.wait()
    assert beat.get_raw() == beat_with(2)
    waves = [np.frombuffer(raw, np.int16) / 32768 for raw in (*heard, beat.get_raw())]
    assert max(abs(after - before).max() for before, after in pairwise(waves)) < 0.005


def test_a_piece_is_made_only_to_be_heard_and_after_the_last_is_let_go(opened, monkeypatch):
    speaker, made, make = opened("dummy"), [], Loop.__init__
    first = weakref.ref(playing_music()[0])
    time.sleep(0.1)  # It can now be heard, so it has to fade out.

    def note_and_make(loop, music):
        made.append((music, first()))
        make(loop, music)

    monkeypatch.setattr(Loop, "__init__", note_and_make)
    for music in (Music.GARDEN, Music.FARM, Music.WOOD):  # The player leafs through the chapters.
        speaker.set_music(music)
    speaker.wait()
    for music in (None, Music.WOOD):  # A pause does not have it made again.
        speaker.set_music(music)
    speaker.set_volumes(1, 0)
    speaker.set_music(Music.SEA)
    speaker.wait()
    assert made[-1] == (Music.WOOD, None) and len(made) == len(set(made))


def test_music_fades_out_with_the_focus_and_comes_back(opened, monkeypatch):
    monkeypatch.setattr("game.ui.audio.speaker._FADE_OUT_MS", 1)
    speaker = opened("dummy")
    speaker.set_focus(False)
    assert any(is_silent_after_a_moment() for _ in range(200))
    speaker.set_focus(True)
    assert len(playing_music()) == 1


def test_music_stops_even_if_it_has_only_just_started(opened):
    speaker = opened("dummy")
    mixer.stop()
    for music in (None, Music.LANTERNS, None):
        speaker.set_music(music)
    assert any(is_silent_after_a_moment() for _ in range(200))


def is_silent_after_a_moment():
    time.sleep(0.01)
    return not mixer.get_busy()


def test_with_no_device_it_is_silent(opened, capfd):
    speaker = opened("none at all")
    speaker.play(Sound.WIN)
    speaker.set_music(Music.BEAT, 3)
    assert not mixer.get_init() and capfd.readouterr().err == ""


def test_if_the_sounds_cannot_be_made_it_is_silent(opened, monkeypatch, capfd):
    monkeypatch.delattr(effects, "all_effects")
    monkeypatch.delattr("game.ui.audio.music.Loop")
    opened("dummy").play(Sound.WIN)
    assert not mixer.get_busy() and capfd.readouterr().err == ""


def test_numpy_is_not_needed_for_the_first_frame():
    blocked = "import sys; sys.modules['numpy'] = None"
    modules = "game.ui.audio.speaker, game.ui.audio.listener"
    subprocess.run([sys.executable, "-c", f"{blocked}; import {modules}"], check=True, timeout=60)
