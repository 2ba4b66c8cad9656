import numpy as np
import pygame
import pytest

from game.model.settings import Settings
from game.ui import synth
from game.ui.sound import Speaker
from game.ui.tones import RATE, VOICES

SOUNDS = synth.all_sounds()


def test_no_sound_clicks_or_clips_even_on_every_voice_at_once():
    for name, wave in SOUNDS.items():
        samples = wave.astype(int)
        peak = np.abs(samples).max()
        assert samples[0] == samples[-1] == 0, name
        assert 1000 < peak < 32767 / VOICES, name
        assert np.abs(samples[:10]).max() < peak / 50 > np.abs(samples[-10:]).max(), name
        assert np.abs(np.diff(samples)).max() < peak * 0.45, name
        assert len(samples) < 1.5 * RATE, name


def test_pitch_rises_with_weight():
    pitches = [np.abs(np.fft.rfft(SOUNDS[f"shade {weight}"])).argmax() for weight in range(1, 17)]
    assert pitches == sorted(set(pitches))


def test_play_is_heard_as_marks_lines_and_a_win(game, monkeypatch):
    heard = []
    monkeypatch.setattr(game.context.speaker, "play", lambda name, _: heard.append(name))
    game.tap(0, 1, 2, 3, 3)
    assert heard == ["shade 1", "shade 2", "shade 3", "met", "shade 4", "broken", "clear", "met"]
    game.solve()
    assert heard[-1] == "win" and set(heard) <= SOUNDS.keys()


@pytest.mark.parametrize("mute", [False, True])
def test_volume_and_mute(home, mute):
    speaker = Speaker()
    speaker.open_device()
    speaker.make_sounds()
    speaker.play("win", Settings(volume=40, mute=mute))
    playing = [pygame.mixer.Channel(n).get_sound() for n in range(VOICES)]
    volumes = [round(sound.get_volume(), 1) for sound in playing if sound]
    pygame.mixer.quit()
    assert volumes == ([] if mute else [0.4])


def test_with_no_sound_device_the_game_is_silent(game, monkeypatch, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none at all")
    game.context.speaker.open_device()
    game.context.speaker.make_sounds()
    game.solve()
    assert game.scene.title.endswith("Solved") and not pygame.mixer.get_init()
    assert capfd.readouterr().err == ""
