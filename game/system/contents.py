"""Read a file or a stream, and tell text from an image by its first bytes, never by its name."""

import json
import re
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO, NamedTuple, TypeAlias

from engine.formats.fields import LARGEST_IMAGE_FILE, LARGEST_INPUT, Cause, ReadError, Reading
from engine.formats.scan import Watcher, unwatched
from engine.formats.text import read_puzzles
from game.system.files import reason

_PNG_OR_JPEG = re.compile(rb"\x89PNG|\xff\xd8\xff")
_NOT_PUZZLES = {
    Cause.PDF: re.compile(rb"%PDF-"),
    Cause.DOCUMENT: re.compile(rb"PK\x03\x04|\xd0\xcf\x11\xe0|\{\\rtf|\x1f\x8b|7z\xbc\xaf|Rar!"),
    Cause.OTHER_IMAGE: re.compile(
        rb"GIF8[79]a|RIFF.{4}WEBP|BM.{4}\0{4}|II\*\0|MM\0\*|.{4}ftyp(?:hei|mif|avi)", re.S
    ),
}


class ImageData(NamedTuple):
    """An image that the player gave is held as bytes until it is read."""

    data: bytes  # a PNG or a JPEG or, with a size, red, green, blue and opacity
    size: tuple[int, int] | None = None


Content: TypeAlias = str | ImageData


def readings_in(content: Content, watcher: Watcher = unwatched) -> Iterable[Reading]:
    """Find the puzzles in text or in an image, or raise ReadError."""
    if isinstance(content, str):
        return read_puzzles(content, watcher)
    from game.system.images import readings_in_image

    return readings_in_image(content.data, content.size, watcher)


def read_file(path: Path) -> Content:
    """Return the text or the image in a file, or raise ReadError."""
    try:
        if path.is_dir():  # Windows reports this as a lack of permission
            raise ReadError(Cause.FOLDER)
        with path.open("rb") as stream:
            return read_stream(stream)
    except OSError as error:
        raise ReadError(Cause.UNREADABLE, quoted=reason(error)) from error


def read_standard_input() -> Content:
    """A program may have been started with none, which reads as empty text."""
    return read_stream(sys.stdin.buffer) if sys.stdin else ""


def read_stream(stream: BinaryIO) -> Content:
    """Return the text or the image in a stream, reading no more than the limit for its kind."""
    try:
        data = stream.read(LARGEST_INPUT + 1)
        if is_image := _PNG_OR_JPEG.match(data):
            data += stream.read(LARGEST_IMAGE_FILE - LARGEST_INPUT)
    except OSError as error:
        raise ReadError(Cause.UNREADABLE, quoted=reason(error)) from error
    for cause, signature in _NOT_PUZZLES.items():
        if signature.match(data):
            raise ReadError(cause)
    if len(data) > (limit := LARGEST_IMAGE_FILE if is_image else LARGEST_INPUT):
        raise ReadError(Cause.TOO_LARGE, counts=(limit,))
    if is_image:
        return ImageData(data)
    # JSON's rule covers what Notepad and PowerShell write: UTF-8, -16 and -32, with a mark or not.
    return data.decode(json.detect_encoding(data), errors="replace")
