"""The context is what every scene can reach: the saves, the time, sound and messages."""

from collections.abc import Callable
from datetime import date, datetime
from math import inf
from os import urandom
from pathlib import Path
from typing import NamedTuple

from pygame import Surface, image

from game.play.events import Event
from game.progress.languages import ENGLISH, SYSTEM
from game.progress.settings import Settings
from game.scenes.common.ready_puzzles import ReadyPuzzles
from game.storage.saves import Saves
from game.text.messages import say
from game.ui.audio.speaker import Speaker
from game.ui.input.gamepad import Lettering

_LETTERS_A_SECOND = 14


class Message(NamedTuple):
    """A message is shown over the screen from `since` to `until`, on the monotonic clock."""

    text: str
    is_bad: bool
    since: float
    until: float

    @property
    def stays(self) -> bool:
        return self.until == inf


class Context:
    def __init__(
        self,
        saves: Saves,
        documents: Path,
        wall_clock: Callable[[], datetime] = datetime.now,
        new_seed: Callable[[], str] = lambda: urandom(12).hex(),
    ) -> None:
        self.saves, self.progress, self.documents = saves, saves.progress, documents
        self.wall_clock, self.new_seed = wall_clock, new_seed
        self.ready_puzzles = ReadyPuzzles(new_seed)
        self.speaker = Speaker()
        self.now = 0.0  # This is monotonic time, in seconds.
        self.has_focus = self.is_running = True
        self.is_minimised = False
        self.lettering: Lettering | None = None  # It is None unless a gamepad is in use.
        self.message: Message | None = None
        self.new_awards: list[str] = []  # A ribbon tells of these just now.
        self.system_language = ENGLISH
        self.asked_language: str | None = None  # --lang sets it, and Settings clears it.
        self.events: list[Event] = []  # These were published during this turn.

    @property
    def settings(self) -> Settings:
        return self.progress.settings

    @property
    def language(self) -> str:
        chosen = self.asked_language or self.settings.language
        return self.system_language if chosen == SYSTEM else chosen

    @property
    def today(self) -> date:
        return self.wall_clock().date()

    @property
    def uses_pad(self) -> bool:
        """A pad's legend says how to do things, so no text then speaks of clicks."""
        return self.lettering is not None

    def tell(self, text: str, *, is_bad: bool = False, stays: bool = False) -> None:
        """Show a message for as long as it takes to read or, with `stays`, until dismissed."""
        until = inf if stays else self.now + 2 + len(text) / _LETTERS_A_SECOND
        self.message = Message(text, is_bad, self.now, until)

    def complain(self, why: str) -> None:
        self.tell(why, is_bad=True)

    def copy(self, what: str | Surface, confirmation: str) -> bool:
        """Put text or an image on the clipboard. Say whether that worked, and return that too."""
        from game.system import clipboard  # It is too slow to import at launch.

        try:
            if isinstance(what, str):
                clipboard.copy(what)
            else:
                clipboard.copy_image(image.tobytes(what, "RGBA"), what.size)
        except clipboard.ClipboardError as error:
            self.complain(say("The clipboard cannot be used: {reason}", reason=error))
            return False
        self.tell(confirmation)
        return True
