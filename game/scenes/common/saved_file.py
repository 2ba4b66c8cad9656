"""Telling the player where a file went, and offering to open it."""

from functools import partial
from pathlib import Path

from game.scenes.common.context import Context
from game.services.desktop import open_on_desktop
from game.services.files import FileError
from game.ui.buttons import Button
from game.ui.pages import Column


def place_saved_file(column: Column, context: Context, path: Path, can_open: bool) -> None:
    def show(what: Path) -> None:
        try:
            open_on_desktop(what)
        except FileError as error:
            context.tell(str(error), is_bad=True)

    column.paragraph(f"Saved as {path}", 15, column.ui.theme.teal)
    folder = Button("Show the folder", "F", partial(show, path.parent))
    column.buttons(*([Button("Open it", "O", partial(show, path))] if can_open else []), folder)
