"""The system's file chooser. It waits for the player, so ask from a job."""

import os
import shutil
import sys
from pathlib import Path

from game.system.desktop import without_our_libraries
from game.system.files import FileError, new_path, reason
from game.text.messages import say


def has_chooser() -> bool:
    if sys.platform == "linux":
        return bool(shutil.which("zenity") or shutil.which("kdialog"))
    return sys.platform in ("win32", "darwin")


def file_to_open(title: str, folder: Path | None = None) -> Path | None:
    """Any file is offered, since what it holds is told by its content."""
    return _ask(title, folder, to_save=False)


def file_to_save(title: str, folder: Path, suffix: str) -> Path | None:
    """It may be written over, since the chooser has asked about that."""
    path = _ask(title, folder, to_save=True)
    if path and path.suffix.lower() != suffix:  # the chooser never asked about this longer name
        return new_path(path.parent, path.name, suffix)
    return path


def _ask(title: str, folder: Path | None, to_save: bool) -> Path | None:
    from crossfiledialog.exceptions import FileDialogException

    with without_our_libraries() as outside:
        os.environ.update(outside)  # which the chooser's program inherits
    start = str(folder) if folder and folder.is_dir() else None
    try:
        from crossfiledialog import open_file, save_file

        chosen = (save_file if to_save else open_file)(title, start)
    except (OSError, UnicodeDecodeError, FileDialogException) as error:
        raise FileError(say("The file chooser failed: {reason}.", reason=reason(error))) from error
    return Path(chosen) if chosen else None
