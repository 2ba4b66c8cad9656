"""Measure the built program: how soon it opens, what it costs when idle, and its size."""

import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from psutil import Process

from benchmarks.figures import Figure
from driver import Driver
from gallery_journey import add_pictures
from game.app.app import LEFT_ALONE_SECONDS
from game.modes.journey.chapters import chapters
from xvfb import Screen, virtual_screen, wait_for, xdotool

DIST = Path(__file__).parents[2] / "dist"
PROGRAM = DIST / "kakurasu" / "kakurasu"
LAUNCHES, IDLE_SECONDS = 21, 30
_FIND_WINDOW = ("search", "--onlyvisible", "--class", "kakurasu")
_BLACK = (0, 0, 0)
_DOOR, _BESIDE_DOORS = (700, 780), (170, 780)  # These are pixels of the screen.


@contextmanager
def _running(screen: Screen, *command: str | Path) -> Iterator[int]:
    with tempfile.TemporaryDirectory() as home:
        environment = {
            "DISPLAY": screen.display,
            "HOME": home,
            "NO_AT_BRIDGE": "1",
            "SDL_AUDIODRIVER": "dummy",
        }
        with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as process:
            try:
                yield process.pid
            finally:
                process.kill()


def _time_to_paint(screen: Screen, program: str | Path, is_drawn: Callable[[], bool]) -> float:
    """Return the milliseconds from starting a program until it is drawn."""
    wait_for(lambda: not is_drawn(), "an empty screen")
    began = time.perf_counter()
    with _running(screen, program):
        wait_for(is_drawn, "a window", pause=0.001)
        return 1000 * (time.perf_counter() - began)


def launch() -> Iterator[Figure]:
    peer = shutil.which("sgt-pattern", path=f"{os.environ['PATH']}:/usr/games")
    assert peer, "install Debian's sgt-puzzles"
    ours, theirs = [], []
    with virtual_screen() as screen:

        def shows_home() -> bool:
            """Tell whether a door stands out from the sky beside it."""
            return screen.pixel(*_DOOR) != screen.pixel(*_BESIDE_DOORS) != _BLACK

        for _ in range(LAUNCHES):
            ours.append(_time_to_paint(screen, PROGRAM, shows_home))
            theirs.append(_time_to_paint(screen, peer, lambda: screen.pixel(20, 60) != _BLACK))
    ratio = median(ours) / median(theirs)
    measured = f"{ratio:.1f}× `sgt-pattern` ({median(ours):.0f} ms against {median(theirs):.0f})"
    yield Figure("Launch to Home drawn", measured, "3.5×", ratio <= 3.5)


def idle() -> Iterator[Figure]:
    with virtual_screen() as screen, _running(screen, PROGRAM, "play", "--daily", "hard") as pid:
        window = wait_for(lambda: xdotool(screen.display, *_FIND_WINDOW), "a window")
        wait_for(lambda: "Daily" in xdotool(screen.display, "getwindowname", window), "the board")
        xdotool(screen.display, "windowfocus", "--sync", window, "key", "s")  # Its clock starts.
        time.sleep(6)
        process = Process(pid)
        share, resident = process.cpu_percent(IDLE_SECONDS), process.memory_info().rss / 2**20
    yield Figure(
        "An idle board",
        f"{share:.1f}% of a core, {resident:.0f} MiB",
        "1%, 90 MiB",
        share <= 1 and resident <= 90,
    )


def ambient() -> Iterator[Figure]:
    """A finished chapter is the liveliest scene."""
    with tempfile.TemporaryDirectory() as scratch, virtual_screen() as screen:
        game = Driver(Path(scratch))
        add_pictures(game, chapters()[0].stations)
        game.close()
        saves = f"KAKURASU_DATA_DIR={scratch}/data"
        with _running(screen, "/usr/bin/env", saves, PROGRAM) as pid:
            window = wait_for(lambda: xdotool(screen.display, *_FIND_WINDOW), "Home")
            time.sleep(2)
            xdotool(screen.display, "windowfocus", "--sync", window, "key", "j", "key", "1")
            time.sleep(10)  # its fireworks are over
            watched = Process(pid).cpu_percent(IDLE_SECONDS)
            time.sleep(LEFT_ALONE_SECONDS - IDLE_SECONDS)
            alone = Process(pid).cpu_percent(10)
    measured = f"{watched:.1f}% of a core; {alone:.1f}% once left alone"
    yield Figure("A chapter that has come alive", measured, "10%", alone < watched <= 10)


def size() -> Iterator[Figure]:
    folder = sum(file.lstat().st_size for file in PROGRAM.parent.rglob("*")) / 2**20
    archive = max(DIST.glob("kakurasu-*.tar.gz"), key=os.path.getmtime).stat().st_size / 2**20
    yield Figure(
        "The build, and its archive",
        f"{folder:.0f} MiB, {archive:.0f} MiB",
        "110, 45 MiB",
        folder <= 110 and archive <= 45,
    )
