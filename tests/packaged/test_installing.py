import json
import os
import subprocess
import sys

import pytest

from conftest import ROOT

pytestmark = pytest.mark.packaged


def test_the_wheel_runs_outside_the_checkout(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", tmp_path, ROOT],
        check=True,
    )
    script = """
import pathlib, sys, game.cli.main, game.app.loop as loop, assets
assert assets.FOLDER.parent == pathlib.Path.cwd()
loop._loop = lambda app: app.draw()
sys.exit(game.cli.main.status_of(["play"]) or game.cli.main.status_of(["daily", "--json"]))
"""
    environment = os.environ | {
        "PYTHONPATH": str(tmp_path),
        "SDL_VIDEODRIVER": "dummy",
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    }
    done = subprocess.run(
        [sys.executable, "-c", script],
        cwd=tmp_path,
        env=environment,
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert [json.loads(line)["difficulty"] for line in done.stdout.split("\n") if line] == [
        "easy",
        "medium",
        "hard",
    ]
