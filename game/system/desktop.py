"""This module starts other programs, such as the one that the desktop opens a file with."""

import os
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from engine.core.network import ShouldStop, Stopped
from game.system.files import FileError, reason
from game.text.messages import say

_POLL_SECONDS = 0.05


def open_on_desktop(path: Path) -> None:
    """Open a file or a folder, waiting up to a few seconds to learn whether that worked."""
    try:
        if sys.platform == "win32":
            with without_our_libraries():
                os.startfile(path)
        elif _start_opener(
            ["open" if sys.platform == "darwin" else "xdg-open", str(path.absolute())]
        ):
            raise FileError(say("No program could open {path}: none is set up for it.", path=path))
    except OSError as error:
        raise FileError(
            say("No program could open {path}: {reason}.", path=path, reason=reason(error))
        ) from error


def run_until(
    should_stop: ShouldStop, command: Sequence[str], environment: Mapping[str, str] | None = None
) -> subprocess.CompletedProcess[bytes]:
    """Run a program and collect its output. If told to stop first, end it and raise Stopped."""
    nothing, pipe = subprocess.DEVNULL, subprocess.PIPE
    with subprocess.Popen(
        command, env=environment, stdin=nothing, stdout=pipe, stderr=pipe
    ) as program:
        while not should_stop():
            with suppress(subprocess.TimeoutExpired):
                output, errors = program.communicate(timeout=_POLL_SECONDS)
                return subprocess.CompletedProcess(command, program.returncode, output, errors)
        program.kill()
    raise Stopped


@contextmanager
def without_our_libraries() -> Iterator[dict[str, str]]:
    """Yield the environment for another program, which must be started inside this block.

    Otherwise it would load the libraries that the executable carries in place of its own.
    """
    environment, bundle = dict(os.environ), getattr(sys, "_MEIPASS", None)
    if sys.platform == "win32" and bundle:
        from ctypes import windll

        windll.kernel32.SetDllDirectoryW(None)
        try:
            yield environment
        finally:
            windll.kernel32.SetDllDirectoryW(bundle)  # Modules yet to be imported need it.
        return
    if bundle:
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    yield environment


def _start_opener(command: list[str]) -> int:
    """Return an opener's exit status, or 0 if it stays running, as some do with their viewer."""
    quiet = subprocess.DEVNULL
    with without_our_libraries() as outside:
        opener = subprocess.Popen(
            command, env=outside, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True
        )
    try:
        return opener.wait(3)
    except subprocess.TimeoutExpired:
        return 0
