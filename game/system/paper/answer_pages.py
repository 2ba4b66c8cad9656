"""What printing answer pages gives away, since each answer counts as a hint on its puzzle."""

from collections.abc import Sequence
from typing import TypeAlias

from engine.rules.puzzle import Marks, Puzzle
from game.system.paper.sheets import Sheet, SheetOptions
from game.text.messages import say

Answers: TypeAlias = list[tuple[Puzzle, Marks]]


def answers_on(sheets: Sequence[Sheet], options: SheetOptions) -> Answers:
    solved = ((sheet.verdict.puzzle, sheet.verdict.found.solution) for sheet in sheets)
    return [(puzzle, solution) for puzzle, solution in solved if solution and options.solutions]


def answers_warning() -> str:
    return say("Answers count as a hint on each puzzle that you have yet to solve.")
