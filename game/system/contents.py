"""What a file or a stream holds, told by its first bytes and never by its name."""

import json
import re
from pathlib import Path
from typing import BinaryIO

from engine.formats.fields import LARGEST_INPUT, Cause, ReadError
from game.system.files import reason

_NOT_PUZZLES = {
    Cause.PDF: re.compile(rb"%PDF-"),
    Cause.DOCUMENT: re.compile(rb"PK\x03\x04|\xd0\xcf\x11\xe0|\{\\rtf|\x1f\x8b|7z\xbc\xaf|Rar!"),
    Cause.OTHER_PICTURE: re.compile(
        rb"GIF8[79]a|RIFF.{4}WEBP|BM.{4}\0{4}|II\*\0|MM\0\*|.{4}ftyp(?:hei|mif|avi)", re.S
    ),
}


def read_file(path: Path) -> str:
    try:
        if path.is_dir():  # Windows reports this as a lack of permission
            raise ReadError(Cause.FOLDER)
        with path.open("rb") as stream:
            return read_stream(stream)
    except OSError as error:
        raise ReadError(Cause.UNREADABLE, quoted=reason(error)) from error


def read_stream(stream: BinaryIO) -> str:
    data = stream.read(LARGEST_INPUT + 1)
    for cause, signature in _NOT_PUZZLES.items():
        if signature.match(data):
            raise ReadError(cause)
    if len(data) > LARGEST_INPUT:
        raise ReadError(Cause.TOO_LARGE)
    # JSON's rule covers what Notepad and PowerShell write: UTF-8, -16 and -32, with a mark or not.
    return data.decode(json.detect_encoding(data), errors="replace")
