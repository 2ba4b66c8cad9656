"""Write the sentence that ends a trial, which tells the player what to mark."""

from engine.reasoning.steps import Step
from engine.rules.puzzle import Line, Puzzle
from game.text.formats import sentences
from game.text.hints.deduction import Deduction, listed, marking_order, weights_of
from game.text.messages import say, say_count, translatable
from game.text.puzzles.names import LineName, place_of

_MOST_CELLS_NAMED = 2


def orders(puzzle: Puzzle, step: Step) -> str:
    holding = [line for line in puzzle.lines if all(cell in line.cells for cell in step.cells)]
    if step.line and step.state and step.line in holding:
        return marking_order(Deduction.of(step.line, step.state, step))
    if not step.line and step.cells == step.cases[0].cells:
        return say("So shade it.") if step.shade else say("So cross it.")
    if holding and len(step.cells) > 1:
        return _on_another_line(holding[0], step)
    if len(step.cells) <= _MOST_CELLS_NAMED:
        return _cell_by_cell(puzzle, step)
    return say_count(
        "So mark the {count} cell shown.", "So mark the {count} cells shown.", len(step.cells)
    )


def _on_another_line(line: Line, step: Step) -> str:
    name, (shade, cross) = LineName(line), weights_of(line, step)
    if not cross:
        return say("So shade the {shade} {line:in}.", shade=listed(shade), line=name)
    if not shade:
        return say("So cross the {cross} {line:in}.", cross=listed(cross), line=name)
    return say(
        "So shade the {shade} and cross the {cross} {line:in}.",
        shade=listed(shade),
        cross=listed(cross),
        line=name,
    )


def _cell_by_cell(puzzle: Puzzle, step: Step) -> str:
    first, *others = step.cells
    order = say(
        translatable("So shade the cell at row {row}, column {column}.")
        if first in step.shade
        else translatable("So cross the cell at row {row}, column {column}."),
        **place_of(puzzle, first),
    )
    further = (
        say("Also shade the cell at row {row}, column {column}.", **place_of(puzzle, cell))
        if cell in step.shade
        else say("Also cross the cell at row {row}, column {column}.", **place_of(puzzle, cell))
        for cell in others
    )
    return sentences(order, *further)
