"""The moment in which a file, a drop or the clipboard is searched for puzzles."""

from pathlib import Path

from engine.core.network import ShouldStop
from engine.formats.fields import ReadError, Reading
from engine.formats.text import read_puzzles
from game.modes.arcade.challenges import holds_challenge
from game.scenes.common.context import Context
from game.scenes.common.routes import BackUp, Choose, Preview, Race
from game.scenes.common.scene import Scene
from game.scenes.common.waiting import waiting_view
from game.storage.backups import is_backup
from game.system.contents import read_file
from game.system.jobs import Job, until_cancelled
from game.text.formats import sentences
from game.text.messages import say
from game.text.reading import fault_text
from game.ui.paint.metrics import Shape
from game.ui.tree.node import Node


class ReadingScene(Scene):
    def __init__(self, context: Context, source: Path | str | None) -> None:
        super().__init__(context)
        self._source = context.pasted_text() if source is None else source

    @property
    def is_passing(self) -> bool:
        return True

    def enter(self) -> None:
        if isinstance(self._source, Path) and is_backup(self._source):
            self.go(BackUp(self._source), replace=True)
        elif isinstance(self._source, str) and holds_challenge(self._source):
            self.go(Race(self._source), replace=True)
        elif isinstance(self._source, str) and not self._source.strip():
            self._give_up(say("The clipboard has no text in it. Copy a code or the sums first."))
        else:
            self.tasks.start("reading", self._read, self._show)

    def _read(self, cancelled: ShouldStop) -> list[Reading]:
        text = read_file(self._source) if isinstance(self._source, Path) else self._source
        return list(until_cancelled(read_puzzles(text), cancelled))

    def _show(self, job: Job[list[Reading]]) -> None:
        try:
            readings = job.result()
        except ReadError as error:
            self._give_up(sentences(say("That did not open."), fault_text(error)))
        else:
            self.go(Choose(readings) if readings[1:] else Preview(readings[0]), replace=True)

    def _give_up(self, why: str) -> None:
        self.context.tell(why, is_bad=True)
        self.back()

    def view(self, shape: Shape) -> Node:
        return waiting_view(say("Reading…"), self.back)
