"""These are the slow pieces: one for the plain screens, one for each chapter, and the ending."""

from game.ui.audio.scores.composition import Composition, over
from game.ui.audio.synth import BASS, BELL, DRUM, GLASS, GLOW, HARP, REED, SHAKER, WOOD, Part


def _slow(*parts: Part, gain: float, room: float = 2.4, wet: float = 0.45) -> Composition:
    """Make a piece of one layer. Its first part is its tune."""
    return Composition((parts,), gain, room, wet)


# The plain screens have a waltz: a question, its answer, a higher middle, and four bars of rest.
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
LANTERNS = _slow(
    Part(BELL, _TUNE, _SLOW, 3.2),
    Part(GLASS, _UNDER, _SLOW, 3, 0.4),
    Part(GLOW, _HELD, _SLOW, 6, 0.16),
    Part(GLASS, _FAR_OFF, _SLOW, 2, 0.2),
    gain=0.0179,
)

# The garden is a music box in G. Each phrase sprouts from three quick notes, and a bird answers.
_GARDEN_CHORDS = "G G C G  Em C D D  G Bm C G  Am D G G  C G Am D"
_GARDEN_TUNE = """
    G4:.5 A4:.5 B4 D5:2 | E5:.5 D5:.5 B4:3 | G4:.5 A4:.5 B4 E5:2 | D5:4 |
    E5:.5 G5:.5 B5 A5 G5 | E5:3 G5 | A5:1.5 E5:.5 D5:2 | -:4 |
    G4:.5 A4:.5 B4 D5:2 | E5:.5 D5:.5 B5:3 | A5:.5 G5:.5 E5 G5:2 | D5:3 B4 |
    A4:.5 B4:.5 A4 E5:2 | D5:2 A4:2 | G4:4 | -:20
"""
_BIRD = "D6:.125 E6:.375 D6:.125 E6:.375 A6"
GARDEN = _slow(
    Part(BELL, _GARDEN_TUNE, 0.75, 2.6),
    Part(HARP, over(_GARDEN_CHORDS, "{1} {2} {3}:2"), 0.75, 2.4, 0.36),
    Part(GLASS, f"-:29 {_BIRD} -:30 {_BIRD} -:7 {_BIRD} -:8", 0.75, 0.3, 0.22),
    gain=0.021,
    room=1.8,
)

# The farm lilts in six-eight, over the clop of a cart horse.
_FARM_CHORDS = "G G C G  G Em D D  G G C Am  G D G G  C G Am D  C G D D"
_FARM_TUNE = """
    D5:2 B4 G4:2 B4 | D5:2 E5 D5:3 | G5:2 E5 G5:2 E5 | D5:6 |
    D5:2 B4 G4:2 B4 | E5:2 E5 B4:3 | A4:2 D5 A4:2 E4 | A4:6 |
    D5:2 B4 G4:2 B4 | D5:2 D5 G5:3 | E5:2 A5 G5:2 G5 | E5:6 |
    G5:2 D5 B4:2 G4 | A4:3 D5:2 D4 | G4:6 | -:6 |
    E5:3 G5:3 | B4:3 D5:3 | A4:2 A4 E5:2 A4 | D5:6 | -:24
"""
FARM = _slow(
    Part(HARP, _FARM_TUNE, 0.42, 2),
    Part(BASS, over(_FARM_CHORDS, "{1}:6"), 0.42, 1.4, 0.34),
    Part(WOOD, over(_FARM_CHORDS, "-:3 {2}+{3}:2 {4}"), 0.42, 0.5, 0.3),
    gain=0.023,
    room=1.2,
    wet=0.3,
)

# The wood has a low pipe in E minor, five beats to the bar, and a cuckoo in the pauses.
_WOOD_CHORDS = "Em Em C Em  Am Em Bm Bm  Em G C Am  Em Bm Em Em"
_WOOD_TUNE = """
    E4:2 G4 B4:2 | A4 G4 E4:3 | E4:2 G4 D5:2 | B4:5 |
    E5:2 D5 A4:2 | B4 A4 G4:3 | A4:2 B4 D4:2 | -:5 |
    E4:2 G4 B4:2 | D5 E5 G5:3 | E5:2 D5 E5:2 | A4:5 |
    B4:2 A4 G4:2 | D4:2 A4:3 | E4:5 | -:5
"""
DEEP_WOOD = _slow(
    Part(REED, _WOOD_TUNE, 0.8, 2.2),
    Part(WOOD, over(_WOOD_CHORDS, "{1}:3 {2}:2"), 0.8, 1.8, 0.6),
    Part(GLASS, "-:17 B5:.5 G5:2.5 -:16 D6:.5 B5:1.5 D6:.5 B5:1.5 " * 2, 0.8, 0.6, 0.3),
    gain=0.023,
)

# The harbour has a slow shanty on D. The boats rock under it, and a buoy rings every fourth bar.
_HARBOUR_CHORDS = "D D C C  G G D D  D D Am Am  C G D D  Em Em G G  C Am D D  C G D D"
_HARBOUR_TUNE = """
    A4 D5:1.5 D5:.5 | D5:2 A4 | G4 E5:1.5 E5:.5 | E5:3 | D5 B4:1.5 A4:.5 | G4:2 B4 | A4:6 |
    A4 D5:1.5 D5:.5 | D5:2 E5 | A5 G5:1.5 E5:.5 | E5:3 | G5 E5:1.5 D5:.5 | B4:2 G4 | D5:6 |
    B4 E5:1.5 G5:.5 | B5:2 A5 | G5 D5:1.5 B4:.5 | D5:3 | E5 G5:1.5 E5:.5 | A4:2 E5 | D5:6 | -:12
"""
HARBOUR = _slow(
    Part(REED, _HARBOUR_TUNE, 0.7, 1.5),
    Part(HARP, over(_HARBOUR_CHORDS, "{1} {2}+{3}:2"), 0.7, 2.2, 0.42),
    Part(BELL, "-:10 D4+A5:2 " * 7, 0.7, 4, 0.24),
    gain=0.022,
    room=2,
)

# Under the sea every phrase sinks, through long swells on C, while bubbles rise.
_SEA_CHORDS = "C C D D  C C Bm Em  Am Am C D  Em Em"
_SEA_TUNE = """
    B5:1.5 G5:.5 E5:2 | D5:3 B4 | A4:8 | B5:1.5 G5:.5 E5:2 | D5:2 G5:2 | D5:1.5 B4:.5 A4:2 | B4:4 |
    A5:1.5 E5:.5 D5:2 | B4:2 A4:2 | G4:3 E4 | A4:2 D4:2 | E4:8
"""
_BUBBLES = "-:12 D5:.2 E5:.15 A5:.15 D6:1.5 E5:.15 A5:.1 E6:1.75 -:9 G5:.15 B5:.1 E6:2.75 "
SEA = _slow(
    Part(GLASS, _SEA_TUNE, 1.1, 4.5),
    Part(GLOW, over(_SEA_CHORDS, "{1}+{2}:2 {3}:2"), 1.1, 5, 0.24),
    Part(WOOD, _BUBBLES * 2, 1.1, 0.16, 0.34),
    gain=0.0185,
    room=3.6,
    wet=0.6,
)

# The desert has a plucked tune full of turns, on a drone of A, at a camel's seven-beat walk.
_DESERT_CHORDS = "Am Am G Am  Am Am D Am  Em Em D D  Am G Am Am  Am Am"
_DESERT_TUNE = """
    A4:2 B4:.25 A4:.25 G4:.5 A4 E5:3 | D5:.25 E5:.25 D5:1.5 A4:2 B4:3 | G4:2 G4 D5 B4:3 | A4:7 |
    A4:2 B4:.25 A4:.25 G4:.5 A4 E5:3 | G5:.25 A5:.25 G5:1.5 D5:2 E5:3 | A5:2 A5 E5 D5:3 | E5:7 |
    B5:2 A5:.25 B5:.25 A5:.5 E5 G5:3 | G5:2 E5:2 B4:3 | D5:2 E5:.25 D5:.25 A4:.5 D5 A5:3 | -:7 |
    E5:.25 G5:.25 E5:1.5 A4:2 B4:3 | D5:2 B4 B4 G4:3 | A4:7 | -:21
"""
DESERT = _slow(
    Part(HARP, _DESERT_TUNE, 0.5, 1.7),
    Part(GLOW, over(_DESERT_CHORDS, "A2+{2}:7"), 0.5, 5, 0.2),
    Part(DRUM, "A2:4 E3:2 E3 " * 18, 0.5, 0.3, 0.3),
    gain=0.024,
    room=1.4,
    wet=0.3,
)

# In the north, high bells leap by bare fifths, and the ice sends each one back.
_NORTH_CHORDS = "Em Em Bm Bm  C C G D  Em Em Bm Bm  C Am Bm Bm"
_NORTH_TUNE = """
    E5 B5:3 | A5 E6:3 | D6:2 B5:6 | E5 B5:3 | G5 E6:3 | D6:1.5 B5:.5 G5:2 | A5:4 |
    B5 E6:3 | G6:2 E6:2 | D6 A5:3 | B5:4 | G5 E5:3 | A5 E5:2 D5 | B4:4 |
"""
NORTH = _slow(
    Part(BELL, f"{_NORTH_TUNE} -:4", 1, 3),
    Part(GLASS, f"-:.75 {_NORTH_TUNE} -:3.25", 1, 2, 0.28),
    Part(GLOW, over(_NORTH_CHORDS, "{1}+{2}+{4}:4"), 1, 5.5, 0.22),
    gain=0.019,
    room=3.2,
)

# Among the stars the tune climbs in wide steps. A twinkle of nine beats drifts across bars of six.
_STARS_CHORDS = "C D Em G  C D G G  Am Bm C D  Em C D G  C G"
_STARS_TUNE = """
    G4:2 D5:2 G5:2 | A5:5 B5 | B5:3 G5:3 | D5:6 | G4:2 E5:2 G5:2 | A5:4 D6:2 | B5:12 |
    A4:2 E5:2 A5:2 | B5:4 D6:2 | E6:6 | D6:3 A5:3 | B5:2 G5:2 E5:2 | G5:4 E5:2 | A5:3 D5:3 | G5:18
"""
STARS = _slow(
    Part(GLOW, _STARS_TUNE, 0.6, 2.6, 0.7),
    Part(GLASS, over(_STARS_CHORDS, "{1} {2} {4}:4"), 0.6, 3.6, 0.5),
    Part(BELL, "-:.5 D6:1.5 A6:2 E6:1.5 B6:3.5 " * 12, 0.6, 1.4, 0.16),
    gain=0.021,
    room=3.2,
    wet=0.55,
)

# The ending lifts off, opens each chapter's tune in turn, and comes home to the garden's.
# Two bars last as long as the rocket takes to cross a chapter.
_FLIGHT = 0.4
_HOME_CHORDS = "G G C G  Em C D D  C D G G"
_FLIGHT_CHORDS = f"D  G G G G Em Em D D C C Am Am Em Em C D  {_HOME_CHORDS}"
_AFTERGLOW_CHORDS = "C C G G Am Am D D"
_FLIGHT_TUNE = """
    D4 A4 D5 A5 |
    G4:.5 A4:.5 B4 D5:2 | E5:.5 D5:.5 B4:3 | D5:1.5 B4:.5 G4:1.5 B4:.5 | D5:1.5 E5:.5 D5:2 |
    E4:1.5 G4:.5 B4:2 | A4 G4 E4:2 | A4 D5:2 D5 | D5:2 A4:2 |
    B5:1.5 G5:.5 E5:2 | D5:3 B4 |
    A4 B4:.25 A4:.25 G4:.5 A4:.5 E5:1.5 | D5:.25 E5:.25 D5:.5 A4 B4:2 |
    E5 B5:3 | A5 E6:3 | G4 D5 G5:2 | A5:3 B5 |
    G5:.5 A5:.5 B5 D6:2 | E6:.5 D6:.5 B5:3 | G5:.5 A5:.5 B5 E6:2 | D6:4 |
    E6:.5 D6:.5 B5 A5 G5 | E5:3 G5 | A5:1.5 B5:.5 A5:2 | D5:4 | E5:2 G5:2 | A5:2 D6:2 | G5+B5:8 |
    E5:6 G5:2 | D5:6 B4:2 | A4:4 E5:4 | D5:8
"""
_WINGS = over(_FLIGHT_CHORDS, "{1}:.5 {2}:.5 {3}:.5 {4}:.5 {5} {3}")
ENDING = _slow(
    Part(BELL, _FLIGHT_TUNE, _FLIGHT, 2),
    Part(HARP, _WINGS + over(_AFTERGLOW_CHORDS, "{1} {2} {3}:2"), _FLIGHT, 1.4, 0.3),
    Part(BASS, over(_FLIGHT_CHORDS, "{0}:4") + "-:32", _FLIGHT, 1.6, 0.3),
    Part(GLOW, f"-:68 {over(_HOME_CHORDS, '{2}+{3}+{4}:4')} -:32", _FLIGHT, 2.4, 0.14),
    Part(SHAKER, "-:68 " + "- G3 " * 20 + "-:40", _FLIGHT, 0.1, 0.16),
    gain=0.018,
    room=2,
)
