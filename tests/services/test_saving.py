"""Nothing is lost: not to a restart, a second copy, a failing disk, damage or an error."""

import ctypes
import os
import shutil
import sqlite3
from contextlib import closing, contextmanager

import pygame
import pytest

from conftest import board
from game.app import loop
from game.model.slots import Slot
from game.scenes.common.routes import BackUp, Start
from game.services import database
from game.services.saves import Saves

FIRST, SECOND = (Start(Slot.level("5×5 Easy", number)) for number in (1, 2))


@pytest.fixture
def save(tmp_path):
    return tmp_path / "data" / "kakurasu.sqlite3"


@contextmanager
def permissions_enforced():
    """Root may write anywhere, so on Linux this thread gives that up for a while."""
    if os.geteuid():
        yield
        return
    libc, header, sets = (
        ctypes.CDLL(None),
        (ctypes.c_uint32 * 2)(0x20080522, 0),
        (ctypes.c_uint32 * 6)(),
    )
    assert libc.capget(header, sets) == 0
    effective, sets[0] = sets[0], 0
    assert libc.capset(header, sets) == 0
    try:
        yield
    finally:
        sets[0] = effective
        libc.capset(header, sets)


def undone(game):
    """Every board that Undo goes through."""
    boards = {board(game)}
    while game.control("Undo").command:
        game.press("U")
        boards.add(board(game))
    return boards


def test_every_move_is_saved_at_once_with_its_history_time_and_trial_marks(launch):
    game = launch(FIRST)
    game.wait(12)
    game.press("H", "S", "Right", "X", "Right", "T", "S", "Right", "S", "U")
    resumed = launch(FIRST)  # the first was never closed
    before, after = game.board.pen.attempt, resumed.board.pen.attempt
    assert after == before and (after.seconds, len(after.hinted)) == (12, 1)
    resumed.press("R", "K")
    assert board(resumed) == "#x##"


def test_closing_the_window_keeps_a_drag_under_way(launch):
    game = launch(FIRST)
    game.mouse_down(game.at(0))
    game.move(game.at(2))
    game.post(pygame.QUIT)
    assert not game.app.is_running
    game.close()
    assert board(launch(FIRST)) == "###"


def test_a_save_holds_its_sums_and_not_a_seed(launch, monkeypatch):
    game = launch()
    game.press("1", "S")
    monkeypatch.setattr("game.scenes.starting.make_dated", None)
    resumed = launch()
    resumed.press("1")
    assert resumed.board.pen.attempt.puzzle == game.board.pen.attempt.puzzle


def test_two_copies_on_different_puzzles_lose_no_result_or_setting(launch):
    one, other = launch(FIRST), launch(SECOND)
    one.saves.change_setting("theme", "dark")
    other.saves.change_setting("mute", True)
    one.solve()
    other.solve()
    later = launch().saves
    assert one.saves.stats().solved == later.stats().solved == 2
    assert (later.settings.theme, later.settings.mute) == ("dark", True)


def test_two_copies_on_one_puzzle_keep_both_sets_of_moves(launch):
    one, other = launch(FIRST), launch(FIRST)
    one.tap(0)
    other.tap(1)
    one.tap(2)
    assert undone(launch(FIRST)) == {"", "#", ".#", "#.#"}


def test_an_idle_copy_does_not_roll_the_board_back_and_catches_up_when_focused(launch):
    busy = launch(FIRST)
    busy.tap(0)
    idle = launch(FIRST)
    busy.tap(1, 2)
    idle.wait(12)
    idle.post(pygame.WINDOWFOCUSLOST)
    assert board(launch(FIRST)) == "###"
    idle.post(pygame.WINDOWFOCUSGAINED)
    assert board(idle) == "###"


def test_a_win_survives_the_other_copy_playing_on(launch):
    one, other = launch(FIRST), launch(FIRST)
    one.solve()
    other.tap(0)
    assert launch().saves.stats().best(FIRST.what.key).star
    other.tap(0)
    other.solve()
    assert launch().saves.stats().solved == 1


def test_a_locked_save_is_tried_again(launch, save):
    game = launch(FIRST)
    game.saves.file.write(lambda db: db.execute("PRAGMA busy_timeout = 0"))
    with closing(sqlite3.connect(save, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        game.tap(0)
        assert "Cannot save" in game.words
    game.wait(3)
    assert "Cannot save" not in game.words and board(launch(FIRST)) == "#"


@pytest.mark.skipif(os.name != "posix", reason="needs a limit on file sizes")
def test_with_a_full_disk_play_goes_on_and_is_saved_once_there_is_room(launch):
    import resource

    game, limits = launch(FIRST), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        game.solve()
        game.press("N", "S", "Esc")
        words = game.words
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert "Cannot save" in words and "1 of 750 solved" in words and "Continue" in words
    game.wait(3)
    later = launch(SECOND)
    assert "Cannot save" not in game.words and (board(later), later.saves.stats().solved) == (
        "#",
        1,
    )


@pytest.mark.skipif(os.name != "posix", reason="needs permissions on folders")
def test_a_read_only_folder_is_read_and_then_saved_to_once_it_can_be(launch, save):
    game = launch(FIRST)
    game.tap(0)
    game.close()
    with permissions_enforced():
        save.chmod(0o444)
        save.parent.chmod(0o555)
        game = launch(FIRST)
        game.tap(1)
        assert board(game) == "##" and "Cannot save" in game.words
        save.parent.chmod(0o755)
        save.chmod(0o644)
        game.wait(3)
    assert "Cannot save" not in game.words and board(launch(FIRST)) == "##"


def test_a_folder_that_cannot_be_made_yet(launch, save):
    save.parent.write_text("in the way")
    game = launch(FIRST)
    game.tap(0)
    assert "Cannot save" in game.words
    save.parent.unlink()
    game.wait(3)
    assert "Cannot save" not in game.words and board(launch(FIRST)) == "#"


@pytest.mark.skipif(os.name != "posix", reason="Windows does not delete open files")
def test_a_folder_deleted_during_play_is_made_again_with_everything_in_it(launch, save):
    game = launch(FIRST)
    game.solve()
    game.press("N")
    shutil.rmtree(save.parent)
    game.tap(0)
    later = launch(SECOND)
    assert (board(later), later.saves.stats().solved) == ("#", 1)


DAMAGE = {
    "junk": lambda data: b"not a database" * 99,
    "cut short": lambda data: data[: len(data) // 2],
    "emptied": lambda data: b"",
    "zeroed pages": lambda data: data[:4096].ljust(len(data), b"\0"),
    "a garbled code": lambda data: data.replace(b"-c", b"-!"),
    "a garbled difficulty": lambda data: data.replace(b"easy", b"eazy"),
    "a garbled date": lambda data: data.replace(b"-31T", b"-41T"),
    "a garbled schema": lambda data: data.replace(b"results", b"rasults"),
    "a garbled move": lambda data: data.replace(b"0# 1# 2#", b"0# 1? 2#"),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_save_is_set_aside_and_the_backup_takes_over(launch, save, damage):
    game = launch(FIRST)
    game.solve()
    game.press("N")
    game.tap(0, 1, 2)
    game.close()
    save.write_bytes(damaged := damage(save.read_bytes()))
    game = launch()
    game.go(SECOND)
    (aside,) = save.parent.glob("damaged-*.sqlite3")
    assert aside.read_bytes() == damaged and "back from the automatic backup" in game.words
    assert (board(game), game.saves.stats().solved) == ("###", 1)


def test_what_a_damaged_save_still_holds_is_kept_with_the_backup(launch, save):
    game = launch(SECOND)
    game.tap(0, 1, 2)
    game.close()
    game = launch(FIRST)
    game.solve()
    game.saves.file.close()  # with no newer backup
    save.write_bytes(save.read_bytes().replace(b"0# 1# 2#", b"0# 1? 2#"))
    game = launch(SECOND)
    assert "damaged" in game.words and (board(game), game.saves.stats().solved) == ("###", 1)


def test_damage_to_a_puzzle_that_is_not_opened_does_not_stop_the_backups_unseen(launch, save):
    game = launch(SECOND)
    game.tap(0, 1, 2)
    game.close()
    save.write_bytes(save.read_bytes().replace(b"0# 1# 2#", b"0# 1? 2#"))
    game = launch(FIRST)
    game.tap(4)
    for _ in range(2):
        game.wait(25)
        game.finish_work()
    assert "damaged" in game.words and (board(launch(FIRST)), board(launch(SECOND))) == (
        "....#",
        "###",
    )


def test_a_missing_save_comes_back_from_the_backup(launch, save):
    game = launch(FIRST)
    game.solve()
    game.close()
    save.unlink()
    game = launch()
    assert "save was missing" in game.words and "1 of 750 solved" in game.words


def test_damage_twice_and_with_no_backup_overwrites_nothing(launch, save):
    save.parent.mkdir()
    for junk in ("first" * 99, "second" * 99):
        save.write_text(junk)
        game = launch()
        assert "no automatic backup" in game.words
        game.close()
    assert {path.read_text()[:5] for path in save.parent.glob("damaged-*")} == {"first", "secon"}


def test_a_backup_is_made_during_play_too(launch, save):
    game = launch(FIRST)
    game.tap(0)
    game.wait(25)
    game.finish_work()
    assert len(list((save.parent / "backups").iterdir())) == 1


def test_a_newer_save_is_left_untouched(launch, save):
    launch(FIRST).close()
    with closing(sqlite3.connect(save)) as db:
        db.execute(f"PRAGMA user_version = {database.FORMAT + 1}")
    before = save.read_bytes()
    game = launch(FIRST)
    game.solve()
    game.wait(30)
    game.go(BackUp())
    game.press("G")
    assert "newer Kakurasu" in game.words and "Saved as" not in game.words
    game.close()
    assert save.read_bytes() == before and [*save.parent.iterdir()] == [save]


def test_an_unexpected_error_saves_logs_and_says_where(home, save, monkeypatch):
    def play_until_it_fails(app):
        home.app = app
        home.go(FIRST)
        home.mouse_down(home.at(0))
        raise ZeroDivisionError("for the test")

    alerts = []
    monkeypatch.setattr(loop, "Window", lambda size: home.window)
    monkeypatch.setattr(home.window, "alert", alerts.append)
    monkeypatch.setattr(loop, "_loop", play_until_it_fails)
    assert loop.run_game(None) == 2
    log, saves = save.parent / "kakurasu-errors.log", Saves(save.parent)
    assert alerts == [f"Your game is saved. Something went wrong. The details are in {log}"]
    assert (
        "ZeroDivisionError: for the test" in log.read_text() and saves.attempt(FIRST.what).marks[0]
    )
    saves.close()
