"""These are the pieces with layers: the Arcade's beat, and one for each act of the Expedition."""

from game.ui.audio.scores.composition import Composition, over
from game.ui.audio.synth import BASS, BELL, BRUSH, DRUM, GLASS, GLOW, HARP, REED, SHAKER, WOOD, Part

# The beat is written in sixteenths, at 120 a minute. It has four sections of eight bars: the hook,
# a climb, a lull at half speed, and a chorus that leads back to the hook.
_FAST = 0.125
_SECTIONS = (
    "Em C G D  Em C G D",
    "C D Em Em  C D G G",
    "Am Am Em Em  Am Am C Bm",
    "G D Em C  G D C D",
)
_BEAT_TUNE = """
    B5:3 A5:3 G5:2 E5:4 G5:2 A5:2 | G5:3 E5:3 D5:2 E5:8 |
    B5:3 A5:3 G5:2 D5:4 G5:2 B5:2 | A5:12 G5:2 A5:2 |
    B5:3 D6:3 E6:2 B5:4 A5:2 G5:2 | A5:3 G5:3 E5:2 G5:8 |
    D5:3 G5:3 B5:2 D6:4 B5:2 G5:2 | A5:6 B5:2 A5:4 D5:4 |
    E5:2 G5:2 A5:2 G5:6 E5:4 | D5:2 E5:2 A5:2 E5:6 D5:4 | E5:2 G5:2 B5:2 A5:4 G5:2 A5:4 | B5:16 |
    G5:2 A5:2 B5:2 G5:6 E5:4 | A5:2 B5:2 D6:2 A5:6 E6:4 | D6:6 B5:6 A5:4 | G5:16 |
    E5:12 D5:4 | A4:16 | B4:8 D5:4 G5:4 | E5:16 |
    A5:12 G5:4 | E5:16 | G5:6 E5:6 G5:4 | A5:4 B5:4 D6:4 A5:2 B5:2 |
    D6:4 D6:2 B5:4 G5:2 B5:4 | A5:4 A5:2 E5:4 D5:2 A5:4 | B5:4 B5:2 G5:4 E5:2 G5:2 A5:2 | G5:16 |
    D6:4 D6:2 B5:4 D6:2 G6:4 | E6:6 D6:6 A5:4 | G5:3 A5:3 B5:2 E6:4 D6:4 | A5:16
"""


def _by_section(*patterns: str) -> str:
    """Write one part of the beat, from a bar's pattern for each section."""
    return "".join(over(*section) for section in zip(_SECTIONS, patterns, strict=True))


_KICK = _by_section("G1:8 G1:8", "G1:8 G1:6 G1:2", "G1:10 G1:6", "G1:8 G1:8")
_SECOND_KICK = _by_section("-:4 G1:8 G1:4", "-:4 G1:8 G1:4", "-:8 G1:8", "-:4 G1:8 G1:4")
_BASS_LINE = _by_section(
    "{0}:3 {0}:3 {1}:2 " * 2,
    "{0}:4 {0}:2 {1}:2 " * 2,
    "{0}:3 {0}:3 {1}:4 {0}:3 {1}:3",
    "{0}:2 {1}:2 " * 4,
)
_OFFBEATS = _by_section(
    "-:2 {3}+{4}:8 {3}+{4}:6", "-:6 {3}+{4}:6 {4}+{5}:4", "{3} {4} {5}:14", "-:2 {4}+{5}:2 " * 4
)
_RIPPLE = _by_section(
    "{2} {4} {5} {3} {4} {5} " * 2 + "{2} {3} {4} {5}",
    "{2} {3} {4} {5} " * 4,
    "{5}:2 {4} {3}:2 {4} {2}:2 " * 2,
    "{5} {4} {3} {5} {4} {3} {4} {2} " * 2,
)
_SPARKS = "-:10 E6 G6 B6:4 -:10 E6 G6 A6:4 -:10 D6 G6 B6:4 -:8 D6 E6 A6 D6 E6 A6 B6 D7 "
_BACKBEAT, _FILL = "-:4 G3:8 G3:4 ", "-:4 G3:4 G3:2 B3:2 D4 D4 E4 G4 "
_BRUSHES = "".join(bar * 7 + _FILL for bar in (_BACKBEAT, _BACKBEAT, "-:8 G3:8 ", _BACKBEAT))
BEAT = Composition(
    (
        (
            Part(DRUM, _KICK, _FAST, 0.22, 0.8),
            Part(BASS, _BASS_LINE, _FAST, 0.34, 0.5),
            Part(GLASS, _OFFBEATS, _FAST, 0.4, 0.26),  # Small speakers cannot play the bass.
        ),
        (
            Part(DRUM, _SECOND_KICK, _FAST, 0.22, 0.7),
            Part(BRUSH, _BRUSHES, _FAST, 0.17, 0.6),
            Part(SHAKER, "-:2 G3:2 " * 128, _FAST, 0.07, 0.35),
        ),
        (Part(WOOD, _RIPPLE, _FAST, 0.22, 0.36),),
        (Part(BELL, _BEAT_TUNE, _FAST, 0.9, 0.5),),
        (
            Part(GLOW, over(" ".join(_SECTIONS), "{1}+{2}+{4}:16"), _FAST, 2.4, 0.2),
            Part(GLASS, _SPARKS * 8, _FAST, 0.4, 0.24),
            Part(SHAKER, "- G3 " * 256, _FAST, 0.04, 0.22),
        ),
    ),
    gain=0.035,
    room=0.7,
    wet=0.2,
)

# An act's tune and chords play at the stall. A board adds its pulse, and the guardian its drums.
# The first act sets out at a walk, in G.
_WALK = 0.32
_WALK_CHORDS = "G G Em Em C G D D  G G Em Em C D G G  Am Em C G Am Em D D"
_WALK_TUNE = """
    D4:2 G4:3 A4 B4:2 | D5:6 G4:2 | E5:3 E5 B4:2 G4:2 | B4:8 |
    G5:3 G5 E5:2 G5:2 | D5:3 D5 B4:2 G4:2 | A4:16 |
    D4:2 G4:3 A4 B4:2 | D5:6 G5:2 | B5:3 A5 G5:2 D5:2 | E5:8 |
    G5:3 G5 E5:2 G5:2 | A5:4 D5:2 A4:2 | G4:16 |
    A4:2 E5:6 | G5:2 E5:6 | G5:3 A5 G5:2 E5:2 | D5:8 | A4:2 E5:6 | G5:2 B5:6 | A5:16
"""
ACT_1 = Composition(
    (
        (
            Part(REED, _WALK_TUNE, _WALK, 1.4, 0.8),
            Part(GLOW, over(_WALK_CHORDS, "{1}+{3}:8"), _WALK, 3.4, 0.22),
        ),
        (
            Part(BASS, over(_WALK_CHORDS, "{0}:4 {1}:3 {1}"), _WALK, 0.8, 0.5),
            Part(HARP, over(_WALK_CHORDS, "- {2} {3} {4} - {2} {4} {3}"), _WALK, 0.7, 0.34),
        ),
        (
            Part(DRUM, "G1:2 G1 D2 G1:2 D2:.5 D2:.5 G2 " * 24, _WALK, 0.3, 1),
            Part(BRUSH, "-:2 G3:2 " * 48, _WALK, 0.2, 0.5),
        ),
    ),
    gain=0.025,
    room=1.4,
    wet=0.3,
)

# The second act goes on tiptoe, in A minor and nine-eight.
_TIPTOE = 0.29
_TIPTOE_CHORDS = "Am Am Em Em Am Am D D  C C G G Am Bm Em Em  C D Em Em C D Am Am"
_TIPTOE_TUNE = """
    A4:2 E5 D5:2 E5 A4:3 | G4:2 A4 B4:3 A4:3 | E4:2 B4 A4:2 B4 E4:3 | -:9 |
    A4:2 E5 D5:2 E5 A5:3 | G5:2 E5 D5:3 E5:3 | D5:18 |
    E5:2 G5 A5:3 G5:3 | E5:9 | D5:2 G5 B5:3 G5:3 | D5:9 |
    E5:2 D5 E5:2 D5 A4:3 | B4:3 D5:3 A4:3 | B4:18 |
    G5:6 E5:3 | A5:6 D5:3 | B5:2 A5 G5:3 E5:3 | -:9 | G5:3 E5:3 D5:3 | E5:3 D5:3 B4:3 | A4:18
"""
ACT_2 = Composition(
    (
        (
            Part(GLASS, _TIPTOE_TUNE, _TIPTOE, 1.8, 0.9),
            Part(GLOW, over(_TIPTOE_CHORDS, "{1}+{2}:9"), _TIPTOE, 3.4, 0.22),
        ),
        (
            Part(BASS, over(_TIPTOE_CHORDS, "{0}:5 {0} {1}:3"), _TIPTOE, 0.6, 0.5),
            Part(WOOD, over(_TIPTOE_CHORDS, "- {2} {3} - {2} {4} - {5} {3}"), _TIPTOE, 0.3, 0.5),
        ),
        (
            Part(DRUM, "A1:2 A1 E2:2 A1 A2 E2 E2 " * 24, _TIPTOE, 0.3, 1),
            Part(SHAKER, "- G3 G3 " * 72, _TIPTOE, 0.08, 0.35),
        ),
    ),
    gain=0.025,
    room=2.2,
    wet=0.4,
)

# The third act presses on in E minor, with each bar of seven a step short.
_CLIMB = 0.27
_CLIMB_CHORDS = "Em Em C D Em Em Am Bm  " * 2 + "C C D D Em Em G G  Am Am C C D D Bm Bm"
_CLIMB_TUNE = """
    E5:2 E5:2 B5:3 | A5:2 G5:2 E5:3 | G5:4 E5:3 | D5:7 |
    E5:2 E5:2 B5:3 | D6:2 B5:2 G5:3 | A5:4 E5:3 | B4:7 |
    E5:2 E5:2 B5:3 | A5:2 G5:2 E5:3 | G5:4 B5:3 | A5:7 |
    B5:2 B5:2 E6:3 | D6:2 B5:2 G5:3 | A5:4 D6:3 | B5:7 |
    E5:11 G5:3 | A5:11 D5:3 | G5:4 A5:3 | B5:7 | D6:14 |
    E6:7 | D6:4 A5:3 | G5:7 | E5:4 G5:3 | A5:14 | B5:4 A5:3 | D5:4 B4:3
"""
ACT_3 = Composition(
    (
        (
            Part(BELL, _CLIMB_TUNE, _CLIMB, 1.8, 0.8),
            Part(GLOW, over(_CLIMB_CHORDS, "{1}+{2}+{3}:7"), _CLIMB, 2.6, 0.2),
        ),
        (
            Part(BASS, over(_CLIMB_CHORDS, "{0}:2 {0}:2 {1}:2 {0}"), _CLIMB, 0.5, 0.5),
            Part(HARP, over(_CLIMB_CHORDS, "{2} {4} {2} {4} {5} {4} {3}"), _CLIMB, 0.5, 0.34),
        ),
        (
            Part(DRUM, "G1:2 G1:2 G1 E2:.5 E2:.5 B1 " * 32, _CLIMB, 0.28, 1),
            Part(BRUSH, "-:2 G3:3 G3 B3 " * 32, _CLIMB, 0.17, 0.5),
        ),
    ),
    gain=0.025,
    room=1.4,
    wet=0.3,
)
