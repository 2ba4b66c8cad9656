"""Bringing records in from elsewhere: a backup, or what is left of a damaged save."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from game.model.records import AttemptRow, DamagedRecord, Records
from game.model.results import Result, RushScore
from game.services.database import (
    NewerFormat,
    attempts,
    connect_to_read,
    put,
    rush_scores,
    values,
    writing,
)


def _claim_to_stand(row: AttemptRow) -> tuple[bool, float]:
    """The later of two boards stands, unless it is blank."""
    return bool(row.marks.strip(".")), row.saved_at


def merge(db: sqlite3.Connection, incoming: Records) -> Records:
    """Add records from elsewhere, losing nothing on either side. Returns those that were new."""
    with writing(db):
        rows = []
        for row in incoming.attempts:
            here = attempts(db, "slot = ?", row.slot)
            if not here:
                rows.append(row)
            elif here[0] != row:
                older, newer = sorted((row, here[0]), key=_claim_to_stand)
                rows += {newer.joined(older)} - {here[0]}
        known = {key for (key,) in db.execute("SELECT id FROM results")}
        wins = [result for result in incoming.results if result.id not in known]
        # A run is saved as it goes, so of two records of one run the longer is the later.
        lengths = {run.id: run.seconds for run in rush_scores(db)}
        runs = [run for run in incoming.rush_scores if run.seconds > lengths.get(run.id, -1)]
        chosen_here = values(db)
        choices = {key: value for key, value in incoming.values.items() if key not in chosen_here}
        put(db, added := Records(rows, wins, runs, choices))
    return added


def salvage(path: Path) -> Records:
    """The records of a damaged save that can still be read."""
    found, unreadable = (
        Records(),
        (sqlite3.Error, DamagedRecord, NewerFormat, ValueError, TypeError),
    )
    with suppress(*unreadable), closing(connect_to_read(path)) as db:
        with suppress(*unreadable):
            found.values = values(db)
        for table, kind in (
            ("results", Result),
            ("attempts", AttemptRow),
            ("rush_scores", RushScore),
        ):
            with suppress(*unreadable):
                for fields in db.execute(f"SELECT * FROM {table}"):
                    with suppress(*unreadable):
                        one = Records()
                        getattr(one, table).append(kind._make(fields))
                        getattr(found, table).extend(getattr(one.checked(), table))
    return found
