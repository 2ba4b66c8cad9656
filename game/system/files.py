"""Reading and writing the files that a player names."""

import json
import os
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from engine.formats.fields import ReadError
from engine.formats.text import LARGEST_INPUT, TOO_LARGE


class FileError(Exception):
    """A file that cannot be used. The message is for the player."""


def read_stream(stream: BinaryIO) -> str:
    data = stream.read(LARGEST_INPUT + 1)
    if len(data) > LARGEST_INPUT:
        raise ReadError(TOO_LARGE)
    # JSON's rule covers what Notepad and PowerShell write: UTF-8, -16 and -32, with a mark or not.
    return data.decode(json.detect_encoding(data), errors="replace")


def read_text(path: Path) -> str:
    try:
        if path.is_dir():  # Windows reports this as a lack of permission
            raise ReadError("this is a folder, not a puzzle file")
        with path.open("rb") as stream:
            return read_stream(stream)
    except OSError as error:
        raise ReadError(f"it cannot be read: {reason(error)}") from error


def write_whole(path: Path, data: bytes, *, replace: bool = False) -> None:
    """Write all of `data` or nothing, and never over an existing file unless told to."""
    draft = path.parent / f".kakurasu-{os.urandom(4).hex()}.part"
    try:
        if not replace and path.exists():
            raise FileError(f"{path} already exists. Choose another name, or add --force.")
        with draft.open("xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise FileError(f"{path} cannot be written: {reason(error)}.") from error


def new_path(folder: Path, stem: str, suffix: str) -> Path:
    """A name that nothing in the folder has yet. The folder is made if need be."""
    names = (f"{stem}{suffix}" if n == 1 else f"{stem}-{n}{suffix}" for n in count(1))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        return next(folder / name for name in names if not (folder / name).exists())
    except OSError as error:
        raise FileError(f"The folder {folder} cannot be used: {reason(error)}.") from error


def reason(error: Exception) -> str:
    text = error.strerror if isinstance(error, OSError) and error.strerror else str(error)
    return text[:1].lower() + text[1:]
