"""The two pieces of music are written here. Their tunes keep to the marks' five notes."""

from typing import NamedTuple

from game.ui.audio.sounds import Music
from game.ui.audio.synth import (
    BASS,
    BELL,
    BRUSH,
    DRUM,
    GLASS,
    GLOW,
    SHAKER,
    WOOD,
    Part,
    add_to_loop,
    samples,
    silence,
)


class Piece(NamedTuple):
    layers: tuple[tuple[Part, ...], ...]  # every part is as long as the piece
    gain: float  # a test holds its peak to the room that the effects leave
    room: float
    wet: float


# A slow waltz of 24 bars: a question, its answer, a higher middle, and four bars of rest.
_SLOW = 0.8
_TUNE = """
    B4:1.5 D5:.5 E5 | D5:3 | B4:1.5 A4:.5 G4 | A4:3 |
    B4:1.5 D5:.5 E5 | G5:2 E5 | D5:1.5 B4:.5 A4 | G4:3 |
    - E5 G5 | A5:2 B5:.5 A5:.5 | G5:1.5 E5:.5 D5 | E5:3 |
    - D5 E5 | G5:1.5 E5:.5 D5 | B4:2 D5:.5 B4:.5 | A4:3 |
    B4:1.5 D5:.5 E5 | D5:2 B4 | A4:1.5 B4:.5 A4 | G4:3 | -:12
"""
_UNDER = """
    G3 D4:2 | B3 G4:2 | E3 B3:2 | D3 A3 D4 | G3 D4:2 | C3 G3 E4 | D3 A3:2 | G3 D4 B3 |
    C3 G3:2 | D3 A3 D4 | E3 B3:2 | C3 G3 E4 | B2 G3:2 | C3 G3 E4 | E3 B3:2 | D3 A3 E4 |
    G3 D4:2 | E3 B3 G4 | D3 A3:2 | G3 D4:2 | C3 G3 E4 | -:3 | D3 A3 E4 | -:3
"""
_HELD = """
    G3+B3:6 E3+G3:6 G3+E4:6 G3+D4:6 G3+E4:6 G3+B3:6 G3+D4:6 E3+A3:6
    G3+B3:6 G3+D4:6 G3+E4:6 A3+D4:6
"""
_FAR_OFF = "-:10 D6:.5 E6:1.5 -:22 B5:.5 D6:1.5 -:26 G6 E6:.5 D6:4.5 E6 D6:.5 A5:2.5"
_LANTERNS = Piece(
    (
        (
            Part(BELL, _TUNE, _SLOW, 3.2),
            Part(GLASS, _UNDER, _SLOW, 3, 0.4),
            Part(GLOW, _HELD, _SLOW, 6, 0.16),
            Part(GLASS, _FAR_OFF, _SLOW, 2, 0.2),
        ),
    ),
    gain=0.0179,
    room=2.4,
    wet=0.45,
)

# Eight bars at 120 a minute, written in sixteenths: E minor, C, G and D, twice.
_FAST = 0.125
_ROOTS = (("E2", "E3"), ("C2", "C3"), ("G2", "G3"), ("D2", "D3")) * 2
_CHORDS = ("E4 G4 B4 E5", "E4 G4 A4 E5", "D4 G4 B4 D5", "D4 E4 A4 D5") * 2
_BASS_LINE = " ".join(f"{low}:3 {low}:3 {high}:2 {low}:3 {low}:3 {high}:2" for low, high in _ROOTS)
_OFFBEATS = " ".join("-:2 {1}+{2}:8 {1}+{2}:6".format(*chord.split()) for chord in _CHORDS)
_RIPPLE = " ".join(
    "{0} {2} {3} {1} {2} {3} {0} {2} {3} {1} {2} {3} {0} {1} {2} {3}".format(*chord.split())
    for chord in _CHORDS
)
_HOOK = """
    B5:3 A5:3 G5:2 E5:4 G5:2 A5:2 | G5:3 E5:3 D5:2 E5:8 |
    B5:3 A5:3 G5:2 D5:4 G5:2 B5:2 | A5:12 G5:2 A5:2 |
    B5:3 D6:3 E6:2 B5:4 A5:2 G5:2 | A5:3 G5:3 E5:2 G5:8 |
    D5:3 G5:3 B5:2 D6:4 B5:2 G5:2 | A5:6 B5:2 A5:4 D5:4
"""
_SWELLS = "E3+B3+G4:16 G3+C4+E4:16 G3+D4+B4:16 A3+D4+F#4:16 " * 2
_SPARKS = "-:10 E6 G6 B6:4 -:10 E6 G6 A6:4 -:10 D6 G6 B6:4 -:8 D6 E6 A6 D6 E6 A6 B6 D7 " * 2
_BEAT = Piece(
    (
        (
            Part(DRUM, "G1:8 " * 16, _FAST, 0.22, 0.8),
            Part(BASS, _BASS_LINE, _FAST, 0.34, 0.5),
            Part(GLASS, _OFFBEATS, _FAST, 0.4, 0.26),  # for speakers too small for the bass
        ),
        (
            Part(DRUM, "-:4 G1:4 " * 16, _FAST, 0.22, 0.7),
            Part(BRUSH, "-:4 G3:4 " * 16, _FAST, 0.17, 0.6),
            Part(SHAKER, "-:2 G3:2 " * 32, _FAST, 0.07, 0.35),
        ),
        (Part(WOOD, _RIPPLE, _FAST, 0.22, 0.36),),
        (Part(BELL, _HOOK, _FAST, 0.9, 0.5),),
        (
            Part(GLOW, _SWELLS, _FAST, 2.4, 0.2),
            Part(GLASS, _SPARKS, _FAST, 0.4, 0.24),
            Part(SHAKER, "- G3 " * 64, _FAST, 0.04, 0.22),
        ),
    ),
    gain=0.0362,
    room=0.7,
    wet=0.2,
)
PIECES = {Music.LANTERNS: _LANTERNS, Music.BEAT: _BEAT}


def mixes_of(music: Music) -> list[memoryview]:
    """Synthesise a piece's loop with one layer, with two layers, and so on."""
    piece = PIECES[music]
    loop, mixes = silence(piece.layers[0][0].seconds), []
    for parts in piece.layers:
        add_to_loop(loop, parts, piece.room, piece.wet)
        mixes.append(samples(loop, piece.gain))
    return mixes
