"""The places that a scene can ask to go. `game.app.screens` says which scene each one is."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from engine.formats.fields import Reading
from engine.generation.kinds import Kind
from engine.rules.puzzle import Puzzle
from game.modes.arcade.challenges import Challenge
from game.modes.arcade.run import Run
from game.modes.journey.chapters import Chapter, Picture
from game.play.attempt import Attempt
from game.play.slots import Slot
from game.progress.runs import ArcadeMode


@dataclass(frozen=True)
class Route:
    """Its fields are passed to its scene, after the context."""


class Home(Route):
    pass


@dataclass(frozen=True)
class Journey(Route):
    at: Picture | None = None  # the picture that the player comes from
    goes_on: bool = False  # to the next picture, after a glimpse of the scene


class Arcade(Route):
    pass


@dataclass(frozen=True)
class ArcadeRun(Route):
    mode: ArcadeMode
    rival: Challenge | None = None


@dataclass(frozen=True)
class Race(Route):
    """Take up the challenge in some text or, with none, on the clipboard."""

    text: str | None = None


@dataclass(frozen=True)
class Tally(Route):
    run: Run
    rival: Challenge | None


class Levels(Route):
    pass


class Calendar(Route):
    pass


class FreePlay(Route):
    pass


class Learn(Route):
    pass


class Open(Route):
    pass


class Statistics(Route):
    pass


class Settings(Route):
    pass


class ConfirmQuit(Route):
    pass


@dataclass(frozen=True)
class Help(Route):
    at_keys: bool = False


@dataclass(frozen=True)
class Start(Route):
    """Find or make a puzzle, then play it."""

    what: Slot | Kind


@dataclass(frozen=True)
class Play(Route):
    attempt: Attempt


class PlayPicture(Play):
    pass


@dataclass(frozen=True)
class Replay(Route):
    attempt: Attempt


@dataclass(frozen=True)
class Pack(Route):
    pack_id: str


@dataclass(frozen=True)
class Study(Route):
    lesson_id: str
    practice: bool = False


@dataclass(frozen=True)
class Read(Route):
    """Look for puzzles in a file, in some text or, with neither, on the clipboard."""

    source: Path | str | None = None


@dataclass(frozen=True)
class Choose(Route):
    readings: Sequence[Reading]


@dataclass(frozen=True)
class Preview(Route):
    reading: Reading
    straight_in: bool = False  # skip the preview if it has nothing to warn of


@dataclass(frozen=True)
class CheckPicture(Route):
    reading: Reading


def showing(readings: Sequence[Reading], straight_in: bool = False) -> Route:
    """Where to go with what was read."""
    if len(readings) > 1:
        return Choose(readings)
    sight = readings[0].sight
    if sight and (sight.doubt or sight.shaded or not straight_in):
        return CheckPicture(readings[0])
    return Preview(readings[0], straight_in)


@dataclass(frozen=True)
class Edit(Route):
    puzzle: Puzzle | None = None


@dataclass(frozen=True)
class Print(Route):
    attempt: Attempt | None = None
    pack_id: str = ""
    chapter: Chapter | None = None


@dataclass(frozen=True)
class BackUp(Route):
    dropped: Path | None = None
