"""This module lists the answers that printing gives away, since each counts as a hint."""

from collections.abc import Sequence
from typing import TypeAlias

from engine.rules.puzzle import Marks, Puzzle
from game.system.paper.sheets import Sheet
from game.text.messages import say

Answers: TypeAlias = list[tuple[Puzzle, Marks]]


def answers_on(sheets: Sequence[Sheet]) -> Answers:
    solved = ((sheet.verdict.puzzle, sheet.verdict.found.solution) for sheet in sheets)
    return [(puzzle, solution) for puzzle, solution in solved if solution]


def answers_warning() -> str:
    return say("Answers count as a hint on each puzzle that you have yet to solve.")
