"""Find the hint for an attempt, whether or not its puzzle is proved to have one solution."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.core.network import ShouldStop, Stopped
from engine.reasoning.hints import Hint, Reveal, WrongMark, find_hint, wrong_marks
from engine.rules.puzzle import Line, Marks
from engine.rules.solve import nearest_solution
from game.play.attempt import Attempt

COMPARE = "compare"


class FoundHint(NamedTuple):
    hint: Hint
    solution: Marks


def help_kind(hint: Hint) -> str:
    """Return the id under which this hint is recorded."""
    if isinstance(hint, Reveal):
        return "reveal"
    return "wrong_mark" if isinstance(hint, WrongMark) else hint.technique.id


def search_hint(
    attempt: Attempt, touched: Sequence[Line], should_stop: ShouldStop
) -> FoundHint | None:
    """Find a hint, or None if no solution turns up in time to vouch for one."""
    puzzle, marks, followed = attempt.puzzle, attempt.marks, attempt.hinted_from
    solution = attempt.solution
    if not solution and followed and not wrong_marks(marks, followed):
        solution = followed  # finding it again could take longer than it did the first time
    try:
        solution = solution or nearest_solution(puzzle, marks, should_stop)
    except Stopped:
        return None
    if not solution:
        return None
    return FoundHint(find_hint(puzzle, marks, solution, touched, should_stop), solution)
