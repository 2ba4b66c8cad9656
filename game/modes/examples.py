"""This module finds a lesson's example on a board, even for a player who makes no crosses."""

from collections.abc import Container, Iterator
from math import inf

from engine.reasoning.ladder import line_steps
from engine.reasoning.steps import Step
from engine.reasoning.techniques import Technique
from engine.rules.puzzle import Cell, Line, Mark, Marks, Puzzle, marked


def with_implied_crosses(puzzle: Puzzle, marks: Marks, below: float = inf) -> Iterator[Marks]:
    """Yield the marks, and then again with more and more of the crosses that follow from them.

    Only techniques that rank `below` are used, since the player may know no others.
    """
    yield marks
    while crossing := next((step for step in line_steps(puzzle, marks) if step.cross), None):
        if crossing.technique.rank >= below:
            return
        yield (marks := marked(marks, crossing.cross, Mark.CROSSED))


def line_to_start_with(puzzle: Puzzle) -> Line | None:
    return next((step.line for step in line_steps(puzzle, puzzle.blank)), None)


def line_example(
    puzzle: Puzzle, marks: Marks, lessons: Container[str]
) -> tuple[Step, Marks] | None:
    """Return a one-line step of one of the lessons, with the marks that it reasons from.

    It passes over a step that an easier one would make, since the player may be busy with that.
    """
    rank = max((technique.rank for technique in Technique if technique.id in lessons), default=0)
    for known in with_implied_crosses(puzzle, marks, rank):
        shaded_more_easily: set[Cell] = set()
        for step in line_steps(puzzle, known):
            if step.technique.id not in lessons:
                shaded_more_easily.update(step.shade)
            elif known is marks or not (step.shade and shaded_more_easily.issuperset(step.shade)):
                return step, known
    return None
