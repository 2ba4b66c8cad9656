"""The moment in which a file, a drop or the clipboard is searched for puzzles."""

from pathlib import Path

from engine.core.network import ShouldStop, Stopped
from engine.formats.fields import Cause, ReadError, Reading
from game.modes.arcade.challenges import holds_challenge
from game.scenes.common.context import Context
from game.scenes.common.routes import BackUp, Race, showing
from game.scenes.common.scene import Scene
from game.scenes.common.waiting import waiting_view
from game.storage.backups import is_backup
from game.system.clipboard import pasted
from game.system.contents import read_file, readings_in
from game.system.jobs import Job
from game.text.formats import sentences
from game.text.messages import say
from game.text.reading import fault_text
from game.ui.paint.metrics import Shape, Width
from game.ui.tree.boxes import Column
from game.ui.tree.node import Node
from game.ui.widgets.meters import Bar


class ReadingScene(Scene):
    def __init__(self, context: Context, source: Path | str | None) -> None:
        super().__init__(context)
        self._source = pasted() if source is None else source
        self._share = 0.0

    @property
    def is_passing(self) -> bool:
        return True

    @property
    def seconds_unchanged(self) -> float:
        return 0.1

    def enter(self) -> None:
        if isinstance(self._source, Path) and is_backup(self._source):
            self.go(BackUp(self._source), replace=True)
        elif isinstance(self._source, str) and holds_challenge(self._source):
            self.go(Race(self._source), replace=True)
        elif isinstance(self._source, str) and not self._source.strip():
            self.give_up(fault_text(ReadError(Cause.EMPTY_CLIPBOARD)))
        else:
            self.tasks.start("reading", self._read, self._show)

    def _read(self, cancelled: ShouldStop) -> list[Reading]:
        def watch(share: float) -> None:
            self._share = max(self._share, share)
            if cancelled():
                raise Stopped

        content = read_file(self._source) if isinstance(self._source, Path) else self._source
        return list(readings_in(content, watch))

    def _show(self, job: Job[list[Reading]]) -> None:
        try:
            readings = job.result()
        except ReadError as error:
            self.give_up(sentences(say("That did not open."), fault_text(error)))
        else:
            self.go(showing(readings), replace=True)

    def view(self, shape: Shape) -> Node:
        bar = Column([Bar(self._share, id="progress")], width=Width.CARD)
        return waiting_view(say("Reading…"), self.back, bar)
