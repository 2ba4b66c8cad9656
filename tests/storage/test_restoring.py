"""Restoring merges, loses nothing on either side, and says what it did."""

import gzip
from datetime import datetime, timedelta

import pytest
from msgspec.structs import replace

from arcade_runs import clear, empty_cells, shade
from engine.reasoning.techniques import Tier
from game.modes.arcade.challenges import Challenge
from game.play.commands import Undo
from game.play.slots import Slot
from game.progress.items.runs import ArcadeMode, RunRecord
from game.progress.items.work import Work
from game.storage.formats import backups
from game.system.files import FileError

from .computers import FIRST, NOON, SECOND, YEAR, level

CLOCKS = pytest.mark.parametrize("error", [-YEAR, YEAR], ids=["behind", "ahead"])


@pytest.fixture
def backup(start):
    """From another computer: level 1 won, and a move on each of levels 2 and 3."""
    other = start("other", NOON - timedelta(1))
    other.open(FIRST).solve().open(SECOND).shade(0).open(level(3)).shade(0)
    other.saves.change_setting("theme", "light")
    other.saves.change_setting("volume", 20)
    return other.back_up()


def test_restoring_merges_and_is_safe_to_repeat(start, backup):
    game = start(now=NOON - timedelta(2))
    game.saves.change_setting("volume", 80)
    game.now = NOON
    game.open(level(4)).solve().open(SECOND).shade(1)
    told = game.restore(backup).text
    assert told == "Merged in 1 result and 3 saved puzzles. Nothing here was lost."
    once = game.everything
    assert "already here" in game.restore(backup).text and game.everything == once
    assert (game.open(level(3)).board, game.progress.stats.solved) == ("#", 2)
    assert (game.progress.settings.theme, game.progress.settings.volume) == ("light", 80)
    assert game.open(SECOND).board == ".#" and game.do(Undo(), Undo()).board == "#"


def test_a_blank_board_does_not_replace_one_with_marks(start, backup):
    game = start().open(level(3)).shade(1).do(Undo())
    game.restore(backup)
    assert game.open(level(3)).board == "#"


def test_a_replaced_board_is_reported_and_undo_leads_back_to_it(start, backup):
    game = start(now=NOON - YEAR).open(SECOND).shade(5, 6)
    assert "1 board here was replaced. Open its puzzle, and Undo" in game.restore(backup).text
    assert game.open(SECOND).board == "#" and ".....##" in game.undone


@CLOCKS
def test_opening_a_stale_board_does_not_make_it_the_later_one(start, error):
    one, other = start("one").open(FIRST).shade(0), start("other", NOON + error)
    other.restore(one.back_up())
    one.shade(*range(1, 20))
    other.attempt = other.open(FIRST).attempt.later_by(60)
    other.hint()
    one.restore(other.back_up())
    assert "Nothing here was lost" in other.restore(one.back_up()).text
    assert one.open(FIRST).board == other.open(FIRST).board == "#" * 20
    assert one.attempt.hints and one.attempt.seconds == 61


def test_an_old_backup_of_this_save_changes_nothing(start):
    game = start().open(FIRST).shade(0, 1).open(SECOND).shade(0)
    old = game.back_up()
    game.open(FIRST).do(Undo()).shade(5).open(SECOND).solve()
    assert "already here" in game.restore(old).text


def test_a_solved_board_restored_over_one_started_over_drops_no_move(start):
    one, other = start("one").open(FIRST).solve(), start("other", NOON + timedelta(1))
    other.restore(one.back_up())
    one.start_over().shade(7, 8)
    other.open(FIRST).start_over().solve()
    told = one.restore(other.back_up()).text
    assert "1 board here was set aside" in told and "Other board" in told and "lost" not in told
    assert one.open(FIRST).attempt.is_solved and one.progress.has_other_board(FIRST)
    assert one.other_board().undone == {"", ".......#", ".......##"}


def test_starting_over_loses_neither_the_solved_board_nor_one_set_aside(start):
    game = start().open(FIRST).hint().solve()
    solved = game.attempt.history.last.path()
    game.start_over().relaunch()
    assert not game.open(FIRST).attempt.has_moves and not game.attempt.hints
    assert game.hint().shade(7).other_board().attempt.history.last.path() == solved
    assert game.start_over().board == "" and game.do(Undo()).board == ".......#"
    assert game.attempt.hints  # since Undo leads back to what the hint gave


def test_a_slot_whose_puzzle_has_changed_keeps_both_boards(start):
    one, other = start("one").open(FIRST).shade(0), start("other", NOON + YEAR)
    one.restore(other.open(FIRST, SECOND).shade(1).back_up())
    assert (one.open(FIRST).board, one.other_board().board) == (".#", "#")


def test_a_merge_remembers_the_day_on_which_a_daily_was_begun(start):
    daily = Slot.daily(NOON.date(), Tier.EASY)
    evening = start("one", datetime(2027, 3, 10, 23, 50)).open(daily, FIRST).shade(0)
    night = start("other", datetime(2027, 3, 11, 0, 10)).open(daily, FIRST).shade(1)
    night.restore(evening.back_up())
    assert night.open(daily, FIRST).solve().win.streak_after == 1


@CLOCKS
def test_a_replay_never_becomes_the_first_win(start, error):
    one, other = start("one").open(FIRST).hint().solve(), start("other", NOON + error)
    other.restore(one.back_up())
    one.now += error
    assert one.start_over().solve().win.is_replay
    assert other.open(FIRST).start_over().solve().win.is_replay
    one.restore(other.back_up())
    record = one.progress.stats.record(FIRST)
    assert record.has_star and not (record.is_unaided or record.has_par_medal)
    assert one.progress.stats.kinds[0].best_seconds is None


def run(name, mode=ArcadeMode.RUSH, **figures):
    day = NOON.date() if mode is ArcadeMode.DAILY else None
    return RunRecord(name, mode, str(day or 7), NOON, day, **figures)


def test_a_run_is_kept_under_one_id_and_an_old_backup_does_not_shorten_it(start):
    game = start()
    game.record(run("a", score=100, boards=1, pace=((9, 100),)))
    old = game.back_up()
    game.record(run("a", score=300, boards=2, pace=((9, 100), (20, 300))))
    game.restore(old)
    assert [each.pace[-1] for each in start().progress.top_ten(ArcadeMode.RUSH)] == [(20, 300)]


@CLOCKS
def test_a_dates_first_daily_rush_stays_the_recorded_one(start, error):
    one, other = start("one"), start("other", NOON + error)
    one.record(run("first", ArcadeMode.DAILY))
    other.restore(one.back_up())
    other.record(run("second", ArcadeMode.DAILY, score=900, boards=9))
    one.now += 2 * YEAR
    one.record(run("first", ArcadeMode.DAILY, score=100, boards=1))
    one.restore(other.back_up())
    other.restore(one.back_up())
    for progress in (one.progress, other.progress):
        assert progress.top_ten(ArcadeMode.DAILY) == [progress.daily_rush(NOON.date())]
        assert progress.daily_rush(NOON.date()).score == 100


def spoil_the_order(computer):
    """One setting is changed while the date is a year ahead."""
    computer.now += YEAR
    computer.saves.change_setting("mute", not computer.progress.settings.mute)
    computer.now -= YEAR


def test_a_date_that_was_once_wrong_lets_no_replay_displace_a_first_win(start):
    one, other = start("one"), start("other", NOON + timedelta(1))
    spoil_the_order(one)
    one.attempt = one.open(FIRST).attempt.later_by(198)
    one.solve().open(SECOND).shade(0).record(run("first", ArcadeMode.DAILY, score=1))
    other.open(FIRST).solve().open(SECOND).shade(1).record(run("next", ArcadeMode.DAILY, score=9))
    one.restore(other.back_up())
    other.restore(one.back_up())
    for computer in (one, other):
        assert computer.progress.stats.record(FIRST).seconds == 200
        assert computer.progress.daily_rush(NOON.date()).id == "first"
        assert computer.open(SECOND).board == ".#"


def slip(run):
    shade(run, next(cell for cell in empty_cells(run) if cell not in run.wrong_shades))


@CLOCKS
def test_a_run_that_went_two_ways_is_kept_twice_and_the_further_comes_first(start, error):
    one, other = start("one"), start("other", NOON + error)
    one.play_run(clear)
    other.restore(one.back_up())
    other.play_run(slip)
    one.play_run(lambda run: clear(run, 5))
    assert "both versions are kept" in one.restore(other.back_up()).text
    other.restore(one.back_up())
    for computer in (one, other):
        assert [(state.record.boards, state.lives) for state in computer.runs()] == [(6, 3), (1, 2)]
        assert [run.boards for run in computer.progress.top_ten(ArcadeMode.SURVIVAL)] == [6]


@CLOCKS
def test_an_old_backup_brings_back_neither_a_life_nor_a_run_that_is_over(start, error):
    game = start()
    game.play_run(clear)
    old = game.back_up()
    game.now += error
    game.play_run(slip)
    assert "already here" in game.restore(old).text and [s.lives for s in game.runs()] == [2]
    game.play_run(lambda run: run.end())
    game.relaunch()
    assert "already here" in game.restore(old).text and not game.runs()


BAD_RUNS = {
    "a seed that is no number": {"seed": "seven"},
    "a seed too long": {"seed": "7" * 5000},
    "a daily's seed that is no date": {"mode": ArcadeMode.DAILY},
    "a score that falls": {"pace": ((9, 100), (20, 50))},
    "time that runs backwards": {"pace": ((9, 100), (2, 500))},
    "endless boards": {"seed": "", "pace": (), "boards": 2**60},
}
BAD_STATES = {
    "a rival that is no code": {"rival": "race1-aaaa"},
    "a rival on other boards": {"rival": Challenge(ArcadeMode.RUSH, "8", ()).code},
    "no lives": {"lives": 0},
    "a combo of none": {"combo": 0},
    "a wrong shade off the board": {"wrong_shades": (99,)},
    "a choice that was not offered": {"choices": {1: 5}},
}


@pytest.mark.parametrize("fault", [*BAD_RUNS, *BAD_STATES])
def test_a_backup_with_a_bad_run_is_refused(start, tmp_path, fault):
    _, version = start("other").play_run(clear)
    record = replace(version.content.record, **BAD_RUNS.get(fault, {}))
    state = replace(version.content, record=record, **BAD_STATES.get(fault, {}))
    work = Work(record.id, (replace(version, content=state),))
    for place, item in enumerate([work, record] if fault in BAD_RUNS else [work]):
        backups.write_backup(tmp_path / str(place), [item])
        with pytest.raises(FileError, match="damaged"):
            start().restore(tmp_path / str(place))


@pytest.mark.parametrize("pace", [((1e9, 0),), ((0, 2**31),)])
def test_a_backup_with_a_run_that_is_behind_its_own_pace_is_refused(start, tmp_path, pace):
    _, version = start("other").play_run(clear)
    state = replace(version.content, record=replace(version.content.record, pace=pace))
    work = Work(state.record.id, (replace(version, content=state),))
    backups.write_backup(tmp_path / "backup", [work])
    with pytest.raises(FileError, match="damaged"):
        start().restore(tmp_path / "backup")


def edited(old, new):
    def rewrite(data):
        assert old in gzip.decompress(data)
        return gzip.compress(gzip.decompress(data).replace(old, new))

    return rewrite


FAULTS = {
    "cut short": (lambda data: data[:-9], "damaged"),
    "one bit": (lambda data: data[:99] + bytes([data[99] ^ 1]) + data[100:], "damaged"),
    "empty": (lambda data: b"", "not a Kakurasu backup"),
    "text": (lambda data: b"Rows: 1 2", "not a Kakurasu backup"),
    "other JSON": (lambda data: gzip.compress(b"[1]"), "not a Kakurasu backup"),
    "deep JSON": (edited(b'"light"', b"[" * 10**5 + b"]" * 10**5), "damaged"),
    "a move off the board": (edited(b'" 0#"', b'" 99#"'), "damaged"),
    "a move to other marks": (edited(b'" 0#"', b'" 1#"'), "damaged"),
    "a slot": (edited(b"level/easy-5/2", b"daily/never/"), "damaged"),
    "a result's slot": (edited(b'"level/easy-5/1","r', b'"nowhere","r'), "damaged"),
    "a time": (edited(b",2.0,", b',"soon",'), "damaged"),
    "newer": (edited(b'backup":3', b'backup":99'), "newer Kakurasu"),
}


@pytest.mark.parametrize(("spoil", "message"), FAULTS.values(), ids=FAULTS)
def test_a_damaged_or_newer_backup_changes_nothing(start, backup, spoil, message):
    game = start().open(FIRST).shade(0)
    before = game.everything
    backup.write_bytes(spoil(backup.read_bytes()))
    with pytest.raises(FileError, match=message):
        game.restore(backup)
    assert game.everything == before


def test_only_a_line_has_a_limit_so_a_backup_cannot_outgrow_it(start, backup, monkeypatch):
    lines = gzip.decompress(backup.read_bytes()).splitlines(keepends=True)
    monkeypatch.setattr(backups, "LONGEST_LINE", max(map(len, lines)))
    assert start().restore(backup).results == 1
    monkeypatch.setattr(backups, "LONGEST_LINE", max(map(len, lines)) - 1)
    with pytest.raises(FileError, match="over the limit"):
        start().restore(backup)


def test_a_backup_is_known_by_its_content(backup, tmp_path):
    (impostor := tmp_path / f"notes{backups.SUFFIX}").write_text("kakurasu_backup")
    assert backups.is_backup(backup.rename(tmp_path / "puzzle.txt"))
    assert not any(map(backups.is_backup, (impostor, tmp_path, tmp_path / "absent")))
