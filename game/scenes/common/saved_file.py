"""This module writes a scene's file, tells the player where it is, and offers to open it."""

from functools import partial
from pathlib import Path

from game.scenes.common.choosing import Chooser
from game.system.desktop import open_on_desktop
from game.system.files import FileError, new_path, write_together
from game.text.messages import say
from game.ui.input.actions import Action
from game.ui.paint.icons import Glyph
from game.ui.paint.theme import Ink
from game.ui.tree.boxes import Column
from game.ui.tree.node import Node
from game.ui.widgets.buttons import action_button
from game.ui.widgets.panels import button_grid
from game.ui.widgets.text import Text, Type


class FileSaver(Chooser):
    """A file goes to the path that the player has `chosen` or, with none, among the documents."""

    path: Path | None = None  # This file was saved last.
    _key_path: Path | None = None

    def write(
        self, stem: str, suffix: str, data: bytes, chosen: Path | None, key: bytes = b""
    ) -> bool:
        """Write a file, with any answer key beside it, or else tell the player why that failed."""
        context = self._scene.context
        try:
            path = chosen or new_path(context.documents, stem, suffix)
            key_path = new_path(path.parent, f"{path.stem}-key", suffix) if key else None
            files = {path: data, key_path: key} if key_path else {path: data}
            write_together(files, replace=bool(chosen))
        except FileError as error:
            context.complain(str(error))
            return False
        self.path, self._key_path = path, key_path
        return True

    def notice(self, can_open: bool = True) -> Node | None:
        if not (path := self.path):
            return None
        where = say("Saved as {name}\nin {folder}", name=path.name, folder=path.parent)
        lines = [Text(where, Type.NOTE, Ink.MET, id="file/where")]
        if self._key_path:
            where = say("The key is in the same folder, as {name}", name=self._key_path.name)
            lines.append(Text(where, Type.NOTE, Ink.MET, id="file/key"))
        show_file, show_folder = partial(self._show, path), partial(self._show, path.parent)
        file = action_button(say("Open it"), Action.OPEN_FILE, show_file, id="file/open")
        folder = action_button(
            say("Show the folder"), Action.SHOW_FOLDER, show_folder, Glyph.FOLDER, id="file/folder"
        )
        return Column([*lines, button_grid([file if can_open else None, folder])])

    def _show(self, path: Path) -> None:
        self._scene.tasks.start("opening", lambda _: open_on_desktop(path))
