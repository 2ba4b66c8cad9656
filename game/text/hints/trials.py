"""Put a trial into words: in brief, and then case by case and link by link."""

from engine.reasoning.steps import Case, Link, Step
from engine.reasoning.techniques import Technique
from engine.rules.puzzle import Puzzle
from game.text.formats import one_of, sentences, signed
from game.text.hints.deduction import (
    by_progress,
    count_of_ways,
    listed,
    needs_one_of,
    ways_in_full,
    weights_of,
    written_way,
)
from game.text.hints.orders import orders
from game.text.messages import say, say_count, translatable
from game.text.puzzles.broken import why_broken
from game.text.puzzles.names import LineName, place_of


def summary(puzzle: Puzzle, step: Step) -> str:
    if step.line and step.state:
        choice = count_of_ways(LineName(step.line), step.state)
        return sentences(choice, _fate_of_ways(step), orders(puzzle, step))
    return sentences(_fate_of_cell(puzzle, step), orders(puzzle, step))


def _way(step: Step, case: Case) -> str:
    assert step.line and step.state
    return written_way(weights_of(step.line, case)[0], step.state)


def _survivors(step: Step) -> list[Case]:
    return [case for case in step.cases if not case.breaks]


def _fate_of_ways(step: Step) -> str:
    first, left = step.cases[0], _survivors(step)  # the cases that break come first
    failed = len(step.cases) - len(left)
    if not first.breaks:
        return say("Follow each, and they all come to the same result.")
    if failed == 1:
        fate = say(
            "Using {way} would break {line}.",
            way=_way(step, first),
            line=LineName(first.breaks.line),
        )
    else:
        fate = say_count(
            "Of those, {count} would break another line.",
            "Of those, {count} would each break another line.",
            failed,
        )
    if len(left) == 1:
        return sentences(fate, say("That leaves {way}.", way=_way(step, left[0])))
    agree = say_count("The other {count} way agrees.", "The other {count} ways agree.", len(left))
    return sentences(fate, agree)


def _fate_of_cell(puzzle: Puzzle, step: Step) -> str:
    first = step.cases[0]
    if not first.breaks:
        return say(
            "Follow the cell at row {row}, column {column} shaded, then crossed. "
            "Both cases come to the same result.",
            **place_of(puzzle, first.cells[0]),
        )
    return say(
        translatable(
            "Shading the cell at row {row}, column {column} "
            "would leave {line} with no way to make its sum."
        )
        if first.shade
        else translatable(
            "Crossing the cell at row {row}, column {column} "
            "would leave {line} with no way to make its sum."
        ),
        **place_of(puzzle, first.cells[0]),
        line=LineName(first.breaks.line),
    )


def why_this_cell(step: Step) -> str:
    """Say what makes the cell of a Try a cell step worth trying. Other steps need no reason."""
    if step.technique is not Technique.TRY_CELL:
        return ""
    case = next(case for case in step.cases if case.chain or case.breaks)
    first = case.chain[0] if case.chain else case.breaks
    assert first
    return say(
        "No line is quick to try, so pick a cell whose mark forces others. "
        "Marking this one sets off a chain in {line}.",
        line=LineName(first.line),
    )


def supposition(puzzle: Puzzle, step: Step, case: Case) -> str:
    is_first = case is next(each for each in step.cases if each.chain or each.breaks)
    if step.line and step.state:
        line, way = LineName(step.line), _way(step, case)
        if not is_first:
            return say("Now suppose instead that {line} uses {way}.", line=line, way=way)
        ways = ways_in_full(step.state)
        if ways and not step.state.has_progress:
            return say(
                "{line:start} can only be {ways}. Suppose that it uses {way}.",
                line=line,
                ways=ways,
                way=way,
            )
        choice = needs_one_of(line, step.state, ways) if ways else ""
        return sentences(choice, say("Suppose that {line} uses {way}.", line=line, way=way))
    if not is_first:
        if case.shade:
            return say("Now suppose instead that the same cell is shaded.")
        return say("Now suppose instead that the same cell is crossed.")
    return say(
        translatable("Suppose that the cell at row {row}, column {column} is shaded.")
        if case.shade
        else translatable("Suppose that the cell at row {row}, column {column} is crossed."),
        **place_of(puzzle, case.cells[0]),
    )


def link_sentence(link: Link) -> str:
    line, state = LineName(link.line), link.state
    if state.has_enough:
        why = say(
            translatable(
                "{line:start} is at its sum of {total}, and no choice of its open weights adds 0."
            )
            if state.has_open_minus
            else translatable("Then {line} has reached its sum of {total}."),
            line=line,
            total=signed(state.total),
        )
    elif state.count_ways() == 1 and state.need in state.open:
        message = by_progress(
            state,
            translatable("Then {line} needs {need}, which only the {need} can make."),
            translatable("Then {line} needs {need} more, which only the {need} can make."),
            translatable("Then {line} still needs {need}, which only the {need} can make."),
        )
        why = say(message, line=line, need=signed(state.need))
    elif ways := ways_in_full(state):
        message = by_progress(
            state,
            translatable("Then {line} needs {need}, and can make it only as {ways}."),
            translatable("Then {line} needs {need} more, and can make it only as {ways}."),
            translatable("Then {line} still needs {need}, and can make it only as {ways}."),
        )
        why = say(message, line=line, need=signed(state.need), ways=ways)
    else:
        message = by_progress(
            state,
            translatable("Then {line} needs {need}, and all of its ways have something in common."),
            translatable(
                "Then {line} needs {need} more, and all of its ways have something in common."
            ),
            translatable(
                "Then {line} still needs {need}, and all of its ways have something in common."
            ),
        )
        why = say(message, line=line, need=signed(state.need))
    return sentences(why, _consequence(link))


def _consequence(link: Link) -> str:
    shade, cross = weights_of(link.line, link)
    if shade and cross:
        return say(
            "So the {shade} must be shaded, and the {cross} crossed.",
            shade=listed(shade),
            cross=listed(cross),
        )
    if shade:
        return say_count(
            "So the {shade} is shaded.",
            "So the {shade} are shaded.",
            len(shade),
            shade=listed(shade),
        )
    return say_count(
        "So the {cross} is crossed.", "So the {cross} are crossed.", len(cross), cross=listed(cross)
    )


def break_sentence(link: Link) -> str:
    impossible = say("The line breaks, so this case is impossible.")
    return sentences(why_broken(link.line, link.state), impossible)


def conclusion(puzzle: Puzzle, step: Step) -> str:
    return sentences(_what_is_left(puzzle, step), orders(puzzle, step))


def _what_is_left(puzzle: Puzzle, step: Step) -> str:
    left = _survivors(step)
    if step.line:
        line, ways = LineName(step.line), one_of(_way(step, case) for case in left)
        return say(
            translatable("{line:start} must use {ways}. Whichever is true, the result is the same.")
            if len(left) > 1
            else translatable("{line:start} must use {ways}, its only way left."),
            line=line,
            ways=ways,
        )
    if len(left) > 1:
        return say("The two cases agree.")
    return say(
        translatable("The cell at row {row}, column {column} cannot be crossed.")
        if left[0].shade
        else translatable("The cell at row {row}, column {column} cannot be shaded."),
        **place_of(puzzle, left[0].cells[0]),
    )
