"""This module writes down an error that the game did not expect."""

import platform
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game import VERSION
from game.system.paths import data_folder
from game.text.messages import say


def log_error(error: BaseException) -> str:
    """Log the error, and return what to tell the player."""
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S} Kakurasu {VERSION} on {platform.platform()}\n"
    entry = "".join([heading, *traceback.format_exception(error), "\n"])
    for folder in (data_folder, tempfile.gettempdir):
        with suppress(OSError):
            log = Path(folder()) / "kakurasu-errors.log"
            log.parent.mkdir(parents=True, exist_ok=True)
            with log.open("a", encoding="utf-8", errors="backslashreplace") as stream:
                stream.write(entry)
            return say("Something went wrong. The details are in {path}", path=log)
    return say("Something went wrong, and no log could be written: {error}", error=repr(error))
