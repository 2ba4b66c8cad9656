"""Real processes, playing as fast as they can, and killed at random moments.

For a longer trial: `KAKURASU_KILLS=200 pytest tests/storage/test_killed.py`.
"""

import os
import random
import subprocess
import sys
import time
from pathlib import Path

import pytest

from engine.formats.notation import signs_of

from . import tireless_player
from .tireless_player import SLOT, wins

KILLS = int(os.environ.get("KAKURASU_KILLS", 40))


def player(folder, seed):
    command = [sys.executable, tireless_player.__file__, folder, str(seed)]
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    return subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True)


def kill(process):
    """Returns the reports that have yet to be read."""
    process.kill()
    with process:
        return [line.split() for line in process.stdout if line.endswith("\n")]


@pytest.mark.timeout(4 * KILLS)
def test_a_kill_loses_at_most_the_move_under_way(start, tmp_path):
    rng = random.Random(1)
    for seed in range(KILLS):
        process = player(tmp_path / "data", seed)
        # Some moves first, or a slow machine would be killed before it had made any.
        early = [process.stdout.readline().split() for _ in range(rng.randint(1, 12))]
        time.sleep(rng.random() * 0.02)
        picture, place, won = [r for r in (*early, *kill(process)) if r[0] != "won"][-1]
        game = start()
        attempt, new_wins = game.saves.attempt(SLOT), wins(game.saves) - int(won)
        assert not game.told and new_wins in (0, 1)
        game.crash()
        if attempt and attempt.has_moves:
            path = attempt.history.current.path()
            assert len(path) - 1 - int(place) in (0, 1)
            assert signs_of(path[int(place)].marks) == picture
            assert attempt.is_solved == (new_wins == 1 or "." not in picture)
        else:  # only Start over, after a win, begins afresh
            assert place == "0" or "." not in picture
    assert wins(game.saves) > 2


def test_two_copies_at_once_on_one_puzzle_corrupt_nothing_and_lose_no_result(start, tmp_path):
    start().crash()
    processes = [player(tmp_path / "data", seed) for seed in range(2)]
    reports = [process.stdout.readline().split() for _ in range(400) for process in processes]
    reports += [report for process in processes for report in kill(process)]
    won = {f"result/{report[1]}" for report in reports if report[0] == "won"}
    game = start()
    assert len(won) > 10 and won <= game.everything.keys()
    assert game.saves.attempt(SLOT) and not game.told
