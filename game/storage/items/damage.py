"""This module names what can be wrong with saved data.

It stands apart from the checks, which launch does not need, and which import every mode's rules.
"""

from collections.abc import Iterator
from contextlib import contextmanager


class Damaged(Exception):
    """Saved data that no release of the game would have written."""


class NewerFormat(Exception):
    """Saved data from a later release, which this one must not touch."""


@contextmanager
def reading() -> Iterator[None]:
    """Raise Damaged for any error that comes of making sense of saved data."""
    try:
        yield
    except (ValueError, LookupError, OverflowError, RecursionError) as error:
        raise Damaged(str(error)) from error
