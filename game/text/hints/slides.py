"""Turn a hint into slides, each with a sentence or two and what to show on the board."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from engine.reasoning.hints import Hint, Reveal, WrongMark
from engine.reasoning.steps import Marking, Step
from engine.reasoning.walkthrough import Beat, Part, walkthrough
from engine.reasoning.where_to_try import Prospect
from engine.rules.puzzle import Cell, Line, Mark, Marks, Puzzle
from game.text.formats import all_of, sentences
from game.text.hints import trials
from game.text.hints.deduction import Deduction
from game.text.hints.one_line import LINE_SENTENCES
from game.text.messages import say, say_count, translatable, translatable_as
from game.text.puzzles.names import LineName, place_of, technique_name


class GhostMark(NamedTuple):
    mark: Mark  # OPEN only points at the cell
    number: int = 0  # its place in a chain, where the supposition is 1


class Slide(NamedTuple):
    text: str
    lines: tuple[Line, ...] = ()  # to light; the first is the one that the text is about
    ghosts: Mapping[Cell, GhostMark] = MappingProxyType({})
    broken: tuple[Line, ...] = ()
    wrong: tuple[Cell, ...] = ()
    # What the text reasons from, for the sums and the ways to show. None leaves them to the board.
    marks: Marks | None = None


def ghosts_of(marking: Marking, number: int = 0) -> dict[Cell, GhostMark]:
    shaded = dict.fromkeys(marking.shade, GhostMark(Mark.SHADED, number))
    return shaded | dict.fromkeys(marking.cross, GhostMark(Mark.CROSSED, number))


def hint_title(hint: Hint) -> str:
    if isinstance(hint, Step):
        return technique_name(hint.technique)
    return (
        say("Wrong mark")
        if isinstance(hint, WrongMark)
        else say(translatable_as("title of a hint", "Reveal"))
    )


def slides_of(puzzle: Puzzle, marks: Marks, hint: Hint) -> list[Slide]:
    """List the whole hint in brief and then, for a trial, each case link by link."""
    if isinstance(hint, WrongMark):
        return [Slide(_wrong_mark(puzzle, hint), wrong=(hint.cell,), marks=marks)]
    if isinstance(hint, Reveal):
        return [
            Slide(_reveal(puzzle, hint), (), {hint.cells[0]: GhostMark(Mark.OPEN)}, marks=marks)
        ]
    return [beat_slide(puzzle, hint, beat) for beat in walkthrough(hint, marks)]


def step_sentence(puzzle: Puzzle, step: Step) -> str:
    if step.cases:
        return trials.summary(puzzle, step)
    assert step.line and step.state
    return LINE_SENTENCES[step.technique](Deduction.of(step.line, step.state, step))


def nudge(puzzle: Puzzle, step: Step) -> Slide:
    """Say only where to look, without giving the step away."""
    if step.line:
        return Slide(say("Look at {line}.", line=LineName(step.line)), (step.line,))
    cell = step.cases[0].cells[0]
    text = say("Look at the cell at row {row}, column {column}.", **place_of(puzzle, cell))
    return Slide(text, (), {cell: GhostMark(Mark.OPEN)})


def prospect_slide(prospect: Prospect) -> Slide:
    """Say why this line is worth trying."""
    line, ways, crossings = prospect
    tight = say_count(
        "{line:start} has only {count} way left.",
        "{line:start} has only {count} ways left.",
        ways,
        line=LineName(line),
    )
    if not crossings:
        return Slide(tight, (line,))
    crossed = say_count(
        "It crosses {lines}, which is tight too, so a wrong way should soon show.",
        "It crosses {lines}, which are tight too, so a wrong way should soon show.",
        len(crossings),
        lines=all_of(map(LineName, crossings)),
    )
    return Slide(sentences(tight, crossed), (line, *crossings))


def beat_slide(puzzle: Puzzle, step: Step, beat: Beat) -> Slide:
    part, marks, case, link, chain = beat
    tried = (step.line,) if step.line else ()
    if not case:
        tell = step_sentence if part is Part.SUMMARY else trials.conclusion
        return Slide(tell(puzzle, step), tried, ghosts_of(step), marks=marks)
    ghosts: dict[Cell, GhostMark] = {}
    for number, marking in enumerate(chain, 1):
        ghosts |= ghosts_of(marking, number)
    if not link:
        return Slide(trials.supposition(puzzle, step, case), tried, ghosts, marks=marks)
    if part is Part.BREAK:
        return Slide(trials.break_sentence(link), (), ghosts, broken=(link.line,), marks=marks)
    return Slide(trials.link_sentence(link), (link.line,), ghosts, marks=marks)


def _wrong_mark(puzzle: Puzzle, wrong: WrongMark) -> str:
    clear = say(
        translatable("The cell at row {row}, column {column} should not be shaded. Clear it first.")
        if wrong.mark is Mark.SHADED
        else translatable(
            "The cell at row {row}, column {column} should not be crossed. Clear it first."
        ),
        **place_of(puzzle, wrong.cell),
    )
    if not wrong.others:
        return clear
    others = say_count(
        "{count} other mark will have to go too.",
        "{count} other marks will have to go too.",
        wrong.others,
    )
    return sentences(clear, others)


def _reveal(puzzle: Puzzle, reveal: Reveal) -> str:
    return say(
        "No technique finds a step from here. The game can reveal the cell at row {row}, "
        "column {column} from the solution. That is a reveal, not a deduction.",
        **place_of(puzzle, reveal.cells[0]),
    )
