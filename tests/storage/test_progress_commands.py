"""`stats`, `backup` and `restore`, on the data folder that the window uses."""

import json
from datetime import datetime

from game.play.slots import Slot
from game.progress.items.runs import ArcadeMode, RunRecord

from .computers import FIRST, SECOND


def test_stats_gives_no_time_without_an_unaided_win(start, run):
    now = datetime.now()
    game = start(now=now).open(FIRST).hint().solve()
    game.open(Slot.picture("cat"), Slot.level("missing-5", 1)).solve()
    game.record(RunRecord("a", ArcadeMode.DAILY, "", now, day=now.date(), score=70))
    figures = json.loads(run("stats", "--json")[1])
    hinted, thinned = figures.pop("kinds")
    assert figures == {
        "solved": 2,
        "stars": 1,
        "streak": 0,
        "best_streak": 0,
        "levels_solved": 1,
        "pictures_solved": 1,
        "murals_solved": 0,
        "awards": 2,
        "best_rush": 0,
        "best_expedition": 0,
        "best_daily_rush": 70,
        "hinted": {"every_way": 1},
    }
    assert {*hinted.pop("weekly_medians").values()} == {None}
    assert [win["hints"] for win in hinted.pop("latest")] == [1]
    assert hinted == {
        "average_of_5": None,
        "average_of_12": None,
        "top_ten": [],
        "size": "5×5",
        "difficulty": "easy",
        "missing_sums": False,
        "twist": "classic",
        "solved": 1,
        "stars": 0,
        "best_seconds": None,
        "median_seconds": None,
    }
    assert thinned["missing_sums"] and thinned["best_seconds"] == 2
    assert "5×5 Easy 1 0 - -" in " ".join(run("stats")[1].split())


def test_backup_and_restore_move_progress_to_another_folder(start, run, tmp_path, monkeypatch):
    start().open(FIRST).solve().open(SECOND).shade(0)
    assert "1 result and 2 saved puzzles" in run("backup", tmp_path / "mine")[1]
    monkeypatch.setenv("KAKURASU_DATA_DIR", str(tmp_path / "other"))
    assert "Merged in 1 result and 2 saved puzzles" in run("restore", tmp_path / "mine")[1]
    assert start("other").open(SECOND).board == "#"
    status, _, error = run("restore", tmp_path / "absent")
    assert status == 2 and "cannot be read" in error


def test_backup_of_a_save_with_hidden_damage_holds_what_can_be_recovered(start, run, tmp_path):
    game = start().open(FIRST).shade(0, 1, 2)
    game.saves.close()
    game.file.write_bytes(game.file.read_bytes().replace(b"1# 2#", b"1? 2#"))
    status, _, error = run("backup", tmp_path / "mine")
    assert status == 0 and "damaged" in error
    other = start("other")
    other.restore(tmp_path / "mine")
    assert other.open(FIRST).undone == {"", "#", "##", "###"}
