"""Recovery never depends on the clock, and never shrinks what is kept."""

import random
import shutil
import sqlite3
import sys
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest

from engine.reasoning.techniques import Tier
from game.play.slots import Slot
from game.storage.formats import database
from game.storage.formats.backups import SUFFIX, read_backup
from game.storage.notices import FromNewerRelease
from game.storage.safety.automatic import DAYS_KEPT, backups_of
from game.storage.safety.recovery import set_aside
from game.system.files import FileError

from .computers import FIRST, NOON, SECOND, YEAR, level

PAGE_BYTES = 4096


def swapped(old, new):
    return lambda data: data.replace(old, new)


def flipped(offset, bit):
    return lambda data: data[:offset] + bytes([data[offset] ^ 1 << bit]) + data[offset + 1 :]


DAMAGE = {
    "junk": lambda data: b"not a database" * 99,
    "cut short": lambda data: data[: len(data) // 2],
    "one byte": lambda data: data[:1],
    "zeroed pages": lambda data: data[:PAGE_BYTES].ljust(len(data), b"\0"),
    "a garbled code": swapped(b"-c", b"-!"),
    "a changed time": swapped(b",2.0,", b",0.0,"),
    "a garbled date": swapped(b"-10T", b"-41T"),
    "a garbled schema": swapped(b"items", b"itams"),
    "a column that has gone": swapped(b"moves TEXT,", b"moves TEXT "),
    "a garbled move": swapped(b"0# 1# 2#", b"0# 1? 2#"),
    "a version that reads 2": flipped(63, 0),
    "a version that reads 1": flipped(63, 1),
    "a version that reads 7": flipped(63, 2),
    "a version that reads 259": flipped(62, 0),
    "a header that says read-only": flipped(18, 2),
}


def spoil(game, damage):
    game.file.write_bytes(damaged := damage(game.file.read_bytes()))
    return damaged


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_save_is_set_aside_and_everything_comes_back(start, damage):
    game = start().open(FIRST).solve().open(SECOND).shade(0, 1, 2)
    before = game.everything
    game.saves.close()
    damaged = spoil(game, damage)
    game = start().open(SECOND)
    (aside,) = game.folder.glob("damaged-*.sqlite3")
    assert aside.read_bytes() == damaged and "back from the automatic backups" in game.told
    assert game.everything == before
    game.shade(3).relaunch()
    assert not (game.told or game.saves.problem) and game.open(SECOND).board == "####"


@pytest.mark.skipif(sys.platform != "linux", reason="open files are listed in /proc")
@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_save_is_closed_first_as_windows_requires(start, damage, monkeypatch):
    def set_aside_if_closed(path):
        assert path not in [each.resolve() for each in Path("/proc/self/fd").iterdir()]
        return set_aside(path)

    game = start().open(FIRST).solve().open(SECOND).shade(0, 1, 2)
    game.saves.close()
    spoil(game, damage)
    monkeypatch.setattr("game.storage.safety.recovery.set_aside", set_aside_if_closed)
    assert "set aside" in start().open(SECOND).told


def test_no_flipped_bit_loses_or_changes_anything(start, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda descriptor: None)
    game = start().open(FIRST).solve().open(SECOND).shade(0, 1, 2)
    before = game.everything
    game.saves.close()
    sound, rng = game.file.read_bytes(), random.Random(1)
    in_use = [offset for offset, byte in enumerate(sound) if byte]
    for offset in [*range(16, 100, 2), *rng.sample(in_use, 100)]:
        for path in game.folder.glob("*.sqlite3*"):
            path.unlink()
        game.file.write_bytes(flipped(offset, rng.randrange(8))(sound))
        game.launch()
        assert game.progress.stats.solved == 1 and game.everything == before, offset
        assert game.open(SECOND).shade(3).board == "####" and not game.saves.problem, offset
        game.crash()


@pytest.mark.parametrize("lose", [lambda file: file.unlink(), lambda file: file.write_bytes(b"")])
def test_a_missing_or_emptied_save_comes_back_from_the_backup(start, lose):
    game = start().open(FIRST).solve()
    game.saves.close()
    lose(game.file)
    game = start()
    assert "save was missing" in game.told and game.progress.stats.solved == 1


def test_what_a_damaged_save_still_holds_is_kept_with_the_backup(start):
    game = start().open(SECOND).shade(0, 1, 2)
    game.relaunch()
    game.open(SECOND).shade(3).open(FIRST).solve().crash()  # with no newer backup
    spoil(game, DAMAGE["a garbled move"])
    game = start().open(SECOND)
    assert "damaged" in game.told and game.progress.stats.solved == 1
    assert game.board == "####" and game.undone == {"", "#", "##", "###", "####"}


def test_a_save_that_has_lost_its_last_page_keeps_every_win_on_the_others(start):
    game = start()
    for number in range(1, 31):
        game.open(level(number)).solve()
    game.crash()
    left = spoil(game, lambda data: data[:-PAGE_BYTES])
    whole = [key for key in read_keys(game, "result") if f'["result","{key}"'.encode() in left]
    assert len(whole) > 20 and {*whole} <= {*read_keys(start(), "result")}


def read_keys(game, kind):
    return [item.id for item in game.progress.items if item.__struct_config__.tag == kind]


@pytest.mark.parametrize(("offset", "bit"), [(0, 1), (16, 1), (21, 1), (47, 3)])
def test_a_garbled_header_costs_nothing_even_with_no_backup(start, offset, bit):
    game = start().open(FIRST).solve().open(SECOND).shade(0, 1)
    before = game.everything
    game.crash()
    spoil(game, flipped(offset, bit))
    assert start().everything == before


def test_rows_beyond_a_hole_are_salvaged_too(start):
    game = start()
    for number in range(1, 31):
        game.open(level(number)).solve()
    game.crash()
    data, wins = game.file.read_bytes(), read_keys(game, "result")
    hole = data.rindex(f'["result","{wins[15]}"'.encode()) // PAGE_BYTES * PAGE_BYTES
    spoil(game, lambda _: data[:hole] + bytes(PAGE_BYTES) + data[hole + PAGE_BYTES :])
    found = set(read_keys(start(), "result"))
    assert {wins[0], wins[-1]} <= found
    lost = data[hole : hole + PAGE_BYTES]  # some builds of SQLite leave stale copies elsewhere
    assert found >= {key for key in wins if f'["result","{key}"'.encode() not in lost}


def test_a_lost_result_is_made_again_from_its_board(start):
    game = start().open(Slot.daily(NOON.date(), Tier.EASY), FIRST).hint().solve()
    before = game.everything
    game.crash()
    spoil(game, swapped(b'["result"', b'["rasult"'))
    game = start()
    assert "no automatic backup" in game.told and game.everything == before


def test_damage_to_a_puzzle_that_is_not_opened_is_found_by_the_backup(start):
    game = start().open(SECOND).shade(0, 1, 2)
    game.saves.close()
    spoil(game, DAMAGE["a garbled move"])
    game = start().open(FIRST).shade(4)
    game.wait(25)
    game.wait(3)
    assert "damaged" in game.told and start().open(FIRST).board == "....#"
    assert start().open(SECOND).undone == {"", "#", "##", "###"}


def test_what_is_in_memory_outlives_damage_during_play(start):
    game = start().open(FIRST).solve().open(SECOND).shade(0)
    with closing(sqlite3.connect(game.file)) as other:
        other.executescript("DROP TABLE items; DROP TABLE pages")
    game.shade(1)
    later = start().open(SECOND)
    assert "damaged" in game.told and later.undone == {"", "#", "##"}
    assert later.progress.stats.solved == 1 and later.open(FIRST).attempt.is_solved


def test_a_kill_just_after_a_save_is_set_aside_loses_nothing(start):
    game = start().open(FIRST).solve()
    game.crash()
    game.file.rename(game.folder / "damaged-2027-03-10.sqlite3")
    assert start().progress.stats.solved == 1


def test_damage_twice_and_with_no_backup_overwrites_nothing(start, tmp_path):
    (tmp_path / "data").mkdir()
    for junk in ("first" * 999, "second" * 999):
        (tmp_path / "data" / "kakurasu.sqlite3").write_text(junk)
        game = start()
        assert "no automatic backup" in game.told
        game.saves.close()
    assert {path.read_text()[:5] for path in game.folder.glob("damaged-*")} == {"first", "secon"}


def test_a_backup_is_made_during_play_too(start):
    game = start().open(FIRST).shade(0)
    game.wait(10)
    assert not backups_of(game.file)
    game.wait(15)
    assert len(backups_of(game.file)) == 1


@pytest.mark.parametrize("error", [YEAR, -5 * YEAR], ids=["a year ahead", "years behind"])
@pytest.mark.parametrize("wrong_days", [range(1), range(7, 9)], ids=["first", "last"])
def test_a_wrong_date_costs_no_win(start, error, wrong_days):
    game = start()
    for day in range(9):
        game.now = NOON + timedelta(day) + (error if day in wrong_days else timedelta())
        game.open(level(day + 1)).solve().relaunch()
    game.crash()
    game.file.unlink()
    assert start().progress.stats.solved == 9 and len(backups_of(game.file)) == DAYS_KEPT


def test_a_backup_is_only_dropped_or_replaced_by_one_that_holds_it(start):
    game, elsewhere = start().open(FIRST).shade(0), start("elsewhere").open(SECOND).solve()
    game.relaunch()
    elsewhere.back_up().replace(*backups_of(game.file))
    for day in range(DAYS_KEPT + 2):
        game.now = NOON + timedelta(day)
        game.open(FIRST).shade(day + 1).saves._back_up_automatically()
    assert game.progress.stats.solved == 0 and len(backups_of(game.file)) == DAYS_KEPT
    for backup in backups_of(game.file):
        game.restore(backup)
    assert game.progress.stats.solved == 1


GOING_BACK = {
    "its log is lost": lambda log, old: log.unlink(),
    "a bit of its log is flipped": lambda log, old: log.write_bytes(flipped(99, 0)(old)),
    "an old log is put back": lambda log, old: log.write_bytes(old),
}


@pytest.mark.parametrize("go_back", GOING_BACK.values(), ids=GOING_BACK)
def test_a_save_that_has_gone_back_in_time_catches_up_with_its_backups(start, tmp_path, go_back):
    game = start().open(SECOND).shade(0)
    game.relaunch()
    game.open(FIRST).solve()
    old = Path(f"{game.file}-wal").read_bytes()
    game.open(level(3)).solve().open(SECOND).shade(1).wait(25)
    killed = shutil.copytree(game.folder, tmp_path / "killed")
    go_back(killed / f"{game.file.name}-wal", old)
    later = start("killed")
    assert "had lost some progress" in later.told and later.everything == game.everything
    later.relaunch()
    assert not later.told and later.progress.stats.solved == 2


def test_an_old_copy_of_the_save_catches_up_with_the_backups(start):
    game = start().open(FIRST).shade(0)
    game.saves.close()
    stale = game.file.read_bytes()
    start(now=NOON - YEAR).open(SECOND).solve().saves.close()
    game.file.write_bytes(stale)  # as a file-syncing tool might
    assert start().progress.stats.solved == 1


@pytest.mark.parametrize("lose", [Path.unlink, lambda file: file.write_text("junk")])
def test_no_progress_is_said_to_be_back_from_backups_that_cannot_be_read(start, lose):
    game = start().open(FIRST).solve()
    game.saves.close()
    backups_of(game.file)[0].write_text("junk")
    lose(game.file)
    told = start().told
    assert "no automatic backup" in told and "is back" not in told


def test_a_first_win_that_is_made_again_is_still_the_first(start):
    game = start().open(FIRST).hint().solve()
    first = game.win.result
    game.start_over().solve().other_board().crash()
    spoil(game, swapped(f'["result","{first.id}'.encode(), f'["rasult","{first.id}'.encode()))
    assert start().progress.stats.kinds[0].best_seconds is None


def test_a_backup_that_cannot_be_read_is_left_alone(start):
    game = start()
    (game.folder / "backups").mkdir()
    unreadable = game.folder / "backups" / f"{NOON.date()}{SUFFIX}"
    unreadable.write_text("perhaps from a newer release")
    for cell in range(3):
        game.open(FIRST).shade(cell).relaunch()
    (written,) = {*backups_of(game.file)} - {unreadable}
    assert unreadable.read_text() and read_backup(written) == [*game.everything.values()]


def make_newer(file):
    with closing(sqlite3.connect(file)) as db:
        db.execute(f"PRAGMA user_version = {database.FORMAT + 1}")
        db.execute(f"PRAGMA application_id = {database.STAMP + database.FORMAT + 1}")
        db.execute("ALTER TABLE items RENAME TO things")


def test_a_newer_save_is_left_untouched(start):
    game = start()
    game.saves.close()
    make_newer(game.file)
    before = game.file.read_bytes()
    game = start()
    assert not game.saves.is_readable
    with pytest.raises(FileError, match="newer Kakurasu"):
        game.back_up()
    game.open(FIRST).solve().wait(30)
    assert game.saves.problem == FromNewerRelease() and game.progress.stats.solved == 1
    assert start("elsewhere").restore(game.back_up()).results == 1  # as closing offers
    game.saves.close()
    assert game.file.read_bytes() == before and [*game.folder.iterdir()] == [game.file]


def test_a_save_that_a_newer_release_takes_over_is_not_called_damaged(start):
    game = start().open(FIRST).shade(0)
    make_newer(game.file)
    assert game.shade(1).board == "##"
    assert game.saves.problem == FromNewerRelease() and not game.told
