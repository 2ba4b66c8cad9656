"""This screen makes and restores backups, which move everything to another computer."""

from functools import partial
from pathlib import Path

from engine.core.network import ShouldStop
from game.scenes.common.context import Context
from game.scenes.common.saved_file import FileSaver
from game.scenes.common.scene import Scene
from game.storage.formats.backups import SUFFIX, backups_in
from game.storage.notices import BackedUp, Restored
from game.system.files import new_path
from game.text.messages import say, translatable
from game.ui.paint.icons import Glyph
from game.ui.paint.metrics import Shape, Width
from game.ui.paint.theme import Face, Ink
from game.ui.tree.boxes import Row
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Tile, main_button
from game.ui.widgets.pages import Emblem, empty_state, header, page, section
from game.ui.widgets.text import Text, Type, note

_MOST_LISTED, _FILE = 8, "file"


class BackUpScene(Scene):
    """This lists the backups in the documents folder, after any that was dropped on the window."""

    name = translatable("Back up or restore")

    def __init__(self, context: Context, dropped: Path | None) -> None:
        super().__init__(context)
        self._dropped = [dropped] if dropped else []
        self._outcome, self._files = "", FileSaver(self)

    def enter(self) -> None:
        found = [*self._dropped, *backups_in(self.context.documents)]
        self._found = list(dict.fromkeys(found))[:_MOST_LISTED]
        if self._dropped:
            self.focus.move_to("restore/0")

    def view(self, shape: Shape) -> Node:
        is_busy = self.tasks.is_running(_FILE)
        make = main_button(say("Make a backup"), None if is_busy else self._back_up)
        save_as = self._files.save_button(
            say("Make a backup"), SUFFIX, None if is_busy else self._back_up
        )
        choose = self._files.open_button(
            say("Restore"), None if is_busy else self._restore, self.context.documents
        )
        backing_up = section(
            Glyph.SHARE,
            Face.MET,
            say("Back up"),
            Text(say("One file holds all of your progress and settings.")),
            Row([make, save_as]),
            self._files.notice(can_open=False),
        )
        where = say(
            "Drop a backup on this window, or put it in {folder}, to have it listed here.",
            folder=self.context.documents,
        )
        restoring = section(
            Glyph.RESET,
            Face.CURSOR,
            say("Restore"),
            Text(
                say(
                    "Restoring merges a backup with what is here, and loses nothing on either side."
                )
            ),
            Text(self._outcome, ink=Ink.MET, id="outcome") if self._outcome else None,
            *(self._tile(place, path, is_busy) for place, path in enumerate(self._found)),
            Row([choose]) if choose else None,
            note(where) if self._found else empty_state(Emblem.TRAY, where),
        )
        top = header(self.title, say("Working…") if is_busy else "", self.back)
        return page(top, [backing_up, restoring], Width.TEXT)

    def _tile(self, place: int, path: Path, is_busy: bool) -> Node:
        words = [Text(path.stem, wraps=False, grow=1), Text(say("Restore"), Type.TAG, Ink.CURSOR)]
        restore = None if is_busy else partial(self._restore, path)
        return Tile([Row(words)], on_press=restore, id=f"restore/{place}")

    def _back_up(self, chosen: Path | None = None) -> None:
        def write(_: ShouldStop) -> BackedUp:
            path = chosen or new_path(context.documents, f"kakurasu-{context.today}", SUFFIX)
            return context.saves.back_up(path, replace=bool(chosen))

        context = self.context
        self.tasks.start(_FILE, write, self._backed_up)

    def _backed_up(self, backup: BackedUp) -> None:
        self._files.path, self._dropped = backup.path, []
        self.enter()

    def _restore(self, path: Path) -> None:
        self._outcome = ""
        self.tasks.start(_FILE, lambda _: self.context.saves.restore(path), self._restored)

    def _restored(self, restored: Restored) -> None:
        self._outcome = restored.text
        self.context.saves.catch_up()
