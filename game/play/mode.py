"""What a board on the screen is played through."""

from typing import Protocol

from game.play.attempt import Attempt
from game.play.commands import Command
from game.play.events import Event
from game.play.moves import Assists


class Mode(Protocol):
    """Ordinary play, a lesson or an arcade run: it holds the attempt, and judges each move."""

    @property
    def attempt(self) -> Attempt: ...

    def apply(self, command: Command, assists: Assists) -> list[Event]: ...
