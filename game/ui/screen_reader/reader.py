"""The screen reader as the game sees it. Until one is running, nothing more is even imported."""

from typing import TYPE_CHECKING

from game.ui.screen_reader.link import Link

if TYPE_CHECKING:
    from game.ui.screen_reader.narrator import Narrator


class ScreenReader:
    def __init__(self, link: Link) -> None:
        self.link = link
        self.narrator: Narrator | None = None  # while a reader is running

    def catch_up(self) -> None:
        if (is_running := self.link.switched()) is None:
            return
        from game.ui.screen_reader.narrator import Narrator

        self.narrator = Narrator(self.link) if is_running else None
