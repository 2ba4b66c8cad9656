"""Hold the text that is being searched for puzzles, and describe what each form finds in it."""

import re
from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple, TypeAlias

from engine.formats.fields import MOST_DIAGRAMS, MOST_PUZZLES, Cause, ReadError, Reading

# A watcher is told now and then what share of the work is done. It may raise, to end the reading.
Watcher: TypeAlias = Callable[[float], None]

# Work is counted in steps. One step is about what it takes to read a code.
_MOST_STEPS = 5 * MOST_PUZZLES
DIAGRAM_STEPS = _MOST_STEPS // (MOST_DIAGRAMS + MOST_DIAGRAMS // 5)
SEARCH_STEPS = DIAGRAM_STEPS  # for a short search for a solution
_STEPS_BETWEEN_REPORTS = 500
_COMMENT = re.compile(r"(?:^|\s)(?:#|//)")
_LONGEST_LINE = 400  # how far back the start of a line is looked for


def unwatched(share: float) -> None:
    """Do nothing, for a caller that shows no progress."""


class Trust(IntEnum):
    """Trust says how sure a form is of a find. Only a text's surest finds count, or proved ones."""

    SURE = 0
    FAIR = 1
    FAINT = 2
    LAST = 3  # for a fault that is worth telling only if there is nothing else to tell


class Found(NamedTuple):
    """A form reports this for a stretch of text that is a puzzle, or fails to be one."""

    start: int
    end: int  # The text between is not offered to less sure forms.
    outcome: Reading | ReadError
    trust: Trust = Trust.SURE
    is_proved: bool = False  # Its sums add up as a puzzle's do, so it counts whatever its trust.
    may_repeat: bool = False  # It may only be a drawing, or the answer, of its neighbour.
    has_weights: bool = False  # Its form gives the weights, so no list beside it can change them.


class Scan:
    """A scan is one search of one text. It finds line numbers, and limits the work done."""

    def __init__(self, text: str, watcher: Watcher) -> None:
        self.text = self.whole_text = text  # `text` loses any lists of weights that are set aside.
        self._watcher = watcher
        self._steps, self._next_report = 0, 0
        self._place, self._line = 0, 1

    def step(self, place: int, cost: int = 1) -> None:
        """Count some work done at a place, and refuse the text once it has taken too much."""
        self._steps += cost
        if self._steps > self._next_report:
            if self._steps > _MOST_STEPS:
                raise ReadError(Cause.TOO_MANY)
            self._next_report = self._steps + _STEPS_BETWEEN_REPORTS
            self._watcher(place / len(self.text))

    def line_at(self, place: int) -> int:
        """Return the number of the line that holds a place, counting from the last one asked."""
        count = self.whole_text.count
        self._line += count("\n", self._place, place) - count("\n", place, self._place)
        self._place = place
        return self._line

    def before(self, place: int) -> str:
        """Return what comes before a place on its line."""
        return self.text[max(0, place - _LONGEST_LINE) : place].rpartition("\n")[2]

    def is_commented(self, place: int) -> bool:
        """Say whether a `#` or a `//` earlier on its line makes a place part of a comment."""
        return bool(_COMMENT.search(self.before(place)))
