"""This module says what music is made of, and writes accompaniments from chords."""

from typing import NamedTuple

from game.ui.audio.synth import Part

# Each chord has a deep bass, a root and four notes above. C and F# lie below the marks' notes,
# since they are a semitone from B and G.
_CHORDS = {
    "G": "G2 G3 D4 G4 B4 D5",
    "Am": "A2 A3 E4 G4 A4 E5",
    "Bm": "B1 B2 F#3 D4 A4 B4",
    "C": "C2 C3 G3 E4 G4 D5",
    "D": "D2 D3 A3 E4 A4 D5",
    "Em": "E2 E3 B3 E4 G4 B4",
}


class Composition(NamedTuple):
    """A composition is a piece of music in layers, each of which is heard with those before it."""

    layers: tuple[tuple[Part, ...], ...]  # Every part is as long as the piece.
    gain: float  # A test holds its peak to the room that the effects leave.
    room: float  # This is how long its echo rings, in seconds.
    wet: float  # This is how loud its echo is.

    @property
    def seconds(self) -> float:
        return self.layers[0][0].seconds


def over(chords: str, pattern: str) -> str:
    """Write a pattern out once for each chord. In it, `{0}` is the chord's lowest note of six."""
    return "".join(f"{pattern.format(*_CHORDS[chord].split())} | " for chord in chords.split())
