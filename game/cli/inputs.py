"""Turn the PUZZLE arguments of a command into puzzles."""

import os
import sys
from array import array
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from engine.formats.codes import find_codes
from engine.formats.fields import Cause, Notice, ReadError, Reading
from engine.formats.notation import code_of
from engine.formats.scan import Scan, unwatched
from engine.rules.puzzle import Puzzle
from game.cli.errors import UsageError
from game.modes.studio.gift import Gift, GiftError
from game.modes.studio.gift_code import gifts_in, gifts_to_keep, has_gift
from game.system.contents import Content, read_file, read_standard_input, readings_in
from game.text.formats import sentences
from game.text.gifts import why_not_opened
from game.text.messages import say
from game.text.puzzles.reading import doubt_text, fault_text, notices_text, quoted

_MISSING = -(2**15)  # stands for a missing sum among numbers of two bytes


def readings_of(argument: str) -> Iterator[Reading]:
    """Yield the puzzles of a file, of standard input or of the text itself, or raise UsageError."""
    with _content_of(argument) as content:
        yield from _undoubted(argument, _readings_or_boards(content))


def gifts_or_readings_of(argument: str) -> tuple[list[Gift], list[Reading]]:
    """Return an argument's gifts whole or, if it has none, its puzzles. Or raise UsageError."""
    with _content_of(argument) as content:
        if isinstance(content, str) and has_gift(content):
            return gifts_to_keep(content), []
        return [], [*_undoubted(argument, readings_in(content))]


@contextmanager
def _content_of(argument: str) -> Iterator[Content]:
    """Give what an argument holds, and turn any fault in making sense of it into UsageError."""
    is_file = argument != "-" and os.path.exists(argument)
    try:
        if argument == "-":
            yield read_standard_input()
        else:
            yield read_file(Path(argument)) if is_file else argument
    except ReadError as error:
        raise UsageError(_complaint(argument, is_file, error)) from error
    except GiftError as error:
        fault = why_not_opened(error)
        raise UsageError(_at(argument, fault) if is_file or argument == "-" else fault) from error


def _undoubted(argument: str, readings: Iterable[Reading]) -> Iterator[Reading]:
    for reading in readings:
        if reading.doubt:
            advice = say("Drop the picture on the game's window to put it right.")
            read_as = say("It was read as {code}.", code=code_of(reading.puzzle))
            raise UsageError(_at(argument, sentences(doubt_text(reading), read_as, advice)))
        yield reading


def _readings_or_boards(content: Content) -> Iterable[Reading]:
    """Take the boards of any gifts, unless the text lists puzzles by code, as `make` does."""
    if isinstance(content, str) and has_gift(content):
        codes = find_codes(Scan(content, unwatched), 0, len(content))
        if not any(isinstance(code.outcome, Reading) for code in codes):
            pieces = (piece for gift in gifts_in(content) for piece in gift.picture.pieces)
            return (Reading(piece.puzzle) for piece in pieces)
    return readings_in(content)


def _at(place: str, fault: str) -> str:
    """Put the name of the input before what is wrong with it."""
    if place == "-":
        return say("standard input: {fault}", fault=fault)
    return say("{place}: {fault}", place=place, fault=fault)


def _complaint(argument: str, is_file: bool, error: ReadError) -> str:
    """Say why an argument did not open."""
    if is_file and error.cause is Cause.DOCUMENT:
        from game.storage.formats.backups import is_backup

        error = ReadError(Cause.BACKUP) if is_backup(Path(argument)) else error
    if is_file or argument == "-":
        return _at(argument, fault_text(error))
    if error.line:
        return _at(quoted(argument), fault_text(error))
    return say("{text} is neither a file nor a puzzle code.", text=quoted(argument))


class Inputs:
    """The inputs are all read before any output, so that a fault is told first.

    There may be 100,000 of them, so each is held as a few numbers of two bytes.
    """

    def __init__(self, arguments: list[str], swap: bool = False) -> None:
        self._swap = swap
        self._lengths = bytearray()  # of each puzzle's rows, columns, and rulers unless classic
        self._numbers = array("h")
        self._guessed: dict[tuple[Notice, ...], Reading] = {}
        for argument in arguments:
            for reading in readings_of(argument):
                puzzle = reading.puzzle
                weights = () if puzzle.is_classic else puzzle.across + puzzle.down
                self._lengths.extend((puzzle.height, puzzle.width, len(weights)))
                self._numbers.extend([_MISSING if each is None else each for each in puzzle.sums])
                self._numbers.extend(weights)
                if reading.notices:
                    self._guessed[reading.notices] = reading

    def __len__(self) -> int:
        return len(self._lengths) // 3

    def __iter__(self) -> Iterator[Puzzle]:
        start = 0
        for index in range(0, len(self._lengths), 3):
            height, width, weight_count = self._lengths[index : index + 3]
            held = self._numbers[start : (start := start + height + width)]
            sums = tuple([None if each == _MISSING else each for each in held])
            weights = tuple(self._numbers[start : (start := start + weight_count)])
            puzzle = Puzzle(sums[:height], sums[height:], weights[:width], weights[width:])
            yield puzzle.transposed() if self._swap else puzzle

    def tell_notices(self) -> None:
        """Print each kind of guess that the reader made, once, on standard error."""
        advice = (
            say("--swap has reversed that.")
            if self._swap
            else say("--swap exchanges rows and columns.")
        )
        for reading in self._guessed.values():
            text = sentences(notices_text(reading), advice if reading.may_be_swapped else "")
            print(f"kakurasu: {text}", file=sys.stderr)
