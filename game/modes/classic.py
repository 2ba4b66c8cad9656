"""Ordinary play, in which every move is allowed."""

from dataclasses import dataclass

from game.play.attempt import Attempt
from game.play.commands import Command
from game.play.events import Event
from game.play.moves import Assists


@dataclass
class Classic:
    attempt: Attempt

    def apply(self, command: Command, assists: Assists) -> list[Event]:
        self.attempt, events = self.attempt.apply(command, assists)
        return events
