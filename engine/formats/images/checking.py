"""Decide whether the sums read from an image can be trusted, by the checks that a puzzle offers."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import prod
from typing import NamedTuple

from engine.core.network import after_guesses
from engine.formats.fields import Doubt
from engine.rules.mistypes import corrections
from engine.rules.puzzle import Line, Puzzle, Sum
from engine.rules.rulers import Ruler
from engine.rules.solve import Status, balances, count_solutions

_LIKELY, _CLEAR = 0.6, 0.9
_WORTH_TRYING = 0.02  # of the chance of the likeliest reading
_GUESSES = 12
_MOST_SHAKY = 2  # among more, some wrong reading is too likely to have a solution


class SeenSum(NamedTuple):
    """This is what an image shows in one sum's place."""

    values: Sequence[tuple[Sum, float]]  # likeliest first, each with its chance
    is_whole: bool  # no ink there is left unread

    @property
    def is_clear(self) -> bool:
        return self.is_whole and self.values[0][1] > _CLEAR


class Checked(NamedTuple):
    """This is the likeliest puzzle, with any doubt about it and the lines to look at."""

    puzzle: Puzzle
    doubt: Doubt | None = None
    doubtful: tuple[Line, ...] = ()


def checked(sums: Sequence[SeenSum], across: Ruler, down: Ruler, are_weights_sure: bool) -> Checked:
    """Make the likeliest puzzle of the sums, rows first, and say what is in doubt about it."""
    values = tuple(seen.values[0][0] for seen in sums)
    puzzle = Puzzle(values[: len(down)], values[len(down) :], across, down)
    lines = puzzle.lines
    unclear = tuple(line for line, seen in zip(lines, sums, strict=True) if not seen.is_clear)
    if puzzle.missing:
        # With no checksum, a wrong reading may well have a solution, so every sum must be clear.
        if unclear:
            return Checked(puzzle, Doubt.UNCLEAR, unclear)
        return _thinned(puzzle, are_weights_sure)
    if balances(puzzle) and _is_borne_out(puzzle, sums):
        return Checked(puzzle)
    others = [other for other in _other_readings(puzzle, sums) if balances(other)][:4]
    if len(borne_out := [other for other in others if _is_borne_out(other, sums)]) == 1:
        return Checked(borne_out[0])
    if balances(puzzle):
        doubt = Doubt.UNSOLVABLE if _status(puzzle) is Status.NONE else Doubt.UNCLEAR
        return Checked(puzzle, doubt, unclear)
    mendable = corrections(puzzle, after_guesses(5 * _GUESSES))
    return Checked(puzzle, Doubt.UNBALANCED, unclear or tuple(line for line, _ in mendable))


def _is_borne_out(puzzle: Puzzle, sums: Sequence[SeenSum]) -> bool:
    """Say whether a balanced reading survives a search, since two wrong sums may cancel out."""
    shaky = sum(
        not seen.is_whole or dict(seen.values)[total] < _LIKELY
        for seen, total in zip(sums, puzzle.sums, strict=True)
    )
    if shaky > _MOST_SHAKY:
        return False
    status = _status(puzzle)
    return shaky <= 1 if status is Status.UNKNOWN else status is not Status.NONE


def _thinned(puzzle: Puzzle, are_weights_sure: bool) -> Checked:
    """Check a puzzle that has missing sums, and so no checksum, by its count of solutions."""
    status = _status(puzzle, 10 * _GUESSES)
    if status is Status.NONE:
        return Checked(puzzle, Doubt.UNSOLVABLE)
    if status is Status.UNIQUE or (status is Status.UNKNOWN and are_weights_sure):
        return Checked(puzzle)
    return Checked(puzzle, Doubt.OVERLOOKED, puzzle.unprinted)


def _other_readings(puzzle: Puzzle, sums: Sequence[SeenSum]) -> Iterator[Puzzle]:
    """Yield the puzzle with one or two sums read in another way that the image allows."""
    changes = [
        (chance / seen.values[0][1], line, value)
        for line, seen in zip(puzzle.lines, sums, strict=True)
        for value, chance in seen.values[1:]
        if value is not None and chance > _WORTH_TRYING * seen.values[0][1]
    ]
    changes = sorted(changes, key=lambda change: -change[0])[:12]
    for chosen in (*combinations(changes, 1), *combinations(changes, 2)):
        is_likely = prod(odds for odds, _, _ in chosen) > _WORTH_TRYING
        if is_likely and len({line for _, line, _ in chosen}) == len(chosen):
            other = puzzle
            for _, line, value in chosen:
                other = other.with_sum(line, value)
            yield other


def _status(puzzle: Puzzle, guesses: int = _GUESSES) -> Status:
    return count_solutions(puzzle, after_guesses(guesses)).status
