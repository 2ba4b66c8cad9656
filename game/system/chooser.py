"""This module shows the system's file chooser. That waits for the player, so call it in a job."""

import os
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

from engine.core.network import ShouldStop
from game.system.desktop import run_until, without_our_libraries
from game.system.files import FileError, new_path, reason
from game.text.messages import say

_CANCELLED_ON_LINUX = 1  # Both zenity and kdialog exit with this status.
_CANCELLED_ON_MACOS = b"(-128)"  # osascript exits as for any error, and prints this number.


class _Question(NamedTuple):
    title: str
    folder: Path
    is_saving: bool


def has_chooser() -> bool:
    return sys.platform in ("win32", "darwin") or _linux_chooser() is not None


def file_to_open(title: str, folder: Path | None, cancelled: ShouldStop) -> Path | None:
    """Ask for a file of any kind, or return None if the player cancels."""
    return _ask(_Question(title, _nearest_folder(folder), is_saving=False), cancelled)


def file_to_save(title: str, folder: Path, suffix: str, cancelled: ShouldStop) -> Path | None:
    """Ask where to save. A file that is there may be replaced, since the chooser has asked."""
    path = _ask(_Question(title, _nearest_folder(folder), is_saving=True), cancelled)
    if path and path.suffix.lower() != suffix:  # The chooser never asked about this longer name.
        return new_path(path.parent, path.name, suffix)
    return path


def _nearest_folder(folder: Path | None) -> Path:
    """Return this folder or, if it has gone, the closest one around it. The default is home."""
    start = (folder or Path(os.path.expanduser("~"))).absolute()
    return next(filter(os.path.isdir, (start, *start.parents)), start)


def _ask(question: _Question, cancelled: ShouldStop) -> Path | None:
    try:
        chosen = _run_chooser(question, cancelled)
    except OSError as error:
        raise FileError(say("The file chooser failed: {reason}.", reason=reason(error))) from error
    return Path(chosen) if chosen else None


def _run_chooser(question: _Question, cancelled: ShouldStop) -> str | None:
    if sys.platform == "win32":
        from crossfiledialog import open_file, save_file
        from crossfiledialog.exceptions import FileDialogException

        show = save_file if question.is_saving else open_file
        try:
            chosen: str | None = show(question.title, str(question.folder))
        except FileDialogException as error:
            raise OSError(error) from error
        return chosen
    is_macos = sys.platform == "darwin"
    command = _macos_command(question) if is_macos else _linux_command(question)
    with without_our_libraries() as outside:
        done = run_until(cancelled, command, outside)
    if done.returncode == 0:
        return os.fsdecode(done.stdout).removesuffix("\n")
    if _CANCELLED_ON_MACOS in done.stderr if is_macos else done.returncode == _CANCELLED_ON_LINUX:
        return None
    last_words = done.stderr.decode(errors="replace").strip().rpartition("\n")[2].rstrip(".")
    raise OSError(last_words or f"{command[0]}: {done.returncode}")


def _linux_chooser() -> str | None:
    """Name the program that suits the desktop, of those installed."""
    is_kde = "KDE" in os.environ.get("XDG_CURRENT_DESKTOP", "").upper()
    programs = ("kdialog", "zenity") if is_kde else ("zenity", "kdialog")
    return next(filter(shutil.which, programs), None)


def _linux_command(question: _Question) -> list[str]:
    folder = os.path.join(question.folder, "")  # With no final slash, zenity opens its parent.
    if _linux_chooser() == "kdialog":
        mode = "--getsavefilename" if question.is_saving else "--getopenfilename"
        return ["kdialog", "--title", question.title, mode, folder]
    saving = ["--save", "--confirm-overwrite"] if question.is_saving else []
    title = f"--title={question.title}"
    return ["zenity", "--file-selection", title, f"--filename={folder}", *saving]


def _macos_command(question: _Question) -> list[str]:
    """Pass the title and the folder as arguments, so that neither needs quoting."""
    choose = "choose file name" if question.is_saving else "choose file"
    script = (
        "on run argv\n"
        "set startFolder to POSIX file (item 2 of argv) as alias\n"
        f"POSIX path of ({choose} with prompt (item 1 of argv) default location startFolder)\n"
        "end run"
    )
    return ["osascript", "-e", script, question.title, str(question.folder)]
