"""The speaker plays effects and music. With no audio device the game is simply silent."""

import time
from contextlib import suppress
from functools import partial
from threading import Lock

import pygame
from pygame import mixer

from engine.core.network import ShouldStop
from game.system.jobs import Job
from game.ui.audio.sounds import EFFECT_CHANNELS, MUSIC_CHANNELS, RATE, Music, Sound
from game.ui.quiet import quiet_libraries

_BUFFER = 512  # samples, so an effect starts within 21 ms
_FADE_IN_MS, _FADE_OUT_MS = 500, 350
_LAYER_FADE_BUFFERS = 20
_PATIENCE = 60  # seconds


class _Loop:
    """A loop plays one piece, and overwrites its samples with the mix of the wanted layers.

    Layers on channels of their own could start a buffer apart.
    """

    def __init__(self, mixes: list[memoryview]) -> None:
        self.sound, self._layers = mixer.Sound(buffer=mixes[0]), 1
        self._mixes = mixes if len(mixes) > 1 else []  # a lone mix is never written again
        self.fading: Job[None] | None = None

    def set_layers(self, layers: int) -> None:
        layers = min(layers, len(self._mixes))
        if self._mixes and layers != self._layers:
            steps = _LAYER_FADE_BUFFERS if self.sound.get_num_channels() else 1
            fade = partial(self._fade_to, self._mixes[layers - 1], steps, self.fading)
            self._layers, self.fading = layers, Job(fade)

    def _fade_to(
        self, mix: memoryview, steps: int, earlier: Job[None] | None, cancelled: ShouldStop
    ) -> None:
        """Blend into `mix` a little for each buffer. A change in one step would click."""
        from game.ui.audio.synth import blends

        if earlier:
            earlier.cancel()
            earlier.is_done(wait=_PATIENCE)
        buffer = memoryview(self.sound).cast("B")  # type: ignore[arg-type]  # its stub omits it
        for blend in blends(buffer, mix, steps):
            if cancelled():
                return
            buffer[:] = blend
            time.sleep(_BUFFER / RATE)


class Speaker:
    """The speaker owns the mixer. A setter acts only on a change, so may be called often."""

    def __init__(self) -> None:
        self._effects: dict[Sound, list[mixer.Sound]] = {}
        self._loops: dict[Music, _Loop] = {}
        self._effect_volume = self._music_volume = 1.0
        self._has_focus = True
        self._wanted: Music | None = None
        self._layers = 1
        self._playing: _Loop | None = None
        self._music_channel = 0
        self._busy_until = dict.fromkeys(
            range(MUSIC_CHANNELS, MUSIC_CHANNELS + EFFECT_CHANNELS), 0.0
        )
        self._making: Job[None] | None = None
        self._music_lock = Lock()  # the job starts the wanted piece as soon as it has made it

    def open(self) -> None:
        """Open the device and start making the sounds. SDL wants this on the main thread."""
        with suppress(pygame.error, NotImplementedError):
            with quiet_libraries():
                mixer.init(RATE, -16, 1, _BUFFER, allowedchanges=0)
            mixer.set_num_channels(MUSIC_CHANNELS + EFFECT_CHANNELS)
            self._making = Job(self._make_sounds)

    def wait(self) -> None:
        """Wait until every sound is made, or has failed to be, and the layers have faded."""
        if self._making:
            self._making.is_done(wait=_PATIENCE)
        for fade in self._fades():
            fade.is_done(wait=_PATIENCE)

    def _fades(self) -> list[Job[None]]:
        return [loop.fading for loop in [*self._loops.values()] if loop.fading]

    def close(self) -> None:
        if self._making:
            for job in (self._making, *self._fades()):
                job.cancel()
            self.wait()
            self._making, self._playing, self._effects, self._loops = None, None, {}, {}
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

    def _make_sounds(self, cancelled: ShouldStop) -> None:
        """Synthesise everything, in the background. A failure only leaves the game silent."""
        from game.ui.audio.effects import all_effects  # numpy is slow to import
        from game.ui.audio.music import mixes_of

        for sound, steps in all_effects():
            if cancelled():
                return
            self._effects[sound] = [mixer.Sound(buffer=step) for step in steps]
        for music in Music:
            if cancelled():
                return
            self._loops[music] = _Loop(mixes_of(music))
            self._follow_music()

    def _follow_music(self) -> None:
        with self._music_lock:
            is_heard = self._has_focus and self._music_volume > 0
            loop = self._loops.get(self._wanted) if self._wanted and is_heard else None
            if loop:
                loop.set_layers(self._layers)
                loop.sound.set_volume(self._music_volume)
            if loop is self._playing:
                return
            if self._playing:
                mixer.Channel(self._music_channel).fadeout(_FADE_OUT_MS)
            if loop:
                self._music_channel = (self._music_channel + 1) % MUSIC_CHANNELS
                channel = mixer.Channel(self._music_channel)
                channel.stop()  # or a fade still under way would leave its volume low
                channel.set_volume(1)
                channel.play(loop.sound, loops=-1, fade_ms=_FADE_IN_MS)
            self._playing = loop
