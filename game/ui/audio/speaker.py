"""The speaker plays effects and music. With no audio device the game is simply silent."""

import time
from contextlib import suppress
from functools import partial
from threading import Lock
from typing import TYPE_CHECKING

import pygame
from pygame import mixer

from engine.core.network import ShouldStop
from game.system.jobs import Job
from game.ui.audio.sounds import EFFECT_CHANNELS, MUSIC_CHANNELS, RATE, Music, Sound
from game.ui.quiet import quiet_libraries

if TYPE_CHECKING:
    from game.ui.audio.music import Loop

_BUFFER = 512  # samples, so an effect starts within 21 ms
_FADE_IN_MS, _FADE_OUT_MS = 500, 350
_LAYER_FADE_BUFFERS = 20
_PATIENCE = 60  # seconds


def _fade_out(channel: mixer.Channel) -> None:
    """Fade a channel out. SDL would leave it playing if its fade in were still at nothing."""
    if channel.get_volume():
        channel.fadeout(_FADE_OUT_MS)
    else:
        channel.stop()


class Speaker:
    """The speaker owns the mixer. A setter acts only on a change, so may be called often."""

    def __init__(self) -> None:
        self._effects: dict[Sound, list[mixer.Sound]] = {}
        self._effect_volume = self._music_volume = 1.0
        self._has_focus = True
        self._wanted: Music | None = None
        self._layers = 1
        self._ordered: tuple[Music, int] | None = None  # The latest job makes this mix.
        self._loop: Loop | None = None  # It is kept through a silence, so a pause costs nothing.
        self._playing: Loop | None = None
        self._music_channel = 0
        self._busy_until = dict.fromkeys(
            range(MUSIC_CHANNELS, MUSIC_CHANNELS + EFFECT_CHANNELS), 0.0
        )
        self._effects_job: Job[None] | None = None
        self._music_job: Job[None] | None = None  # Each waits for the job before it.
        self._music_lock = Lock()  # A job starts the wanted piece as soon as it has made it.

    def open(self) -> None:
        """Open the device and start making the sounds. SDL wants this on the main thread."""
        with suppress(pygame.error, NotImplementedError):
            with quiet_libraries():
                mixer.init(RATE, -16, 1, _BUFFER, allowedchanges=0)
            mixer.set_num_channels(MUSIC_CHANNELS + EFFECT_CHANNELS)
            self._effects_job = Job(self._make_effects)
            self._follow_music()

    def wait(self) -> None:
        """Wait until the effects and the wanted music are made, or have failed to be."""
        for job in filter(None, (self._effects_job, self._music_job)):
            job.is_done(wait=_PATIENCE)

    def close(self) -> None:
        if self._effects_job:
            for job in filter(None, (self._effects_job, self._music_job)):
                job.cancel()
            self.wait()
            self._effects_job = self._music_job = self._ordered = self._loop = self._playing = None
            self._effects = {}
            mixer.quit()

    def set_volumes(self, effects: float, music: float) -> None:
        """Set both volumes, each from 0 to 1."""
        self._effect_volume, self._music_volume = effects, music
        self._follow_music()

    def set_focus(self, has_focus: bool) -> None:
        self._has_focus = has_focus
        self._follow_music()

    def set_music(self, music: Music | None, layers: int = 1) -> None:
        self._wanted, self._layers = music, layers
        self._follow_music()

    def play(self, sound: Sound, step: int = 0) -> None:
        """Play one step of a sound, or its last step if it has too few."""
        steps = self._effects.get(sound)
        if not (steps and self._has_focus and self._effect_volume):
            return
        effect = steps[min(step, len(steps) - 1)]
        effect.set_volume(self._effect_volume)
        # When all are busy it cuts the one nearest its end, so marks never cut off a win.
        channel = min(self._busy_until, key=self._busy_until.__getitem__)
        self._busy_until[channel] = time.monotonic() + effect.get_length()
        mixer.Channel(channel).play(effect)

    def _make_effects(self, cancelled: ShouldStop) -> None:
        """Synthesise the effects, in the background. A failure only leaves the game silent."""
        from game.ui.audio.effects import all_effects  # numpy is slow to import.

        for sound, steps in all_effects():
            if cancelled():
                return
            self._effects[sound] = [mixer.Sound(buffer=step) for step in steps]

    @property
    def _music_to_hear(self) -> Music | None:
        return self._wanted if self._has_focus and self._music_volume > 0 else None

    def _follow_music(self) -> None:
        """Start or stop the loop, and have it made or mixed again if that is not what is wanted."""
        self._start_or_stop_loop()
        music = self._music_to_hear
        if self._effects_job and music and (music, self._layers) != self._ordered:
            self._ordered = music, self._layers
            if self._music_job:
                self._music_job.cancel()
            earlier = self._music_job or self._effects_job
            self._music_job = Job(partial(self._make_music, music, self._layers, earlier))

    def _make_music(
        self, music: Music, layers: int, earlier: Job[None], cancelled: ShouldStop
    ) -> None:
        """Make the piece in place of the last one, or else fade its layers in or out."""
        earlier.is_done(wait=_PATIENCE)
        while self._is_other_piece_sounding(music) and not cancelled():
            time.sleep(_BUFFER / RATE)  # It is fading out, and only one piece is held at a time.
        if cancelled():
            return
        from game.ui.audio.music import Loop

        with self._music_lock:
            loop = self._loop if self._loop and self._loop.music is music else None
            self._loop = loop
        loop = loop or Loop(music)
        # A change in one step would click, if it were heard.
        for _ in loop.mix(layers, _LAYER_FADE_BUFFERS if loop.sound.get_num_channels() else 1):
            time.sleep(_BUFFER / RATE)
        self._loop = loop
        self._start_or_stop_loop()

    def _is_other_piece_sounding(self, music: Music) -> bool:
        loop = self._loop
        return bool(loop and loop.music is not music and loop.sound.get_num_channels())

    def _start_or_stop_loop(self) -> None:
        with self._music_lock:
            loop = self._loop if self._loop and self._loop.music is self._music_to_hear else None
            if loop:
                loop.sound.set_volume(self._music_volume)
            if loop is self._playing:
                return
            if self._playing:
                _fade_out(mixer.Channel(self._music_channel))
            if loop:
                self._music_channel = (self._music_channel + 1) % MUSIC_CHANNELS
                channel = mixer.Channel(self._music_channel)
                channel.stop()  # or a fade still under way would leave its volume low
                channel.set_volume(1)
                channel.play(loop.sound, loops=-1, fade_ms=_FADE_IN_MS)
            self._playing = loop
