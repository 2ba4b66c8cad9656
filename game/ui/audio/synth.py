"""The synthesiser turns written notes into samples, with struck voices and a room's echo."""

from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.system.jobs import give_way
from game.ui.audio.sounds import RATE

Wave: TypeAlias = NDArray[np.float32]

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F#": 6, "G": 7, "A": 9, "B": 11}  # G major
_PENTATONIC = ("D", "E", "G", "A", "B")
# In seconds, with no common beat.
_ECHOES = (0.0233, 0.0297, 0.0371, 0.0411, 0.0437, 0.0533, 0.0613, 0.0719)


class Voice(NamedTuple):
    # Each has a ratio to the pitch, a level, and a life as a share of the note's length.
    partials: list[tuple[float, float, float]]  # In a real bell the high ones die first.
    attack: float = 0.004  # in seconds
    drop: float = 0.0  # how far above its pitch it starts, as a drum's skin does
    hiss: float = 0.0


# A twin just off the fundamental makes a bell shimmer.
BELL = Voice([(1, 1, 1), (1.002, 0.2, 1), (2, 0.34, 0.6), (3, 0.14, 0.35), (4.2, 0.07, 0.14)])
GLASS = Voice([(1, 1, 1), (2, 0.1, 0.7), (4, 0.06, 0.3)], attack=0.012)
WOOD = Voice([(1, 1, 1), (2, 0.12, 0.5), (4, 0.36, 0.3), (9.2, 0.07, 0.1)], attack=0.002)
GLOW = Voice([(1, 1, 2), (1.003, 0.4, 2), (2, 0.3, 1.5), (3, 0.08, 1)], attack=0.35)
HARP = Voice([(1, 1, 1), (2, 0.5, 0.55), (3, 0.28, 0.3), (4, 0.12, 0.2), (5, 0.06, 0.1)])
REED = Voice([(1, 1, 1.8), (2, 0.12, 1.4), (3, 0.24, 1.4), (5, 0.05, 1)], attack=0.08)
BASS = Voice([(1, 1, 1.6), (2, 0.7, 1.1), (3, 0.4, 0.7), (4, 0.2, 0.5)], attack=0.006)
DRUM = Voice([(1, 1, 1), (2, 0.3, 0.4)], attack=0.002, drop=1.6)
BRUSH = Voice([(1, 0.7, 0.5)], attack=0.002, drop=0.3, hiss=0.8)
SHAKER = Voice([], attack=0.004, hiss=1)


def pitch(note: str) -> float:
    """Return the frequency in hertz of a note of G major, such as `F#4`."""
    return float(440 * 2 ** (int(note[-1]) - 4 + (_SEMITONES[note[:-1]] - 9) / 12))


def degree(number: int) -> str:
    """Name the note that many steps up the pentatonic scale from D3. All suit the music."""
    octave, step = divmod(number, len(_PENTATONIC))
    return f"{_PENTATONIC[step]}{3 + octave}"


def _noise(count: int) -> Wave:
    """Return bright noise that is the same on every system."""
    mixed = np.arange(count + 1, dtype=np.uint32)
    for _ in range(3):
        mixed = (mixed ^ (mixed >> 15)) * np.uint32(0x2C1B3C6D)
    return np.diff((mixed / 2**32).astype(np.float32))


def _struck(voice: Voice, note: str, seconds: float) -> Wave:
    time = np.arange(int(RATE * seconds), dtype=np.float32) / RATE
    turns = pitch(note) * (time + voice.drop * 0.02 * (1 - np.exp(-time / 0.02)))
    wave = np.zeros(len(time), np.float32)
    for ratio, level, life in voice.partials:
        give_way()
        if pitch(note) * ratio < 0.45 * RATE:
            wave += level * np.sin(2 * np.pi * ratio * turns) * np.exp(-5 * time / (life * seconds))
    if voice.hiss:
        wave += voice.hiss * _noise(len(time)) * np.exp(-6 * time / seconds)
    wave *= np.sin(np.minimum(time / voice.attack, 1) * np.pi / 2) ** 2
    return _faded(wave)


def _faded(wave: Wave) -> Wave:
    """Fade a wave's end to exactly nothing, since a step there would click."""
    count = len(wave) // 4
    wave[-count:] *= np.linspace(1, 0, count, dtype=np.float32) ** 2
    return wave


class Part(NamedTuple):
    """A part is one voice's notes. `G4 B4:2 - G4+D5` is a note, a long one, a rest and a chord."""

    voice: Voice
    notes: str  # bar lines are only for the reader
    beat: float  # in seconds
    ring: float  # how long each note sounds
    level: float = 1.0

    @property
    def seconds(self) -> float:
        return self.beat * sum(beats for _, beats in self._chords())

    def _chords(self) -> list[tuple[str, float]]:
        written = (word.partition(":") for word in self.notes.split() if word != "|")
        return [(chord, float(beats or 1)) for chord, _, beats in written]

    def strikes(self) -> list[tuple[float, str]]:
        strikes, at = [], 0.0
        for chord, beats in self._chords():
            strikes += [(at * self.beat, note) for note in chord.split("+") if note != "-"]
            at += beats
        return strikes

    def tones(self) -> Iterator[tuple[Wave, list[int]]]:
        """Yield the wave of each different note, with the samples at which it is struck."""
        for note, strikes in groupby(sorted(self.strikes(), key=itemgetter(1)), itemgetter(1)):
            starts = [round(RATE * at) for at, _ in strikes]
            yield self.level * _struck(self.voice, note, self.ring), starts


def played(*parts: Part) -> Wave:
    seconds = max(part.strikes()[-1][0] + part.ring for part in parts)
    wave = np.zeros(int(RATE * seconds) + 2, np.float32)
    for part in parts:
        for tone, starts in part.tones():
            for start in starts:
                wave[start : start + len(tone)] += tone
    return wave


def _add_echoes(room: Wave, wave: Wave, delay: int, gain: float) -> None:
    echo = np.zeros(delay, np.float32)
    for start in range(0, len(wave) - delay, delay):
        echo = gain * (echo + wave[start : start + delay])
        heard = room[start + delay : start + 2 * delay]
        heard += echo[: len(heard)]


def in_room(wave: Wave, seconds: float, wet: float) -> Wave:
    """Add echoes from several walls, which die away in `seconds`."""
    dry = np.pad(wave, (0, int(RATE * seconds * 0.4)))
    room = np.zeros_like(dry)
    for echo in _ECHOES:
        give_way()
        _add_echoes(room, dry, int(RATE * echo), 0.001 ** (echo / seconds))
    room *= wet / len(_ECHOES) ** 0.75
    room += dry
    ending = len(dry) - len(wave)
    room[-ending:] *= np.linspace(1, 0, ending, dtype=np.float32)
    return room


def samples(wave: Wave, gain: float) -> memoryview:
    """Turn a wave into the mixer's 16-bit samples."""
    whole: NDArray[np.int16] = np.rint(wave * (gain * 32767)).astype(np.int16)
    return whole.data.cast("B")
