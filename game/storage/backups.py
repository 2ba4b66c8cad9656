"""Backup files: gzipped lines of JSON, whose checksum shows damage before anything is changed.

The first line gives the format, and each of the others is one item. Only a line has a limit, so
a backup can never grow too large to restore.
"""

import gzip
import zlib
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from io import BytesIO
from itertools import chain
from pathlib import Path

import msgspec

from game.progress.progress import Item
from game.storage import format_1
from game.storage.checks import Damaged, checked, reading
from game.storage.database import FORMAT
from game.storage.merging import Items, key_of, merge_into
from game.system.files import FileError, reason, write_whole
from game.text.messages import say

SUFFIX = ".kakurasu-backup"
LONGEST_LINE = 200 * 2**20  # format 1 is a single line
AUTOMATIC_KEPT = 5
_AUTOMATIC = "backups"  # the folder beside the save


class _Heading(msgspec.Struct):
    kakurasu_backup: int


def write_backup(path: Path, items: Iterable[Item], *, replace: bool = False) -> None:
    packed = BytesIO()
    with gzip.open(packed, "wb", compresslevel=1) as stream:
        for line in map(msgspec.json.encode, chain([_Heading(FORMAT)], items)):
            stream.write(line + b"\n")
    write_whole(path, packed.getvalue(), replace=replace)


def is_backup(path: Path) -> bool:
    """By how it starts, whatever its name. It may yet prove to be damaged."""
    with suppress(OSError, EOFError, zlib.error):
        if path.is_file():
            with gzip.open(path) as stream:
                return b'"kakurasu_backup"' in stream.read(64)
    return False


def read_backup(path: Path, known: Items) -> list[Item]:
    """Its items that are not already known, each one checked."""
    try:
        with reading(), gzip.open(path) as stream:
            lines = iter(lambda: _line(stream, path), b"")
            first = next(lines, b"")
            found = msgspec.json.decode(first, type=_Heading).kakurasu_backup
            if found > FORMAT:
                raise FileError(
                    say(
                        "{path} is from a newer Kakurasu. Update the game to restore it.", path=path
                    )
                )
            items = format_1.items_from_backup(first) if found < FORMAT else []
            for item in map(msgspec.json.Decoder(Item).decode, lines):
                if item != known.get(key_of(item)):
                    items.append(checked(item))
            return items
    except (gzip.BadGzipFile, zlib.error, EOFError, Damaged) as error:
        raise FileError(
            say("{path} is damaged, or is not a Kakurasu backup. Nothing was changed.", path=path)
        ) from error
    except OSError as error:
        raise FileError(
            say("{path} cannot be read: {reason}.", path=path, reason=reason(error))
        ) from error


def _line(stream: gzip.GzipFile, path: Path) -> bytes:
    line = stream.readline(LONGEST_LINE + 1)
    if len(line) > LONGEST_LINE:
        raise FileError(
            say("{path} has a line over the limit of 200 MB. Nothing was changed.", path=path)
        )
    return line


def backups_in(folder: Path) -> list[Path]:
    """By name, last first: the newest first, if the clock was right."""
    try:
        return sorted(folder.glob(f"*{SUFFIX}"), key=lambda path: path.stem, reverse=True)
    except OSError:
        return []


def backups_of(save: Path) -> list[Path]:
    return backups_in(save.with_name(_AUTOMATIC))


def write_automatic_backup(save: Path, items: Items, today: date) -> None:
    """Whatever an older backup holds is merged into this one before it is replaced or dropped."""
    folder, backups = save.with_name(_AUTOMATIC), backups_of(save)
    folder.mkdir(exist_ok=True)
    todays = [path for path in backups if path.name.startswith(str(today))]
    oldest = [path for path in backups if path not in todays][AUTOMATIC_KEPT - 1 :]
    taken_in = []
    for path in todays + oldest:
        with suppress(FileError):  # one that cannot be read is left as it is
            merge_into(items, read_backup(path, items))
            taken_in.append(path)
    names = (
        folder / f"{today}{f'-{n}' if n > 1 else ''}{SUFFIX}" for n in range(1, len(todays) + 2)
    )
    target = next(path for path in names if path in taken_in or path not in todays)
    write_backup(target, items.values(), replace=True)
    for path in {*taken_in} - {target}:
        path.unlink()
