"""Turning PUZZLE arguments into puzzles."""

import os
import sys
from array import array
from collections.abc import Iterator
from pathlib import Path

from engine.formats.fields import Cause, Notice, ReadError, Reading
from engine.formats.notation import code_of
from engine.rules.puzzle import Puzzle
from game.cli.errors import UsageError
from game.system.contents import read_file, read_stream, readings_in
from game.text.formats import sentences
from game.text.messages import say
from game.text.reading import doubt_text, fault_text, notices_text, quoted

_MISSING = -1


def readings_of(argument: str) -> Iterator[Reading]:
    is_file = argument != "-" and os.path.exists(argument)
    try:
        if argument == "-":
            content = read_stream(sys.stdin.buffer) if sys.stdin else ""
        else:
            content = read_file(Path(argument)) if is_file else argument
        for reading in readings_in(content):
            if reading.doubt:
                advice = say("Drop the picture on the game's window to put it right.")
                read_as = say("It was read as {code}.", code=code_of(reading.puzzle))
                raise UsageError(_at(argument, sentences(doubt_text(reading), read_as, advice)))
            yield reading
    except ReadError as error:
        raise UsageError(_complaint(argument, is_file, error)) from error


def _at(place: str, fault: str) -> str:
    if place == "-":
        return say("standard input: {fault}", fault=fault)
    return say("{place}: {fault}", place=place, fault=fault)


def _complaint(argument: str, is_file: bool, error: ReadError) -> str:
    if is_file and error.fault.cause is Cause.DOCUMENT:
        from game.storage.backups import is_backup

        error = ReadError(Cause.BACKUP) if is_backup(Path(argument)) else error
    if is_file or argument == "-":
        return _at(argument, fault_text(error))
    if error.fault.line:
        return _at(quoted(argument), fault_text(error))
    return say("{text} is neither a file nor a puzzle code.", text=quoted(argument))


class Inputs:
    """All read before any output, so that a fault comes first, and held at two bytes a sum."""

    def __init__(self, arguments: list[str], swap: bool = False) -> None:
        self._swap = swap
        self._sides, self._sums = bytearray(), array("h")
        self._guessed: dict[tuple[Notice, ...], Reading] = {}
        for argument in arguments:
            for reading in readings_of(argument):
                rows, cols = reading.puzzle.rows, reading.puzzle.cols
                self._sides.extend((len(rows), len(cols)))
                self._sums.extend([_MISSING if each is None else each for each in rows + cols])
                if reading.notices:
                    self._guessed[reading.notices] = reading

    def __len__(self) -> int:
        return len(self._sides) // 2

    def __iter__(self) -> Iterator[Puzzle]:
        start = 0
        for height, width in zip(self._sides[::2], self._sides[1::2], strict=True):
            held = self._sums[start : (start := start + height + width)]
            sums = tuple([None if each == _MISSING else each for each in held])
            puzzle = Puzzle(sums[:height], sums[height:])
            yield puzzle.transposed() if self._swap else puzzle

    def tell_notices(self) -> None:
        advice = (
            say("--swap has reversed that.")
            if self._swap
            else say("--swap exchanges rows and columns.")
        )
        for reading in self._guessed.values():
            text = sentences(notices_text(reading), advice if reading.may_be_swapped else "")
            print(f"kakurasu: {text}", file=sys.stderr)
