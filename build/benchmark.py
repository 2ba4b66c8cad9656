"""Measure the game against its targets, on Linux. docs/performance.md gives the method."""

import argparse
import gc
import os
import platform
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import pygame

from benchmarks import arcade, drawing, executable, fitting, generating, saving, seeing, solving
from benchmarks.figures import Figure
from game.app.loop import tune_interpreter
from game.app.screens import import_scenes
from xvfb import virtual_screen

PARTS: dict[str, Callable[[], Iterator[Figure]]] = {
    part.__name__: part
    for part in (
        solving.batch,
        solving.reading,
        seeing.pictures,
        generating.generation,
        generating.hints,
        fitting.fitting,
        drawing.frames,
        arcade.arcade_frames,
        arcade.expedition_frames,
        drawing.long_history,
        saving.long_game,
        saving.many_results,
        saving.huge_backup,
        executable.launch,
        executable.idle,
        executable.ambient,
        executable.size,
    )
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="*", choices=PARTS, default=[*PARTS], help="some parts")
    parser.add_argument(
        "--published", type=Path, metavar="FILE", help="JSON lines of rows, cols and solution"
    )
    options = parser.parse_args()
    parts = [PARTS[name] for name in options.only]
    if options.published:
        parts.insert(0, partial(solving.published, options.published))
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    print("| Work | Measured | Target |\n|---|---|---|")
    misses, began = 0, time.monotonic()
    gc.freeze()  # The game does these three things as it starts.
    tune_interpreter()
    import_scenes()
    with virtual_screen("4000x2400") as screen:
        os.environ |= {"DISPLAY": screen.display, "SDL_VIDEODRIVER": "x11"}
        for work, measured, target, is_met in (figure for part in parts for figure in part()):
            print(
                f"| {work} | {measured} | {target}{'' if is_met else ' **missed**'} |", flush=True
            )
            misses += not is_met
        pygame.quit()  # before its screen goes
    print(f"\nThis took {(time.monotonic() - began) / 60:.1f} minutes.")
    return int(misses > 0)


if __name__ == "__main__":
    sys.exit(main())
