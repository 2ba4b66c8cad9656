"""The game's sounds, made from sine waves."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from engine.rules.puzzle import LARGEST_SIDE
from game.ui.tones import RATE, TICKS, VOICES

PEAK = 0.98 / VOICES  # so that even every voice at its loudest cannot clip
_PENTATONIC = (0, 2, 4, 7, 9)


def pitch(degree: int) -> float:
    """A pentatonic scale up from the G below middle C, so that any run of marks is in tune."""
    octave, step = divmod(degree, len(_PENTATONIC))
    return float(196.0 * 2 ** (octave + _PENTATONIC[step] / 12))


def _notes(
    degrees: Sequence[int], length: float, spacing: float = 0, level: float = 1
) -> NDArray[np.int16]:
    time = np.arange(int(RATE * length)) / RATE
    # A soft attack, and a tail that ends at exactly zero: a step at either end would click.
    envelope = np.sin(np.minimum(time / 0.008, 1) * np.pi / 2) ** 2 * np.exp(-4 * time / length)
    envelope *= np.minimum((time[-1] - time) / (length / 3), 1)
    step = int(RATE * spacing)
    wave = np.zeros(len(time) + step * (len(degrees) - 1))
    for place, degree in enumerate(degrees):
        phase = 2 * np.pi * pitch(degree) * time
        tone = np.sin(phase) + 0.3 * np.sin(2 * phase) * np.exp(-30 * time)
        wave[place * step : place * step + len(time)] += tone * envelope
    samples: NDArray[np.int16] = np.round(wave / np.abs(wave).max() * PEAK * level * 32767).astype(
        np.int16
    )
    return samples


def all_sounds() -> dict[str, NDArray[np.int16]]:
    sounds = {
        "clear": _notes([2], 0.07, level=0.45),
        "met": _notes([10, 13], 0.24, 0.07, 0.7),
        "broken": _notes([1, -1], 0.16, 0.08, 0.8),
        "hint": _notes([8, 11], 0.2, 0.06, 0.5),
        "win": _notes([5, 7, 8, 10, 12, 13, 15], 0.8, 0.09),
        "go": _notes([10, 13, 15], 0.4, 0.03),
        "time up": _notes([8, 6, 3, 0], 0.6, 0.16),
    }
    for weight in range(1, LARGEST_SIDE + 1):
        sounds[f"shade {weight}"] = _notes([weight + 1], 0.16, level=0.9 - weight / 40)
        sounds[f"cross {weight}"] = _notes([weight + 1], 0.05, level=0.45 - weight / 80)
    for tension in range(TICKS):
        sounds[f"tick {tension}"] = _notes([5 + tension], 0.06, level=0.4 + 0.06 * tension)
    return sounds
