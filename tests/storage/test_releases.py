"""What a release has written opens whole in every later one. Each format adds two files."""

import gzip
import shutil
import sqlite3
from contextlib import closing
from datetime import date, datetime, timedelta
from pathlib import Path

import msgspec
import pytest

from arcade_runs import clear
from engine.formats.notation import code_of
from engine.reasoning.techniques import Tier
from game.play.commands import KeepTrial, Redo
from game.play.slots import Slot
from game.progress.help_elsewhere import with_help_from_elsewhere
from game.progress.items.runs import ArcadeMode
from game.progress.settings import Settings
from game.storage.formats import format_1
from game.storage.formats.database import FORMAT
from game.storage.notices import Restored

from .computers import FIRST, SECOND, YEAR, made, picture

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
    assert [(state.lives, state.wrong_shades) for state in game.runs()] == [(2, (0,))]
    assert [way.weights for way in position.struck] == [(1, 5)]
    assert position.supposed == {*range(1, 10)}
    assert game.open(FIRST).other_board().board == ".......#"


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_a_migrated_save_already_holds_its_own_old_backup(start, save, number):
    shutil.copy(RELEASED / f"format-{number}.sqlite3", save)
    assert "already here" in start().restore(RELEASED / f"format-{number}.kakurasu-backup").text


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


def test_what_format_3_added_opens_whole(released):
    game = released(3)
    rush = next(state for state in game.runs() if state.record.mode is ArcadeMode.RUSH)
    assert (rush.record.boards, rush.combo, rush.board.length) == (1, 2, 1)
    assert [sums.code for _, sums in game.progress.drafts()] == ["r7.12.x-cx.x.x"]
    assert with_help_from_elsewhere(game.open(SECOND).attempt, game.progress).hints


def milliseconds(moment):
    return int(moment.timestamp() * 1000)


LATELY = datetime.now().replace(microsecond=0) - timedelta(30)
AHEAD = milliseconds(LATELY + YEAR)


def old_win(name, seconds, day, order=None):
    won_at = LATELY + timedelta(day)
    code, order = code_of(made(FIRST).puzzle), order or milliseconds(won_at)
    return ["result", name, FIRST.key, code, 5, 5, 1, seconds, 45, [], won_at, None, order]


def old_run(seed="7", boards=1, mistakes=0, pace=([9, 160],)):
    seconds, score = 10.0 * boards + mistakes, 160 * boards
    figures = [score, boards, seconds, 1, 9, mistakes, pace, False, 5]
    return ["run", "s", "survival", seed, LATELY, None, *figures]


def old_survival(lives=3, rival="", **run):
    return ["survival", old_run(**run), lives, 0, [], [], "", [], 1, rival, 5, []]


@pytest.fixture
def restore_old(start, tmp_path):
    """Restores some rows as a format 2 backup."""

    def restore(*rows):
        lines = [{"kakurasu_backup": 2}, *rows]
        (tmp_path / "old").write_bytes(gzip.compress(msgspec.json.Encoder().encode_lines(lines)))
        game = start()
        game.restore(tmp_path / "old")
        return game

    return restore


@pytest.mark.parametrize("is_merged_already", [False, True])
@pytest.mark.parametrize("replay_seconds", [10, 900])
def test_orders_that_a_wrong_date_inflated_come_right(
    restore_old, is_merged_already, replay_seconds
):
    first, replay = old_win("first", 200, day=0, order=AHEAD), old_win("again", replay_seconds, 1)
    if not is_merged_already:
        restore_old(replay)
    game = restore_old(first, replay) if is_merged_already else restore_old(first)
    assert game.progress.stats.record(FIRST).seconds == 200


@pytest.mark.parametrize("first_day", [0, 365], ids=["set back", "put right"])
def test_a_replay_after_the_clock_went_back_stays_a_replay_in_format_2(restore_old, first_day):
    first = old_win("first", 200, first_day)
    game = restore_old(first, old_win("again", 10, day=-9, order=first[-1] + 1))
    assert game.progress.stats.record(FIRST).seconds == 200


def test_a_quick_first_win_with_the_date_ahead_stays_the_first(restore_old):
    first = old_win("first", 8, day=365)
    game = restore_old(first, old_win("again", 200, day=1, order=first[-1] + 1))
    assert game.progress.stats.record(FIRST).seconds == 8


def test_a_draft_in_an_old_automatic_backup_is_not_taken_for_lost_progress(start, save):
    shutil.copy(RELEASED / "format-2.sqlite3", save)
    (save.parent / "backups").mkdir()
    lines = b'{"kakurasu_backup":2}\n["value","editor/draft","r1.x-cx.x",5]\n'
    (save.parent / "backups" / "2026-12-30.kakurasu-backup").write_bytes(gzip.compress(lines))
    game = start()
    assert not (game.told or game.progress.drafts())


def test_an_old_survival_gives_way_only_to_one_that_came_from_it(restore_old):
    restore_old(old_survival(boards=12))
    assert [state.record.boards for state in restore_old(old_survival()).runs()] == [12]
    game = restore_old(old_survival(lives=2, mistakes=1))
    assert [state.record.boards for state in game.runs()] == [12, 1]
    assert not restore_old(old_survival(lives=0, boards=12, mistakes=3)).runs()


@pytest.mark.parametrize("bad", [{"seed": "x"}, {"pace": [[9, 9], [1, 1]]}, {"rival": "race1-a"}])
def test_a_bad_run_that_format_2_let_in_keeps_its_score(restore_old, bad):
    survival = old_survival(**bad)
    game = restore_old(survival, survival[1])
    assert [run.score for run in game.progress.top_ten(ArcadeMode.SURVIVAL)] == [160]
    game.play_run(clear)
    assert game.restore(game.back_up()) == Restored()


def test_each_computers_old_draft_is_kept(restore_old):
    restore_old(["value", "editor/draft", "r1.x-cx.x", 5])
    restore_old(["value", "editor/draft", "rx.x-cx.x", 7])  # one that was cleared
    game = restore_old(["value", "editor/draft", "r2.x-cx.x", 6])
    assert [sums.code for _, sums in game.progress.drafts()] == ["r2.x-cx.x", "r1.x-cx.x"]


@pytest.mark.parametrize("number", range(2, FORMAT + 1))
@pytest.mark.parametrize("was_converted_again", [False, True])
def test_a_save_that_the_first_release_set_aside_comes_back(
    start, save, number, was_converted_again
):
    alter(save, "".join(f"DELETE FROM {table};" for table in format_1._TABLES))
    if was_converted_again:
        shutil.copy(RELEASED / "format-2.sqlite3", save)
        alter(save, "DELETE FROM items; DELETE FROM pages")
    shutil.copy(RELEASED / f"format-{number}.sqlite3", save.with_name("damaged-2026-12-31.sqlite3"))
    assert_whole(start())


def test_an_open_game_of_format_2_finds_a_newer_format_and_not_damage(start, save):
    """It looks at these two numbers before every read and write, in the file that it has open."""
    with closing(sqlite3.connect(shutil.copy(RELEASED / "format-2.sqlite3", save))) as older:
        older.execute("SELECT count(*) FROM items").fetchall()
        start().saves.close()
        numbers = older.execute("SELECT * FROM pragma_user_version, pragma_application_id")
        assert numbers.fetchone() == (FORMAT, 0x4B4B0000 + FORMAT)


def test_damage_to_a_format_2_save_costs_only_its_row(start, save):
    shutil.copy(RELEASED / "format-2.sqlite3", save)
    alter(save, "UPDATE items SET checksum = 0 WHERE key LIKE 'shelf/weekly%'")
    game = start()
    assert "damaged" in game.told and game.progress.stats.solved == 2 and game.runs()
    assert len(game.progress.in_progress()) == 4
