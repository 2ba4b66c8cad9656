"""Handing a file or folder to the program that the desktop opens it with."""

import os
import subprocess
import sys
from pathlib import Path

from game.system.files import FileError, reason
from game.text.messages import say


def open_on_desktop(path: Path) -> None:
    """May wait a few seconds to learn whether it worked."""
    try:
        if sys.platform == "win32":
            os.startfile(path)
        elif _start(["open" if sys.platform == "darwin" else "xdg-open", str(path.absolute())]):
            raise FileError(say("No program could open {path}: none is set up for it.", path=path))
    except OSError as error:
        raise FileError(
            say("No program could open {path}: {reason}.", path=path, reason=reason(error))
        ) from error


def _start(command: list[str]) -> int:
    """The exit status, or 0 if it is still running, as an opener may be until its viewer closes."""
    environment, quiet = dict(os.environ), subprocess.DEVNULL
    if getattr(sys, "frozen", False):  # other programs must not load the libraries that we carry
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    opener = subprocess.Popen(
        command, env=environment, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True
    )
    try:
        return opener.wait(3)
    except subprocess.TimeoutExpired:
        return 0
