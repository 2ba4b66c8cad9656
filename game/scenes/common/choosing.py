"""This module makes the buttons that bring up the system's file chooser."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import ClassVar

from engine.core.network import ShouldStop
from game.scenes.common.scene import Scene
from game.system.chooser import file_to_open, file_to_save, has_chooser
from game.text.messages import say
from game.ui.input.actions import Action
from game.ui.paint.icons import Glyph
from game.ui.widgets.buttons import Button, action_button

_CHOOSING = "choosing"


class Chooser:
    """This gives a scene its chooser's buttons, or None where the system has no chooser.

    Each passes the chosen path to `then`, and is disabled if that is None. The window carries on
    while the player chooses.
    """

    _last_folder: ClassVar[Path | None] = None  # Every scene's chooser shares it.

    def __init__(self, scene: Scene) -> None:
        self._scene, self._exists = scene, has_chooser()

    def open_button(
        self, title: str, then: Callable[[Path], object] | None, folder: Path | None = None
    ) -> Button | None:
        ask = partial(file_to_open, title, folder or Chooser._last_folder)
        return self._button(say("Choose a file…"), Action.CHOOSE_FILE, ask, then)

    def save_button(
        self, title: str, suffix: str, then: Callable[[Path], object] | None
    ) -> Button | None:
        ask = partial(file_to_save, title, self._scene.context.documents, suffix)
        return self._button(say("Save as…"), Action.SAVE_AS, ask, then)

    def _button(
        self,
        text: str,
        action: Action,
        ask: Callable[[ShouldStop], Path | None],
        then: Callable[[Path], object] | None,
    ) -> Button | None:
        tasks, on_press = self._scene.tasks, None
        if then and not tasks.is_running(_CHOOSING):
            on_press = partial(tasks.start, _CHOOSING, ask, partial(self._chosen, then))
        button = action_button(text, action, on_press, Glyph.FOLDER)
        return button if self._exists else None

    def _chosen(self, then: Callable[[Path], object], path: Path | None) -> None:
        if path:
            Chooser._last_folder = path.parent
            then(path)
