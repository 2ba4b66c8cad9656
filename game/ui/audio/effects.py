"""Every sound effect has its notes here. Good news rises and rings; bad news is damped."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.rules.puzzle import LARGEST_SIDE
from game.ui.audio.sounds import Sound
from game.ui.audio.synth import (
    BASS,
    BELL,
    BRUSH,
    DRUM,
    GLASS,
    GLOW,
    WOOD,
    Part,
    Voice,
    degree,
    in_room,
    played,
    samples,
)

_PEAK = 0.138  # of full scale, so that every channel at its peak at once still cannot clip
_BOOTH, _SMALL_ROOM, _HALL = 0.2, 0.35, 1.3  # how long each rings
_OCTAVE, _FALL_SECONDS = 5, 0.07  # an octave is five steps of the pentatonic scale


class SoundEffect(NamedTuple):
    level: float
    parts: tuple[Part, ...]
    room: float


def _near(level: float, *parts: Part) -> SoundEffect:
    return SoundEffect(level, parts, _SMALL_ROOM)


def _grand(level: float, *parts: Part) -> SoundEffect:
    return SoundEffect(level, parts, _HALL)


def _one(voice: Voice, chord: str, ring: float, level: float = 1) -> Part:
    return Part(voice, chord, 1, ring, level)


def _run(*degrees: int) -> str:
    return " ".join(degree(number) for number in degrees)


def _by_rank(voice: Voice, ring: float, level: float, falls: bool = False) -> list[SoundEffect]:
    """Return a note for each rank of weight, rising from B3. High ones seem louder, so are softer.

    The note of a minus weight `falls`: a second one follows it, an octave lower.
    """

    def notes(step: int) -> Part:
        if falls:
            return Part(voice, _run(4 + step, 4 + step - _OCTAVE), _FALL_SECONDS, ring)
        return _one(voice, degree(4 + step), ring)

    room = _BOOTH if falls else _SMALL_ROOM  # a longer echo would blur the two notes
    return [SoundEffect(level * (1 - n / 32), (notes(n),), room) for n in range(LARGEST_SIDE)]


_BOARD = {
    Sound.SHADE: _by_rank(BELL, 0.42, 0.9),
    Sound.CROSS: _by_rank(WOOD, 0.1, 0.55),
    Sound.TRIAL: _by_rank(GLASS, 0.2, 0.45),
    Sound.SHADE_MINUS: _by_rank(BELL, 0.22, 0.9, falls=True),
    Sound.CROSS_MINUS: _by_rank(WOOD, 0.08, 0.55, falls=True),
    Sound.TRIAL_MINUS: _by_rank(GLASS, 0.13, 0.45, falls=True),
    Sound.CLEAR: [_near(0.45, Part(WOOD, "D4 G3", 0.035, 0.09))],
    Sound.UNDO: [_near(0.45, Part(WOOD, "B4 G4", 0.055, 0.12))],
    Sound.REDO: [_near(0.45, Part(WOOD, "G4 B4", 0.055, 0.12))],
    # It rests for a beat, so that it answers the mark that met the line.
    Sound.LINE_MET: [
        _near(0.75, Part(BELL, f"- {_run(10 + step, 12 + step)}", 0.06, 0.55)) for step in range(8)
    ],
    Sound.LINE_BROKEN: [_near(0.7, Part(BASS, "- A3 E3", 0.07, 0.18))],
    Sound.REFUSED: [_near(0.6, Part(WOOD, "E3 E3", 0.08, 0.11))],
    Sound.HINT: [_grand(0.55, Part(GLASS, "A4 D5 E5", 0.075, 0.5))],
    Sound.PRESS: [_near(0.35, _one(WOOD, "D5", 0.05), _one(DRUM, "G3", 0.04, 0.6))],
}
_REWARDS = {
    Sound.WIN: [
        _grand(
            1,
            Part(BELL, "G4 B4 D5 G5 A5 B5:2 G5+D6", 0.075, 1.3),
            Part(BASS, "G2:7 G3+D4", 0.075, 1.2, 0.5),
        )
    ],
    Sound.STAR: [_grand(0.7, Part(BELL, "D6 G6 B6", 0.055, 0.7))],
    Sound.PAR: [_grand(0.75, Part(BELL, "A5+D5:2 B5+G5", 0.07, 0.8))],
    Sound.STREAK: [
        _grand(0.75, Part(WOOD, "D5 E5 G5 A5", 0.05, 0.2), Part(BELL, "- B5", 0.2, 0.8))
    ],
    Sound.REVEAL: [
        _grand(
            0.8,
            Part(GLASS, _run(7, 9, 8, 10, 9, 11, 10, 12, 13, 14, 15, 17), 0.07, 0.9),
            _one(GLOW, "G3+D4+B4", 2, 0.7),
        )
    ],
    Sound.FANFARE: [
        _grand(
            1,
            Part(BELL, "D5 D5 D5 G5:3 E5 G5 A5 B5:3 A5 B5 D6 G5+B5+G6", 0.115, 1.3),
            Part(BELL, "-:3 B4+D5:3 G4+C5:3 D5+G5:3 A4+D5:3 G4+D5", 0.115, 1.4, 0.5),
            Part(BASS, "-:3 G2:3 C3:3 E3:3 D3:3 G2", 0.115, 0.9, 0.7),
        )
    ],
    Sound.AWARD: [
        _grand(0.9, Part(BELL, "D5 G5:2 E5 A5:2 G5+B5+D6", 0.07, 1), _one(GLOW, "G3+D4", 1.2, 0.6))
    ],
    Sound.UNWRAP: [
        _grand(
            0.8,
            Part(BRUSH, "D4 E4:.6 D4:1.2 G4", 0.07, 0.07, 0.5),
            Part(GLASS, f"-:8 {_run(10, 12, 13, 14, 15, 17)}", 0.045, 0.7),
        )
    ],
    Sound.LAUNCH: [
        _grand(
            1,
            Part(DRUM, "G1 D2 A1 E2 " * 6, 0.06, 0.25, 0.6),
            _one(GLOW, "G2+D3+G3", 2.6, 0.8),
            Part(GLASS, f"-:4 {_run(*range(2, 18))}", 0.09, 0.5, 0.6),
            Part(BELL, "-:20 G5+D6+G6", 0.09, 1.2, 0.6),
        )
    ],
}
_ARCADE = {
    Sound.COUNTDOWN: [_near(0.8, _one(BELL, "D5", 0.3), _one(DRUM, "D3", 0.12))],
    Sound.GO: [_grand(1, _one(BELL, "G5+D6+G4", 0.8), _one(DRUM, "G2", 0.25, 2))],
    Sound.BOARD_CLEARED: [
        _grand(0.95, Part(BELL, "G4 D5 G5 B5 D6", 0.04, 0.6), _one(DRUM, "G2", 0.2, 1.4))
    ],
    Sound.COMBO_UP: [
        _near(0.85, Part(BELL, f"-:5 {_run(12 + step, 14 + step, 17 + step)}", 0.05, 0.45))
        for step in range(4)
    ],
    Sound.COMBO_LOST: [_near(0.7, Part(GLASS, "-:2 E5 D5 B4 A4 E4", 0.055, 0.25))],
    Sound.MISTAKE: [
        _near(1, _one(DRUM, "E2", 0.3), _one(BASS, "D3+E3", 0.3, 0.6), _one(BRUSH, "E3", 0.15, 0.5))
    ],
    Sound.LIFE_LOST: [_grand(0.9, Part(BELL, "- B4 G4 E4+E3", 0.12, 0.8))],
    Sound.LIFE_WON: [_grand(0.85, Part(GLASS, "-:4 E5 G5 B5 E6 D6 G6", 0.065, 0.6))],
    Sound.TICK: [
        _near(0.55 + 0.045 * step, _one(WOOD, degree(7 + step), 0.07), _one(DRUM, "E2", 0.16))
        for step in range(10)
    ],
    Sound.TIME_UP: [
        _grand(1, Part(BELL, "E5 B4 G4 E4+B3", 0.13, 1.2), Part(BASS, "E3:3 E2", 0.13, 1.1))
    ],
    Sound.TALLY: [_near(0.4, _one(WOOD, degree(8 + step), 0.05)) for step in range(10)],
    Sound.MEDAL: [_grand(0.95, Part(BELL, "D5 G4+G5+B5+D6", 0.09, 1.3), _one(DRUM, "G2", 0.3))],
    Sound.NEW_BEST: [
        _grand(
            1,
            Part(BELL, "G5 D5 G5 B5:2 A5 E5 A5 D6:2 B5 D6 E6 B5+G6", 0.085, 1.1),
            Part(BASS, "G2:5 D3:5 E3:3 G2+G3", 0.085, 0.8, 0.7),
        )
    ],
    # A split rests first, so that it follows the sound of the cleared board.
    Sound.SPLIT_AHEAD: [_near(0.7, Part(GLASS, "-:4 D6 G6", 0.08, 0.4))],
    Sound.SPLIT_BEHIND: [_near(0.55, Part(GLASS, "-:3 B4 A4", 0.11, 0.3))],
}
_THUMP = _one(DRUM, "G2", 0.16)
_EXPEDITION = {
    Sound.CHARM: [
        _near(0.65, Part(GLASS, _run(10 + step, 13 + step), 0.035, 0.3), _one(WOOD, "G4", 0.05))
        for step in range(8)
    ],
    Sound.CHARM_MULTIPLIES: [
        _near(0.85, Part(BELL, _run(7 + step, 10 + step, 12 + step), 0.03, 0.3), _THUMP)
        for step in range(8)
    ],
    Sound.CHARM_BREAKS: [
        _near(0.7, Part(GLASS, "E6 B5 A5 E5 D4+E4", 0.03, 0.2), _one(BRUSH, "E4", 0.1, 0.5))
    ],
    Sound.PAID: [_grand(0.95, Part(BELL, "G4+D5 G5+B5+D6", 0.06, 0.7), _THUMP)],
    Sound.SPARKS: [
        _near(0.4, Part(WOOD, _run(10 + step, 11 + step), 0.02, 0.04)) for step in range(10)
    ],
    Sound.GLOW: [_near(0.7, _one(BASS, _run(2 + step), 0.22)) for step in range(6)],
    Sound.BUY: [_near(0.75, Part(BELL, "B5 E6 B5+G6", 0.05, 0.4), _one(WOOD, "G3", 0.08))],
    Sound.OIL: [
        _near(0.7, Part(DRUM, "G3 B3 A3 D4 E4", 0.07, 0.1), Part(GLASS, "-:5 G4+D5", 0.07, 0.5))
    ],
    Sound.DOOR: [
        _near(0.75, Part(WOOD, "D3 G3", 0.09, 0.12), Part(GLASS, "-:3 D4 A4 D5", 0.06, 0.5, 0.5))
    ],
    Sound.GUARDIAN: [
        _grand(
            1,
            Part(DRUM, "E2 E2 E2", 0.28, 0.35),
            Part(BASS, "E2+E3 G2+G3 E2+B2+E3", 0.28, 1.1, 0.6),
            Part(BELL, "-:2 E4+B4", 0.28, 1.3, 0.5),
        )
    ],
    Sound.LANTERN_LOW: [
        _near(0.7, Part(DRUM, "A2 E2", 0.17, 0.16), Part(GLASS, "A4 E4", 0.17, 0.25, 0.5))
    ],
    Sound.LANTERN_OUT: [
        _grand(
            0.9,
            Part(GLASS, "E5 D5 B4:1.5 A4:2 G4:2.5 E4", 0.11, 0.7),
            Part(BASS, "-:8 E2+E3", 0.11, 1, 0.6),
            _one(BRUSH, "E3", 0.4, 0.4),
        )
    ],
}
EFFECTS = _BOARD | _REWARDS | _ARCADE | _EXPEDITION


def _made(effect: SoundEffect) -> memoryview:
    wave = in_room(played(*effect.parts), effect.room, wet=0.35)
    return samples(wave, _PEAK * effect.level / float(abs(wave).max()))


def all_effects() -> Iterator[tuple[Sound, list[memoryview]]]:
    """Synthesise each sound with all its steps, beginning with the board's sounds."""
    for sound, steps in EFFECTS.items():
        yield sound, [_made(effect) for effect in steps]
