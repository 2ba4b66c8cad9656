"""What every scene can reach: the saves, the time, sound, and messages to the player."""

from collections.abc import Callable
from datetime import date, datetime
from math import inf
from pathlib import Path
from typing import NamedTuple

import pygame

from engine.formats.fields import Reading
from engine.formats.text import read_puzzles
from engine.rules.puzzle import Puzzle
from game.model.settings import Settings
from game.services.saves import Saves
from game.services.supply import Supply, fresh_id
from game.system.jobs import Job, until_cancelled
from game.ui.sound import Speaker


class Message(NamedTuple):
    text: str
    is_bad: bool
    since: float
    until: float

    def follows_player(self, now: float) -> bool:
        """To the next screen: only if it must be dismissed, or came with the change of screen."""
        return self.until == inf or self.since == now


class Context:
    def __init__(
        self,
        saves: Saves,
        documents: Path,
        wall_clock: Callable[[], datetime] = datetime.now,
        new_seed: Callable[[], str] = fresh_id,
    ) -> None:
        self.saves, self.documents = saves, documents
        self.wall_clock, self.new_seed = wall_clock, new_seed
        self.supply = Supply(new_seed)
        self.speaker = Speaker()
        self.now = 0.0  # monotonic
        self.has_focus = True
        self.message: Message | None = None
        self.draft: Puzzle | None = None  # what was typed in the editor and not yet played
        self.reading: Job[list[Reading]] | None = None

    @property
    def settings(self) -> Settings:
        return self.saves.settings

    @property
    def today(self) -> date:
        return self.wall_clock().date()

    def sound(self, name: str) -> None:
        self.speaker.play(name, self.settings)

    def tell(self, text: str, *, is_bad: bool = False, stays: bool = False) -> None:
        if stays:
            text += " Click here or press Esc to close this."
        self.message = Message(
            text, is_bad, self.now, inf if stays else self.now + 2 + len(text) / 12
        )

    def copy(self, text: str, what: str) -> None:
        try:
            pygame.scrap.put_text(text)
        except pygame.error as error:
            self.tell(f"The clipboard cannot be used: {error}", is_bad=True)
        else:
            self.tell(f"Copied {what}.")

    def paste(self) -> None:
        try:
            text = pygame.scrap.get_text()
        except (pygame.error, UnicodeDecodeError):  # it holds something other than text
            text = ""
        if text.strip():
            self.read(lambda: text)
        else:
            self.tell(
                "The clipboard has no text in it. Copy a code or the sums first.", is_bad=True
            )

    def read(self, text: Callable[[], str]) -> None:
        """Look for puzzles beside the window. The app shows them, or the fault."""
        if self.reading:
            self.reading.cancel()
        self.reading = Job(lambda cancelled: list(until_cancelled(read_puzzles(text()), cancelled)))
