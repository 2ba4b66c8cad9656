"""Write what each lesson says: its title, its idea, its pages and its answers to a move."""

from typing import assert_never

from engine.reasoning.steps import Marking
from engine.reasoning.techniques import Technique
from engine.reasoning.walkthrough import Beat, Part
from engine.reasoning.where_to_try import Prospect
from engine.rules.rulers import Twist
from game.modes.lessons import events
from game.modes.lessons.course import LESSONS, MetTooSoon, Shown
from game.modes.lessons.drills import MINUS_WEIGHTS, MISSING_SUMS, RULES, WHERE_TO_TRY, Drill
from game.modes.lessons.lesson import Lesson, Phase
from game.text.formats import added_up, sentences, signed
from game.text.hints.slides import (
    Slide,
    beat_slide,
    ghosts_of,
    nudge,
    prospect_slide,
    step_sentence,
)
from game.text.hints.trials import why_this_cell
from game.text.messages import say, say_count, translatable
from game.text.puzzles.broken import why_broken
from game.text.puzzles.names import LineName, technique_idea, technique_name
from game.text.puzzles.needs import needs_label
from game.text.puzzles.twists import twist_idea

# The title and the idea of each lesson that is not one technique's.
_OWN = {
    RULES: (
        translatable("The rules"),
        translatable("Shade cells so that each line's weights add up to its sum."),
    ),
    WHERE_TO_TRY: (
        translatable("Where to try"),
        translatable(
            "A line with four ways or fewer is tight. "
            "When you are stuck, try a tight line that crosses other tight lines."
        ),
    ),
    MISSING_SUMS: (
        translatable("Missing sums"),
        translatable(
            "A dash is a sum that is not given. "
            "It is not 0: the lines that cross it decide its cells."
        ),
    ),
}
# For each of FIRST_TASKS: what to say, and which of the board's lines to light.
_FIRST_TASKS = (
    (
        translatable(
            "Row 1 must make its sum of 4. Each cell is worth its column's weight, the small "
            "number at the edge. Tap the two cells whose weights add up to 4."
        ),
        0,
    ),
    (
        translatable(
            "Teal means that the sum is met. The cell that is left must stay empty, so cross it."
        ),
        0,
    ),
    (
        translatable(
            "Columns work the same way, with the weights beside the rows. Column 2 must make 5. "
            "Select Shade, then tap the cells that make it."
        ),
        4,
    ),
    (translatable("One more shaded cell meets every sum, and that wins. Can you find it?"), None),
)
_FIRST_CROSS = 1  # This task asks for a cross.
_HEADINGS = {
    Phase.IDEA: translatable("The idea"),
    Phase.EXAMPLE: translatable("Example"),
    Phase.TASK: translatable("Your turn"),
    Phase.REFUSED: translatable("Not quite"),
    Phase.ANSWER: translatable("Like this"),
    Phase.PROVED: translatable("Well done"),
    Phase.HELPED: translatable("Now on your own"),
    Phase.WAITING: translatable("One moment"),
}


def lesson_title(lesson_id: str) -> str:
    if lesson_id == MINUS_WEIGHTS:
        return say("Minus weights")
    if lesson_id in _OWN:
        return say(_OWN[lesson_id][0])
    return technique_name(Technique[lesson_id.upper()])


def lesson_idea(lesson_id: str, with_caveat: bool = False) -> str:
    if lesson_id in _OWN:
        return say(_OWN[lesson_id][1])
    return technique_idea(Technique[lesson_id.upper()], with_caveat)


def lesson_subtitle(lesson: Lesson) -> str:
    if lesson.is_practising:
        return say_count("Practice · {count} done", "Practice · {count} done", lesson.practised)
    return say("Lesson {number} of {last}", number=LESSONS.index(lesson.id) + 1, last=len(LESSONS))


def lesson_heading(lesson: Lesson) -> str:
    return say(_HEADINGS[lesson.phase])


def how_to_cross() -> str:
    return say("To cross, select Cross and tap, or right-click.")


def lesson_slide(lesson: Lesson, uses_pad: bool = False) -> Slide:
    slide, is_asking = _slide(lesson), lesson.phase in (Phase.TASK, Phase.ANSWER)
    if is_asking and lesson.first_task == _FIRST_CROSS and not uses_pad:
        return slide._replace(text=sentences(slide.text, how_to_cross()))
    return slide


def _slide(lesson: Lesson) -> Slide:
    match lesson.phase:
        case Phase.IDEA | Phase.EXAMPLE | Phase.ANSWER:
            return lesson_pages(lesson)[lesson.page]
        case Phase.TASK:
            return _task(lesson)
        case Phase.REFUSED:
            return _refusal(lesson)
        case Phase.PROVED:
            return _praise(lesson)
        case Phase.HELPED:
            return Slide(say("That is right, but you had help. Prove it on a fresh position."))
        case Phase.WAITING:
            return Slide(say("Finding a position…"))
        case _:
            assert_never(lesson.phase)


def lesson_pages(lesson: Lesson) -> list[Slide]:
    """List every slide of the example or the answer, while the lesson `has_pages`."""
    return [_page(lesson, page) for page in lesson.pages]


def _page(lesson: Lesson, page: Shown | Marking | None) -> Slide:
    if page is None:
        legend = say("The small number under each sum counts its ways.")
        opening = twist_idea(Twist.MINUS) if lesson.id == MINUS_WEIGHTS else ""
        idea = lesson_idea(lesson.id, with_caveat=True)
        return Slide(sentences(opening, idea, legend if lesson.shows_way_counts else ""))
    if isinstance(page, Marking):
        marks = lesson.attempt.marks
        to_do = {cell: ghost for cell, ghost in ghosts_of(page).items() if not marks[cell]}
        return _task(lesson)._replace(ghosts=to_do)
    slide, step = _worked_slide(lesson.worked_drill, page), lesson.worked_drill.step
    if lesson.id == Technique.CANNOT_SKIP.id and step.state:
        panel = say(
            'As you play, this is added up for you: "{needs}".', needs=needs_label(step.state)
        )
        return slide._replace(text=sentences(slide.text, panel))
    if isinstance(page, Beat) and page.part is Part.SUMMARY:
        return slide._replace(text=sentences(why_this_cell(step), slide.text))
    return slide


def _worked_slide(drill: Drill, shown: Shown) -> Slide:
    if isinstance(shown, Prospect):
        return prospect_slide(shown)
    if isinstance(shown, MetTooSoon):
        return _met_too_soon(shown)
    return beat_slide(drill.puzzle, drill.step, shown)


def _met_too_soon(met: MetTooSoon) -> Slide:
    text = say(
        "{line:start} has met its sum of {total}, but {way} adds 0, so it may still need more "
        "cells. Do not cross the rest until no such way is left.",
        line=LineName(met.line),
        total=signed(met.state.total),
        way=added_up(next(way for way in met.state.ways() if way)),
    )
    return Slide(text, (met.line,))


def _task(lesson: Lesson) -> Slide:
    puzzle, _, _, step = lesson.exercise.drill
    if lesson.first_task is not None:
        text, lit = _FIRST_TASKS[lesson.first_task]
        return Slide(say(text), () if lit is None else (puzzle.lines[lit],))
    if lesson.id == RULES:
        return Slide(
            say("Meet every sum. Begin with a line that has only one way to make its sum.")
        )
    if lesson.id == WHERE_TO_TRY:
        return Slide(
            say(
                "Choose a tight line that crosses other tight lines, and try its ways. "
                "Then mark a cell that you have proved."
            )
        )
    where, technique = nudge(puzzle, step), technique_name(step.technique)
    if step.cases:
        if step.line:
            what = say("Try the ways of {line} in trial marks.", line=LineName(step.line))
        else:
            what = say("Try the cell with the question mark in trial marks.")
        return where._replace(text=sentences(what, say("Then mark a cell that you have proved.")))
    if lesson.exercise.is_guided:
        what = say("Mark every cell that {technique} decides there.", technique=technique)
        return where._replace(text=sentences(where.text, what))
    return Slide(
        say(
            "Find a line where {technique} applies, and mark every cell that it decides.",
            technique=technique,
        )
    )


def _refusal(lesson: Lesson) -> Slide:
    refusal = lesson.refusal
    assert refusal
    broken = (refusal.line,) if isinstance(refusal, events.BreaksLine) else ()
    return _task(lesson)._replace(text=_objection(lesson), broken=broken, wrong=refusal.cells)


def _objection(lesson: Lesson) -> str:
    puzzle, _, _, step = lesson.exercise.drill
    match lesson.refusal:
        case events.AlreadyRight():
            return say("That mark is already right. Work on the open cells.")
        case events.NotShown():
            luck = say(
                "That happens to be right, but {technique} does not show it.",
                technique=technique_name(step.technique),
            )
            return sentences(luck, nudge(puzzle, step).text)
        case events.BreaksLine(_, line, state):
            breaks = say("See what that mark would do.")
            return sentences(breaks, why_broken(line, state), say("Try again."))
        case events.OtherWayRound(_, deciding):
            return sentences(say("It is the other way round."), step_sentence(puzzle, deciding))
        case _:
            dead_end = say("Nothing forces that mark, and it leads to a dead end.")
            if lesson.id == RULES:
                return sentences(dead_end, say("Try another line first."))
            return sentences(dead_end, nudge(puzzle, step).text)


def _praise(lesson: Lesson) -> Slide:
    if goal := lesson.exercise.reached:
        return Slide(step_sentence(lesson.attempt.puzzle, goal), (goal.line,) if goal.line else ())
    return Slide(
        say("That is the whole game. Every puzzle can be reasoned out, and Hint shows you how.")
    )
