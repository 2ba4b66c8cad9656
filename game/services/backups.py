"""Backup files: gzipped JSON, whose checksum shows damage before anything is changed."""

import gzip
import json
import zlib
from pathlib import Path
from typing import Any, TypeVar

from game.model.records import AttemptRow, DamagedRecord, Records
from game.model.results import Result, RushScore
from game.services.database import FORMAT
from game.system.files import FileError, reason, write_whole

SUFFIX = ".kakurasu-backup"
LARGEST_UNPACKED = 200 * 1024 * 1024

Row = TypeVar("Row", AttemptRow, Result, RushScore)


def write_backup(path: Path, records: Records, *, replace: bool = False) -> None:
    try:
        records.checked()
    except DamagedRecord as error:
        raise FileError(f"No backup was made, because {error}.") from error
    content = {
        "kakurasu_backup": FORMAT,
        "attempts": [row._asdict() for row in records.attempts],
        "results": [row._asdict() for row in records.results],
        "rush_scores": [row._asdict() for row in records.rush_scores],
        "values": records.values,
    }
    write_whole(path, gzip.compress(json.dumps(content).encode(), 6), replace=replace)


def read_backup(path: Path) -> Records:
    try:
        with gzip.open(path) as stream:
            data = stream.read(LARGEST_UNPACKED + 1)
        if len(data) > LARGEST_UNPACKED:
            raise FileError(
                f"{path} unpacks to more than the limit of 200 MB. Nothing was changed."
            )
        content = json.loads(data)
        if content["kakurasu_backup"] > FORMAT:
            raise FileError(f"{path} is from a newer Kakurasu. Update the game to restore it.")
        records = Records(
            [_row(AttemptRow, fields) for fields in content["attempts"]],
            [_row(Result, fields) for fields in content["results"]],
            [_row(RushScore, fields) for fields in content["rush_scores"]],
            {**content["values"]},
        )
        records.checked()
    except (
        gzip.BadGzipFile,
        zlib.error,
        EOFError,
        ValueError,
        LookupError,
        TypeError,
        RecursionError,
        DamagedRecord,
    ) as error:
        raise FileError(
            f"{path} is damaged, or is not a Kakurasu backup. Nothing was changed."
        ) from error
    except OSError as error:
        raise FileError(f"{path} cannot be read: {reason(error)}.") from error
    return records


def newest_backups(folder: Path) -> list[Path]:
    try:
        return sorted(
            folder.glob(f"*{SUFFIX}"), key=lambda path: path.stat().st_mtime, reverse=True
        )
    except OSError:
        return []


def _row(kind: type[Row], fields: dict[str, Any]) -> Row:
    row = kind(**fields)
    if [type(value) for value in row] != list(kind.__annotations__.values()):
        raise DamagedRecord(f"a {kind.__name__} has a field of the wrong type")
    return row
