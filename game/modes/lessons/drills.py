"""A drill is a position, found by the engine, on which a lesson's idea is the thing to do."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.core.network import ShouldStop, never
from engine.generation.generate import RatedPuzzle, generate
from engine.generation.kinds import Kind, NoneTurnedUp
from engine.generation.rng import Rng
from engine.reasoning.hints import find_hint
from engine.reasoning.ladder import line_trials
from engine.reasoning.steps import Step
from engine.reasoning.techniques import Technique, Tier
from engine.reasoning.where_to_try import is_stalled, lines_to_try, ways_left
from engine.rules.puzzle import Marks, Puzzle
from engine.rules.rulers import Twist

# The ids of the lessons that are not one technique's.
RULES, WHERE_TO_TRY, MISSING_SUMS = "rules", "where_to_try", "missing_sums"
# The lesson on minus weights is also the lesson of the one technique that needs them.
MINUS_WEIGHTS = Technique.OUT_OF_REACH.id

_MOST_PUZZLES = 500
_LONGEST_TRIAL_TO_FIND = 4
_KINDS = {
    RULES: Kind(4, Tier.EASY),
    MISSING_SUMS: Kind(5, Tier.MEDIUM, missing_sums=True),
    MINUS_WEIGHTS: Kind(5, Tier.EASY, twist=Twist.MINUS),
    Technique.EVERY_WAY.id: Kind(6, Tier.MEDIUM),
    Technique.TRY_LINE.id: Kind(5, Tier.HARD),
    WHERE_TO_TRY: Kind(7, Tier.HARD),
    # On smaller boards some line is always shorter to try.
    Technique.TRY_CELL.id: Kind(7, Tier.HARD),
}


class Drill(NamedTuple):
    puzzle: Puzzle
    solution: Marks
    marks: Marks
    step: Step


def drill_at(lesson_id: str, puzzle: Puzzle, solution: Marks, marks: Marks) -> Drill:
    if lesson_id == WHERE_TO_TRY:
        step: object = _advised_trial(puzzle, marks)
    else:
        step = find_hint(puzzle, marks, solution)
    assert isinstance(step, Step)
    return Drill(puzzle, solution, marks, step)


def find_drill(lesson_id: str, rng: Rng, should_stop: ShouldStop = never) -> Drill:
    kind = _KINDS.get(lesson_id, Kind(5, Tier.EASY))
    for _ in range(_MOST_PUZZLES):
        made = generate(kind, rng, gentle_start=lesson_id == RULES, should_stop=should_stop)
        if positions := list(_positions(lesson_id, made)):
            # Early positions leave more to choose from, so they teach more.
            return drill_at(lesson_id, made.puzzle, made.solution, rng.choice(positions[:3]))
    raise NoneTurnedUp(kind, _MOST_PUZZLES)


def _positions(lesson_id: str, made: RatedPuzzle) -> Iterator[Marks]:
    marks = made.puzzle.blank
    for step in made.rating.steps:
        if _suits(lesson_id, made.puzzle, marks, step):
            yield marks
        marks = step.applied_to(marks)


def _suits(lesson_id: str, puzzle: Puzzle, marks: Marks, step: Step) -> bool:
    if lesson_id == RULES:
        return marks == puzzle.blank
    if lesson_id == MISSING_SUMS:
        lines = (line for cell in step.cells for line in puzzle.lines_through(cell))
        return any(puzzle.sum_of(line) is None for line in lines)
    if lesson_id == WHERE_TO_TRY:
        return is_stalled(puzzle, marks) and _rewards_a_good_choice(puzzle, marks)
    return lesson_id == step.technique.id


def _advised_trial(puzzle: Puzzle, marks: Marks) -> Step | None:
    best = [prospect.line for prospect in lines_to_try(puzzle, marks)[:1] if prospect.crossings]
    return next((trial for trial in line_trials(puzzle, marks) if trial.line in best), None)


def _rewards_a_good_choice(puzzle: Puzzle, marks: Marks) -> bool:
    """Tell whether the advised line has a short trial, and at least half of the lines have none."""
    advised = _advised_trial(puzzle, marks)
    return (
        advised is not None
        and advised.length <= _LONGEST_TRIAL_TO_FIND
        and 2 * len(line_trials(puzzle, marks)) <= len(ways_left(puzzle, marks))
    )
