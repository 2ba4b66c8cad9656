import io
import sys
from pathlib import Path
from textwrap import wrap

import pytest
from hypothesis import settings

from driver import Driver
from engine.formats.codes import puzzle_of
from engine.formats.notation import signs_of
from game.cli.main import status_of
from game.modes.verdict import Verdict
from game.progress.languages import ENGLISH
from game.scenes.common.routes import Play
from game.text.messages import using_language
from virtual_pad import pygames_sdl

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

ROOT = Path(__file__).parents[1]

# Its solution: ###.. / ####. / .##.# / #.##. / ....#
HARD = "r6.10.10.8.5-c7.6.10.6.8"
SEVERAL = "r3.0-cx.x.x"


def board(game):
    """The marks as a picture in groups of five, without the open cells at its end."""
    return " ".join(wrap(signs_of(game.marks).rstrip("."), 5))


def attempt_at(code):
    return Verdict.work_out(puzzle_of(code), lambda: False).attempt()


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("KAKURASU_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))


@pytest.fixture(autouse=True)
def english_afterwards():
    with using_language(ENGLISH):
        yield


@pytest.fixture
def launch(tmp_path):
    """Starts the game. Each start in one test has the same data folder."""
    games = []

    def start(first=None, **options):
        games.append(Driver(tmp_path, first, **options))
        return games[-1]

    yield start
    for game in games:
        game.finish_work()
        game.saves.close()


@pytest.fixture
def home(launch):
    return launch()


@pytest.fixture
def game(launch):
    """Open on the 5×5 Hard puzzle above."""
    return launch(Play(attempt_at(HARD)))


@pytest.fixture
def run(capsys, monkeypatch):
    """Runs a command in this process, for its status, its output and its errors."""

    def run(*arguments, stdin=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        return status_of([*map(str, arguments)]), *capsys.readouterr()

    return run


@pytest.fixture
def published():
    """Other people's puzzles, which are not ours to ship."""
    folder = ROOT.parent / "shared" / "puzzles"
    if not folder.is_dir():
        pytest.skip("the published puzzles are not beside this checkout")
    return folder


@pytest.fixture
def sdl():
    """pygame's own copy of SDL, for the events that pygame cannot make."""
    if sys.platform != "linux":
        pytest.skip("it is found through /proc")
    return pygames_sdl()
