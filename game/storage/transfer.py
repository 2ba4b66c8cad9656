"""Backing up and restoring a whole save. Any thread may do either."""

from contextlib import suppress
from datetime import date
from pathlib import Path

from game.progress.items.base import Value
from game.progress.items.boards import SlotBoards
from game.progress.items.results import Result
from game.progress.items.work import Work
from game.progress.progress import Item
from game.storage.formats.backups import read_backup, write_backup
from game.storage.items.merging import Items, key_of, merge_into
from game.storage.notices import BackedUp, FromNewerRelease, Restored
from game.storage.safety import automatic
from game.storage.save_file import SaveFile
from game.system.files import FileError
from game.text.messages import say


def everything(file: SaveFile) -> Items:
    waiting = [*file.waiting.values()]
    try:
        with file.beside() as db, db.transaction(to_write=False):
            db.check()
            stored = [*db.everything()]
    except FileError:
        stored = [] if isinstance(file.problem, FromNewerRelease) else file.readable_part()
        # With no save to read, a backup is only worth making for moves that would be lost.
        if not (stored or file.has_play_waiting):
            raise
    return merge_into({}, stored + waiting)


def back_up(file: SaveFile, path: Path, replace: bool) -> BackedUp:
    items = everything(file).values()
    write_backup(path, items, replace=replace)
    kinds = [*map(type, items)]
    return BackedUp(path, kinds.count(Result), kinds.count(SlotBoards))


def back_up_automatically(file: SaveFile, today: date) -> None:
    waiting = [*file.waiting.values()]
    with suppress(FileError), file.beside() as db:  # the save itself reports a failing disk
        automatic.write_todays(file.path, db, waiting, today)


def restore(file: SaveFile, path: Path) -> Restored:
    items, restored = read_backup(path), Restored()
    try:
        with file.beside() as db, db.transaction(to_write=True):
            for item in items:
                # A setting already chosen on this computer stays.
                if not (isinstance(item, Value) and db.get(key_of(item))):
                    _count(restored, item, *db.merge(item))
    except FileError as error:
        raise FileError(say("{problem} Nothing was changed.", problem=error)) from error
    return restored


def _under_way(work: Work) -> int:
    return len([version for version in work.versions if version.content])


def _count(restored: Restored, incoming: Item, was: Item | None, now: Item) -> None:
    if now == was:
        return
    match was, now:
        case None, Result():
            restored.results += 1
        case SlotBoards(boards=(shown, *_)), SlotBoards(boards=(stands, *aside)):
            restored.puzzles += 1
            brought = incoming.boards if isinstance(incoming, SlotBoards) else ()
            was_played_on = any(board.follows(shown) for board in brought)
            if shown.length and shown.name in [board.name for board in aside]:
                restored.set_aside += 1
            elif shown.length and stands.marks != shown.marks and not was_played_on:
                restored.behind_undo += 1
        case _, SlotBoards():
            restored.puzzles += 1
        case Work() as before, Work() as after if _under_way(after) > max(_under_way(before), 1):
            restored.kept_twice += 1
        case _:
            restored.others += 1
