"""This module notices a screen reader start and stop. Until one starts, little is imported."""

from typing import TYPE_CHECKING

from game.ui.screen_reader.bridge import ReaderBridge

if TYPE_CHECKING:
    from game.ui.screen_reader.narrator import Narrator


class ScreenReader:
    """This is the game's side of whichever screen reader may be running."""

    def __init__(self, bridge: ReaderBridge) -> None:
        self.bridge = bridge
        self.narrator: Narrator | None = None  # It is None unless a reader is running.

    def catch_up(self) -> None:
        """Make a new narrator if a reader has started, or drop it if the reader has gone."""
        if (is_running := self.bridge.started_or_stopped()) is None:
            return
        from game.ui.screen_reader.narrator import Narrator

        self.narrator = Narrator(self.bridge) if is_running else None
