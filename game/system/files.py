"""Writing the files that a player names."""

import errno
import os
import sys
from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path

from game.text.messages import say


class FileError(Exception):
    """A file that cannot be used. The message is for the player."""


def sync_to_disk(descriptor: int) -> None:
    """Wait until an open file is on the disk itself."""
    os.fsync(descriptor)
    if sys.platform != "win32":
        import fcntl

        if hasattr(fcntl, "F_FULLFSYNC"):  # macOS has it, since its fsync stops at a drive's cache
            with suppress(OSError):  # network drives do not offer it
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _require_absent(path: Path) -> None:
    if os.path.exists(path):
        raise FileError(
            say("{path} already exists. Choose another name, or add --force.", path=path)
        )


def write_whole(path: Path, data: bytes, *, replace: bool = False) -> None:
    """Write all of `data` or nothing, and never over an existing file unless told to."""
    write_together({path: data}, replace=replace)


def write_together(files: Mapping[Path, bytes], *, replace: bool = False) -> None:
    """Write files that belong together. None takes its name until all of them are on the disk."""
    drafts = {path: path.parent / f".kakurasu-{os.urandom(4).hex()}.part" for path in files}
    try:
        for path, data in files.items():
            if not replace:
                _require_absent(path)
            if path.is_dir():
                raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
            with drafts[path].open("xb") as stream:
                stream.write(data)
                stream.flush()
                sync_to_disk(stream.fileno())
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        raise FileError(
            say("{path} cannot be written: {reason}.", path=path, reason=reason(error))
        ) from error
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def new_path(folder: Path, stem: str, suffix: str) -> Path:
    """Find a name that nothing in the folder has yet, and make the folder if need be."""
    names = (f"{stem}{suffix}" if n == 1 else f"{stem}-{n}{suffix}" for n in count(1))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        return next(folder / name for name in names if not (folder / name).exists())
    except OSError as error:
        raise FileError(
            say(
                "The folder {folder} cannot be used: {reason}.", folder=folder, reason=reason(error)
            )
        ) from error


def reason(error: Exception) -> str:
    text = error.strerror if isinstance(error, OSError) and error.strerror else str(error)
    return text[:1].lower() + text[1:]
