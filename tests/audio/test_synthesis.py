"""The sounds, measured."""

from itertools import combinations, pairwise

import numpy as np
import pytest
from pygame import mixer

from game.modes.journey.chapters import chapters
from game.ui.audio.effects import all_effects
from game.ui.audio.music import COMPOSITIONS, Loop
from game.ui.audio.sounds import EFFECT_CHANNELS, MUSIC_CHANNELS, RATE, Music, Sound
from game.ui.audio.synth import pitch

PENTATONIC = {7, 9, 11, 2, 4}  # semitones above C


def wave_of(samples):
    return np.frombuffer(samples, np.int16) / np.float32(32768)


@pytest.fixture(scope="module")
def effects():
    return {sound: [wave_of(step) for step in steps] for sound, steps in all_effects()}


@pytest.fixture(scope="module")
def mixes():
    """Return each piece with one layer, with two layers, and so on."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        mixer.init(RATE, -16, 1, allowedchanges=0)
    made = {music: list(mixes_of(Loop(music))) for music in Music}
    mixer.quit()
    return made


def mixes_of(loop):
    for layers in range(1, len(COMPOSITIONS[loop.music].layers) + 1):
        list(loop.mix(layers))
        yield wave_of(loop.sound.get_raw())


def tune_of(music):
    return [note for _, note in COMPOSITIONS[music].layers[0][0].strikes()]


def chapter_pieces():
    return [Music(chapter.scenery) for chapter in chapters()]


def every(waves):
    return [wave for steps in waves.values() for wave in steps]


def decibels(wave):
    return 10 * np.log10(np.mean(wave**2))


def loudest_tenth_of_a_second(wave):
    return max(decibels(wave[at : at + RATE // 10]) for at in range(0, len(wave) // 2, RATE // 50))


def semitones_above_c4(wave):
    struck = wave[: RATE // 40]  # before the room colours it
    hertz = np.abs(np.fft.rfft(struck * np.hanning(len(struck)), 4 * RATE)).argmax() / 4
    return 9 + 12 * np.log2(hertz / 440)


def test_every_sound_is_made_and_starts_and_ends_without_a_click(effects):
    assert set(effects) == set(Sound)
    for wave in every(effects):
        peak = np.abs(wave).max()
        assert wave[0] == wave[-1] == 0 and peak > 0.025 and abs(wave.mean()) < peak / 100
        assert np.abs(wave[:4]).max() < peak / 20 and np.abs(wave[-50:]).max() < peak / 200


def test_every_channel_at_its_loudest_cannot_clip(effects, mixes):
    effect, music = (max(np.abs(w).max() for w in every(waves)) for waves in (effects, mixes))
    assert 0.9 < EFFECT_CHANNELS * effect + MUSIC_CHANNELS * music < 1


@pytest.mark.parametrize("sound", [Sound.SHADE, Sound.CROSS, Sound.TRIAL, Sound.TALLY, Sound.CHARM])
def test_steps_rise_through_the_pentatonic_scale_in_tune(effects, sound):
    pitches = [semitones_above_c4(wave) for wave in effects[sound]]
    assert all(high > low + 1.5 for low, high in pairwise(pitches))
    assert all(round(p) % 12 in PENTATONIC and abs(p - round(p)) < 0.15 for p in pitches)


@pytest.mark.parametrize("name", ["SHADE", "CROSS", "TRIAL"])
def test_a_minus_weight_starts_on_the_note_of_its_size_and_falls_an_octave(effects, name):
    for plus, minus in zip(effects[Sound[name]], effects[Sound[f"{name}_MINUS"]], strict=True):
        note, second = semitones_above_c4(plus), minus[round(RATE * 0.07) :]
        assert semitones_above_c4(minus) == pytest.approx(note, abs=0.15)
        assert semitones_above_c4(second) == pytest.approx(note - 12, abs=0.5)


def test_nothing_is_shrill(effects, mixes):
    for wave in every(effects) + every(mixes):
        power = np.abs(np.fft.rfft(wave[: 8 * RATE], 8 * RATE)) ** 2
        assert power[8 * 5000 :].sum() < 0.03 * power.sum()


def test_music_sits_well_under_the_effects(effects, mixes):
    shade = np.median([loudest_tenth_of_a_second(wave) for wave in effects[Sound.SHADE]])
    assert all(8 < shade - decibels(mix) < 20 for mix in every(mixes))


def test_a_loop_has_no_seam(mixes):
    for mix in every(mixes):
        around = np.concatenate([mix[-200:], mix[:200]])
        bends = np.abs(np.diff(around, 2))
        assert bends[198:200].max() <= max(bends[:198].max(), 2 / 32768)
        assert np.abs(mix[-200:]).max() > 0  # it is still ringing, not faded out for the join


@pytest.mark.parametrize(
    ("music", "layers"), [(Music.BEAT, 5), (Music.ACT_1, 3), (Music.ACT_2, 3), (Music.ACT_3, 3)]
)
def test_each_layer_adds_something_that_can_be_heard_in_every_quarter(mixes, music, layers):
    assert len(mixes[music]) == layers
    for quarter in zip(*(np.array_split(mix, 4) for mix in mixes[music]), strict=True):
        assert all(decibels(more - less) > decibels(less) - 12 for less, more in pairwise(quarter))


def test_the_beat_lasts_a_minute_and_its_sections_differ_at_every_combo(mixes):
    for mix in mixes[Music.BEAT]:
        assert len(mix) >= 60 * RATE
        for one, other in combinations(np.split(mix, 4), 2):
            assert decibels(one - other) > decibels(one) - 3


def test_music_keeps_to_the_marks_notes_wherever_the_marks_sound():
    parts = [part for piece in COMPOSITIONS.values() for layer in piece.layers for part in layer]
    notes = {note for part in parts for _, note in part.strikes()}
    assert {note[:-1] for note in notes if pitch(note) >= pitch("D4")} == set("GABDE")


def test_each_chapter_and_act_has_a_tune_of_its_own():
    def phrases(music):
        tune = tune_of(music)
        return {tuple(tune[at : at + 5]) for at in range(len(tune) - 4)}

    pieces = [Music.LANTERNS, *chapter_pieces(), Music.ACT_1, Music.ACT_2, Music.ACT_3]
    for one, other in combinations(map(phrases, pieces), 2):
        assert len(one & other) < min(len(one), len(other)) / 5


def test_the_ending_opens_each_chapters_tune_in_order():
    ending = " ".join(tune_of(Music.ENDING))
    places = [ending.index(" ".join(tune_of(music)[:4])) for music in chapter_pieces()]
    assert places == sorted(places)


def test_every_part_of_a_piece_fills_its_loop_exactly():
    for piece in COMPOSITIONS.values():
        assert len({round(part.seconds, 6) for layer in piece.layers for part in layer}) == 1


def test_the_buffers_are_small(effects, mixes):
    """The speaker holds every effect, and one mix of one piece."""
    assert 2 * (sum(map(len, every(effects))) + max(map(len, every(mixes)))) < 10 * 2**20
