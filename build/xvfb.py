"""Running the real window on a virtual screen, for the end-to-end tests and the benchmark."""

import os
import struct
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Screen(NamedTuple):
    display: str  # the value for DISPLAY
    dump: Path

    def pixel(self, x: int, y: int) -> tuple[int, ...]:
        """The dump is in XWD form: a header, a palette, then blue, green, red and a spare byte."""
        with self.dump.open("rb", buffering=0) as stream:
            header, row, colours = struct.unpack(">I44xI24xI", stream.read(80))
            stream.seek(header + 12 * colours + y * row + 4 * x)
            return tuple(stream.read(3)[::-1])


@contextmanager
def virtual_screen(size: str = "1600x1000") -> Iterator[Screen]:
    command = f"Xvfb -displayfd 1 -screen 0 {size}x24 -nolisten tcp -noreset -fbdir".split()
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(
            [*command, folder], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as server,
    ):
        try:
            assert server.stdout
            yield Screen(f":{int(server.stdout.readline())}", Path(folder, "Xvfb_screen0"))
        finally:
            server.terminate()


def xdotool(display: str, *words: object) -> str:
    command = ["xdotool", *map(str, words)]
    environment = os.environ | {"DISPLAY": display, "LC_ALL": "C.UTF-8"}
    return subprocess.run(
        command, env=environment, capture_output=True, encoding="utf-8", timeout=60
    ).stdout.strip()


def wait_for(
    condition: Callable[[], T | None], what: str, seconds: float = 30, pause: float = 0.02
) -> T:
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {seconds} s for {what}")
        time.sleep(pause)
    return found
