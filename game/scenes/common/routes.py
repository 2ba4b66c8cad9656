"""The places that a scene can ask to go. `game.app.screens` says which scene each one is."""

from collections.abc import Sequence
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple, TypeAlias

from engine.formats.fields import Reading
from engine.generation.kinds import Kind
from engine.rules.puzzle import Puzzle
from game.model.attempt import Attempt
from game.model.results import RushScore
from game.model.slots import Slot


class Screen(Enum):
    HOME = auto()
    LEVELS = auto()
    CALENDAR = auto()
    FREE_PLAY = auto()
    LEARN = auto()
    RUSH_SCORES = auto()
    RUSH = auto()
    OPEN = auto()
    STATISTICS = auto()
    SETTINGS = auto()


class Help(NamedTuple):
    tab: str = "Rules"


class Start(NamedTuple):
    """Find or make a puzzle, then play it."""

    what: Slot | Kind


class Play(NamedTuple):
    attempt: Attempt


class Replay(NamedTuple):
    attempt: Attempt


class ShowPack(NamedTuple):
    name: str


class Study(NamedTuple):
    lesson_id: str
    practice: bool = False


class Choose(NamedTuple):
    readings: Sequence[Reading]


class Preview(NamedTuple):
    reading: Reading
    straight_in: bool = False  # skip the preview if it has nothing to warn of


class Edit(NamedTuple):
    puzzle: Puzzle | None = None


class Print(NamedTuple):
    attempt: Attempt | None = None
    pack: str = ""


class BackUp(NamedTuple):
    dropped: Path | None = None


class RushOver(NamedTuple):
    run: RushScore
    mistakes: int


Route: TypeAlias = (
    Screen
    | Help
    | Start
    | Play
    | Replay
    | ShowPack
    | Study
    | Choose
    | Preview
    | Edit
    | Print
    | BackUp
    | RushOver
)
