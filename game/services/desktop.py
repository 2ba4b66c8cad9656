"""Handing a file or folder to the program that the desktop opens it with."""

import os
import subprocess
import sys
from pathlib import Path

from game.services.files import FileError, reason


def open_on_desktop(path: Path) -> None:
    try:
        if sys.platform == "win32":
            os.startfile(path)
        else:
            # A frozen build points the loader at its own libraries, which other programs must not
            # use.
            environment = dict(os.environ)
            if getattr(sys, "frozen", False):
                environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
            opener = "open" if sys.platform == "darwin" else "xdg-open"
            quiet = subprocess.DEVNULL
            subprocess.Popen(
                [opener, path.absolute()],
                env=environment,
                stdin=quiet,
                stdout=quiet,
                stderr=quiet,
                start_new_session=True,
            )
    except OSError as error:
        raise FileError(f"No program could be started to open {path}: {reason(error)}.") from error
