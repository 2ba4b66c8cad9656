"""Positions, found by the engine, in which a given technique is the easiest step."""

from typing import NamedTuple

from engine.core.network import ShouldStop, never
from engine.generation.generate import generate
from engine.generation.kinds import Kind, NoneTurnedUp
from engine.generation.rng import Rng
from engine.reasoning.steps import Step
from engine.reasoning.techniques import Technique, Tier
from engine.rules.puzzle import Marks, Puzzle

RULES, MISSING_SUMS = "rules", "missing_sums"
_MOST_PUZZLES = 500
_KINDS = {
    RULES: Kind(4, Tier.EASY),
    MISSING_SUMS: Kind(5, Tier.MEDIUM, missing_sums=True),
    Technique.EVERY_WAY.id: Kind(6, Tier.MEDIUM),
    Technique.TRY_LINE.id: Kind(5, Tier.HARD),
    # On smaller boards some line is always shorter to try.
    Technique.TRY_CELL.id: Kind(7, Tier.HARD),
}


class Drill(NamedTuple):
    puzzle: Puzzle
    solution: Marks
    marks: Marks
    step: Step


def suits(lesson_id: str, puzzle: Puzzle, step: Step) -> bool:
    if lesson_id == MISSING_SUMS:
        return any(
            puzzle.sum_of(line) is None
            for cell in step.cells
            for line in puzzle.lines_through(cell)
        )
    return lesson_id in (RULES, step.technique.id)


def find_drill(lesson_id: str, rng: Rng, should_stop: ShouldStop = never) -> Drill:
    for _ in range(_MOST_PUZZLES):
        made = generate(_KINDS.get(lesson_id, Kind(5, Tier.EASY)), rng, should_stop=should_stop)
        marks, drills = made.puzzle.blank, []
        for step in made.rating.steps:
            if suits(lesson_id, made.puzzle, step):
                drills.append(Drill(made.puzzle, made.solution, marks, step))
            marks = step.applied_to(marks)
        if drills:
            # Early positions leave more to choose from, so they teach more.
            return rng.choice(drills[:3])
    raise NoneTurnedUp(_KINDS.get(lesson_id, Kind(5, Tier.EASY)), _MOST_PUZZLES)
