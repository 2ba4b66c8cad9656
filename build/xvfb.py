"""Running the real window on a virtual screen, for the end-to-end tests and the benchmark."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")


@contextmanager
def virtual_screen(size: str = "1600x1000", kept_in: Path | None = None) -> Iterator[str]:
    """Yields the value for DISPLAY. The pixels can be kept in a folder, to be looked at."""
    command = f"Xvfb -displayfd 1 -screen 0 {size}x24 -nolisten tcp -noreset".split()
    command += ["-fbdir", str(kept_in)] if kept_in else []
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            assert server.stdout
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


def xdotool(display: str, *words: object) -> str:
    command = ["xdotool", *map(str, words)]
    environment = os.environ | {"DISPLAY": display, "LC_ALL": "C.UTF-8"}
    return subprocess.run(
        command, env=environment, capture_output=True, encoding="utf-8", timeout=60
    ).stdout.strip()


def wait_for(condition: Callable[[], T | None], what: str, seconds: float = 30) -> T:
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {seconds} s for {what}")
        time.sleep(0.02)
    return found
