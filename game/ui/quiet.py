"""This module hides what ALSA and Wayland print to the standard error on finding no device."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def quiet_libraries() -> Iterator[None]:
    """On Linux, discard whatever is written to the standard error inside this block."""
    if sys.platform != "linux" or not sys.stderr:
        yield
        return
    saved = os.dup(2)
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
