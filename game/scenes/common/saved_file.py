"""Telling the player where a file went, and offering to open it."""

from functools import partial
from pathlib import Path

from game.scenes.common.scene import Scene
from game.system.desktop import open_on_desktop
from game.system.files import FileError
from game.system.jobs import Job
from game.ui.buttons import Button
from game.ui.pages import Column


def place_saved_file(scene: Scene, column: Column, path: Path, can_open: bool) -> None:
    def show(what: Path) -> None:
        scene.work("opening", lambda _: open_on_desktop(what), report)

    def report(job: Job[None]) -> None:
        try:
            job.result()
        except FileError as error:
            scene.context.tell(str(error), is_bad=True)

    column.paragraph(f"Saved as {path.name}\nin {path.parent}", 15, column.ui.theme.teal)
    folder = Button("Show the folder", "F", partial(show, path.parent))
    column.buttons(*([Button("Open it", "O", partial(show, path))] if can_open else []), folder)
