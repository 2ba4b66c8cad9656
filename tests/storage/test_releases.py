"""What a release has written opens whole in every later one. Each format adds two files."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from engine.reasoning.techniques import Tier
from game.play.commands import KeepTrial, Redo
from game.play.slots import Slot
from game.progress.runs import ArcadeMode
from game.progress.settings import Settings
from game.storage.database import FORMAT

from .computers import FIRST, picture

RELEASED = Path(__file__).with_name("released")
DAY = date(2026, 12, 31)


@pytest.fixture
def save(tmp_path):
    """A format 1 save, where the game will look for it."""
    (tmp_path / "data").mkdir()
    return Path(shutil.copy(RELEASED / "format-1.sqlite3", tmp_path / "data" / "kakurasu.sqlite3"))


def alter(save, script):
    with closing(sqlite3.connect(save)) as db:
        db.executescript(script)


def assert_whole(game):
    progress, stats = game.progress, game.progress.stats
    assert (stats.solved, stats.stars, len(stats.most_hinted)) == (2, 1, 1)
    assert stats.streaks.current(DAY) == 1
    assert stats.record(Slot.daily(DAY, Tier.EASY)) == (61, False, False, False)
    assert stats.record(FIRST) == (30, True, True, True) and progress.win(FIRST).has_par_medal
    assert [run.score for run in progress.top_ten(ArcadeMode.RUSH)] == [160]
    chosen = [
        saved != default for saved, default in zip(progress.settings, Settings(), strict=True)
    ]
    assert chosen[:18].count(False) == 1 and progress.settings.auto_finish
    assert progress.recall("window/size", tuple[int, int]) == (900, 700)
    assert progress.recall("lesson/rules", bool) and progress.recall("print/paper", str) == "letter"
    boards = {s.source: picture(game.saves.attempt(s).position) for s in progress.in_progress()}
    assert boards == {"daily": "#x", "weekly": "#", "monthly": "x", "free": "#", "opened": "#"}
    game.open(Slot.daily(DAY, Tier.MEDIUM), FIRST)
    assert (game.attempt.seconds, game.attempt.begun_on, game.attempt.par) == (20, DAY, None)
    assert game.do(Redo(), KeepTrial()).board == "#x#x"


@pytest.fixture(params=["sqlite3", "kakurasu-backup"])
def released(request, start, save):
    """The game, with one format's save opened or its backup restored."""

    def game_with(number):
        file = RELEASED / f"format-{number}.{request.param}"
        if request.param == "sqlite3":
            shutil.copy(file, save)
            return start()
        game = start("elsewhere")
        game.restore(file)
        return game

    return game_with


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_a_released_format_opens_whole(released, number):
    game = released(number)
    assert_whole(game)
    assert not game.told


def test_what_format_2_added_opens_whole(released):
    game = released(2)
    progress, position = game.progress, game.saves.attempt(Slot.weekly(DAY)).position
    assert (progress.settings.music_volume, progress.settings.board_music) == (20, True)
    assert progress.daily_rush(DAY).pace == ((12, 160), (31, 480))
    assert (progress.survival.lives, progress.survival.wrong_shades) == (2, (0,))
    assert [way.weights for way in position.struck] == [(1, 5)]
    assert position.supposed == {*range(1, 10)}
    assert game.open(FIRST).other_board().board == ".......#"


def test_a_migrated_save_already_holds_its_own_old_backup(start, save):
    assert "already here" in start().restore(RELEASED / "format-1.kakurasu-backup").text


@pytest.mark.parametrize(
    ("name", "pack"),
    [("7×7 Medium", "medium-7"), ("5×5 Missing sums", "missing-5"), ("10×10 Giant", "giant-10")],
)
def test_a_pack_is_now_known_by_its_id(start, save, name, pack):
    for table in ("results", "attempts"):
        alter(save, f"UPDATE {table} SET slot = replace(slot, '5×5 Easy', '{name}')")
    progress = start().progress
    assert progress.stats.is_solved(Slot.level(pack, 1)) and progress.win(Slot.level(pack, 1))


def test_a_replay_made_after_the_clock_went_back_is_still_a_replay(start, save):
    alter(
        save,
        """INSERT INTO results SELECT 'again', slot, code, size, difficulty, 3, '',
           '2026-12-31T08:30:00', '' FROM results WHERE size = '5×5'""",
    )
    assert start().progress.stats.record(FIRST).seconds == 30


def test_a_replay_is_still_one_when_its_first_win_comes_back_from_another_computer(start, save):
    replay = """INSERT INTO results SELECT 'again', slot, code, size, difficulty, 3, '',
                '2026-12-31T20:00:00', '' FROM results WHERE size = '5×5'"""
    later_win_written_first = """INSERT INTO results (rowid, id, slot, code, size, difficulty,
        seconds, hinted, won_at, streak_day) VALUES
        (0, 'other', 'free/1/', '1', '6×6', 'easy', 9, '', '2027-02-01T09:00:00', '')"""
    alter(save, later_win_written_first)
    other = start()
    backup = other.back_up()
    other.crash()
    alter(shutil.copy(RELEASED / "format-1.sqlite3", save), replay)
    game = start()
    game.restore(backup)
    assert game.progress.stats.record(FIRST).seconds == 30


def test_a_stale_board_that_was_only_opened_later_does_not_stand(start, save):
    alter(
        save,
        """UPDATE attempts SET moves = '0#', place = 1, marks = replace(marks, 'x', '.'),
           saved_at = saved_at + 999 WHERE slot LIKE '%medium'""",
    )
    game = start()
    game.restore(RELEASED / "format-1.kakurasu-backup")
    assert_whole(game)


@pytest.mark.parametrize("version", [0, 3, 257])
def test_a_flipped_bit_in_the_version_costs_nothing(start, save, version):
    alter(save, f"PRAGMA user_version = {version}")
    game = start()
    assert_whole(game)
    assert "damaged" in game.told and not game.saves.problem


def test_a_save_that_has_lost_its_last_page_keeps_all_60_wins(start, save):
    alter(
        save,
        """WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 58)
           INSERT INTO results SELECT i, 'free/' || i || '/', i, '5×5', 'easy', 9, '',
           '2026-12-31T10:00:00', '' FROM n;
           INSERT INTO player_values VALUES ('padding', quote(zeroblob(3000)))""",
    )
    save.write_bytes(save.read_bytes()[:-4096])
    game = start()
    assert game.progress.stats.solved == 60 and "damaged" in game.told


def test_a_solved_board_whose_win_was_lost_has_it_again(start, save):
    alter(save, "DELETE FROM results")
    assert start().progress.win(FIRST).result.seconds == 30


def test_one_garbled_row_costs_only_itself(start, save):
    alter(save, "UPDATE attempts SET difficulty = 'eazy' WHERE slot LIKE 'weekly%'")
    game = start()
    assert game.progress.stats.solved == 2 and len(game.progress.in_progress()) == 4
    assert "damaged" in game.told
