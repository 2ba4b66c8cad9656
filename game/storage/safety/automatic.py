"""The automatic backups. Each begins with the item that was written last."""

from contextlib import suppress
from datetime import date
from itertools import count
from pathlib import Path

from game.progress.items.work import Work
from game.progress.progress import Item
from game.storage.formats.backups import SUFFIX, Backup, backups_in, first_item, read_backup
from game.storage.formats.database import Database
from game.storage.items.damage import Damaged, reading
from game.storage.items.merging import Items, merge_into
from game.system.files import FileError

DAYS_KEPT = 5
_FOLDER = "backups"  # beside the save


def backups_of(save: Path) -> list[Path]:
    return backups_in(save.with_name(_FOLDER))


def write_todays(save: Path, db: Database, waiting: list[Item], today: date) -> None:
    """Write today's backup, with all that an older one holds if that is replaced or dropped."""
    backup, lacking, taken_in = Backup(), Items(), []
    with db.transaction(to_write=False):
        db.check()
        backup.add(waiting)
        backup.add(db.everything())
        for path in _superseded(backups_of(save), today):
            with suppress(FileError):  # one that cannot be read is left as it is
                merge_into(lacking, _lacking(db, read_backup(path, backup.line_hashes)))
                taken_in.append(path)
    backup.add(lacking.values())
    folder = save.with_name(_FOLDER)
    folder.mkdir(exist_ok=True)
    stems = (str(today) if number == 1 else f"{today}-{number}" for number in count(1))
    paths = (folder / f"{stem}{SUFFIX}" for stem in stems)
    target = next(path for path in paths if path in taken_in or not path.exists())
    backup.write(target, replace=True)
    for path in {*taken_in} - {target}:
        path.unlink()


def _lacking(db: Database, backed_up: list[Item]) -> list[Item]:
    return [item for item in backed_up if not _is_old_draft(item) and db.lacks(item)]


def _is_old_draft(item: Item) -> bool:
    """Whether the item is the editor's one draft of format 2, which each later one replaced."""
    return isinstance(item, Work) and not any(version.visits for version in item.versions)


def _superseded(backups: list[Path], today: date) -> list[Path]:
    todays = [path for path in backups if path.name.startswith(str(today))]
    others = [path for path in backups if path not in todays]
    return todays + others[DAYS_KEPT - 1 :]


def lost_from(save: Path, db: Database) -> list[Item]:
    """Find what the backups hold and a save lacks, if its log was lost or an old copy put back."""
    lost: list[Item] = []
    with db.transaction(to_write=False):
        for path in backups_of(save):
            if _is_ahead(path, db):
                with suppress(FileError):
                    lost += _lacking(db, read_backup(path))
    return lost


def _is_ahead(backup: Path, db: Database) -> bool:
    written_last = first_item(backup)
    with suppress(Damaged), reading():
        return written_last is not None and bool(_lacking(db, [written_last]))
    return True  # one of the two is damaged, and reading the whole backup tells which
