"""This module tells the player where a file was saved, and offers to open it or its folder."""

from functools import partial
from pathlib import Path

from game.scenes.common.scene import Scene
from game.system.desktop import open_on_desktop
from game.text.messages import say
from game.ui.input.actions import Action
from game.ui.paint.icons import Glyph
from game.ui.paint.theme import Ink
from game.ui.tree.boxes import Column
from game.ui.tree.node import Node
from game.ui.widgets.buttons import Button
from game.ui.widgets.panels import button_grid
from game.ui.widgets.text import Text, Type


def saved_file_notice(scene: Scene, path: Path, can_open: bool, remark: Node | None = None) -> Node:
    def show(what: Path) -> None:
        scene.tasks.start("opening", lambda _: open_on_desktop(what))

    where = say("Saved as {name}\nin {folder}", name=path.name, folder=path.parent)
    file = Button(
        say("Open it"), action=Action.OPEN_FILE, on_press=partial(show, path), id="file/open"
    )
    folder = Button(
        say("Show the folder"),
        Glyph.FOLDER,
        action=Action.SHOW_FOLDER,
        on_press=partial(show, path.parent),
        id="file/folder",
    )
    buttons = button_grid([file if can_open else None, folder])
    return Column([Text(where, Type.NOTE, Ink.MET, id="file/where"), remark, buttons])
