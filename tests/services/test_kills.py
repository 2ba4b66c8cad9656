"""Real processes, playing as fast as they can, and killed at random moments."""

import os
import random
import subprocess
import sys
import time
from pathlib import Path

from conftest import ROOT
from engine.formats.notation import picture_of
from game.model.slots import Slot
from game.services.saves import Saves

SLOT = Slot.level("5×5 Hard", 1)


def player(folder, seed):
    paths = os.pathsep.join(str(ROOT / name) for name in ("", "build"))
    command = [sys.executable, Path(__file__).with_name("tireless_player.py"), folder, str(seed)]
    environment = os.environ | {"PYTHONPATH": paths, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    return subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True)


def kill(process):
    """Returns its reports: before each move, the board and the number of results then saved."""
    process.kill()
    reports = [line.split() for line in process.stdout if line.endswith("\n")]
    process.stdout.close()
    process.wait()
    return reports


def test_200_kills_lose_at_most_the_move_under_way(tmp_path):
    rng = random.Random(1)
    for seed in range(200):
        process = player(tmp_path, seed)
        first = process.stdout.readline().split()
        time.sleep(rng.random() * 0.03)
        picture, place, wins = [first, *kill(process)][-1]
        saves = Saves(tmp_path / "data")
        attempt, results = saves.attempt(SLOT), saves.everything().results
        assert not saves.file.notices and len(results) - int(wins) in (0, 1)
        saves.file.close()
        if attempt and attempt.has_moves:
            history = attempt.history
            assert history.place - int(place) in (0, 1)
            assert picture_of(history.positions[int(place)].marks) == picture
            assert attempt.is_solved == (len(results) > int(wins)) or history.place == int(place)
        else:  # only Again, after a win, starts afresh
            assert place == "0" or "." not in picture
    assert len(results) > 10


def test_two_copies_at_once_on_one_puzzle_corrupt_nothing_and_lose_no_result(tmp_path):
    processes = [player(tmp_path, seed) for seed in range(2)]
    boards = [[process.stdout.readline().split()[0] for _ in range(400)] for process in processes]
    for process, seen in zip(processes, boards, strict=True):
        seen += [report[0] for report in kill(process)]
    wins = sum("." not in picture for seen in boards for picture in seen)
    saves = Saves(tmp_path / "data")
    assert saves.attempt(SLOT) and not saves.file.notices
    assert 10 < wins <= len(saves.everything().results) <= wins + 2
    saves.close()
