"""Backup files: gzipped lines of JSON, whose checksum shows damage before anything is changed.

The first line gives the format, and each of the others is one item. Only a line has a limit, so
a backup can never grow too large to restore.
"""

import gzip
import zlib
from collections.abc import Container, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

import msgspec

from game.progress.progress import Item
from game.storage.formats.database import FORMAT
from game.storage.items.damage import Damaged, reading
from game.storage.items.merging import merge_into
from game.system.files import FileError, reason, write_whole
from game.text.messages import say

SUFFIX = ".kakurasu-backup"
LONGEST_LINE = 200 * 2**20  # format 1 is a single line
_GZIP_FAULTS = (gzip.BadGzipFile, zlib.error, EOFError)
_DECODER = msgspec.json.Decoder(Item)


class _Heading(msgspec.Struct):
    kakurasu_backup: int


_HEADING = msgspec.json.encode(_Heading(FORMAT)) + b"\n"


class Backup:
    """A backup being made. Each item is compressed as it comes, so it takes little memory."""

    def __init__(self) -> None:
        self.line_hashes: set[int] = set()
        self._gzip = zlib.compressobj(level=1, wbits=16 + zlib.MAX_WBITS)
        self._packed = bytearray(self._gzip.compress(_HEADING))

    def add(self, items: Iterable[Item]) -> None:
        for item in items:
            line = _line_of(item)
            self.line_hashes.add(hash(line))
            self._packed += self._gzip.compress(line)

    def write(self, path: Path, *, replace: bool) -> None:
        write_whole(path, bytes(self._packed + self._gzip.flush()), replace=replace)


def write_backup(path: Path, items: Iterable[Item], *, replace: bool = False) -> None:
    backup = Backup()
    backup.add(items)
    backup.write(path, replace=replace)


def is_backup(path: Path) -> bool:
    """Tell a backup by how it starts, whatever its name. It may yet prove to be damaged."""
    with suppress(OSError, *_GZIP_FAULTS):
        if path.is_file():
            with gzip.open(path) as stream:
                return b'"kakurasu_backup"' in stream.read(64)
    return False


def first_item(path: Path) -> Item | None:
    """Read a backup's first item quickly, unchecked. Format 1 has no first item."""
    with suppress(OSError, *_GZIP_FAULTS, Damaged), reading(), gzip.open(path) as stream:
        found = msgspec.json.decode(stream.read(len(_HEADING)), type=_Heading).kakurasu_backup
        if 1 < found <= FORMAT:
            return next(iter(_decoded(found, [stream.readline(LONGEST_LINE)])))
    return None


def read_backup(path: Path, known_hashes: Container[int] = ()) -> list[Item]:
    """Read and check a backup's items, passing over the lines that are already known."""
    from game.storage.formats import format_1  # Launch need not wait for these.
    from game.storage.items.checks import checked

    try:
        with reading(), gzip.open(path) as stream:
            lines = _lines(stream, path)
            first = next(lines, b"")
            found = msgspec.json.decode(first, type=_Heading).kakurasu_backup
            if found > FORMAT:
                raise FileError(
                    say(
                        "{path} is from a newer Kakurasu. Update the game to restore it.", path=path
                    )
                )
            if found == 1:
                items = format_1.items_from_backup(first)
            else:
                unknown = (line for line in lines if hash(line) not in known_hashes)
                items = [*map(checked, _decoded(found, unknown))]
            return [*merge_into({}, items).values()]
    except (*_GZIP_FAULTS, Damaged) as error:
        raise FileError(
            say("{path} is damaged, or is not a Kakurasu backup. Nothing was changed.", path=path)
        ) from error
    except OSError as error:
        raise FileError(
            say("{path} cannot be read: {reason}.", path=path, reason=reason(error))
        ) from error


def _decoded(format_: int, lines: Iterable[bytes]) -> Iterable[Item]:
    if format_ == FORMAT:
        return map(_DECODER.decode, lines)
    from game.storage.formats import format_2  # Only an old backup waits for this.

    return format_2.converted(lines)


def line_hashes(items: Iterable[Item]) -> set[int]:
    return {hash(_line_of(item)) for item in items}


def _line_of(item: Item) -> bytes:
    return msgspec.json.encode(item) + b"\n"


def _lines(stream: gzip.GzipFile, path: Path) -> Iterator[bytes]:
    while line := stream.readline(LONGEST_LINE + 1):
        if len(line) > LONGEST_LINE:
            raise FileError(
                say("{path} has a line over the limit of 200 MB. Nothing was changed.", path=path)
            )
        yield line


def backups_in(folder: Path) -> list[Path]:
    """List a folder's backups by name, which puts the newest first if the clock was right."""
    try:
        return sorted(folder.glob(f"*{SUFFIX}"), key=lambda path: path.stem, reverse=True)
    except OSError:
        return []
