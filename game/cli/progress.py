"""The commands that work on the player's saved progress."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date

from game.model.phrases import clock_time
from game.model.slots import LEVEL
from game.services.backups import read_backup, write_backup
from game.services.saves import Saves
from game.system.files import FileError
from game.system.paths import data_folder


@contextmanager
def _saves() -> Iterator[Saves]:
    saves = Saves(data_folder())
    try:
        yield saves
    finally:
        saves.close()
        for notice in saves.file.notices:
            print(f"kakurasu: {notice}", file=sys.stderr)


def stats(options: Namespace) -> int:
    today = date.today()
    with _saves() as saves:
        figures, top_ten = saves.stats(), saves.top_ten()
        if not saves.file.is_readable:
            raise FileError(saves.file.problem)
    totals = {
        "solved": figures.solved,
        "stars": figures.stars,
        "streak": figures.streak(today),
        "best_streak": figures.best_streak,
        "levels_solved": figures.solved_among(f"{LEVEL}/"),
        "best_rush": top_ten[0].score if top_ten else 0,
    }
    if options.json:
        kinds = [
            kind._asdict()
            | {
                "weekly_medians": {
                    str(w): t for w, t in figures.weekly_medians(kind, today).items()
                }
            }
            for kind in figures.kinds
        ]
        hinted = {technique.id: count for technique, count in figures.most_hinted}
        print(json.dumps({**totals, "kinds": kinds, "hinted": hinted}))
        return 0
    for name, figure in totals.items():
        print(f"{name.replace('_', ' ').capitalize():<16}{figure:>8,}")
    if figures.kinds:
        print(f"\n{'':<16}{'Solved':>8}{'Stars':>8}{'Best':>9}{'Median':>9}")
    for kind in figures.kinds:
        times = f"{clock_time(kind.best_seconds):>9}{clock_time(kind.median_seconds):>9}"
        print(f"{kind.title:<16}{kind.solved:>8,}{kind.stars:>8,}{times}")
    if figures.most_hinted:
        print("\nMost often hinted")
    for technique, count in figures.most_hinted:
        print(f"{technique.title:<16}{count:>8,}")
    return 0


def backup(options: Namespace) -> int:
    with _saves() as saves:
        records = saves.everything()
    write_backup(options.file, records, replace=options.force)
    print(f"Backed up {records.summary} to {options.file}")
    return 0


def restore(options: Namespace) -> int:
    records = read_backup(options.file)
    with _saves() as saves:
        print(saves.merge(records))
    return 0


COMMANDS: dict[str, Callable[[Namespace], int]] = {
    "stats": stats,
    "backup": backup,
    "restore": restore,
}
