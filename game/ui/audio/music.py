"""A loop holds the samples of one piece of music, and mixes its layers in and out of them."""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray
from pygame import mixer

from game.system.jobs import give_way
from game.ui.audio.scores import arcade, journey
from game.ui.audio.sounds import RATE, Music
from game.ui.audio.synth import in_room, samples

COMPOSITIONS = {
    Music.LANTERNS: journey.LANTERNS,
    Music.GARDEN: journey.GARDEN,
    Music.FARM: journey.FARM,
    Music.WOOD: journey.DEEP_WOOD,
    Music.HARBOUR: journey.HARBOUR,
    Music.SEA: journey.SEA,
    Music.DESERT: journey.DESERT,
    Music.NORTH: journey.NORTH,
    Music.STARS: journey.STARS,
    Music.ENDING: journey.ENDING,
    Music.BEAT: arcade.BEAT,
    Music.ACT_1: arcade.ACT_1,
    Music.ACT_2: arcade.ACT_2,
    Music.ACT_3: arcade.ACT_3,
}
_Samples = NDArray[np.int16]
_Tone = tuple[_Samples, list[int]]  # This is one note's samples, and where each strike starts.


class Loop:
    """A loop starts silent. Its notes are added straight to the samples that the mixer plays.

    So the music is held only once, and its layers cannot drift apart. The samples are whole
    numbers, so taking a layer out leaves exactly what was there before.
    """

    def __init__(self, music: Music) -> None:
        self.music, self._composition, self._layers = music, COMPOSITIONS[music], 0
        self.sound = mixer.Sound(buffer=bytes(2 * round(RATE * self._composition.seconds)))
        self._samples = np.frombuffer(self.sound, np.int16)  # type: ignore[call-overload]

    def mix(self, layers: int, steps: int = 1) -> Iterator[None]:
        """Change to that many layers in equal steps, and yield after each step."""
        before, self._layers = self._layers, min(layers, len(self._composition.layers))
        if before == self._layers:
            return
        tones: Iterable[_Tone] = self._tones(*sorted((before, self._layers)))
        if steps > 1:
            tones = list(tones)  # A single step can let go of each tone as soon as it is added.
        for step in range(steps):
            for tone, starts in tones:
                # These shares are rounded so that they add up to exactly the whole tone.
                share = (tone + step) // steps
                self._add(share if self._layers > before else -share, starts)
            yield

    def _tones(self, first_layer: int, end_layer: int) -> Iterator[_Tone]:
        composition = self._composition
        for layer in composition.layers[first_layer:end_layer]:
            for part in layer:
                for tone, starts in part.tones():
                    ringing = in_room(tone, composition.room, composition.wet)
                    yield np.frombuffer(samples(ringing, composition.gain), np.int16), starts

    def _add(self, tone: _Samples, starts: list[int]) -> None:
        """Add a tone at each start. What rings past the end wraps round, so there is no seam."""
        for start in starts:
            give_way()
            heard = self._samples[start : start + len(tone)]
            heard += tone[: len(heard)]
            if wrapped := len(tone) - len(heard):
                self._samples[:wrapped] += tone[-wrapped:]
