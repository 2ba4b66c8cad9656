"""The text being read, and what a form finds in it."""

import re
from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple, TypeAlias

from engine.formats.fields import MOST_DIAGRAMS, MOST_PUZZLES, Cause, ReadError, Reading

# Told now and then what share of the work is done. It may raise, which ends the reading.
Watcher: TypeAlias = Callable[[float], None]

_MOST_STEPS = 5 * MOST_PUZZLES
DIAGRAM_STEPS = _MOST_STEPS // (MOST_DIAGRAMS + MOST_DIAGRAMS // 10)
_COMMENT = re.compile(r"(?:^|\s)(?:#|//)")
_LONGEST_LINE = 400  # how far back the start of a line is looked for


def unwatched(share: float) -> None:
    pass


class Trust(IntEnum):
    """Only the finds of the best trust in a text count, with those that prove themselves."""

    SURE = 0
    FAIR = 1
    FAINT = 2
    LAST = 3  # a fault that is worth telling only if there is nothing else to tell


class Found(NamedTuple):
    start: int
    end: int  # the text between is not offered to less sure forms
    outcome: Reading | ReadError
    trust: Trust = Trust.SURE
    is_proved: bool = False
    may_repeat: bool = False  # it may only be the picture or the answer of its neighbour


class Scan:
    def __init__(self, text: str, watcher: Watcher) -> None:
        self.text, self._watcher = text, watcher
        self._steps, self._next_report = 0, 0
        self._place, self._line = 0, 1

    def step(self, place: int, cost: int = 1) -> None:
        """Every form counts its work here, which bounds the time that any text can take."""
        self._steps += cost
        if self._steps > self._next_report:
            if self._steps > _MOST_STEPS:
                raise ReadError(Cause.TOO_MANY)
            self._next_report = self._steps + 500
            self._watcher(place / len(self.text))

    def line_at(self, place: int) -> int:
        count = self.text.count
        self._line += count("\n", self._place, place) - count("\n", place, self._place)
        self._place = place
        return self._line

    def before(self, place: int) -> str:
        """What comes before `place` on its line."""
        return self.text[max(0, place - _LONGEST_LINE) : place].rpartition("\n")[2]

    def is_commented(self, place: int) -> bool:
        return bool(_COMMENT.search(self.before(place)))
