"""Nothing is lost to a restart, a second copy of the game or a failing disk."""

import ctypes
import os
import shutil
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing, contextmanager
from pathlib import Path
from subprocess import PIPE
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from conftest import ROOT
from engine.rules.puzzle import Mark
from game.play import commands
from game.play.attempt import Attempt
from game.play.commands import Place, Redo, Undo
from game.play.position import Way
from game.play.slots import Slot, Source
from game.progress.settings import Settings
from game.storage.items.board_writer import BoardWriter, When
from game.storage.items.moves import PAGE
from game.storage.notices import CannotSave
from game.storage.safety import syncing
from game.storage.saves import WRITERS_KEPT
from game.system.files import FileError, write_whole

from .computers import BY_HAND, FIRST, NOON, SECOND, YEAR, level, made

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files and limits")


def assert_same(one, other):
    assert replace(one, history=None) == replace(other, history=None)
    assert one.history.last.path() == other.history.last.path()
    assert one.history.current.place == other.history.current.place


def test_a_board_left_long_ago_is_let_go_and_plays_on_whole(start):
    game = start().open(FIRST).shade(0, 1)
    left = game.attempt
    for number in range(WRITERS_KEPT):
        assert game.saves.latest(game.open(level(2 + number)).shade(0).attempt) is game.attempt
    game.attempt = game.saves.latest(left)
    assert game.attempt is not left
    assert_same(game.attempt, left)
    game.shade(2)
    assert start().open(FIRST).undone == {"###", "##", "#", ""}
    assert not game.progress.has_other_board(FIRST)


def test_every_move_is_saved_at_once_with_its_history_time_and_hints(start):
    game = start().open(FIRST).hint().shade(0, 1)
    game.attempt = replace(game.attempt, hinted_from=game.attempt.solution, has_several=True)
    game.do(Place((2,), Mark.CROSSED, in_trial=True), Place((3,), Mark.SHADED, True), Undo())
    resumed = start().open(FIRST)  # the first was never closed
    assert_same(resumed.attempt, game.attempt)
    assert resumed.do(Redo(), commands.KeepTrial()).board == "##x#"


CELLS = st.lists(st.integers(0, 24), min_size=1, max_size=3).map(tuple)
WAYS = st.builds(
    Way, st.sampled_from(made(FIRST).puzzle.lines), st.sampled_from([(), (1, 4), (2, 3)])
)
COMMANDS = st.one_of(
    st.builds(Place, CELLS, st.sampled_from(Mark), st.booleans()),
    st.builds(commands.TryWay, WAYS),
    st.builds(commands.StrikeWay, WAYS),
    st.sampled_from([Undo(), Undo(), Redo(), commands.KeepTrial(), commands.DiscardTrial()]),
    st.just(commands.Reset()),
)


@given(st.lists(COMMANDS, min_size=1, max_size=25))
def test_any_history_reads_back_as_it_was(played):
    attempt = Attempt.of(FIRST, made(FIRST))
    writer = BoardWriter.begun(attempt, When())
    for order, command in enumerate(played):
        attempt = attempt.apply(command, BY_HAND).attempt
        writer.snapshot(attempt, When(order, order))
    assert_same(BoardWriter.resumed(FIRST, writer.board).attempt, attempt)


def test_a_drag_is_one_move_and_a_cancelled_one_is_none(start):
    game = start().open(FIRST).shade(4)
    before = game.attempt.history
    game.do(*[Place(tuple(range(n)), Mark.SHADED, drag_start=before) for n in (1, 2, 3)])
    assert start().open(FIRST).undone == {"", "....#", "###.#"}
    game.do(commands.CancelDrag(before))
    assert start().open(FIRST).attempt.history.last.place == 1


def test_a_move_late_in_a_long_game_writes_no_more_than_an_early_one(start):
    def rows_written(command):
        before = game.saves._file._db.sql.total_changes
        game.do(command)
        return game.saves._file._db.sql.total_changes - before

    game, marks = start().open(FIRST), [Mark.SHADED, Mark.CROSSED] * 2 * PAGE
    assert {rows_written(Place((0,), mark)) for mark in marks} == {2}
    game.do(*[Undo()] * (PAGE + 1)).shade(1)
    assert_same(start().open(FIRST).attempt, game.attempt)


def test_boards_are_listed_by_their_last_move_whatever_the_clock_says(start):
    game = start()
    for number in (1, 2, 3):
        game.open(level(number)).shade(0)
        game.now -= YEAR
    game.open(level(2)).shade(1).open(level(1)).hint().open(level(4)).keep()
    game.open(level(5)).solve().relaunch()
    assert game.progress.in_progress() == [level(2), level(3), level(1)]
    assert game.progress.in_progress(Source.FREE) == []
    outline = game.progress.outline(level(2))
    assert (outline.marks[:3], outline.seconds, outline.is_in_progress) == ((1, 1, 0), 2, True)
    assert not game.progress.outline(level(5)).is_in_progress
    assert game.progress.outline(level(6)) is None


def test_opened_and_free_puzzles_are_found_again(start):
    game, opened, free = start(), Slot.opened(made(FIRST).puzzle), Slot.free(made(SECOND).puzzle)
    game.open(opened, FIRST).keep().open(free, SECOND).solve().relaunch()
    assert game.progress.opened() == [opened]
    assert [game.progress.slot_holding(slot.group) for slot in (opened, free)] == [opened, free]
    assert game.open(free, SECOND).attempt.is_solved and game.progress.win(free) == game.win


def test_values_and_settings_are_remembered_and_a_misfit_is_passed_over(start):
    saves = start().saves
    saves.remember("window/size", (900, 700))
    saves.change_setting("music_volume", 0)
    saves.change_setting("theme", "plaid")
    later = start().progress
    assert later.recall("window/size", tuple[int, int]) == (900, 700)
    assert later.recall("window/size", str) is later.recall("absent", str) is None
    assert later.settings == Settings(music_volume=0)


def test_two_copies_on_different_puzzles_lose_no_result_or_setting(start):
    one, other = start().open(FIRST), start().open(SECOND)
    one.saves.change_setting("theme", "light")
    other.saves.change_setting("mute", True)
    one.solve()
    other.solve()
    one.wait(3)
    for progress in (one.progress, start().progress):
        assert progress.stats.solved == 2
        assert progress.settings == Settings(theme="light", mute=True)


def test_two_copies_on_one_puzzle_keep_both_sets_of_moves(start):
    one, other = start().open(FIRST), start().open(FIRST)
    one.shade(0)
    other.shade(1)
    one.shade(2)
    assert one.board == "#.#" and start().open(FIRST).undone == {"", "#", ".#", "#.#"}


def test_an_idle_copy_does_not_roll_the_board_back_but_catches_up(start):
    busy = start().open(FIRST).shade(0)
    idle = start().open(FIRST)
    assert idle.saves.latest(idle.attempt) is idle.attempt
    busy.shade(1, 2)
    idle.attempt = idle.attempt.later_by(12)
    assert idle.keep().board == start().open(FIRST).board == "###"


def test_a_screen_left_open_on_an_earlier_move_catches_up(start):
    game = start().open(FIRST).shade(0)
    left_open = game.attempt
    assert game.shade(1).saves.latest(left_open) is game.attempt


def test_a_win_survives_the_other_copy_playing_on(start):
    one, other = start().open(FIRST), start().open(FIRST)
    one.solve()
    other.now += YEAR
    assert other.shade(0).board == "#" and start().progress.stats.record(FIRST).has_star
    assert other.solve().win.is_replay and start().progress.stats.solved == 1


def test_a_locked_save_is_tried_again(start):
    game = start().open(FIRST)
    with closing(sqlite3.connect(game.file, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        game.shade(0, 1)
        assert "Cannot save" in game.saves.problem.text and game.saves.is_behind
    game.wait(3)
    assert not (game.saves.problem or game.saves.is_behind) and start().open(FIRST).board == "##"


@contextmanager
def full_disk():
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@posix_only
def test_a_launch_on_a_full_disk_shows_the_progress_and_can_back_it_up(start):
    start().open(FIRST).solve().open(SECOND).shade(0).saves.close()
    with full_disk():
        game = start().open(SECOND)
        backed_up = game.everything
    assert (game.board, game.progress.stats.solved, len(backed_up)) == ("#", 1, 3)
    assert isinstance(game.saves.problem, CannotSave) and not game.saves.is_behind


def test_a_full_disk_is_named_as_the_cause(start):
    game = start()
    game.saves._file._db.sql.execute("PRAGMA max_page_count = 1")
    game.saves.remember("long", "x" * 9999)
    assert game.saves.problem.reason == "the disk is full"


@posix_only
def test_with_a_full_disk_play_goes_on_and_is_saved_once_there_is_room(start):
    game = start().open(FIRST)
    with full_disk():
        game.solve().open(SECOND).shade(0).wait(3)
    assert isinstance(game.saves.problem, CannotSave) and game.saves.is_behind
    assert (game.progress.stats.solved, game.progress.in_progress()) == (1, [SECOND])
    elsewhere = start("elsewhere")
    assert elsewhere.restore(game.back_up()).results == 1
    game.wait(3)
    later = start().open(SECOND)
    assert not game.saves.problem and (later.board, later.progress.stats.solved) == ("#", 1)


@contextmanager
def permissions_enforced():
    """Root may write anywhere, so on Linux this thread gives that up for a while."""
    if os.geteuid():
        yield
        return
    libc = ctypes.CDLL(None)
    header, sets = (ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)()
    assert libc.capget(header, sets) == 0
    effective, sets[0] = sets[0], 0
    assert libc.capset(header, sets) == 0
    try:
        yield
    finally:
        sets[0] = effective
        libc.capset(header, sets)


@posix_only
@pytest.mark.parametrize("folder_mode", [0o555, 0o755])
def test_a_read_only_save_is_read_and_then_saved_to_once_it_can_be(start, folder_mode):
    game = start().open(FIRST).shade(0)
    game.crash()
    with permissions_enforced():
        game.file.chmod(0o444)
        game.folder.chmod(folder_mode)
        game = start().open(FIRST)
        assert game.saves.is_readable and not game.saves.is_behind
        game.shade(1).wait(3)
        assert game.board == "##" and game.saves.problem and game.saves.is_behind
        game.folder.chmod(0o755)
        for path in game.folder.iterdir():
            path.chmod(0o644)
        game.wait(3)
    assert not (game.saves.problem or game.told) and start().open(FIRST).board == "##"


def test_a_folder_that_cannot_be_made_yet(start, tmp_path):
    (tmp_path / "data").write_text("in the way")
    game = start().open(FIRST).shade(0)
    assert "Cannot save" in game.saves.problem.text
    (tmp_path / "data").unlink()
    game.wait(3)
    assert not game.saves.problem and start().open(FIRST).board == "#"


@posix_only
def test_a_folder_deleted_during_play_is_made_again_with_everything_in_it(start):
    game = start().open(FIRST).solve().open(SECOND)
    shutil.rmtree(game.folder)
    game.shade(0)
    later = start().open(SECOND)
    assert (later.board, later.progress.stats.solved) == ("#", 1)
    assert later.open(FIRST).attempt.history.last.place == 2


def delete_the_log(game):
    Path(f"{game.file}-wal").unlink()


def pick_the_save_as_a_backup_and_run_stats(game):
    """Closing the file drops this process's locks, so `stats` tidies up as if it were alone."""
    with pytest.raises(FileError):
        game.restore(game.file)
    subprocess.run([sys.executable, "-m", "game", "stats"], cwd=ROOT, check=True)


@posix_only
@pytest.mark.parametrize("lose_log", [delete_the_log, pick_the_save_as_a_backup_and_run_stats])
def test_no_move_goes_into_a_log_that_was_deleted_during_play(start, tmp_path, lose_log):
    game = start().open(FIRST).shade(0).open(SECOND)
    lose_log(game)
    game.shade(1)
    shutil.copytree(game.folder, tmp_path / "killed")
    later = start("killed")
    assert (later.open(FIRST).board, later.open(SECOND).board) == ("#", ".#")
    assert not (game.saves.problem or game.told or later.told)


IDLE_COPY = """
from pathlib import Path
from game.storage.saves import Saves
saves = Saves(Path(input()))
input("open\\n")
"""


@posix_only
def test_saving_goes_on_when_the_log_is_deleted_under_two_copies(start):
    game, command = start().open(FIRST).shade(0), [sys.executable, "-c", IDLE_COPY]
    with subprocess.Popen(command, cwd=ROOT, stdin=PIPE, stdout=PIPE, text=True) as other:
        print(game.folder, file=other.stdin, flush=True)
        assert other.stdout.readline() == "open\n"
        delete_the_log(game)
        assert not game.shade(1).saves.problem
        other.communicate("\n")
    assert start().open(FIRST).board == "##"


def test_a_move_is_synced_soon_after_and_not_on_the_callers_thread(start, monkeypatch):
    def sync(descriptor):
        synced.append((threading.current_thread(), os.fstat(descriptor).st_size))
        has_synced.set()

    synced, has_synced = [], threading.Event()
    monkeypatch.setattr(syncing.os, "fsync", sync)
    game = start().open(FIRST).shade(0)
    assert has_synced.wait(20)
    thread, size = synced[0]
    assert thread is not threading.current_thread()
    assert size == os.path.getsize(f"{game.file}-wal") > 0


@posix_only
def test_on_macos_a_sync_goes_past_the_drives_cache(start, monkeypatch, tmp_path):
    asked = []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda descriptor, how: asked.append(how))
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    game = start().open(FIRST).shade(0)
    assert game.saves._file._db.sql.execute("PRAGMA checkpoint_fullfsync").fetchone() == (1,)
    game.crash()
    synced_logs = len(asked)
    write_whole(tmp_path / "backup", b"all")
    assert 0 < synced_logs < len(asked) and set(asked) == {51}


@pytest.mark.parametrize("longest_log", [syncing._LONGEST_LOG, 0], ids=["at launch", "when long"])
def test_no_move_has_to_start_the_log_which_waits_for_the_disk(start, monkeypatch, longest_log):
    def log_header():
        return Path(f"{game.file}-wal").read_bytes()[:32]

    game = start().open(FIRST).shade(0)
    if longest_log:
        game.relaunch()
    monkeypatch.setattr(syncing, "_LONGEST_LOG", longest_log)
    before = log_header()
    game.wait(1)
    game.saves._file._syncer.stop()
    started = log_header()
    game.open(FIRST).shade(1)
    assert before != started == log_header()


def test_a_win_is_recorded_once(start):
    game = start().open(FIRST).solve()
    assert game.saves.record_win(game.attempt, NOON) == game.win
    assert [key.split("/")[0] for key in game.everything].count("result") == 1
