"""Turning PUZZLE arguments into puzzles."""

import os
import sys
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from engine.formats.fields import ROWS_FIRST, ReadError, Reading, quoted
from engine.formats.text import read_puzzles
from engine.rules.puzzle import Puzzle
from game.cli.errors import UsageError
from game.system.files import read_stream, read_text


class Inputs:
    """Read twice and never held, so that a fault comes before any output and memory stays flat."""

    def __init__(self, arguments: list[str], swap: bool = False) -> None:
        self._swap = swap
        self._texts: list[str] = []
        self._count = 0
        self.notices: set[str] = set()
        for argument in arguments:
            is_file = os.path.exists(argument)
            place = (
                "standard input" if argument == "-" else argument if is_file else quoted(argument)
            )
            try:
                text = _text_of(argument, is_file)
                for reading in read_puzzles(text):
                    self._count += 1
                    self.notices.add(reading.notice)
            except ReadError as error:
                if argument != "-" and not is_file and not error.line:
                    raise UsageError(f"{place} is neither a file nor a puzzle code.") from error
                raise UsageError(f"{place}: {error}") from error
            self._texts.append(text)
        self.notices.discard("")

    def __len__(self) -> int:
        return self._count

    def readings(self) -> Iterator[Reading]:
        return chain.from_iterable(map(read_puzzles, self._texts))

    def __iter__(self) -> Iterator[Puzzle]:
        return (puzzle.transposed() if self._swap else puzzle for puzzle, _ in self.readings())

    def tell_notices(self) -> None:
        advice = "--swap has reversed that." if self._swap else "--swap exchanges rows and columns."
        for notice in sorted(self.notices):
            print(f"kakurasu: {notice}", *[advice] * (ROWS_FIRST in notice), file=sys.stderr)


def _text_of(argument: str, is_file: bool) -> str:
    if argument == "-":
        return read_stream(sys.stdin.buffer) if sys.stdin else ""
    return read_text(Path(argument)) if is_file else argument
