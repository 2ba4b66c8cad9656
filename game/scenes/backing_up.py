"""Backing up and restoring, to move everything to another computer."""

from functools import partial
from pathlib import Path

from game.model.records import Records
from game.scenes.common.context import Context
from game.scenes.common.saved_file import place_saved_file
from game.scenes.common.scene import Scene
from game.services.backups import SUFFIX, newest_backups, read_backup, write_backup
from game.system.files import FileError, new_path
from game.system.jobs import Job
from game.ui import buttons
from game.ui.layout import Layout, inset
from game.ui.pages import header, page

_MOST_LISTED = 8


class BackingUp(Scene):
    title = "Back up or restore"

    def __init__(self, context: Context, dropped: Path | None) -> None:
        super().__init__(context)
        self._dropped = [dropped] if dropped else []
        self._written: Path | None = None

    def enter(self) -> None:
        found = [*self._dropped, *newest_backups(self.context.documents)]
        self._found = list(dict.fromkeys(found))[:_MOST_LISTED]
        if self._dropped:
            self.interaction.reveal(str(self._dropped[0]))

    def build(self, ui: Layout) -> None:
        is_busy = self.is_working("file")
        with page(
            ui, header(ui, self.title, "Working…" if is_busy else "", self.back), widest=700
        ) as column:
            column.heading("Back up")
            column.paragraph("One file holds all of your progress and settings.")
            column.buttons(
                buttons.Button("Make a backup", "G", None if is_busy else self._back_up, "strong")
            )
            if self._written:
                place_saved_file(self, column, self._written, can_open=False)
            column.heading("Restore")
            column.paragraph(
                "Restoring merges a backup with what is here, and loses nothing on either side."
            )
            for path in self._found:
                rect = column.take(buttons.HEIGHT, 6)
                buttons.tile(
                    ui,
                    rect,
                    f"Restore {path.name}",
                    None if is_busy else partial(self._restore, path),
                    name=str(path),
                )
                row = inset(rect, 14, 0)
                ui.text(row, ui.lines_of(path.stem, 16, row.width - 80)[0], 16)
                ui.text(row, "Restore", 15, ui.theme.cursor, align="right")
            column.note(
                f"Drop a backup on this window, or put it in {self.context.documents}, "
                "to have it listed here."
            )

    def _back_up(self) -> None:
        try:
            records = self.context.saves.everything()
            path = new_path(self.context.documents, f"kakurasu-{self.context.today}", SUFFIX)
        except FileError as error:
            self.context.tell(str(error), is_bad=True)
            return
        self.work("file", lambda _: write_backup(path, records), partial(self._backed_up, path))

    def _backed_up(self, path: Path, job: Job[None]) -> None:
        try:
            job.result()
        except FileError as error:
            self.context.tell(str(error), is_bad=True)
            return
        self._written, self._dropped = path, []
        self.enter()

    def _restore(self, path: Path) -> None:
        self.work("file", lambda _: read_backup(path), self._merge)

    def _merge(self, job: Job[Records]) -> None:
        try:
            self.context.tell(self.context.saves.merge(job.result()))
        except FileError as error:
            self.context.tell(str(error), is_bad=True)
