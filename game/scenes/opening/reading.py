"""This screen shows while a file, a drop or the clipboard is searched for puzzles."""

from functools import partial
from pathlib import Path

from engine.core.network import ShouldStop, Stopped
from engine.formats.fields import Cause, ReadError
from game.modes.arcade.challenges import holds_challenge
from game.modes.studio.gift_code import gifts_to_keep, has_gift
from game.scenes.common.context import Context
from game.scenes.common.routes import BackUp, Gifts, Race, Route, Trace, showing
from game.scenes.common.scene import Scene
from game.scenes.common.waiting import waiting_view
from game.storage.formats.backups import is_backup
from game.system.clipboard import ClipboardError, Paste, begin_paste
from game.system.contents import ImageData, read_file, readings_in
from game.text.messages import say
from game.text.puzzles.reading import fault_text
from game.ui.paint.metrics import Shape, Width
from game.ui.tree.boxes import Column
from game.ui.tree.node import Node
from game.ui.widgets.meters import Bar


class ReadingScene(Scene):
    """This reads a file, some text or, given neither, the clipboard, and goes to what it holds."""

    is_passing = True
    seconds_unchanged = 0.1

    def __init__(self, context: Context, dropped: Path | str | None, wants_pictures: bool) -> None:
        super().__init__(context)
        self.wants_pictures = wants_pictures
        self._fetch: Paste = begin_paste() if dropped is None else lambda _: dropped
        self._share_done = 0.0

    def enter(self) -> None:
        self.tasks.start("reading", self._find_route, partial(self.go, replace=True), self.give_up)

    def _find_route(self, cancelled: ShouldStop) -> Route:
        """Decide which screen the input belongs on. Any step may be slow, so this runs in a job."""

        def watch(share: float) -> None:
            self._share_done = max(self._share_done, share)
            if cancelled():
                raise Stopped

        given = self._fetch(cancelled)
        if isinstance(given, Path) and is_backup(given):
            return BackUp(given)
        if isinstance(given, str) and holds_challenge(given):
            return Race(given)
        if isinstance(given, str) and not given.strip():
            raise ClipboardError(fault_text(ReadError(Cause.EMPTY_CLIPBOARD)))
        content = read_file(given) if isinstance(given, Path) else given
        if isinstance(content, str) and has_gift(content):
            return Gifts(gifts_to_keep(content, cancelled))
        if isinstance(content, ImageData) and self.wants_pictures:
            return Trace(content)
        try:
            return showing(list(readings_in(content, watch)))
        except ReadError as error:
            if isinstance(content, ImageData) and error.cause is Cause.NO_DIAGRAM:
                return Trace(content, is_offer=True)
            raise

    def view(self, shape: Shape) -> Node:
        bar = Column([Bar(self._share_done, id="progress")], width=Width.CARD)
        return waiting_view(say("Reading…"), self.back, bar)
