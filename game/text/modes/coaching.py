"""This module words what the coach says as it introduces a lesson beside a board."""

from collections.abc import Collection, Sequence

from engine.reasoning.steps import Step
from engine.rules.lines import is_met
from engine.rules.puzzle import Cell, Line, Marks, Puzzle
from game.modes.lessons.drills import MISSING_SUMS, RULES
from game.text.formats import sentences
from game.text.messages import say, translatable
from game.text.modes.lessons import how_to_cross, lesson_idea
from game.text.puzzles.names import LineName, place_of

_TOOLS = {
    "every_way": translatable("The Ways button lists them for any line."),
    "try_line": translatable("Trial marks let you follow a way yourself."),
    "try_cell": translatable("Trial marks let you follow a case yourself."),
}
_ROW_RULES = (
    translatable("Shaded cells must add up to each sum. In a row they weigh 1, 2, 3 and so on."),
    translatable("The gold number under a sum is how much its line still needs."),
    translatable("A sum turns teal once it is met."),
)
_COLUMN_RULES = (translatable("In a column, cells weigh 1, 2, 3 and so on from the top."),)


def coaching(
    lesson_id: str, step: Step | None, example: str, filled: Collection[Line], uses_pad: bool
) -> str:
    """Return the explanation of an example on the board, or the lesson's idea until then."""
    if lesson_id == RULES:
        return _rules(step, example, filled, uses_pad)
    tool = say(_TOOLS[lesson_id]) if lesson_id in _TOOLS else ""
    if example or lesson_id == MISSING_SUMS:
        return sentences(example or lesson_idea(lesson_id), tool)
    return sentences(lesson_idea(lesson_id), say("Play on, and it will be pointed out for free."))


def _rules(step: Step | None, example: str, filled: Collection[Line], uses_pad: bool) -> str:
    """Return the example with the next part of the rules, chosen by how many lines are filled."""
    if not (step and step.line):
        return sentences(lesson_idea(RULES), say("Meet every sum to see the picture."))
    if step.cross:
        return sentences(example, "" if uses_pad else how_to_cross())
    is_row = step.line.is_row
    parts = _ROW_RULES if is_row else _COLUMN_RULES
    told = len([line for line in filled if line.is_row == is_row])
    how = "" if filled or uses_pad else say("Click or tap a cell to shade it.")
    return sentences(say(parts[told]) if told < len(parts) else "", example, how)


def astray(puzzle: Puzzle, marks: Marks, wrong: Sequence[Cell]) -> str:
    """Say why marks that break no line are wrong all the same, and where the first one is."""
    lines = (line for cell in wrong for line in puzzle.lines_through(cell))
    if not (met := next((line for line in lines if is_met(puzzle, line, marks)), None)):
        why = say("No sum is broken yet, but the rows and columns cannot all add up this way.")
    elif met.is_row:
        why = say("{line:start} adds up, but the columns disagree.", line=LineName(met))
    else:
        why = say("{line:start} adds up, but the rows disagree.", line=LineName(met))
    where = say("Take back the mark at row {row}, column {column}.", **place_of(puzzle, wrong[0]))
    return sentences(why, say("Its sum can be made another way.") if met else "", where)
