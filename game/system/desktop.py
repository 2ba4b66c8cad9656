"""Handing a file or folder to the program that the desktop opens it with."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.system.files import FileError, reason
from game.text.messages import say


def open_on_desktop(path: Path) -> None:
    """May wait a few seconds to learn whether it worked."""
    try:
        if sys.platform == "win32":
            with without_our_libraries():
                os.startfile(path)
        elif _start(["open" if sys.platform == "darwin" else "xdg-open", str(path.absolute())]):
            raise FileError(say("No program could open {path}: none is set up for it.", path=path))
    except OSError as error:
        raise FileError(
            say("No program could open {path}: {reason}.", path=path, reason=reason(error))
        ) from error


@contextmanager
def without_our_libraries() -> Iterator[dict[str, str]]:
    """Start any other program inside this, with this environment. Otherwise it would load the
    libraries that the executable carries in place of its own."""
    environment, bundle = dict(os.environ), getattr(sys, "_MEIPASS", None)
    if sys.platform == "win32" and bundle:
        from ctypes import windll

        windll.kernel32.SetDllDirectoryW(None)
        try:
            yield environment
        finally:
            windll.kernel32.SetDllDirectoryW(bundle)  # for the modules that we have yet to import
        return
    if bundle:
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    yield environment


def _start(command: list[str]) -> int:
    """The exit status, or 0 if it is still running, as an opener may be until its viewer closes."""
    quiet = subprocess.DEVNULL
    with without_our_libraries() as outside:
        opener = subprocess.Popen(
            command, env=outside, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True
        )
    try:
        return opener.wait(3)
    except subprocess.TimeoutExpired:
        return 0
